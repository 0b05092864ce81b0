"""Every card is marked, and every frame that each device receives is searched."""

import json
import re

import pytest

from tests.support.cards import after_dark_cards, dare_cards
from tests.support.wire import import_deck, party

MARK = re.compile(r"<[a-z_-]+-\d+>")


@pytest.fixture(scope="module")
def marked():
    return dare_cards(each=300) + after_dark_cards(each=300)


def fresh_marks(device):
    marks = set(MARK.findall("".join(device.frames)))
    device.frames.clear()
    return marks


async def test_in_dare_a_card_arrives_only_at_its_moment_and_an_answer_only_to_its_reader(
    http, server, marked
):
    decks = await import_deck(server, "marked-dare", marked)
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy", "Dee"], [], decks=decks)
    shared = table[2]
    public, readers, pressed = set(), set(), 0
    while not table[0].state["over"]:
        card = table.game.get("card", {}).get("text")
        answer = card.replace("<", "<answer-") if table.game["phase"] == "asking" else None
        public |= {card}
        for device in table.devices:
            reads = table.game["reader"] in device.state["room"]["mine"]
            covered = device is shared and "judge-answer:true" not in shared.actions
            may_know = answer is not None and reads and not covered
            assert fresh_marks(device) - public == ({answer} if may_know else set())
            readers |= {table.game["reader"]} if may_know else set()
        pressed += any(id.startswith("uncover") for id in shared.actions)
        await table.move()
        if table.game["phase"] != "asking":
            public.add(answer)
    assert readers == {0, 1, 2, 3}
    assert pressed


async def test_a_host_plays_only_for_a_reader_who_is_away_and_must_still_press_to_see(http, server):
    table = await party(http, server, ["Ann"], ["Bo"])
    await table.play_until(lambda: "judge-answer:true" in table[1].actions)
    await table[0].tap("stand-in:1")
    assert (await table[0].refusal())["code"] == "not_now"
    await table[1].leave()
    await table[0].until(lambda _: "stand-in:1" in table[0].tools)
    await table[0].act("stand-in:1")
    assert (table[0].secret, table[0].actions) == (None, ["uncover:1"])


async def test_a_home_made_dare_reaches_the_dared_only_once_it_is_agreed(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"], [], options={"home_made": True, "chips": 12})
    await table.reach("plotting")
    dared, (author, other) = table[table.game["mover"]], table.offered("use-printed")
    await author.act("propose", text="<home-made-1>")
    assert other.secret["text"] == "<home-made-1>"
    assert "<home-made-1>" not in fresh_marks(dared) | fresh_marks(table[3])
    await other.act("agree")
    assert dared.game["card"]["text"] == "<home-made-1>"


@pytest.mark.parametrize("devices", [[["Ann"], ["Bo"]], [["Ann", "Bo"]]], ids=["two phones", "one phone"])
async def test_in_after_dark_a_dare_is_private_until_it_is_announced_or_skipped(
    http, server, marked, devices
):
    decks = await import_deck(server, f"marked-{len(devices)}", marked)
    table = await party(http, server, *devices, game="after-dark", decks=decks, options={"extra_tokens": 3})
    public, private_dares = set(), set()
    while len(private_dares) < 15:
        public.add(table.game.get("card", {}).get("text"))
        for device in table.devices:
            secret = fresh_marks(device) - public
            assert len(secret) == ("announce" in device.actions)
            assert not secret or table.game["mover"] in device.state["room"]["mine"]
            private_dares |= secret
        await table.move()
    assert all(mark.startswith("<dare-") for mark in private_dares)


async def test_on_one_phone_each_private_step_is_behind_a_cover_that_comes_back(http, server):
    (phone,) = (await party(http, server, ["Ann", "Bo"], game="after-dark")).devices
    assert (phone.actions, phone.secret) == (["uncover:0", "uncover:1"], None)
    await phone.tap("confirm-adult@1")
    assert (await phone.refusal())["code"] == "not_now"
    for id in ("uncover:0", "confirm-adult@0", "set-limits@0", "dress@0"):
        assert phone.actions[0] == id
        await phone.act(id)
    assert (phone.actions, phone.secret) == (["uncover:1"], None)


async def test_a_partners_frames_are_the_same_whatever_limits_were_chosen(http, server):
    async def what_both_see(**limits):
        table = await party(http, server, ["Ann"], ["Bo"], game="after-dark")
        await table[0].act("confirm-adult@0")
        await table[0].act("set-limits@0", **limits)
        await table[0].act("dress@0")
        await table[1].act("confirm-adult@1")
        frames = [json.loads(frame) for device in table.devices for frame in device.frames[-3:]]
        for frame in frames:
            del frame["since"], frame["room"]["code"], frame["view"]["game"]["mover"]
        # Her own phone's form shows Ann her limits.
        return [frame["view"] for frame in frames[:3]], frames[3:]

    assert await what_both_see(level="steamy") == await what_both_see(
        topics=["kissing", "food"], fits=["man"]
    )
