import asyncio
import json

import pytest

from tests.support.cards import dare_cards, table_cards
from tests.support.uploads import keep
from tests.support.wire import import_deck, party, reopen

GAME = {"game": "truth-or-dare"}
PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])


def vetting(device):
    return [id for id in device.tools if id.startswith("vet-card")]


async def all_guess_at_once(table, phones):
    for phone in phones:
        await phone.until(lambda state: state["actions"][0]["id"].startswith("guess"))
    await asyncio.gather(*(phone.tap("guess:0") for phone in phones))
    await table[0].until(lambda state: state["view"]["game"]["phase"] == "showing")


async def test_forty_phones_answer_at_once_and_all_count(http, server):
    table = await party(http, server, [], *([f"P{n}"] for n in range(40)), **GAME)
    assert len({(seat["colour"], seat["pawn"]) for seat in table[0].state["room"]["seats"]}) == 40
    assert (await table.ask(["One more"])).status == 409
    await table.reach("polling")
    await asyncio.gather(*(phone.tap(f"answer:{n % 2}") for n, phone in enumerate(table.devices[1:])))
    await all_guess_at_once(table, table.devices[1:])
    assert [total["count"] for total in table.game["totals"]] == [20, 20]


async def test_a_double_tap_among_answers_given_together_counts_once(http, server):
    table = await party(http, server, *PHONES, **GAME)
    await table.reach("polling")
    await asyncio.gather(*(table[n].tap("answer:0") for n in (0, 1, 1, 2, 2, 3)))
    await all_guess_at_once(table, table.devices)
    assert [total["count"] for total in table.game["totals"]] == [4]


async def test_nobody_elses_frames_depend_on_an_answer_a_topic_or_who_wrote_a_card(http, own_server):
    """The same saved moment is played two ways, which leave the same totals and the same cards."""
    decks = await import_deck(own_server, "no-topics", table_cards())
    table = await party(http, own_server, [], *PHONES, **GAME, decks=decks)
    await table.reach("polling")
    own_server.kill()
    saved = {file: file.read_bytes() for file in own_server.data_dir.glob("daresay.*")}

    async def others_see(first, second, writer, topics):
        own_server.kill()
        for file, content in saved.items():
            file.write_bytes(content)
        own_server.restart()
        again = await reopen(http, own_server, table.code, [device.token for device in table.devices])
        for device, choice in ((3, first), (4, second), (1, 0), (2, 0)):
            await again[device].act(f"answer:{choice}")
            await again[device].act("guess:0")
        await again[3].act("rule-out:cy", topics=topics)
        await again[writer].act("write-card", text="Whistle")
        await again[1].act(vetting(again[1])[0])
        return [[json.loads(frame) | {"since": 0} for frame in again[n].frames[-11:]] for n in (0, 1, 2)]

    assert await others_see(1, 2, 3, ["work"]) == await others_see(2, 1, 4, ["gross", "romance"])


async def test_people_drift_in_unasked_until_the_host_closes_the_door(http, server):
    table = await party(http, server, ["Ann", "Bo"], **GAME)
    assert (await table.knock(["Cy"])).state["room"]["mine"] == [2]
    await table[0].act("set-door:false")
    assert (await table.knock(["Dee"])).state["room"] is None


@pytest.mark.parametrize("phase", ["choosing", "polling"])
async def test_no_round_waits_for_a_phone_that_has_gone(http, server, phase):
    table = await party(http, server, [], *PHONES, **GAME)
    await table.reach(phase)
    gone, *rest = [device for device in table.devices if device.actions]
    seat = gone.state["room"]["mine"][0]
    for phone in rest:
        await phone.act("answer:0")
        await phone.act("guess:0")
    since = table[0].state["since"]
    await gone.leave()
    await table[0].until(lambda state: state["since"] != since)
    assert table.game["phase"] == "showing" or table.game["players"][seat]["status"] == "sitting_out"


@pytest.mark.parametrize("way", ["leave", "quit"])
async def test_whoever_asks_for_their_place_again_stops_sitting_out(http, server, way):
    table = await party(http, server, ["Ann"], ["Bo"], **GAME)
    await table[1].act(table[1].offer("sit-out")["id"])
    assert table.game["phase"] == "pausing"
    await getattr(table[1], way)()
    await table.join(["Bo"], returning=way == "leave")
    assert (table.game["players"][1]["status"], table.game["phase"]) == ("playing", "choosing")


