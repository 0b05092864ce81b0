"""A part of `scripts/screens`: the longest words, on the smallest screens."""

import pytest

from tests.screens import checks
from tests.screens.scenes import phases_left_out
from tests.support.chromium import SMALL_PHONE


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
