"""A tunnel carries 200 requests at once, for all its guests together."""

import pytest

from tests.support.pages import new_room


@pytest.mark.parametrize("game", ["dare", "truth-or-dare"])
def test_a_cold_room_page_makes_few_requests(server, device, game):
    page, fetched = device(), []
    page.on("request", lambda request: fetched.append(request.url))
    new_room(page, server.url, ["Ann", "Bo"], game=game)
    page.wait_for_selector("[data-action]")
    page.evaluate("() => document.fonts.ready")
    assert len(fetched) <= 10, fetched
    assert [url.rpartition("/")[2] for url in fetched if url.endswith(".js")] == ["room.js", "screen.js"]
