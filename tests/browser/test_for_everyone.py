import pytest
from playwright.sync_api import expect

from tests.support.pages import new_room, play_until, rev, skip_the_wait


@pytest.mark.parametrize(("game", "options"), [("dare", {"target": 3}), ("after-dark", {"pace": "quick"})])
def test_a_whole_game_by_keyboard_alone_with_turns_and_results_announced(device, server, game, options):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game=game, options=options)
    while not page.locator("[data-over]").count():
        before = rev(page)
        skip_the_wait(page)
        expect(page.locator("#actions :focus")).to_have_count(1)
        page.keyboard.press("Enter")
        if page.locator("dialog").count():
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        page.wait_for_selector(f"[data-rev='{before + 1}']")
        expect(page.get_by_role("log")).to_contain_text(page.locator("#prompt").text_content())
    expect(page.get_by_role("log")).to_contain_text("won the game" if game == "dare" else "The game is over")


@pytest.mark.parametrize("still", [True, False])
def test_nothing_moves_for_those_who_ask_for_stillness_and_a_touch_skips_the_show(device, server, still):
    page = device(still=still)
    new_room(page, server.url, ["Ann", "Bo"])
    moving = "document.getAnimations().some((animation) => animation.effect.getComputedTiming().duration > 0)"
    before = rev(page)
    play_until([page], lambda: rev(page) > before)
    assert page.evaluate(moving) != still
    page.locator("#stage").dispatch_event("pointerdown")
    expect(page.locator("[data-action]").first).to_be_visible()
