"""A part of `scripts/screens`: the longest words, on the smallest screens."""

import pytest

from tests.screens import checks
from tests.screens.scenes import phases_left_out
from tests.screens.tour import Tour
from tests.support.chromium import SMALL_PHONE

# Each kind of page, and the tightest scene of each phase.
_BY_GAME = {
    "dare": """new rules decks cards print box editor importer lobby rolling asking double-dare judging
        taking-on checking forking plotting short-of-chips over menu""",
    "truth-or-dare": """new choosing dare pointing totals picking writing guessing unmasking showdown pausing
        three-winners end-of-the-night""",
    "after-dark": "new lock lobby limits wardrobe choosing short doing skipped stripping no-card over",
}
SCENES = ["door", "write", "home-with-a-game"]
SCENES += [f"{game}/{scene}" for game, scenes in _BY_GAME.items() for scene in scenes.split()]


@pytest.mark.timeout(600)
def test_every_page_and_phase_is_whole_and_within_everyones_reach(browser):
    views = ("page", "phone", "tv", "controller")
    tour = Tour("de", "nine", ("360x640", "1280x720"), views, axe_on=("page", "phone", "tv"))
    assert [str(shot) for shot in tour.shots(browser, SCENES) if shot.faults] == []
    assert phases_left_out(tour.phases) == []


def test_a_phase_that_no_scene_shows_is_named():
    assert ("dare", "forking") in phases_left_out({("dare", "rolling")})
    assert ("dare", "rolling") not in phases_left_out({("dare", "rolling")})


@pytest.mark.parametrize(
    ("body", "failed"),
    [
        ("<p>Nothing is wrong</p>", set()),
        ("<p style='width: 40px; overflow: hidden; text-overflow: ellipsis'>Deliberately</p>", set()),
        ("<p style='width: 40px; overflow: hidden'>Accidentally</p>", {"cut off"}),
        ("<p style='width: 90px; height: 20px; overflow: hidden'>One line too many</p>", {"cut off"}),
        ("<p style='width: 40px; overflow-wrap: anywhere'>Shredded</p>", {"broken word"}),
        ("<p style='width: 400px'>Wide</p>", {"sideways scroll"}),
        ("<button style='width: 60px; height: 43px'>Go</button>", {"small control"}),
        ("<button data-action style='margin-top: 700px; padding: 30px'>Go</button>", {"out of reach"}),
        ("<p style='color: #ddd'>Faint</p>", {"axe"}),
    ],
)
def test_each_check_finds_its_fault_and_no_other(device, body, failed):
    page = device(SMALL_PHONE)
    page.set_content(f"<!doctype html><html lang=en><title>A page</title>{body}")
    assert {check for check, _ in checks.layout_faults(page) + checks.axe_faults(page)} == failed
