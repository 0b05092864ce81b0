import os
import shutil

import aiohttp
import pytest

from tests.support.needs import need
from tests.support.server import Server


@pytest.fixture(scope="session", autouse=True)
def name_file(tmp_path_factory):
    """Tells the servers which test is running: see support/lucky.py."""
    file = tmp_path_factory.mktemp("luck") / "test"
    file.touch()
    os.environ["DARESAY_TEST_NAME_FILE"] = str(file)
    return file


@pytest.fixture(autouse=True)
def luck(name_file, request):
    name_file.write_text(request.node.name + os.environ.get("DARESAY_LUCK", ""), encoding="utf-8")


@pytest.fixture
def program():
    return lambda name: need(shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin"), name)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--limit", "host_wait_seconds=1") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
async def http():
    """Keeps no cookie, so that each request comes from a new browser."""
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), connector=connector) as session:
        yield session


@pytest.fixture
async def new_browser():
    """Makes sessions that keep their cookie."""
    sessions = []

    def make():
        jar, connector = aiohttp.CookieJar(unsafe=True), aiohttp.TCPConnector(force_close=True)
        sessions.append(aiohttp.ClientSession(cookie_jar=jar, connector=connector))
        return sessions[-1]

    yield make
    for session in sessions:
        await session.close()
