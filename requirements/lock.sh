#!/bin/sh
# Rewrites the lock files from pyproject.toml, for every platform. Needs uv. Pass --upgrade for newer versions.
set -e
cd "$(dirname "$0")/.."
lock="uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate --no-header"
$lock --group dev --all-extras -o requirements/dev.txt "$@"
$lock --constraint requirements/dev.txt -o requirements/runtime.txt "$@"
