from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.pages import new_room, press
from tests.support.server import run

STORED = "JSON.stringify([localStorage, sessionStorage])"


def test_a_game_for_adults_is_a_small_plain_link(device, server):
    page, loaded = device(), []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(server.url)
    link = page.get_by_text("After Dark")
    expect(link).to_have_attribute("href", "/after-dark/new")
    assert link.bounding_box()["height"] < 50
    assert "adults" not in page.content()
    assert [url for url in loaded if "after-dark" in url] == []


def test_on_a_small_phone_the_teams_share_a_row_and_a_pace_has_room_for_its_words(device, server):
    page = device(SMALL_PHONE, locale="de")
    page.goto(f"{server.url}/dare/new")
    assert len({tile.bounding_box()["y"] for tile in page.locator(".choice:has([name=teams])").all()}) == 1
    page.goto(f"{server.url}/after-dark/new")
    assert max(note.bounding_box()["height"] for note in page.locator("[name=pace] + * small").all()) < 20


def test_asking_for_a_seat_back_with_no_name_says_which_to_type(device, server):
    page = device()
    page.goto(new_room(device(), server.url, ["Ann", "Bo"]))
    press(page, "That’s me")
    expect(page.get_by_text("the name that you were playing under")).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_focused()


def test_set_up_is_as_it_was_after_a_visit_to_the_decks(device, server):
    page = device()
    page.goto(f"{server.url}/dare/new")
    press(page, "Add a player")
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bo")
    page.get_by_label("Player 3").fill("Cy")
    page.get_by_label("Kids").check()
    page.get_by_text("More options").click()
    page.get_by_label("Noise").check()
    press(page, "Make or import a deck")
    page.get_by_role("navigation").get_by_role("link", name="Play").click()
    expect(page.get_by_label("Player 3")).to_have_value("Cy")
    expect(page.get_by_label("Kids")).to_be_checked()
    expect(page.get_by_label("Noise")).to_be_checked()


def test_a_private_set_up_stays_open_beside_the_decks_and_is_kept_nowhere(device, own_server, tmp_path):
    page = device()
    page.goto(f"{own_server.url}/after-dark/new")
    page.get_by_label("Player 1").fill("Quillon")
    page.get_by_label("penalty").fill("Quillon cooks")
    page.get_by_text("More options").click()
    with page.context.expect_page() as decks:
        press(page, "Make or import a deck")
    expect(decks.value).to_have_url(f"{own_server.url}/after-dark/decks")
    (tmp_path / "ours.csv").write_text("kind,text,level\ntruth,What is your wish?,sweet\n")
    run("deck", "import", tmp_path / "ours.csv", data_dir=own_server.data_dir).check_returncode()
    press(page, "I am 18 or over")
    expect(page.get_by_label("ours")).to_be_visible()
    (tmp_path / "later.csv").write_text("kind,text,level\ntruth,What is your dream?,sweet\n")
    run("deck", "import", tmp_path / "later.csv", data_dir=own_server.data_dir).check_returncode()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_label("later")).to_be_visible()
    expect(page.get_by_label("Built-in cards")).to_be_checked()
    expect(page.get_by_label("Player 1")).to_have_value("Quillon")
    assert "Quillon" not in page.evaluate(STORED)

    # Safari keeps a page that has been left, just as it is, for the back button.
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(page.get_by_label("Player 1")).to_have_value("")
    expect(page.get_by_label("penalty")).to_have_value("")
    expect(page.get_by_label("later")).to_have_count(0)
