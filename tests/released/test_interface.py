"""A program that follows a release's docs keeps working: names may be added, but none is lost or changed."""

import json
from pathlib import Path

import pytest

from tests.helpers import interface

# No release's docs showed these, and only its own pages asked for them.
NEVER_PROMISED = {"GET /offline"}


def breaks(then, now, where=""):
    """A line for each way in which `now` fails somebody who relied on `then`."""
    found = [f"{where} {name} is gone" for name in then if name not in now and name not in NEVER_PROMISED]
    for name, value in now.items():
        if value is True and not then.get(name):
            found.append(f"{where} {name} must now be given")
        elif isinstance(value, dict) and name in then:
            found += breaks(then[name], value, f"{where} {name}")
    return found


@pytest.mark.parametrize("release", sorted(Path(__file__).parent.glob("*.json")), ids=lambda path: path.stem)
@pytest.mark.parametrize("part", ["commands", "settings", "routes"])
def test_all_that_was_released_takes_and_gives_what_it_did(release, part):
    assert breaks(json.loads(release.read_bytes())[part], getattr(interface, part)()) == []


@pytest.mark.parametrize(
    ("later", "faults"),
    [
        ({"--board": False, "--day": False, "--quietly": False}, []),
        ({"--board": True}, [" check --day is gone"]),
        ({"--board": True, "--day": True}, [" check --day must now be given"]),
        ({"--board": True, "--day": False, "--who": True}, [" check --who must now be given"]),
    ],
)
def test_a_flag_may_be_added_only_if_it_can_be_left_out(later, faults):
    assert breaks({"check": {"--board": True, "--day": False}}, {"check": later}) == faults
