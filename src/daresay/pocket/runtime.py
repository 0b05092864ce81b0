"""Fetching Pyodide and its build of msgspec, with npm and pip."""

import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from daresay.core.message import Message, say
from daresay.core.refusal import Refused

PYODIDE = "314.0.8"
_MSGSPEC = "0.23.0"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_HASHES = {
    f"pyodide-{PYODIDE}.tgz": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    f"msgspec-{_MSGSPEC}-cp314-cp314-{_PLATFORM}.whl": (
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
    ),
}


def fetch(folder: Path) -> tuple[Path, Path]:
    """Pyodide's npm package and msgspec's wheel. npm and pip each keep their own cache."""
    pyodide, wheel = (folder / name for name in _HASHES)
    run(
        [program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE}"],
        folder,
        say("Pyodide could not be fetched"),
    )
    wanted = ["--no-deps", "--only-binary", ":all:", "--python-version", "3.14", "--platform", _PLATFORM]
    run(
        [*_pip(), "download", "--quiet", *wanted, f"msgspec=={_MSGSPEC}"],
        folder,
        say("msgspec could not be fetched"),
    )
    for file in (pyodide, wheel):
        if not file.exists() or sha256(file.read_bytes()).hexdigest() != _HASHES[file.name]:
            raise Refused(
                "wrong_hash",
                say("{file} is not the file that was expected, so it was not used.", file=file.name),
            )
    return pyodide, wheel


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    why = say(
        "The pocket edition is made with {name}. Install Node.js 20 or later, from nodejs.org.", name=name
    )
    raise Refused("no_program", why)


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):  # pipx and uv leave it out of their environments
        return [found]
    raise Refused(
        "no_program", say("The pocket edition is made with pip. Install it with “python -m ensurepip”.")
    )


def run(words: list[str], folder: Path, failure: Message) -> None:
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[-5:])
        raise Refused("not_built", say("{failure}:\n{cause}", failure=failure, cause=cause))
