"""Marks and limits, which hold whoever comes, goes or undoes."""

import json
import sqlite3
from contextlib import closing

import pytest

from daresay.storage.folder import FILE_NAME
from tests.support.cards import card, dare_cards, table_cards
from tests.support.uploads import keep
from tests.support.wire import party

GAME = {"game": "truth-or-dare"}
PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])


def ticked(blank):
    return [choice["value"] for choice in blank["choices"] if choice.get("chosen")]


async def truth_for(table, phone):
    """The next truth that a phone is dealt."""
    while "choose:truth" not in phone.actions:
        if movers := table.offered("choose:dare"):
            await movers[0].act("choose:dare")
        await table.move()
    await phone.act("choose:truth")
    return table.game.get("card", {}).get("text")


async def with_truths(browser, server, *devices, **columns):
    """A game whose only truths are one that anybody may have, and many with these columns."""
    cards = [card("truth", "Mild"), *(card("truth", f"Bold {n}", **columns) for n in range(30))]
    options = {"level": "party", "turns": 0}
    return await party(
        browser, server, *devices, **GAME, options=options, decks=[await keep(browser, server, cards)]
    )


CHANGES = pytest.mark.parametrize(
    ("change", "answers"), [("mark", {"child": True}), ("rule-out", {"topics": ["work"]})]
)


@CHANGES
async def test_a_mark_or_limit_from_the_end_screen_holds_after_an_undo(new_browser, server, change, answers):
    table = await with_truths(new_browser(), server, *PHONES[:2], level="party", tags=("work",))
    assert (await truth_for(table, table[1])).startswith("Bold")
    await table[0].act("call-off")
    await table[1].act(f"{change}:bo", **answers)
    await table[0].act("undo")
    assert table.game["card"]["text"] == "Mild"


@CHANGES
async def test_whoever_comes_back_has_their_seat_score_marks_and_limits(new_browser, server, change, answers):
    table = await with_truths(new_browser(), server, *PHONES[:3], level="party", tags=("work",))
    await table[2].act(f"{change}:cy", **answers)
    for score, name in enumerate(["cy", "CY", "Cy"], 1):
        assert await truth_for(table, table[2]) == "Mild"
        await table[2].act("done")
        await table[2].quit()
        back = await table.join([name], returning=name == "CY")
        assert (back.room["mine"], len(table.seats), table.game["players"][2]["score"]) == ([2], 3, score)
        assert ticked(back.offer("rule-out")["blanks"][-1]) == []


async def test_a_writer_who_comes_back_in_other_letters_is_not_dealt_their_own_card(http, server):
    table = await party(http, server, *PHONES[:3], **GAME)
    await table[2].act("write-card", kind="truth", text="Who ate the cake?")
    await table[0].act(table[0].offer("vet-card")["id"])
    await table[2].quit()
    assert await truth_for(table, await table.join(["cy"])) != "Who ate the cake?"
    await table[2].act("skip")
    assert await truth_for(table, table[1]) == "Who ate the cake?"


async def test_a_player_of_dare_comes_back_to_their_chips_and_square(http, server):
    table = await party(http, server, *PHONES[:3], options={"target": 30})
    await table.play_until(lambda: table.game["players"][2]["chips"] > 2 and table.game["phase"] == "rolling")
    before = table.game["players"][2] | {"activity": None}
    await table[2].quit()
    await table.join(["cy"], audience=True)
    assert (table.audience, table.game["players"][2]["left"]) == (["Cy"], True)
    await table[0].act("watch:cy:false")
    assert table.game["players"][2:] == [before]


async def test_anyone_marks_themselves_and_only_the_host_unmarks_a_child(http, server):
    table = await party(http, server, [], ["Kit"], start=False)
    await table[1].act("mark:kit", child=True)
    for _ in ("with the host’s tools", "without"):
        await table[1].tap("mark:kit", child=False)
        assert "Only the host" in (await table[1].refusal())["message"]
        await table.join([f"Adult {len(table.devices)}"])
    assert "mark:kit" not in table[3].tools
    await table[2].act("mark:kit", child=False)
    assert not table[0].room["seats"][0]["child"]


@pytest.mark.parametrize(
    ("text", "named", "topics"),
    [("Who was your first crush?", ["romance"], []), ("Who is it?", [], ["romance"])],
)
async def test_a_guests_card_skips_whoever_ruled_out_what_it_names_or_the_host_ticked(
    http, server, text, named, topics
):
    table = await party(http, server, *PHONES[:3], **GAME)
    await table[1].act("rule-out:bo", topics=["romance"])
    await table[2].act("write-card", kind="truth", text=text)
    allow = table[0].offer("vet-card")
    assert ticked(allow["blanks"][0]) == named
    await table[0].tap(allow["id"], topics=["weather"])
    assert (await table[0].refusal())["code"] == "malformed"
    await table[0].act(allow["id"], topics=topics)
    assert await truth_for(table, table[1]) != text
    await table[1].act("skip")
    assert await truth_for(table, table[0]) == text


async def test_a_limit_in_dare_replaces_the_card_on_show_and_is_not_announced(new_browser, server):
    browser = new_browser()
    cards = [each for each in dare_cards(40, tags=("gross",)) if each.kind != "dare"]
    cards += [card("dare", "Hop"), *(card("dare", f"Burp {n} times") for n in range(40))]
    table = await party(
        browser, server, *PHONES[:2], decks=[await keep(browser, server, cards)], options={"target": 30}
    )
    await table.play_until(lambda: table.game["phase"] == "daring" and "Burp" in table.game["card"]["text"])
    mover = table[table.game["mover"]]
    await mover.act(mover.offer("rule-out")["id"], topics=["gross"])
    assert table.game["card"]["text"] == "Hop"
    assert not [line for line in mover.state["news"] if "reshuffled" not in line]


async def test_a_new_limit_replaces_the_card_of_a_hands_up_round(new_browser, server):
    browser = new_browser()
    deck = await keep(browser, server, table_cards(3, tags=("work",)))
    table = await party(browser, server, *PHONES[:2], **GAME, decks=[deck])
    await table.reach("showing")
    await table[1].act("rule-out:bo", topics=["work"])
    assert (table.game["phase"], "card" in table.game) == ("choosing", False)


async def test_no_ballot_is_left_in_any_row_after_someone_sits_out_in_a_round(http, own_server):
    def ballots_on_disk():
        with closing(sqlite3.connect(own_server.data_dir / FILE_NAME)) as database:
            saves = [json.loads(body) for (body,) in database.execute("SELECT body FROM snapshots")]
        return [found for save in saves if (found := save["snapshot"]["state"]["phase"].get("ballots"))]

    table = await party(http, own_server, *PHONES, ["Eve"], **GAME)
    await table.reach("polling")
    await table[0].act("answer:1")
    await table[1].act("answer:0")
    await table[4].act("sit-out@4")
    await table[2].act("answer:1")
    await table[0].act("undo")
    await table[4].act("sit-out@4")
    assert ballots_on_disk() == [{"0": 1, "1": 0, "2": 1}]
    await table[3].act("answer:1")
    for phone in table.devices[:4]:
        await phone.act("guess:1")
    assert ([total["count"] for total in table.game["totals"]], ballots_on_disk()) == ([1, 3], [])