@pytest.mark.parametrize("game", ["truth-or-dare", "dare"])
async def test_a_guests_dare_is_vetted_dealt_to_someone_else_and_kept_as_a_deck(new_browser, server, game):
    browser = new_browser()
    options = {"target": 20} if game == "dare" else {"turns": 10}
    table = await party(browser, server, [], ["Ann"], ["Bo"], game=game, options=options, start=False)
    for text, verdict in (("<b>Too rude</b>", 1), ("Juggle {other}’s socks", 0)):
        await table[2].act("write-card", kind="dare", text=text)
        assert [bool(vetting(device)) for device in table.devices] == [False, True, False]
        await table[1].act(vetting(table[1])[verdict])
    assert "Juggle" not in "".join(table[0].frames + table[2].frames)
    await table[0].act("start")
    await table.play_until(lambda: table.game.get("card", {}).get("text", "").endswith("’s socks"))
    assert (table.game["mover"], table.game["card"]["text"]) == (0, "Juggle Bo’s socks")
    await table[0].act("call-off")
    await table[0].act("keep-cards", name="Our night")
    kept = await (await browser.get(f"{server.url}/{game}/decks/Our night.csv")).text()
    assert ("Juggle {other}’s socks" in kept, "rude" in kept + "".join(table[0].frames)) == (True, False)


async def test_waiting_cards_are_counted_for_their_reader_and_on_their_writers_own_phone(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy", "Dee"], game="truth-or-dare", start=False)
    ann, bo, shared = table.devices
    await bo.act("write-card", text="Whistle")
    await shared.act("write-card", text="Hum")
    assert ann.offer("vet-card")["note"].endswith("Cards waiting: 2.")
    assert bo.offer("write-card")["note"] == "Your cards not yet checked: 1."
    assert not shared.offer("write-card").get("note")
    await ann.act(vetting(ann)[0])
    assert "waiting" not in ann.offer("vet-card")["note"]
    await ann.act(vetting(ann)[0])
    assert not bo.offer("write-card").get("note")


async def test_a_shared_screen_is_told_nobodys_topics_and_gets_no_ballot(http, server):
    table = await party(http, server, ["Ann", "Al"], ["Bo"], ["Cy"], **GAME)
    await table[0].act("rule-out:ann", topics=["work"], old="keep")
    assert '"chosen":true' not in table[0].frames[-1].partition("rule-out:ann")[2].partition('"work"')[2][:60]
    await table.join(["Dee"])
    await table.reach("polling")
    assert (table.game["voters"], table[0].actions) == ([2, 3, 4], [])


async def test_a_guest_may_go_on_only_without_someone_who_is_away(http, server):
    table = await party(http, server, [], *PHONES, **GAME)
    tv, first, *guests = table.devices
    mover = next(device for device in table.devices if device.actions)
    others = [guest for guest in guests if guest is not mover]
    assert ["go-on" in device.tools for device in (tv, *others)] == [True] + [False] * len(others)
    await table.reach("polling")
    assert ["show-totals" in device.tools for device in table.devices] == [True, True, False, False, False]
    for phone in (first, *guests[:2]):
        await phone.act("answer:0")
        await phone.act("guess:0")
    await guests[2].leave()
    await guests[0].until(lambda state: "show-totals" in [tool["id"] for tool in state["tools"]])


async def test_guests_cards_wait_for_the_same_phone_while_it_sleeps(http, server):
    table = await party(http, server, [], *PHONES, **GAME)
    _, ann, bo, cy, _ = table.devices
    await ann.leave()
    await bo.until(lambda state: not state["room"]["seats"][0]["here"])
    await cy.act("write-card", text="Whistle")
    assert [vetting(device) for device in table.devices] == [[]] * 4


async def test_a_guests_card_reaches_a_child_if_the_host_allows_it_for_children(http, server):
    table = await party(http, server, ["Ann"], ["Kit"], **GAME, start=False)
    await table[0].act("mark:kit", child=True)
    await table[0].act("write-card", kind="truth", text="Who ate the cake?")
    await table[0].act(next(id for id in vetting(table[0]) if id.endswith("children")))
    await table[0].act("start")
    while table.game["mover"] != 1:
        await table[0].act("choose:truth")
        await table[0].act("skip")
    await table[1].act("choose:truth")
    assert table.game["card"]["text"] == "Who ate the cake?"


async def test_on_a_shared_screen_a_dare_can_be_skipped_without_seeing_its_secret(new_browser, server):
    browser = new_browser()
    dares = [card for card in dare_cards(5, secret="A walrus") if card.kind == "dare"]
    table = await party(browser, server, ["Ann", "Bo"], **GAME, decks=[await keep(browser, server, dares)])
    await table[0].act("choose:dare")
    assert table[0].actions == [f"uncover:{table.game['mover']}", "done", "skip"]
    assert "walrus" not in table[0].frames[-1]
