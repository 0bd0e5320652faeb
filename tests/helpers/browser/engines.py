"""Starts Chromium, Firefox and WebKit through WebDriver, from the programs on the PATH.

Playwright drives only its own builds of Firefox and WebKit, so these go through Selenium. Each driver is
named by its path, so Selenium never looks for one to download.

On Debian, install chromium, chromium-driver, firefox-esr, webkit2gtk-driver and xvfb. Get geckodriver from
Mozilla or conda-forge.
"""

import os
import subprocess
from contextlib import contextmanager
from shutil import which

import pytest
from selenium import webdriver

FIREFOX = "firefox" if which("firefox") else "firefox-esr"
PROGRAMS = {
    "chromium": ("chromium", "chromedriver"),
    "firefox": (FIREFOX, "geckodriver"),
    "webkit": ("WebKitWebDriver", "Xvfb"),
}


def pytest_configure(config):
    missing = [program for engine in PROGRAMS for program in missing_for(engine)]
    if missing and config.getoption("--all-browsers"):
        raise pytest.UsageError(f"--all-browsers needs {', '.join(missing)}. .ci/run installs them.")


def missing_for(engine):
    return [program for program in PROGRAMS[engine] if not which(program)]


def start(engine):
    """A context manager that gives the driver."""
    return {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine]()


def _chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = which("chromium")
    options.add_argument("--headless")
    options.add_argument("--disable-gpu")
    # Finding no host by name, the browser cannot call its maker.
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *localhost")
    options.accept_insecure_certs = True  # the tests' own
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it will not start as root otherwise
    return webdriver.Chrome(options, webdriver.ChromeService(which("chromedriver")))


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = which(FIREFOX)
    options.add_argument("--headless")
    # Finding no host by name, the browser cannot call its maker.
    options.set_preference("network.dns.disabled", True)
    options.accept_insecure_certs = True
    return webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver")))


@contextmanager
def _webkit():
    with _virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(which("WebKitWebDriver"), env=environment)
        options = webdriver.WebKitGTKOptions()
        options.accept_insecure_certs = True
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
