"""The end of a couple's evening, and the way from it into the next."""

import re

import pytest

from tests.support.cards import after_dark_cards, card
from tests.support.wire import import_deck, party, reopen

LINES = "Quince jam,\nand you. " + "é" * 470


async def couple(http, server, *devices, decks=None, **options):
    devices = devices or (["Ann"], ["Bo"])
    table = await party(http, server, *devices, game="after-dark", options=options, decks=decks)
    await table.reach("choosing")
    return table


async def tell_a_truth(table):
    for id in ("choose:truth", "play", "tell-truth", "end-round"):
        await table.offered(id)[0].act(id)


async def remembered(http, server, **options):
    table = await couple(http, server, **options)
    await tell_a_truth(table)
    await table[0].act("stop")
    for seat in (0, 1):
        await table[seat].act(f"remember:true@{seat}")
    return table


async def test_rounds_are_numbered_from_the_choice_and_the_closing_card_can_be_redrawn(http, server):
    closings = [card("closing", f"Closing {n}", level="sweet") for n in range(2)]
    decks = await import_deck(server, "closing", after_dark_cards() + closings)
    table = await couple(http, server, length="short", decks=decks)
    for number in range(1, 25):
        for id in ("choose:truth", "play", "tell-truth", "end-round"):
            assert table.game["round"] == number
            await table.offered(id)[0].act(id)
    shown = []
    for device in table.devices:
        shown.append(table.game["recap"]["closing"])
        await device.act("draw-another")
    assert sorted(shown) == ["Closing 0", "Closing 1"]
    assert (table.game["recap"]["closing"], "draw-another" in table[0].tools) == (None, False)


async def test_the_next_evening_starts_when_both_have_asked_for_the_same_one(http, server):
    table = await remembered(http, server)
    ann, bo, ending = *table.devices, table.game
    await ann.act("rematch")
    assert (bo.game, "Ann is ready" in bo.frames[-1]) == (ending, True)
    await ann.act("not-yet")
    await bo.act("rematch")
    await ann.act("set-options", options={"pace": "quick"})
    assert (
        "Quick pace" in next(tool for tool in bo.state["room"]["tools"] if tool["id"] == "rematch")["label"]
    )
    await ann.act("rematch")
    assert bo.game == ending
    await bo.act("rematch")
    assert bo.game["phase"] == "preparing"


async def test_every_option_can_change_and_only_what_that_calls_for_is_asked_again(http, own_server):
    decks = await import_deck(own_server, "ours", after_dark_cards())
    table = await remembered(http, own_server, clothes_on=True, penalty="Tea")
    ending = table.game
    options = {"clothes_on": False, "penalty": "Toast", "length": "short", "extra_tokens": 3}
    await table[1].tap("set-options", options={"extra_tokens": 99})
    assert (await table[1].refusal())["code"] == "bad_option"
    await table[1].act("set-options", options=options, decks=decks)
    own_server.restart()
    table = await reopen(http, own_server, table.code, [device.token for device in table.devices])
    assert table.game == ending
    await table.rematch()
    for seat, device in enumerate(table.devices):
        assert "proposed_penalty" not in device.secret
        for id in ("same-as-last-time", "dress", "answer-penalty:true"):
            await device.act(f"{id}@{seat}")
    game = table.game
    assert (game["clothes_on"], game["penalty"], game["last_round"]) == (False, "Toast", 24)
    assert [player["tokens"] for player in game["players"]] == [3, 3]
    await table.reach("doing")
    assert table.game["card"]["text"].startswith("<")


async def test_sealed_lines_open_for_the_other_at_the_start_of_the_next_evening_and_only_once(http, server):
    table = await remembered(http, server)
    ann, bo = table.devices
    for text, why in ((LINES + "é" * 10, "too_long"), (" \n ", "blank")):
        await ann.tap("seal@0", text=text)
        assert (await ann.refusal())["code"] == why
    await ann.act("seal@0", text=LINES)
    await bo.act("seal@1", text="Second thoughts")
    await bo.act("tear-up@1")
    assert "Quince" not in "".join(ann.frames + bo.frames)
    for _ in range(2):  # they keep, if that evening is stopped before they are read
        await table.rematch()
        assert (bo.secret["sealed"], "sealed" in ann.secret) == (LINES, False)
        await ann.act("stop")
    await table.rematch()
    await bo.act("same-as-last-time@1")
    await ann.act("stop")
    await table.rematch()
    assert ("sealed" in bo.secret, "Quince" in "".join(ann.frames)) == (False, False)


@pytest.mark.parametrize("devices", [(["Ann"], ["Bo"]), (["Ann", "Bo"],)])
async def test_with_clothes_on_no_screen_speaks_of_garments_or_stripping(http, server, devices):
    def words(value):
        if isinstance(value, dict):
            ids = ("id", "wearing", "picture", "phase", "events", "choices")
            return words([each for name, each in value.items() if name not in ids])
        return " ".join(map(words, value)) if isinstance(value, list) else str(value)

    decks = await import_deck(server, f"plain{len(devices)}", after_dark_cards())
    options = {"clothes_on": True, "pace": "quick"}
    table, said = await party(http, server, *devices, game="after-dark", options=options, decks=decks), ""
    while "owed a forfeit" not in said:
        assert not any("blanks" in each for each in table[0].state["actions"] if each["id"] == "dress@0")
        trades = [id for id in table[0].tools if id.startswith("trade")]
        await (table[0].act(trades[0]) if trades[2:] else table.move())
        said += words([device.state for device in table.devices])
    assert not re.findall(r"(?i)strip|garment|wearing|jacket|shoes|socks|trousers|shirt|underwear", said)
