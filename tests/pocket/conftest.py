import os
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pocket import PATIENCE, StaticHost, build, phones


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.timeout(600))  # any of them may be the one that builds the site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once for a run. With xdist each process has a folder inside the run's, and the first builds."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with closing(sqlite3.connect(shared / "pocket.lock", timeout=300)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (shared / "pocket").exists():
            build(shared / "pocket")
    return shared / "pocket"


@pytest.fixture
def host(site):
    running = StaticHost(site)
    yield running
    running.stop()


@pytest.fixture
def chromium(tmp_path):
    with phones("chromium", tmp_path / "profile") as switch_on:
        expect.set_options(timeout=PATIENCE)
        yield switch_on
        expect.set_options(timeout=pages.PATIENCE)
