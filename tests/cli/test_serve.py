import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server, run

PROJECT = Path(__file__).parents[2]


def refusal(*words, **more):
    result = run(*words, **more)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def test_a_port_in_use(server, tmp_path):
    assert "already in use" in refusal("--host", "127.0.0.1", "--port", server.port, data_dir=tmp_path)


def test_starting_it_again_gives_the_one_that_is_running(server):
    again = run("--host", "127.0.0.1", "--port", server.port, data_dir=server.data_dir)
    assert (again.returncode, again.stdout.strip()) == (0, f"Daresay is already running, at {server.url}")


@pytest.mark.parametrize("option", ["--family", "--share"])
def test_but_not_to_someone_who_asks_for_what_takes_a_new_start(server, option):
    why = refusal("--host", "127.0.0.1", "--port", 0, option, data_dir=server.data_dir)
    assert all(words in why for words in ("already running", option, "Stop it"))


def test_the_help_names_the_options_that_need_no_command():
    words = run("--help").stdout
    assert all(option in words for option in ("--family", "--share", "--version"))


@pytest.mark.parametrize(
    ("inside", "words"),
    [("a-file/data", "cannot keep its data in"), ("not-a-database", "To restore a backup")],
)
def test_a_data_folder_that_cannot_be_used(tmp_path, inside, words):
    (tmp_path / "a-file").touch()
    (tmp_path / "not-a-database").mkdir()
    (tmp_path / "not-a-database/daresay.sqlite3").write_text("nonsense " * 100)
    assert words in refusal("--host", "127.0.0.1", data_dir=tmp_path / inside)


@pytest.mark.parametrize(
    ("limit", "words"), [("joy=1", "no limit called"), ("rooms_per_hour=x", "whole number")]
)
def test_a_bad_limit(tmp_path, limit, words):
    assert words in refusal("--host", "127.0.0.1", "--limit", limit, data_dir=tmp_path)


def test_systemd_finds_no_fault_with_the_unit(program, tmp_path):
    unit = tmp_path / "daresay.service"
    unit.write_text((PROJECT / "systemd/daresay.service").read_text().replace("/opt/daresay", sys.prefix))
    result = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (result.returncode, "daresay" in result.stderr) == (0, False), result.stderr


async def test_installed_from_what_the_container_copies_it_has_all_its_assets(http, tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    source.mkdir()
    for names in re.findall(r"^COPY (.*) /source", (PROJECT / "Containerfile").read_text(), re.M):
        for name in names.split():
            (shutil.copytree if (PROJECT / name).is_dir() else shutil.copy)(PROJECT / name, source / name)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", installed, source], check=True)  # noqa: ASYNC221

    def files(package):
        return {path.relative_to(package) for path in package.rglob("*.*") if path.suffix != ".pyc"}

    assert files(installed / "daresay") == files(PROJECT / "src/daresay")
    with Server(tmp_path / "data", environment=os.environ | {"PYTHONPATH": str(installed)}) as server:
        assert (await http.post(f"{server.url}/api/rooms", json={"game": "dare"})).status == 201
        assert (await http.get(f"{server.url}/static/0/js/room/room.js")).content_type == "text/javascript"
