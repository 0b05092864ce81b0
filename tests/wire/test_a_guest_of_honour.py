"""Cards for one person, cards that are sent in, and what the host reads first."""

import pytest

from tests.support.cards import card
from tests.support.wire import import_deck, party

GAME = {"game": "truth-or-dare", "start": False}


def offer(device, start):
    offers = device.state["actions"] + device.state["tools"] + device.state["room"]["tools"]
    return next((each for each in offers if each["id"].startswith(start) and each["id"][-4:] != "veto"), None)


def has_seen(device, words):
    return any(words in frame for frame in device.frames)


async def send_in(table, **form):
    rev = table.rev
    response = await table.http.post(f"{table.url}/r/{table.code}/write", data={"kind": "truth"} | form)
    await table.catch_up(rev + (response.status == 200))
    return response


async def truths(table):
    """Each truth of a game in which everyone skips, with the name that it came to."""
    await table[0].act("start")
    got = {}
    while not table[0].state["over"]:
        device = next(device for device in table.devices if device.actions)
        if "skip" in device.actions:
            got[table.game["card"]["text"]] = device.state["room"]["you"]
        await device.act("skip" if "skip" in device.actions else device.actions[0])
    return got


async def test_a_card_for_the_host_goes_to_another_adult_and_then_to_the_host_alone(http, server):
    table = await party(http, server, [], ["Ann"], ["Kid"], ["Bo"], ["Cy"], options={"turns": 1}, **GAME)
    tv, ann, kid, bo, cy = table.devices
    await kid.act("mark:kid", child=True)
    await cy.act("write-card", text="Why the hat?", whom="Ann")
    await bo.act(offer(bo, "vet-card")["id"])
    assert not any(has_seen(device, "Why the hat?") for device in (tv, ann, kid))
    assert (await truths(table))["Why the hat?"] == "Ann"


async def test_the_link_takes_no_seat_shows_nothing_and_whoever_allows_a_card_picks_its_person(http, server):
    table = await party(http, server, ["Ann"], ["Bea"], ["Cy"], options={"turns": 1}, **GAME)
    await table[1].act("write-card", text="Somebody else’s")
    await table[0].act(offer(table[0], "vet-card")["id"])
    page = await (await send_in(table, text="Who is <b>he</b>?", whom="the bride", writer="Zed")).text()
    assert "Sent!" in page
    assert not any(words in page for words in ("Somebody else", "Ann", "Bea", "<b>he"))
    assert len(table[0].state["room"]["seats"]) == 3
    vetting = offer(table[0], "vet-card")
    assert [choice["value"] for choice in vetting["blanks"][0]["choices"]] == [
        "",
        "Ann",
        "Bea",
        "Cy",
        "the bride",
    ]
    await table[0].act(vetting["id"], whom="Bea")
    assert (await truths(table))["Who is <b>he</b>?"] == "Bea"


async def test_a_card_for_a_name_like_the_hosts_is_kept_from_them_and_one_for_a_latecomer_waits(http, server):
    table = await party(http, server, ["Ann"], options={"turns": 1}, **GAME)
    await send_in(table, text="For the birthday girl", whom="Auntie Annie")
    await send_in(table, text="For the latecomer", whom="Dee")
    await table[0].act(offer(table[0], "vet-card")["id"])
    assert not has_seen(table[0], "birthday girl")
    dee = await table.join(["dee"])
    assert "birthday girl" in offer(dee, "vet-card")["note"]
    assert not has_seen(dee, "For the latecomer")
    assert (await truths(table))["For the latecomer"] == "dee"


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"text": "x" * 241}, "at most 240"),
        ({"text": "Hi", "kind": "question"}, "not a card that you can write"),
    ],
)
async def test_a_card_that_is_refused_says_why_and_stays_in_its_box(http, server, form, cause):
    response = await send_in(await party(http, server, ["Ann"], **GAME), **form)
    page = await response.text()
    assert (response.status, cause in page, f">{form['text']}</textarea>" in page) == (400, True, True)


async def test_a_private_game_has_no_link(http, server):
    table = await party(http, server, ["Ann", "Bo"], game="after-dark")
    assert (await http.get(f"{table.url}/r/{table.code}/write")).status == 404


async def test_a_card_that_was_allowed_can_be_withdrawn_even_while_it_shows(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], **GAME)
    await send_in(table, text="Too much?")
    await table[0].act(offer(table[0], "vet-card")["id"])
    await table[0].act("start")
    await table.offered("choose:truth")[0].act("choose:truth")
    assert (table.game["card"]["text"], offer(table[1], "withdraw-card")) == ("Too much?", None)
    (choice,) = offer(table[0], "withdraw-card")["blanks"][0]["choices"]
    await table[0].act("withdraw-card", card=choice["value"])
    assert (table.game["card"]["text"] != "Too much?", offer(table[0], "withdraw-card")) == (True, None)


