"""Installs Daresay into .venv, with the extras named (test, lint). Does nothing if that is already done.

`--start`, with any arguments after it, then runs Daresay. Every launcher ends here, so this file keeps to
what an old Python can read.
"""

import os
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
ENVIRONMENT = PROJECT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin") / "python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130


def restore_run_bits():
    """Some ways of downloading or unzipping lose them."""
    for script in [*PROJECT.glob("*.command"), *(PROJECT / "scripts").iterdir()]:
        if script.suffix != ".py" and not os.access(script, os.X_OK):
            with suppress(OSError):  # the disk may have no such bits
                script.chmod(script.stat().st_mode | 0o111)


def environment_works():
    """An upgrade takes its Python away, or leaves one that looks for packages in another folder."""
    try:
        return subprocess.call([PYTHON, "-I", "-c", "import pip"], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(extras):
    restore_run_bits()
    if not environment_works():
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    # An installed copy points at its folder, so one that has been moved is installed again.
    wanted = (PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)
    for extra in ["", *extras]:
        stamp = ENVIRONMENT / f"installed-{extra}"
        if stamp.exists() and stamp.read_bytes() == wanted:
            continue
        print(f"Installing Daresay {extra}".strip() + ". This needs the internet, once.", file=sys.stderr)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call(
            [*pip, "--editable", f".[{extra}]" if extra else "."], cwd=PROJECT, stdout=sys.stderr
        ):
            sys.exit("Daresay could not be installed. Check the connection, and try again.")
        stamp.write_bytes(wanted)


def wait_for(command):
    """Ctrl-C reaches the command too, which must be left to stop in its own time."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(words):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Daresay needs Python 3.11 or later. Get it from https://www.python.org/downloads/")
    if words[:1] != ["--start"]:
        return install(words)
    install([])
    command = [PYTHON, "-m", "daresay", *words[1:]]
    if sys.platform == "win32":  # its exec would give the prompt back while Daresay runs
        sys.exit(wait_for(command))
    return os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
