from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.chromium import TABLET
from tests.support.engines import ENGINES, launch


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def browser_that_is(engine, tmp_path_factory):
    """One that is still, and one that is not. They are slow to start, so a file's tests share them."""
    with ExitStack() as running:
        yield cache(
            lambda still: running.enter_context(launch(engine, tmp_path_factory.mktemp(engine), still=still))
        )


@pytest.fixture
def device(browser_that_is):
    """Gives browsers of one engine, each with its own cookies. None may end with an uncaught error."""
    browsers = []

    def take_one(size=TABLET, *, still=True):
        browser = browser_that_is(still)
        assert browser not in browsers
        browsers.append(browser)
        browser.resize(size)
        return browser

    yield take_one
    errors = [error for browser in browsers for error in browser.errors]
    for browser in browsers:
        browser.open("about:blank")
    assert errors == []
