"""Starts Chromium. Run as a module, it says by its exit code whether one can be started."""

import os
import shutil
import sys

from playwright.sync_api import Error, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


def launch_options():
    """For the browser named in CHROMIUM_PATH, else one on the PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM_PATH") or next(filter(None, map(shutil.which, NAMES)), None)
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            sys.exit(1)
