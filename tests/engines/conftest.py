from contextlib import ExitStack

import pytest

from tests.support.engines import ENGINES, launch


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def device(engine, tmp_path_factory):
    """Starts browsers of one engine, each with its own cookies. None may end with an uncaught error."""
    browsers = []
    with ExitStack() as running:

        def start_one(*size, **settings):
            folder = tmp_path_factory.mktemp(engine)
            browsers.append(running.enter_context(launch(engine, folder, *size, **settings)))
            return browsers[-1]

        yield start_one
        assert [error for browser in browsers for error in browser.errors] == []
