"""Installs Daresay into .venv, with the extras named (test, lint). Does nothing if that is already done.

`--start`, with any arguments after it, then runs Daresay. Every launcher ends here, so this file keeps to
what an old Python can read.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
OLDEST_PYTHON = (3, 11)


def install(extras):
    if not any(PROGRAMS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    # An installed copy points at its folder, so one that has been moved is installed again.
    wanted = (PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)
    for extra in ["", *extras]:
        stamp = ENVIRONMENT / f"installed-{extra}"
        if stamp.exists() and stamp.read_bytes() == wanted:
            continue
        print(f"Installing Daresay {extra}".strip() + ". This needs the internet, once.", file=sys.stderr)
        pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call(
            [*pip, "--editable", f".[{extra}]" if extra else "."], cwd=PROJECT, stdout=sys.stderr
        ):
            sys.exit("Daresay could not be installed. Check the connection, and try again.")
        stamp.write_bytes(wanted)


def main(words):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Daresay needs Python 3.11 or later. Get it from https://www.python.org/downloads/")
    if words[:1] != ["--start"]:
        return install(words)
    install([])
    command = [str(PROGRAMS / "python"), "-m", "daresay", *words[1:]]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    return os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
