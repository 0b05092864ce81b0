import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import press


def test_a_pasted_list_is_asked_for_its_kind_and_level_and_then_played(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    press(page, "Paste or upload")
    page.get_by_label("Paste a list").fill("1. Hop <b>twice</b>\n2. Hum")
    page.get_by_label("What kind").select_option("dare")
    page.get_by_label("What level").select_option("kids")
    expect(page.locator("#preview")).to_contain_text("2 cards, 2 for Dare!")
    expect(page.locator("#preview")).to_contain_text("Hop <b>twice</b>")
    page.get_by_role("textbox", name="Name of the deck").fill("Ours")
    press(page, "Import 2 cards")
    expect(page.get_by_role("heading", name="Ours")).to_be_visible()

    page.goto(f"{server.url}/dare/new")
    for number in (1, 2):
        page.get_by_label(f"Player {number}").fill(f"P{number}")
    page.get_by_text("More options").click()
    page.get_by_label("Ours").check()
    page.get_by_label("Built-in cards").uncheck()
    press(page, "Start the game")
    expect(page.get_by_role("alert")).to_contain_text("has no questions, no Double Dares")
    page.errors.clear()
    page.get_by_label("Built-in cards").check()
    press(page, "Start the game")
    expect(page.locator("[data-action=roll]")).to_be_visible()


def test_an_upload_shows_each_problems_row_and_can_leave_those_rows_out(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    press(page, "Paste or upload")
    table = "Kind;Text;Answer;Level\nquestion;Café?;1066;kids\nquestion;Why?;;kids\n".encode("cp1252")
    page.get_by_label("choose a file").set_input_files(
        {"name": "Quiz.csv", "mimeType": "text/csv", "buffer": table}
    )
    expect(page.locator("#preview")).to_contain_text("Row 3: This question has no answer.")
    press(page, "Import only the 1 good card")
    with page.expect_download() as download:
        page.locator("article", has_text="Quiz").get_by_text("Download").click()
    assert "question,Café?,1066,kids" in download.value.path().read_text(encoding="utf-8")


def test_cards_are_written_corrected_and_deleted_in_the_editor(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    press(page, "Write cards")
    page.get_by_role("textbox", name="Name of the deck").fill("Mine")
    page.get_by_label("Card 1").fill("Who is the best spy?")
    page.get_by_role("combobox", name="Level").select_option("family")
    press(page, "Save the deck")
    expect(page.get_by_role("alert")).to_have_text("Card 1: This question has no answer.")
    page.get_by_label("Answer").fill("007")
    press(page, "Save the deck")
    press(page, "Edit")
    expect(page.get_by_label("Answer")).to_have_value("007")
    press(page, "Add a card")
    page.get_by_role("combobox", name="Kind").last.select_option("dare")
    page.get_by_label("Card 2").fill("Tiptoe")
    press(page, "Save the deck")
    expect(page.get_by_role("heading", name="Mine")).to_contain_text("2 cards")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.locator("article")).to_have_count(1)


def test_built_in_cards_are_behind_a_spoiler_warning_and_adult_ones_behind_an_age_check(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/decks")
    expect(page.get_by_text("Spoiler warning")).to_be_hidden()
    press(page, "I am 18 or over")
    expect(page.get_by_role("button", name="Read")).to_be_hidden()
    page.get_by_text("Spoiler warning").click()
    press(page, "Read")
    expect(page.locator(".cards li")).to_have_count(372)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_boxed_game_prints_with_no_page_spilling_over(device, server, paper):
    page = device()
    page.goto(f"{server.url}/dare/print")
    page.get_by_label("Small").check()
    press(page, "Make the pages")
    expect(page.locator(".board .letter")).to_have_count(12)
    expect(page.locator("article.dare li")).to_have_count(24 * 6)
    # The board, the rules, 4 of Dare cards, 2 of Double Dares and Game Winners, pass cards, and chips.
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 10