async def test_if_a_child_plays_only_an_adults_phone_gets_the_answers_first(http, server):
    table = await party(http, server, [], ["Kid"], ["Ann"], ["Bo"], ["Cy"], **GAME)
    tv, kid, ann, bo, cy = table.devices
    await kid.act("mark:kid", child=True)
    await ann.act("choose-game:all-play")
    await ann.act("start")
    for device in (kid, ann, cy):
        await device.act("pass")
    await bo.act("write", text="Something rude")
    assert [device for device in (tv, kid, ann, cy) if has_seen(device, "Something rude")] == [ann]
    await ann.act("show-answers")
    assert tv.game["sayings"] == [{"words": "Something rude"}]


async def test_all_play_is_chosen_like_a_game_and_truth_or_dare_keeps_its_own_options(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], options={"turns": 5}, **GAME)
    host = table[0]
    await host.act("choose-game:all-play")
    room = host.state["room"]
    assert (room["game"], room["variant"], room["options"]["table_rounds"]) == (
        "truth-or-dare",
        "all-play",
        "only",
    )
    assert room["summary"] == ["4 rounds", "Family cards", "“Who said it?” is left out until 4 phones are in"]
    await host.act("choose-game:truth-or-dare")
    assert (host.state["room"]["options"]["turns"], host.state["room"]["options"]["table_rounds"]) == (
        5,
        "some",
    )
    assert "choose-game:all-play" not in (await party(http, server, ["Ann", "Bo"], **GAME))[0].tools


async def test_own_truths_and_dares_alone_play_with_no_built_in_card_and_set_up_says_so(http, server):
    mine = [card(kind, f"Our {kind} {n}") for kind in ("truth", "dare") for n in range(9)]
    decks = await import_deck(server, "Only ours", mine)
    asked = {"game": "truth-or-dare", "players": 4, "decks": decks}
    note = (await (await http.post(f"{server.url}/api/estimate", json=asked)).json())["note"]
    assert note.endswith("so those rounds are left out.")
    table, shown = (
        await party(http, server, ["Ann"], ["Bo"], ["Cy"], ["Dee"], game="truth-or-dare", decks=decks),
        set(),
    )
    while not table[0].state["over"]:
        shown.add(table.game.get("card", {"text": "Our"})["text"][:3])
        await table.move()
    assert shown == {"Our"}


async def test_the_night_can_end_in_the_lobby_and_an_undo_opens_it_again(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], options={"turns": 1}, **GAME)
    host = table[0]
    assert "end-night" not in host.tools
    await truths(table)
    await table[1].act("rematch")
    await host.act("end-night")
    assert (host.state["over"], host.state["room"]["champions"], host.actions) == (True, ["Ann", "Bo"], [])
    await host.act("undo")
    assert (host.state["over"], host.actions) == (False, ["start"])
    await host.act("end-night")
    await host.act("choose-game:dare")
    assert [person["points"] for person in host.state["room"]["standings"]] == [0, 0]


async def test_a_child_gains_nothing_by_adding_a_player(http, server):
    table = await party(http, server, [], ["Kid"], **GAME)
    await table[1].act("mark:kid", child=True)
    await table[1].act("add-player", name="Grown-up")
    await table[1].tap("mark:kid", child=False)
    assert (await table[1].refusal())["code"] == "not_yours"


async def test_a_card_for_the_only_adult_is_not_offered_and_one_sent_in_is_said_to_wait(http, server):
    table = await party(http, server, ["Ann"], ["Kid"], ["Tot"], **GAME)
    ann, kid, tot = table.devices

    def whom():
        blanks = {blank["name"]: blank for blank in kid.offer("write-card")["blanks"]}
        return [choice["value"] for choice in blanks["whom"]["choices"]]

    await kid.act("mark:kid", child=True)
    await tot.act("mark:tot", child=True)
    assert whom() == ["", "Tot"]
    assert "cannot be for Ann" in kid.offer("write-card")["note"]
    await send_in(table, text="Why the hat?", whom="ann", writer="Kid")
    told = [
        "for Ann is waiting for another adult" in each.room.get("card_waits", "") for each in table.devices
    ]
    assert told == [True, True, False]
    assert not has_seen(ann, "Why the hat?")
    bo = await table.join(["Bo"])
    assert bo.offer("vet-card")
    assert whom() == ["", "Ann", "Tot", "Bo"]
    assert not any("card_waits" in each.room for each in table.devices)
