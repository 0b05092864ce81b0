import pytest
from playwright.sync_api import expect

from tests.support.moments import MOMENTS, make_moments
from tests.support.old_tv import old_tv
from tests.support.pages import join, play_to_the_end
from tests.support.server import Server

SMALL_TV = {"width": 1280, "height": 720}
GROUP_MOMENTS = [moment for moment in MOMENTS if not moment.startswith("after-dark")]
PARTS = "#stage, #prompt, .strip, .board, .turn, .spinner svg, .card, .words, .podium, .awards, .gathering"
PARTS += ", .invitation img, .tile, .join"
BOXES = f"""(() => {{
    for (const animation of document.getAnimations()) animation.cancel();
    return [...document.querySelectorAll("{PARTS}")].filter((part) => !part.closest("svg *")).map((part) => {{
        const {{ x, y, width, height }} = part.getBoundingClientRect();
        return [part.id || part.getAttribute("class"), x, y, width, height];
    }});
}})()"""


@pytest.fixture(scope="module")
def tv():
    with old_tv() as running:
        assert "Chrome/87." in running.run("navigator.userAgent")
        yield running
        assert running.errors == []


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moments")
    rooms = make_moments(folder, only=GROUP_MOMENTS)
    with Server(folder) as server:
        yield server.url, rooms


def looks_the_same(tv, page, url, ready):
    """Each part is where today's Chromium puts it, give or take their different text layout."""
    page.goto(url)
    page.wait_for_selector(ready)
    tv.open(url)
    tv.sees(ready)
    page.evaluate("document.fonts.ready")
    tv.until("document.fonts.status === 'loaded'")
    old, new = tv.run(BOXES), page.evaluate(BOXES)
    assert [part for part, *_ in old] == [part for part, *_ in new] != []
    for (part, *was), (_, *now) in zip(old, new, strict=True):
        assert was == pytest.approx(now, abs=30), part
    assert tv.run("document.querySelector('.too-old').offsetHeight") == 0


@pytest.mark.parametrize("moment", GROUP_MOMENTS)
def test_every_phase_looks_as_it_does_today(tv, saved, device, moment):
    url, room = saved[0], saved[1][moment]
    address = f"{url}/r/{room['code']}#token={room['tokens'][-1]}"
    looks_the_same(tv, device(SMALL_TV, still=False), address, "#inside[data-rev]")


def test_so_does_the_home_page(tv, own_server, device):
    looks_the_same(tv, device(SMALL_TV), own_server.url, ".tile")


@pytest.mark.parametrize(
    ("game", "shorter"), [("dare", "[data-sets][value='6']"), ("truth-or-dare", "[name=turns]")]
)
def test_a_game_is_set_up_with_the_remote_and_watched_to_its_end(tv, server, device, game, shorter):
    tv.open(server.url)
    tv.choose(f".tile [href='/{game}/new']")
    for control in ("[value=tv]", shorter, ".go button"):
        tv.choose(control)
    tv.sees(".lobby")
    phones = [join(device(), tv.run("location.href"), name) for name in ("Ann", "Bo")]
    for phone in phones:
        expect(phone.locator(".gathering bdi")).to_have_count(2)
    tv.choose("[data-action=start]")
    tv.choose(".how-to button")
    tv.until("!document.querySelector('.how-to')")
    play_to_the_end(phones)
    tv.sees("[data-over]")
    tv.choose("[data-tool=rematch]")
    tv.sees(".lobby")


def test_a_tv_joins_a_room_with_the_remote(tv, saved):
    tv.open(f"{saved[0]}/r/{saved[1]['dare/rolling']['code']}?join")
    tv.choose("[value=tv]")
    tv.sees(".board")


def test_a_page_that_needs_a_newer_browser_says_so(tv, server):
    for path in ("after-dark/new", "dare/decks"):
        tv.open(f"{server.url}/{path}")
        assert "too old" in tv.run("document.body.innerText")
    tv.open(server.url)


def test_so_does_every_page_in_a_browser_that_is_older_still(device, server):
    def without_inset(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("(inset:0)", "(unknown:0)"))

    page = device()
    page.route("**/base.css", without_inset)
    page.goto(server.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_a_page_whose_styles_did_not_load_says_that_and_not_that_the_browser_is_old(device, server):
    page = device()
    page.goto(server.url)
    expect(page.get_by_text("did not load")).to_be_hidden()
    page.route("**/base.css", lambda route: route.fulfill(content_type="text/css", body=""))
    page.reload()
    expect(page.get_by_text("did not load")).to_be_visible()
    expect(page.get_by_text("This browser is too old")).to_be_hidden()
