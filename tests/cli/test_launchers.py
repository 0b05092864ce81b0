"""Each on a copy of the launchers, beside a project that installs at once and with no network."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.server import run

PROJECT = Path(__file__).parents[2]
MAC = "Start Daresay.command"

# A build backend, and a `daresay` that says what it was given.
BACKEND = """
import zipfile

def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/daresay-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("daresay.py", "import sys; print('started', *sys.argv[1:])")
        wheel.writestr("daresay-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: daresay\\nVersion: 1")
        wheel.writestr("daresay-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("daresay-1.dist-info/RECORD", "")
    return "daresay-1-py3-none-any.whl"
"""


@pytest.fixture
def download(tmp_path):
    """Without its run bits."""
    shutil.copytree(PROJECT / "scripts", tmp_path / "scripts", copy_function=shutil.copyfile)
    shutil.copyfile(PROJECT / MAC, tmp_path / MAC)
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
    )
    return tmp_path


def test_it_mends_lost_run_bits_and_an_environment_whose_python_has_gone(download):
    (download / ".venv/bin").mkdir(parents=True)
    (download / ".venv/bin/pip").touch()
    (download / ".venv/bin/python").symlink_to(download / "python3.10")
    stamp = (download / "pyproject.toml").read_bytes() + bytes(download)
    (download / ".venv/installed-").write_bytes(stamp)

    first = subprocess.run(["sh", MAC, "once"], cwd=download, capture_output=True, text=True)
    assert (first.stdout, "Installing" in first.stderr) == ("started once\n", True), first.stderr
    for launcher in (MAC, "scripts/start"):
        again = subprocess.run([download / launcher, "again"], capture_output=True, text=True)
        assert (again.stdout, again.stderr) == ("started again\n", "")


def test_it_says_where_to_get_python(tmp_path):
    result = subprocess.run([PROJECT / MAC], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (result.returncode, "python.org/downloads" in result.stderr) == (1, True)


def test_as_on_windows_ctrl_c_is_left_to_daresay():
    daresay = """
import signal, sys
signal.signal(signal.SIGINT, lambda *_: print("stopping", flush=True))
print("ready", flush=True)
sys.exit(int(input()))
"""
    launcher = """
import signal, sys, install
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
sys.exit(install.wait_for([sys.executable, "-c", sys.argv[1]]))
"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    words = [sys.executable, "-B", "-c", launcher, daresay]
    with subprocess.Popen(words, cwd=PROJECT / "scripts", text=True, start_new_session=True, **pipes) as job:
        assert job.stdout.readline() == "ready\n"
        os.killpg(job.pid, signal.SIGINT)
        assert job.stdout.readline() == "stopping\n"
        assert (job.communicate("7\n"), job.returncode) == (("", ""), 7)


def test_the_version_is_the_changelogs_newest():
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    lines = (PROJECT / "CHANGELOG.md").read_text(encoding="utf-8").splitlines()
    releases = [line[3:] for line in lines if line.startswith("## ") and line != "## Unreleased"]
    assert (run("--version").stdout, releases[0]) == (f"Daresay {version}\n", version)
