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


async def test_play_again_names_all_that_changes_the_boldest_first_and_nothing_else(http, server):
    decks = await import_deck(server, "spicier", after_dark_cards())
    table = await remembered(http, server, clothes_on=True, pace="steady", penalty="Tea", extra_tokens=2)
    ann, bo = table.devices
    was = {"clothes_on": True, "pace": "steady", "penalty": "Tea", "extra_tokens": 2}
    was |= {"length": "open", "warm_up": True, "language": "en"}
    for options, said in (
        ({"clothes_on": False, "length": "long"}, "Clothes come off and 48 rounds"),
        ({"pace": "open", "warm_up": False}, "No warming up and Open pace"),
        ({"penalty": "", "extra_tokens": 0}, "No penalty and No extra tokens"),
        ({"penalty": "Toast"}, "A new penalty to agree on"),
        ({"language": "de"}, "Cards in Deutsch"),
    ):
        await ann.act("set-options", options=was | options)
        assert bo.offer("rematch")["stake"] == f"what changes: {said}"
    await ann.act("set-options", options=was)
    assert bo.offer("rematch")["label"] == "Same as last time"
    await ann.act("set-options", decks=decks)
    said = "what changes: With the deck “spicier” and Without the deck “[^”]+”"
    assert re.fullmatch(said, bo.offer("rematch")["stake"])


@pytest.mark.parametrize("announced", [False, True])
async def test_only_those_who_read_a_redrawn_dare_may_strike_it_out(http, server, announced):
    table = await couple(http, server)
    [drawer] = table.offered("choose:dare")
    for id in ("choose:dare", "play", *["announce"] * announced, "draw-another"):
        await drawer.act(id)
    for device in table.devices:
        assert ("strike-out:0" in device.tools) == (announced or device is drawer)


async def test_on_one_phone_a_private_dare_is_struck_out_behind_its_readers_cover(http, server):
    [phone] = (await couple(http, server, ["Ann", "Bo"])).devices
    for id in ("choose:dare", "play", "uncover", "draw-another"):
        await phone.act(phone.offer(id)["id"])
    assert "strike-out:0" not in phone.tools
    await phone.act(phone.offer("uncover")["id"])
    assert "strike-out:0" in phone.tools


async def test_one_phones_closing_screen_leads_with_play_again_alone(http, server):
    table = await couple(http, server, ["Ann", "Bo"])
    await tell_a_truth(table)
    phone = table[0]
    await phone.act("stop")
    await phone.act("seal@0", text="Quince")
    assert [phone.offer(id).get("group") for id in ("rematch", "erase")] == ["main", None]
    folded = {phone.offer(id)["group"] for id in ("tear-up@0", "seal@1", "remember:true@0")}
    assert folded == {"Remember us, or seal a few lines"}
    tear_up = phone.offer("tear-up@0")
    assert (tear_up["caption"], tear_up["stake"]) == ("Tear up my lines", "only if you are Ann")
