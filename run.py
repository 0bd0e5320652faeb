"""Set Crumble up in .venv, needing only Python 3.11 or later, and run it.

python3 run.py              serve the site; its flags may follow, such as --local-network
python3 run.py test [...]   run the tests, getting a browser if there is none; the rest goes to pytest
python3 run.py test --quick about a minute of them, for use between edits
python3 run.py ...          any other `crumble` command, such as `check board.json` or `--help`
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def install(lock_name: str) -> None:
    """Install a lock file and Crumble itself, unless they are in place already."""
    lock = ROOT / "requirements" / f"{lock_name}.txt"
    wanted = hashlib.sha256(
        lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    ).hexdigest()
    stamp = VENV / f"{lock_name}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    # Made again by another Python, it would pair the old interpreter with the new one's library.
    has_worked = Path(PYTHON).exists() and any(VENV.glob("*.installed"))
    if not (has_worked or succeeds(sys.executable, "-m", "venv", str(VENV))):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    if not (succeeds(*pip, "-r", str(lock)) and succeeds(*pip, "-e", ".")):
        sys.exit("The install failed; pip says why above.")
    stamp.write_text(wanted)


def get_browser() -> None:
    def have_browser() -> bool:
        return succeeds(PYTHON, "-m", "tests.helpers.browser.chromium")

    if have_browser():
        return
    print("Getting Chromium for the browser tests ...", file=sys.stderr)
    if shutil.which("apt-get") and os.geteuid() == 0 and succeeds("apt-get", "update", "-qq"):
        succeeds("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qqy", "chromium")
    if not have_browser():
        succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not have_browser():
        sys.exit("No browser would start. Install Chromium or Chrome, or name one in CHROMIUM_PATH.")


def with_command(arguments: list[str]) -> list[str]:
    """With no command named, any flags are for `serve`."""
    first = arguments[0] if arguments else "--"
    return (
        ["serve", *arguments]
        if first.startswith("--") and first not in ("--help", "--version")
        else arguments
    )


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Crumble needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("dev")
        if "--quick" not in arguments:
            get_browser()
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]]
    else:
        install("runtime")
        command = [PYTHON, "-m", "crumble", *with_command(arguments)]
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)  # so that signals reach it


if __name__ == "__main__":
    main(sys.argv[1:])
