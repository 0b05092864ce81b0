import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, new_page
from tests.support.needs import need


# Playwright runs an event loop, which must be gone before a module of async tests begins.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield need(launch(playwright), "Chromium or Chrome")


@pytest.fixture
def device(browser):
    """Opens pages, each in a browser of its own. None may end with a console error."""
    pages = []

    def open_one(*size, **settings):
        pages.append(new_page(browser, *size, **settings))
        return pages[-1]

    yield open_one
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []
