import asyncio
import json

import pytest

from daresay.decks import builtin, read_deck
from tests.support.cards import after_dark_cards, card, dare_cards
from tests.support.server import Server
from tests.support.uploads import keep, upload
from tests.support.wire import import_deck, party, reopen


async def questions_of_a_game(table, count):
    seen = []
    while len(seen) < count:
        await table.play_until(lambda: any(id.startswith("uncover") for id in table[0].actions))
        seen.append(table.game["card"]["text"])
        await table.move()
    return seen


async def test_cards_that_this_browser_has_not_seen_come_first_across_games_and_restarts(
    new_browser, own_server
):
    host = new_browser()
    deck = await keep(host, own_server, dare_cards(each=18))
    seen = []
    for _ in range(3):
        seen += await questions_of_a_game(
            await party(host, own_server, ["Ann", "Bo"], decks=[deck], options={"target": 30}), 6
        )
        own_server.restart()
    assert len(set(seen)) == 18


async def test_a_browsers_deck_is_its_own(new_browser, server):
    owner, other = new_browser(), new_browser()
    deck = await keep(owner, server, dare_cards(1), name="Hidden gems <deck>")
    assert "Hidden gems &lt;deck&gt;" in await (await owner.get(f"{server.url}/dare/decks")).text()
    assert "Hidden gems" not in await (await other.get(f"{server.url}/dare/decks")).text()
    tries = [
        await other.get(f"{server.url}/api/dare/decks/{deck}"),
        await other.get(f"{server.url}/dare/decks/{deck}.csv"),
        await other.get(f"{server.url}/dare/box?deck={deck}"),
        await other.delete(f"{server.url}/api/dare/decks/{deck}"),
        await other.post(f"{server.url}/api/rooms", json={"game": "dare", "decks": [deck]}),
        await upload(other, server, dare_cards(2), replacing=deck),
    ]
    assert [response.status for response in tries] == [404] * 6


async def test_only_a_decks_owner_is_told_that_it_has_cards_for_other_games(new_browser, own_server):
    owner, other, page = new_browser(), new_browser(), f"{own_server.url}/dare/decks"
    cards = [card("dare", "Hop"), card("dare", "Smoulder", level="steamy")]
    deck = await keep(owner, own_server, cards, name="Ours")
    await owner.post(f"{own_server.url}/api/dare/decks/{deck}/shared")
    await import_deck(own_server, "Everyone’s", cards)
    own, others = [await (await browser.get(page)).text() for browser in (owner, other)]
    assert (own.count("1 more is only for other games"), "Smoulder" in own) == (1, False)
    assert ("Ours" in others, "more is only" in others) == (True, False)


async def test_a_command_line_deck_is_for_everyone_with_its_adult_cards_only_inside_after_dark(http, server):
    await import_deck(
        server, "Mixed", [card("dare", "Hop"), card("dare", "Smoulder", level="steamy", tags=("ooh",))]
    )
    assert "Smoulder" not in await (await http.get(f"{server.url}/dare/decks/Mixed.csv?adult=yes")).text()
    assert "ooh" not in await (await http.get(f"{server.url}/dare/new")).text()
    assert (await http.get(f"{server.url}/after-dark/decks/Mixed.csv")).status == 403
    assert "Smoulder" in await (await http.get(f"{server.url}/after-dark/decks/Mixed.csv?adult=yes")).text()
    assert (await http.delete(f"{server.url}/api/dare/decks/Mixed")).status == 403


async def test_a_download_imports_as_the_same_cards(new_browser, server):
    owner = new_browser()
    cards = [card("question", "=1+1, “really”?", answer="007"), *after_dark_cards(1, items=2, for_="man")]
    deck = await keep(owner, server, cards, name='Ü "x"; y')
    response = await owner.get(f"{server.url}/dare/decks/{deck}.csv")
    assert response.content_disposition.filename == 'Ü "x"; y.csv'
    assert read_deck(await response.read(), "deck.csv").cards == cards[:1]
    response = await owner.get(f"{server.url}/dare/decks/{deck}.csv?adult=yes")
    assert read_deck(await response.read(), "deck.csv").cards == cards
    whole = await (await owner.get(f"{server.url}/dare/decks/dare.csv")).read()
    assert tuple(read_deck(whole, "dare.csv").cards) == builtin("dare")


async def test_editing_keeps_the_other_games_cards_and_cannot_change_a_game_under_way(
    new_browser, own_server
):
    host = new_browser()
    deck = await keep(host, own_server, dare_cards(5) + after_dark_cards(1))
    table = await party(host, own_server, ["Ann", "Bo"], decks=[deck])
    edited = await upload(host, own_server, [card("dare", "New")], replacing=deck)
    assert (await edited.json())["counts"] == {"dare": 1, "truth-or-dare": 1, "after-dark": 2}
    await host.delete(f"{own_server.url}/api/dare/decks/{deck}")
    own_server.restart()
    table = await reopen(host, own_server, table.code, [table[0].token])
    assert all(text.startswith("<question-") for text in await questions_of_a_game(table, 3))


@pytest.mark.parametrize("others", [[], ["dare"]], ids=["alone", "with the built-in deck"])
async def test_a_few_own_cards_get_played_and_set_up_says_which_kinds_are_borrowed(
    new_browser, server, others
):
    host, own = new_browser(), [each for each in dare_cards(5) if each.kind in ("question", "dare")]
    decks = [await keep(host, server, own), *others]
    set_up = await host.post(
        f"{server.url}/api/estimate", json={"game": "dare", "players": 2, "decks": decks}
    )
    assert ("have no Double Dares, activities," in (await set_up.json())["note"]) == (not others)
    table = await party(host, server, ["Ann", "Bo"], decks=decks, options={"target": 30})
    await table.play_until(lambda: all(each.text in "".join(table[0].frames) for each in own))
    assert "reshuffled" not in "".join(table[0].frames) or not others


