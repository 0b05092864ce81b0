import io
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.chromium import SMALL_PHONE
from tests.support.pages import new_room, press

# Preloading would add inline styles, which the pages forbid.
WCAG_AA = {"preload": False, "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def check_access(page):
    results = Axe().run(page, options=WCAG_AA)
    assert not results.violations_count, results.generate_report()
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")


def importer(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    press(page, "Paste or upload")
    return page


def choose(page, path, text):
    path.write_text(text, encoding="utf-8")
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Or choose a file").click()
    chooser.value.set_files(path)


def saved(page, name):
    """A deck's cards, as the lines of its download."""
    with page.expect_download() as download:
        page.locator("article", has_text=name).get_by_text("Download").click()
    lines = download.value.path().read_text(encoding="utf-8").splitlines()[1:]
    return [line.removesuffix(",en,").rstrip(",") for line in lines]


def row(page, number):
    return page.locator(
        "#entries li", has=page.locator(".place", has_text=re.compile(rf"^Row {number}(?!\d)"))
    )


def write_dare(page, text, name="Mine", level="family"):
    press(page, "Write cards")
    page.get_by_role("textbox", name="Name of the deck").fill(name)
    page.get_by_role("textbox", name="Card 1").fill(text)
    page.get_by_role("combobox", name="Kind").select_option("dare")
    page.get_by_role("combobox", name="Level").select_option(level)


def test_a_pasted_list_is_asked_for_its_kind_and_level(device, server):
    page = importer(device, server)
    page.get_by_label("Paste a list").fill("1. Hop <b>twice</b>\n2. Hum")
    press(page, "Answer the questions first")
    expect(page.get_by_label("What kind")).to_be_focused()
    page.get_by_label("What kind").select_option("dare")
    page.get_by_label("What level").select_option("kids")
    expect(row(page, 1)).to_contain_text("Hop <b>twice</b>")
    page.get_by_role("textbox", name="Name of the deck").fill("Ours")
    press(page, "Import 2 cards")
    assert saved(page, "Ours") == ["dare,Hop <b>twice</b>,,kids", "dare,Hum,,kids"]


def test_columns_ratings_and_placeholders_are_said_and_a_row_is_mended(device, server, tmp_path):
    page = importer(device, server)
    table = "Domanda;Risposta;Livello\n¿Mu, {partner}?;Vaca;fácil\n¿Guau?;;fácil\n¿Ron?;Caña;18+\n"
    choose(page, tmp_path / "Quiz.csv", table)
    for name, role in {"Domanda": "question", "Risposta": "answer", "Livello": "level"}.items():
        page.get_by_role("combobox", name=name).select_option(role)
    page.get_by_label("What level is “fácil”?").select_option("kids")
    page.get_by_label("What level is “18+”?").select_option("-")
    page.get_by_label("in place of {partner}").select_option("other")
    expect(page.get_by_role("button", name="Import only the 1 good card")).to_be_enabled()
    expect(row(page, 3)).to_contain_text("This question has no answer.")
    row(page, 3).get_by_role("button", name="Mend").click()
    row(page, 3).get_by_role("textbox", name="Answer").fill("Perro")
    row(page, 3).get_by_text("Topics, timer and secret").click()
    row(page, 3).get_by_label("Making noise").check()
    row(page, 3).get_by_label("Timer").fill("30")
    check_access(page)
    row(page, 3).get_by_label("Timer").press("Enter")
    expect(row(page, 3)).to_contain_text("30 secondsMaking noise")
    expect(row(page, 3).get_by_role("button", name="Change")).to_be_focused()
    press(page, "Import 2 cards")
    assert saved(page, "Quiz") == ['question,"¿Mu, {other}?",Vaca,kids', "question,¿Guau?,Perro,kids,loud,30"]


def test_each_fault_is_named_and_leads_to_its_field(device, server):
    page = importer(device, server)
    page.get_by_label("Paste a list").fill(
        "dare,mood,level,seconds\nHop,,kids,99999\nHum,,,\n,x,,\nSit,,kids,"
    )
    for number, why, field in (
        (2, "0 to 3,600", "seconds"),
        (3, "its level", "level"),
        (4, "no text", "text"),
    ):
        expect(row(page, number)).to_contain_text(why)
        row(page, number).get_by_role("button").click()
        expect(row(page, number).locator(f"[name={field}]")).to_be_focused()


def test_import_saves_what_is_shown_though_the_file_changes_on_disk(device, server, tmp_path):
    page, file = importer(device, server), tmp_path / "Ours.csv"
    choose(page, file, "dare,level\nHop,kids\nSit,kids\n")
    row(page, 2).get_by_role("button", name="Change").click()
    press(page, "Leave it out")
    expect(page.get_by_role("button", name="Import 1 card")).to_be_enabled()
    choose(page, file, "dare,level\nSkip,kids\nHum,kids\n")
    expect(row(page, 2)).to_contain_text("Skip")
    file.write_text("dare,level\nUnseen,kids\n")
    press(page, "Import 2 cards")
    assert saved(page, "Ours") == ["dare,Skip,,kids", "dare,Hum,,kids"]

    press(page, "Replace")
    choose(page, file, "dare,level\nWink,kids\n")
    press(page, "Replace with 1 card")
    assert saved(page, "Ours") == ["dare,Wink,,kids"]


def test_a_pasted_list_is_kept_when_a_file_is_chosen_too(device, server, tmp_path):
    page = importer(device, server)
    page.get_by_label("Paste a list").fill("Dares for kids\nHum")
    choose(page, tmp_path / "Ours.csv", "dare,level\nHop,kids\n")
    expect(row(page, 2)).to_contain_text("Hop")
    page.get_by_label("The pasted list").check()
    expect(row(page, 2)).to_contain_text("Hum")


def test_any_row_of_a_long_file_can_be_found_and_adult_ones_wait_for_a_confirmation(device, server, tmp_path):
    page = importer(device, server)
    hops = "".join(f"Hop {n},kids\n" for n in range(2000))
    choose(page, tmp_path / "Long.csv", f"dare,level\nSmoulder,steamy\n{hops}")
    expect(page.locator("#entries li")).to_have_count(25)
    expect(page.locator("#preview")).not_to_contain_text("Smoulder")
    press(page, "I am 18 or over")
    expect(row(page, 2)).to_contain_text("Smoulder")
    page.get_by_label("Page (1 to 81)").fill("81")
    page.keyboard.press("Enter")
    expect(row(page, 2002)).to_contain_text("Hop 1999")
    page.get_by_label("Search the rows").fill("hop 1234")
    expect(page.locator("#entries li")).to_have_count(1)


def test_cards_are_written_corrected_and_deleted_in_the_editor(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    write_dare(page, "Who is the best spy?")
    page.get_by_role("combobox", name="Kind").select_option("")
    press(page, "Save the deck")
    expect(page.get_by_role("combobox", name="Kind")).to_be_focused()
    page.get_by_role("combobox", name="Kind").select_option("question")
    press(page, "Save the deck")
    expect(page.get_by_role("alert")).to_have_text("Card 1: This question has no answer.")
    page.keyboard.type("007")
    press(page, "Save the deck")
    press(page, "Edit")
    expect(page.get_by_role("textbox", name="Answer")).to_have_value("007")
    press(page, "Add a card")
    page.get_by_role("combobox", name="Kind").last.select_option("dare")
    page.get_by_role("textbox", name="Card 2").fill("Tiptoe")
    page.get_by_role("checkbox", name="Moving about").check()
    check_access(page)
    press(page, "Save the deck")
    assert saved(page, "Mine")[1] == "dare,Tiptoe,,family,active"
    expect(page.locator("article", has_text="copy")).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.locator("article")).to_have_count(1)


def test_a_difficulty_and_a_secret_are_previewed_and_edited_but_no_secret_is_printed(
    device, server, tmp_path
):
    page = importer(device, server)
    table = "kind,text,answer,level,difficulty,secret\nquestion,Who?,Me,kids,2,\ndare,Mime it,,kids,,A seal\n"
    choose(page, tmp_path / "Ours.csv", table)
    expect(page.get_by_role("combobox", name="secret")).to_have_value("secret")
    expect(row(page, 2)).to_contain_text("Difficulty 2")
    expect(row(page, 3)).to_contain_text("Secret: A seal")
    press(page, "Import 2 cards")
    press(page, "Edit")
    question, dare = page.locator("#rows > li").first, page.locator("#rows > li").last
    expect(question.get_by_label("Difficulty")).to_have_value("2")
    question.get_by_label("Difficulty").select_option("5")
    expect(dare.get_by_label("Difficulty")).to_be_hidden()
    dare.get_by_text("Topics, timer and secret").click()
    dare.get_by_label("Needs one room").check()
    dare.get_by_label("Secret, shown").fill("{other} asleep")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # higher up, Save lies over part of the form
    check_access(page)
    press(page, "Save the deck")
    assert saved(page, "Ours") == [
        "question,Who?,Me,kids,,,,,,5",
        "dare,Mime it,,kids,in-person,,,,,,{other} asleep",
    ]
    deck = page.locator("article", has_text="Ours").get_attribute("data-deck")
    page.goto(f"{server.url}/dare/box?deck={deck}")
    expect(page.locator("main")).to_contain_text("it has a secret")
    expect(page.locator("main")).not_to_contain_text("reader asleep")


def test_the_decks_page_leads_to_the_cards_that_can_be_struck_out(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    page.get_by_role("link", name="Browse and strike out cards").click()
    expect(page).to_have_url(f"{server.url}/dare/cards")


def test_a_draft_outlasts_the_page_behind_the_age_check_until_it_is_cancelled(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/decks")
    press(page, "I am 18 or over")
    write_dare(page, "Smoulder", name="Secrets", level="sweet")
    page.goto(f"{server.url}/dare/decks")
    assert "Secrets" not in page.content()
    later = page.context.new_page()
    later.goto(f"{server.url}/after-dark/decks")
    assert "Secrets" not in later.content()
    press(later, "I am 18 or over")
    press(later, "Carry on")
    expect(later.get_by_role("textbox", name="Card 1")).to_have_value("Smoulder")
    later.once("dialog", lambda dialog: dialog.accept())
    press(later, "Cancel")
    expect(later.get_by_role("button", name="Write cards")).to_be_visible()
    expect(later.get_by_role("button", name="Carry on")).to_be_hidden()


def test_a_second_tab_does_not_overwrite_the_first(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    write_dare(page, "Hop")
    press(page, "Save the deck")
    press(page, "Edit")
    other = page.context.new_page()
    other.goto(page.url)
    press(other, "Edit")
    other.get_by_role("textbox", name="Card 1").fill("Jump")
    page.get_by_role("textbox", name="Card 1").fill("Skip")
    press(page, "Save the deck")
    assert saved(page, "Mine") == ["dare,Skip,,family"]
    press(other, "Save the deck")
    expect(other.get_by_role("alert")).to_contain_text("changed in another tab")
    press(other, "Save mine as a new deck")
    assert saved(other, "Mine (copy)") == ["dare,Jump,,family"]


def test_built_in_cards_are_behind_a_spoiler_warning_and_adult_ones_behind_an_age_check(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/decks")
    expect(page.get_by_text("Spoiler warning")).to_be_hidden()
    press(page, "I am 18 or over")
    expect(page.get_by_role("button", name="Read")).to_be_hidden()
    page.get_by_text("Spoiler warning").click()
    press(page, "Read")
    expect(page.locator("#reader li").first).to_be_visible()


def pages_of(page, paper):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_boxed_game_prints_six_dare_cards_to_a_page(device, server, paper):
    page = device()
    page.goto(f"{server.url}/dare/print")
    page.get_by_label("Small").check()
    press(page, "Make the pages")
    expect(page.locator(".board .letter")).to_have_count(12)
    expect(page.locator("article.dare li")).to_have_count(24 * 6)
    assert [count for text in pages_of(page, paper) if (count := text.count("DARE CARD"))] == [6] * 4


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_card_is_printed_across_two_pages_however_long(device, server, paper):
    page = device()
    page.goto(server.url)
    lines = [f"question,Q{n} {'word ' * (n // 6 * 27)}?,{'yes ' * 70},kids," for n in range(48)]
    lines += [f"dare,Hop {n} THEEND,,kids,45" for n in range(8)]
    table = "\n".join(["kind,text,answer,level,seconds", *lines])
    deck = page.request.post(f"{server.url}/api/dare/decks?filename=a.csv&name=Long", data=table).json()["id"]
    page.goto(f"{server.url}/dare/box?deck={deck}&size=small")
    expect(page.locator(".board .letter")).to_have_count(12)
    expect(page.locator("main")).to_contain_text("8 Dare cards, not 24")
    expect(page.locator("article.dare .timer")).to_have_text(["45 seconds"] * 8)
    pages = pages_of(page, paper)
    assert [text.count("DARE CARD") for text in pages] == [text.count("THEEND") for text in pages]
    assert "".join(pages).count("THEEND") == 8
    expect(page.locator("#tall")).to_contain_text("taller than the rest")


def test_a_long_question_does_not_stretch_its_card(device, server):
    page = device()
    page.goto(server.url)
    table = f"kind,text,answer,level\nquestion,{'Which word is it ' * 55}?,{'yes ' * 40},family"
    deck = page.request.post(f"{server.url}/api/dare/decks?filename=a.csv&name=Long", data=table).json()["id"]
    page.goto(f"{server.url}/dare/box?deck={deck}&deck=dare&size=small")
    expect(page.locator(".board .letter")).to_have_count(12)
    page.emulate_media(media="print")  # a phone's preview is scaled down, and its lines wrap otherwise
    heights = page.locator("article.dare").evaluate_all("(all) => all.map((each) => each.offsetHeight)")
    assert {round(height * 25.4 / 96) for height in heights} == {85}


def test_the_columns_stay_as_they_were_said_when_a_file_with_the_same_ones_is_chosen_again(
    device, server, tmp_path
):
    page, table = importer(device, server), "Domanda;Risposta;Livello\n¿Mu?;Vaca;kids\n"
    choose(page, tmp_path / "Quiz.csv", table)
    for name, role in {"Domanda": "question", "Risposta": "answer", "Livello": "level"}.items():
        page.get_by_role("combobox", name=name).select_option(role)
    expect(page.get_by_role("button", name="Import 1 card")).to_be_enabled()
    choose(page, tmp_path / "Quiz.csv", table + "¿Guau?;Perro;kids\n")
    expect(page.get_by_role("button", name="Import 2 cards")).to_be_enabled()


def test_two_tabs_keep_a_draft_each(device, server):
    first = device()
    for page, name in ((first, "One"), (first.context.new_page(), "Two")):
        page.goto(f"{server.url}/dare/decks")
        write_dare(page, "Hop", name)
        page.reload()
    expect(page.get_by_text("You have unsaved changes")).to_have_count(2)


def test_a_mend_outlasts_typing_in_the_list_and_a_failed_preview(device, server):
    page = importer(device, server)
    page.get_by_label("Paste a list").fill("Capital of Spain? | Madird")
    page.get_by_label("What level").select_option("kids")
    expect(row(page, 1)).to_contain_text("Kids")
    row(page, 1).get_by_role("button", name="Change").click()
    row(page, 1).get_by_role("textbox", name="Answer").fill("Madrid")
    press(page, "Done")
    expect(row(page, 1)).to_contain_text("Madrid")
    page.route("**/preview?*", lambda route: route.fulfill(body="cut off"), times=1)
    page.get_by_label("Paste a list").fill("Hop\nCapital of Spain? | Madird ")
    press(page, "Try again")
    page.get_by_label("What kind are the cards that do not say?").select_option("dare")
    page.get_by_role("textbox", name="Name of the deck").fill("Ours")
    press(page, "Import 2 cards")
    assert saved(page, "Ours") == ["dare,Hop,,kids", "question,Capital of Spain?,Madrid,kids"]


def test_replace_says_how_many_cards_will_go_and_what_is_left_out(device, server, tmp_path):
    page = importer(device, server)
    choose(page, tmp_path / "Ours.csv", "dare,level\n" + "".join(f"Hop {n},kids\n" for n in range(10)))
    press(page, "Import 10 cards")
    press(page, "Replace")
    table = "reto,nivel,segundos,autor\nHop 1,kids,,Ana\nSalta,kids,,\nCanta,kids,pronto,\n"
    choose(page, tmp_path / "Ours.csv", table)
    expect(page.get_by_role("button", name="Replace with only the 2 good cards")).to_be_enabled()
    expect(page.locator("#going")).to_contain_text("9 cards of the deck will go")
    expect(page.locator("#remarks")).to_contain_text("Left out of the cards: autor (Ana).")
    expect(page.locator("#import-language")).to_have_value("es")
    check_access(page)


def test_the_editor_loses_nothing_that_was_typed(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    write_dare(page, "Say <br> to {Other}")
    page.get_by_label("Picture").fill("frog")
    page.get_by_label("Picture").press("Enter")
    press(page, "Remove")
    expect(page.get_by_role("alert")).to_have_text("")
    press(page, "Bring it back")
    expect(page.locator("#rows > li")).to_have_count(1)
    press(page, "Save the deck")
    expect(page.get_by_role("alert")).to_contain_text("Card 1: “picture” must be one emoji")
    page.get_by_label("Picture").fill("")
    press(page, "Add a card")
    page.get_by_role("textbox", name="Card 2").fill("say <br> to {other}")
    press(page, "Save the deck")
    expect(page.get_by_role("alert")).to_contain_text("Card 2: The deck already has this card.")
    page.get_by_role("textbox", name="Card 2").fill("Bow to {partner}")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Save the deck")
    expect(page.get_by_role("alert")).to_contain_text("Card 2: {partner} will not become a name.")
    page.get_by_role("textbox", name="Card 2").fill("Hop")
    page.get_by_label("Picture").last.fill("🐸")
    press(page, "Save the deck")
    assert saved(page, "Mine") == ["dare,Say <br> to {other},,family", "dare,Hop,,family,,,,,,,,en,🐸"]


def test_a_deck_is_shared_copied_and_then_ticked_at_set_up_with_a_warning(device, own_server):
    owner, other = device(), device()
    owner.on("dialog", lambda dialog: dialog.accept())
    owner.goto(f"{own_server.url}/dare/decks")
    write_dare(owner, "Hop", level="party")
    press(owner, "Save the deck")
    press(owner, "Share")
    expect(owner.get_by_text("Shared with everyone")).to_be_visible()

    other.goto(f"{own_server.url}/dare/decks")
    other.get_by_role("button", name="Make a copy").dblclick()
    expect(other.locator("article")).to_contain_text(["Built-in", "Mine (copy)", "shared with you"])
    expect(other.locator("article")).to_have_count(3)
    other.goto(f"{own_server.url}/dare/new")
    copy, warning = other.get_by_label("Mine (copy)"), other.get_by_text("No card of “Mine (copy)”")
    expect(copy).to_be_checked()
    expect(warning).to_be_visible()
    other.get_by_role("radio", name="Party").check()
    expect(warning).to_be_hidden()
    copy.uncheck()
    other.reload()
    expect(copy).not_to_be_checked()

    new_room(owner, own_server.url, ["Ann"], start=False)
    press(owner, "Change the options")
    expect(owner.get_by_label("Mine")).to_be_checked()
    expect(owner.get_by_text("No card of “Mine”")).to_be_visible()


def test_in_german_on_a_small_phone_nothing_is_out_of_reach(device, server):
    page = device(SMALL_PHONE, locale="de")
    page.goto(server.url)
    table = "kind,text,level,tags\n" + "".join(f"dare,Hop {n},kids,in-person ours\n" for n in range(5))
    page.request.post(f"{server.url}/api/dare/decks?filename=a.csv&name={'W' * 60}", data=table)
    for path in ("new", "print", "cards", "decks"):
        page.goto(f"{server.url}/dare/{path}")
        assert not page.evaluate("document.documentElement.scrollWidth > innerWidth"), path
    page.locator("[data-does=edit]").click()
    expect(page.locator("#add-card")).to_be_in_viewport(ratio=1)

    page.reload()
    page.locator("summary").first.click()
    page.locator("[data-does=read]").first.click()
    expect(page.locator("#reader")).to_contain_text("Lärm machen")
    page.goto(f"{server.url}/dare/cards")
    assert page.locator(".found .choice").first.bounding_box()["height"] == 44
    page.goto(f"{server.url}/dare/box?size=small")
    page.wait_for_function(
        "() => document.querySelector('.sheet').getBoundingClientRect().right <= innerWidth"
    )