async def test_a_preview_gives_each_problems_row(http, server):
    table = b"kind,text,answer\ndare,Hop,\nquestion,Why?,\n"
    preview = await (await upload(http, server, table, "/preview")).json()
    assert [(entry["row"], entry["state"], entry["why"]) for entry in preview["entries"]] == [
        (1, "left_out", "The names of the columns."),
        (2, "card", ""),
        (3, "problem", "This question has no answer."),
    ]
    assert [(ask["about"], ask["needed"]) for ask in preview["asks"]] == [("ratings", True)]


async def test_an_edited_export_replaces_its_deck_without_doubling_the_other_games_cards(new_browser, server):
    host = new_browser()
    deck = await keep(host, server, [card("dare", "Hop"), *after_dark_cards(1)])
    export = await (await host.get(f"{server.url}/dare/decks/{deck}.csv")).read()
    await keep(host, server, export.replace(b"Hop", b"Skip"), replacing=deck)
    again = await (await host.get(f"{server.url}/dare/decks/{deck}.csv")).read()
    assert again == export.replace(b"Hop", b"Skip")


async def test_of_two_saves_from_one_version_only_one_is_kept(new_browser, server):
    host = new_browser()
    deck = await keep(host, server, [card("dare", "Hop")])
    address = f"{server.url}/api/dare/decks/{deck}"
    version = (await (await host.get(address)).json())["version"]
    texts = ["Skip", "Jump"]
    saves = await asyncio.gather(
        *(upload(host, server, [card("dare", text)], replacing=deck, version=version) for text in texts)
    )
    codes = [(await save.json()).get("code") for save in saves]
    assert set(codes) == {None, "changed"}
    assert (await (await host.get(address)).json())["cards"][0]["text"] == texts[codes.index(None)]


async def test_a_family_server_shows_adult_cards_as_problems_without_their_words(new_browser, tmp_path):
    with Server(tmp_path, "--family") as server:
        cards = [card("dare", "Hop"), card("dare", "Smoulder", level="steamy")]
        preview = await (await upload(new_browser(), server, cards, "/preview")).json()
        assert [entry["state"] for entry in preview["entries"]] == ["left_out", "card", "problem"]
        assert "Smoulder" not in json.dumps(preview)


async def test_a_mapping_that_makes_no_sense_is_refused(http, server):
    response = await upload(http, server, b"Hop", "/preview", {"ratings": {"PG": "mild"}})
    assert (await response.json())["code"] == "malformed"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"kind,text,level\ndare,Hop,kids\nquestion,Why?,kids\n", "Row 3"),
        (b"kind,text\ndare,Hop\n", "no level"),
        (b"text\nHop\n", "what kind"),
        (b"x" * (5 * 1024 * 1024 + 1), "5 MB"),
    ],
    ids=["a bad row", "no level", "no kind", "too big"],
)
async def test_a_failed_import_names_the_cause_and_changes_nothing(new_browser, server, data, words):
    browser = new_browser()
    await browser.get(server.url)
    assert words in (await (await upload(browser, server, data, name="Failed")).json())["message"]
    assert "Failed" not in await (await browser.get(f"{server.url}/dare/decks")).text()


async def test_a_family_page_gives_out_no_adult_cards_and_replacing_from_it_loses_none(new_browser, server):
    host, truth = new_browser(), card("truth", "For the group")
    deck = await keep(host, server, [*dare_cards(1), truth, card("dare", "For adults", level="steamy")])
    export = await (await host.get(f"{server.url}/dare/decks/{deck}.csv")).read()
    assert (b"For the group" in export, b"For adults" in export) == (True, False)
    await keep(host, server, export, replacing=deck)
    whole = await (await host.get(f"{server.url}/after-dark/decks/{deck}.csv?adult=yes")).text()
    assert (whole.count("For the group"), whole.count("For adults")) == (1, 1)


async def test_a_struck_card_is_not_printed_and_the_box_says_so(new_browser, server):
    host, cards = new_browser(), dare_cards(6)
    deck = await keep(host, server, cards)
    await host.post(f"{server.url}/api/struck", json={"card": cards[0].id, "struck": True})
    box = await (await host.get(f"{server.url}/dare/box", params={"deck": deck})).text()
    assert ["&lt;question-0&gt;" in box, "&lt;question-1&gt;" in box, "1 of your own cards" in box] == [
        0,
        1,
        1,
    ]


@pytest.mark.parametrize("sought", ["cancion", "CANCIÓN", "{other}’s", "{other}'s"])
async def test_a_search_minds_neither_accents_nor_the_shape_of_an_apostrophe(new_browser, server, sought):
    host, texts = new_browser(), ["Sing {other}'s canción", "Hum {other}’s cancion", "Hop on a leg"]
    deck = await keep(host, server, [card("dare", text) for text in texts])
    page = await (await host.get(f"{server.url}/dare/cards", params={"deck": deck, "q": sought})).text()
    assert ["Sing {" in page, "Hum {" in page, "Hop on a leg" in page] == [True, True, False]


async def test_the_lobby_says_once_what_a_deck_leaves_out_and_when_it_is_too_bold(new_browser, server):
    host = new_browser()
    deck = await keep(host, server, [card("truth", "Tell", level="party"), card("dare", "Do", level="party")])
    for level, is_too_bold in (("family", True), ("party", False)):
        settings = {"game": "truth-or-dare", "decks": [deck], "options": {"level": level}, "start": False}
        summary = " ".join((await party(host, server, ["Ann"], ["Bo"], **settings))[0].room["summary"])
        assert (summary.count("Who said it?"), "all bolder" in summary) == (1, is_too_bold)
