"""One room, from game to game."""

import pytest

from tests.support.cards import card, dare_cards, table_cards
from tests.support.uploads import keep
from tests.support.wire import Device, party, reopen

PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])
ONE_TURN = {"game": "truth-or-dare", "options": {"turns": 1}}
ON_WITH_IT = ("show-totals", "next")
TO_DARE, TO_TRUTH_OR_DARE = "choose-game:dare", "choose-game:truth-or-dare"


def points(table):
    return {each["name"]: each["points"] for each in table[0].room["standings"]}


def pawns(table):
    return [(seat["colour"], seat["pawn"]) for seat in table[0].room["seats"]]


async def score(table, **scores):
    """Play Truth or Dare to its end, with 2, 1 or no points a turn for each, and none from the table."""
    while not table[0].state["over"]:
        if table.game["phase"] != "choosing":
            await table[0].act(next(id for id in table[0].actions + table[0].tools if id in ON_WITH_IT))
            continue
        (mover,) = table.offered("choose:dare")
        wanted = scores.get(table.game["players"][table.game["mover"]]["name"])
        await mover.act("choose:dare" if wanted == 2 else "choose:truth")
        await mover.act("done" if wanted else "skip")


async def test_the_next_game_is_two_taps_for_the_host_and_after_dark_is_never_offered(http, server):
    table = await party(http, server, [], ["Ann"], ["Bo"], **ONE_TURN)
    assert table[1].offer("choose-game") is None
    await table.finish()
    games = [sorted(id for id in each.tools if id.startswith("choose-game")) for each in table.devices]
    assert games == [["choose-game:all-play", TO_DARE, TO_TRUTH_OR_DARE]] * 2 + [[]]
    await table[1].tap("choose-game:after-dark")
    assert (await table[1].refusal())["code"] == "not_now"
    await table[1].act(TO_DARE)
    await table[1].act("start")
    assert [(each.room["game"], each.game["phase"]) for each in table.devices] == [("dare", "rolling")] * 3
    assert table[2].state["view"]["new_table"]


async def test_an_undo_back_to_the_first_move_does_not_make_the_table_new(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], **ONE_TURN)
    assert table[0].state["view"]["new_table"]
    (mover,) = table.offered("choose:truth")
    await mover.act("choose:truth")
    await table[0].act("undo")
    assert (table.game["phase"], table[0].state["view"].get("new_table")) == ("choosing", None)


async def test_options_teams_pawns_marks_and_limits_outlive_a_game_and_a_restart(http, own_server):
    table = await party(http, own_server, *PHONES, options={"target": 5, "teams": 2}, start=False)
    await table[0].act("shuffle-teams")
    await table[0].act("restyle:ann", colour="white", pawn="leaf")
    await table[0].act("mark:dee", child=True, reads=False)
    await table[2].act("rule-out:cy", topics=["work"])
    teams = {frozenset(team): pawn for team, pawn in zip(table.seats, pawns(table), strict=True)}
    await table[0].act("start")
    await table[0].act("call-off")
    await table[0].act(TO_TRUTH_OR_DARE)
    await table[0].act("set-options", options={"level": "party", "without": ["loud"], "turns": 5})
    await table[1].act("restyle:bo", colour="lime", pawn="gem")
    await table[0].act("start")
    await table[0].act("call-off")
    own_server.restart()
    table = await reopen(http, own_server, table.code, [device.token for device in table.devices])

    await table[0].act(TO_DARE)
    wanted = {"target": 5, "teams": 2, "level": "party", "without": ["loud"]}
    assert table[0].room["options"].items() >= wanted.items()
    assert {frozenset(team): pawn for team, pawn in zip(table.seats, pawns(table), strict=True)} == teams
    await table[0].act(TO_TRUTH_OR_DARE)
    seats = {seat["name"]: seat for seat in table[0].room["seats"]}
    assert (table[0].room["options"]["turns"], seats["Bo"]["pawn"]) == (5, "gem")
    assert (seats["Dee"]["child"], seats["Dee"]["reads"]) == (True, False)
    (topics,) = table[2].offer("rule-out")["blanks"]
    assert [choice["value"] for choice in topics["choices"] if choice.get("chosen")] == ["work"]


async def test_a_guests_card_waits_for_a_game_that_has_its_kind_and_is_dealt_once_a_night(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], **ONE_TURN, start=False)
    await table[1].act("write-card", kind="truth", text="Who ate the cake?")
    await table[0].act(TO_DARE)
    await table[0].act(table[0].offer("vet-card")["id"])
    await table[0].act("start")
    await table[0].act("call-off")
    for dealt in (True, False):
        await table[0].act(TO_TRUTH_OR_DARE)
        await table[0].act("start")
        table[1].frames.clear()
        await score(table)
        assert ("Who ate the cake?" in "".join(table[1].frames)) == dealt


async def test_a_card_thrown_out_of_one_game_stays_out_of_the_next(new_browser, server):
    browser = new_browser()
    deck = await keep(browser, server, [each for each in dare_cards(2) if each.kind == "dare"])
    table = await party(browser, server, ["Ann"], ["Bo"], decks=[deck], options={"target": 30})
    await table.play_until(lambda: table.game["phase"] == "daring" and table.game["card"]["kind"] == "dare")
    await table[1 - table.game["mover"]].act("throw-out")
    left = table.game["card"]["text"]
    await table[0].act("call-off")
    await table[0].act(TO_TRUTH_OR_DARE)
    await table[0].act("start")
    for _ in range(3):
        (mover,) = table.offered("choose:dare")
        await mover.act("choose:dare")
        assert table.game["card"]["text"] == left
        await mover.act("skip")


async def test_a_rung_outlives_another_game(new_browser, server):
    browser = new_browser()
    questions = [
        card("question", f"Rung {rung}, {n}", answer="Yes", difficulty=rung)
        for rung in range(1, 7)
        for n in range(20)
    ]
    table = await party(browser, server, ["Ann"], ["Bo"], decks=[await keep(browser, server, questions)])

    async def anns_question():
        while not (table.game["phase"] == "asking" and table.game["mover"] == 0):
            await (table[0].act("pass-over:1") if table.game["mover"] else table.move())
        return table.game["card"]["text"][:6]

    assert await anns_question() == "Rung 3"
    await table[1].act("judge-answer:true")
    for game in (TO_TRUTH_OR_DARE, TO_DARE):
        for id in ("call-off", game, "start"):
            await table[0].act(id)
    assert await anns_question() == "Rung 4"


async def test_the_hosts_phone_chooses_the_decks_and_each_game_keeps_its_own(new_browser, server):
    browser = new_browser()
    deck = await keep(browser, server, [each for each in table_cards(3) if each.kind == "truth"])
    table = await party(browser, server, [], ["Ann"], ["Bo"], **ONE_TURN, start=False)
    assert "set-options" not in table[2].tools
    for decks, why in (([], "at least one deck"), (["Theirs"], "Theirs")):
        await table[1].tap("set-options", decks=decks, options={"turns": 5})
        assert why in (await table[1].refusal())["message"]
    await table[1].act("set-options", decks=[deck])
    assert table[1].room["options"]["turns"] == 1
    for id in (TO_DARE, "start", "call-off", TO_TRUTH_OR_DARE, "start"):
        await table[1].act(id)
    await table.offered("choose:truth")[0].act("choose:truth")
    assert table.game["card"]["text"].startswith("<group-truth")


async def test_with_one_deck_deleted_play_again_says_so_and_has_the_others_as_they_now_are(
    new_browser, server
):
    browser = new_browser()
    truths = await keep(browser, server, [card("truth", "Old truth")], name="Truths")
    dares = await keep(browser, server, [card("dare", "Deleted dare")], name="Dares")
    table = await party(browser, server, ["Ann"], ["Bo"], **ONE_TURN, decks=[truths, dares])
    await table[0].act("call-off")
    (await browser.delete(f"{server.url}/api/dare/decks/{dares}")).raise_for_status()
    await keep(browser, server, [card("truth", "New truth")], name="Truths", replacing=truths)
    await table[0].act("rematch")
    assert "is no longer available" in table[0].room["summary"][-1]
    await table[0].act("start")
    table[0].frames.clear()
    await score(table, Ann=1, Bo=2)
    shown = "".join(table[0].frames)
    assert ["New truth" in shown, "Old truth" in shown, "Deleted dare" in shown] == [True, False, False]


@pytest.mark.parametrize(
    ("scores", "wanted"),
    [
        ({"Ann": 2, "Bo": 1}, [3, 2, 1, 1]),
        ({"Ann": 2, "Bo": 2, "Cy": 1}, [3, 3, 1, 0]),
        ({"Ann": 2, "Bo": 1, "Cy": 1}, [3, 2, 2, 0]),
    ],
)
async def test_three_places_score_and_those_who_tie_share_the_higher(http, server, scores, wanted):
    table = await party(http, server, *PHONES, **ONE_TURN)
    await score(table, **scores)
    assert list(points(table).items()) == list(zip(["Ann", "Bo", "Cy", "Dee"], wanted, strict=True))


async def test_each_member_of_a_team_has_its_points_and_the_audience_none(http, server):
    table = await party(http, server, *PHONES, options={"teams": 2, "target": 1})
    await table.join(["Fan"], audience=True)
    await table.finish()
    winners = table.seats[table.game["winner"]]
    assert points(table) == {name: 3 if name in winners else 2 for (name,) in PHONES} | {"Fan": 0}


@pytest.mark.parametrize("game", ["dare", "truth-or-dare"])
async def test_a_game_that_is_called_off_gives_no_points(http, server, game):
    table = await party(http, server, *PHONES, game=game)
    for _ in range(6):
        await table.move()
    await table[0].act("call-off")
    await table[0].act("end-night")
    assert (set(points(table).values()), table[0].room["champions"]) == ({0}, [])


async def test_an_undo_takes_points_back_and_a_game_that_ends_twice_counts_once(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], **ONE_TURN)
    await score(table, Ann=2)
    await table[0].act("undo")
    assert points(table) == {"Ann": 0, "Bo": 0}
    await table.finish()
    await table[0].tap(TO_DARE)
    await table[0].tap(TO_DARE)
    assert (await table[0].refusal())["code"] == "stale"
    await table[0].act(TO_TRUTH_OR_DARE)
    assert sum(points(table).values()) in (5, 6)


@pytest.mark.parametrize(("game", "options"), [("dare", {"target": 1}), ("truth-or-dare", {"turns": 1})])
async def test_coming_or_going_after_the_end_changes_no_result(http, server, game, options):
    table = await party(http, server, [], *PHONES[:3], game=game, options=options)
    await table.finish()
    result, final, prompt = points(table), table.game, table[0].state["view"]["prompt"]
    best = next(iter(result))
    late = await table.join(["Late"])
    await next(device for device in table.devices if device.room.get("you") == best).quit()
    assert (points(table), table.game, table[0].state["view"]["prompt"]) == (
        result | {"Late": 0},
        final,
        prompt,
    )
    await table.join([best.upper()])
    await table.rematch()
    assert (points(table), len(table.seats), len(late.room["mine"])) == (result | {"Late": 0}, 4, 1)


async def test_ending_the_night_names_all_who_tie_can_be_undone_and_the_next_starts_from_nothing(
    http, server
):
    table = await party(http, server, *PHONES[:3], **ONE_TURN)
    await score(table, Ann=2, Bo=2)
    assert "end-night" not in table[1].tools
    await table[0].act("end-night")
    assert table[2].room["champions"] == ["Ann", "Bo"]
    prompts = [device.state["view"]["prompt"] for device in table.devices[1:]]
    assert prompts == ["You share the night!", "Ann and Bo share the night!"]
    await table[0].act("undo")
    assert (table[0].state["over"], "champions" in table[0].room, points(table)["Ann"]) == (True, False, 3)
    await table[0].act("end-night")
    assert ("rematch" in table[1].tools, "go back to 0" in table[0].offer(TO_DARE)["warning"]) == (
        False,
        True,
    )
    await table[0].act(TO_DARE)
    assert (set(points(table).values()), "champions" in table[0].room) == ({0}, False)


async def test_shuffled_teams_are_even_and_not_as_they_were(http, server):
    table = await party(http, server, *PHONES, ["Eve"], options={"teams": 2}, start=False)
    assert "shuffle-teams" not in table[1].tools
    for _ in range(5):
        before = set(map(frozenset, table.seats))
        await table[0].act("shuffle-teams")
        assert set(map(frozenset, table.seats)) != before
        assert (sorted(map(len, table.seats)), len(set(pawns(table)))) == ([2, 3], 2)


async def test_the_summary_counts_the_teams_that_exist_and_a_team_loses_a_leavers_name(http, server):
    table = await party(http, server, *PHONES[:3], options={"teams": 5}, start=False)
    assert table[0].room["summary"][-1] == "3 teams"
    await table[0].act("set-options", options={"teams": 2})
    await table.join(["Dee"])
    await table[0].act("start")
    await table[1].quit()
    for seats in (table[0].room["seats"], table.game["players"]):
        assert [seat["name"] for seat in seats] == ["Team Ann", "Team Dee"]


@pytest.mark.parametrize("teams", [0, 2])
async def test_the_host_seats_someone_from_the_audience_during_a_game(http, server, teams):
    table = await party(http, server, *PHONES[:3], options={"teams": teams, "target": 30})
    fan = await table.join(["Fan"], audience=True)
    assert "watch:fan:false" not in fan.tools
    await table[0].act("watch:fan:false")
    assert (table.audience, table.seats[-1]) == ([], ["Bo", "Fan"] if teams else ["Fan"])
    await table.play_until(lambda: "roll" in fan.actions)


async def test_a_thirteenth_has_no_seat_until_someone_leaves(http, server):
    table = await party(http, server, ["Ann"], [f"P{n}" for n in range(11)])
    await table.join(["Late"])
    assert (table.audience, "watch:late:false" in table[0].tools) == (["Late"], False)
    await table[0].act("remove-player:p0")
    await table[0].act("watch:late:false")
    assert table.game["players"][-1]["name"] == "Late"


async def test_someone_who_watched_one_game_has_a_pawn_of_their_own_in_the_next(http, server):
    table = await party(http, server, *PHONES[:3], start=False)
    colour, pawn = pawns(table)[2]
    await table[2].act("watch:cy:true")
    await table[0].act("restyle:ann", colour=colour, pawn=pawn)
    await table[0].act(TO_TRUTH_OR_DARE)
    assert (pawns(table)[0], len(set(pawns(table)))) == ((colour, pawn), 3)


async def test_someone_who_knocked_to_watch_can_be_let_in_after_the_game_has_changed(http, server):
    table = await party(http, server, *PHONES[:2])
    fan = await table.knock(["Fan"], audience=True)
    for id in ("call-off", TO_TRUTH_OR_DARE, "start"):
        await table[0].act(id)
    await table.let_in(fan)
    assert table.game["players"][2] == {"name": "Fan", "score": 0, "status": "sitting_out"}


async def test_the_host_removes_a_tv_and_those_who_play_from_it(http, server):
    table = await party(http, server, [], ["Ann"], ["Bo"], **ONE_TURN)
    await table[0].act("add-player", name="Gran")
    assert [each.offer("remove-tv") is not None for each in table.devices] == [False, True, False]
    tv = table.devices.pop(0)
    await table[0].act("remove-tv:0")
    assert (
        (await tv.refusal())["code"]
        == (await Device(table, tv.token).connect()).greeting["code"]
        == "no_seat"
    )
    assert (table.game["players"][2]["status"], "tv" in table[0].room) == ("left", False)
    await table.finish()
    await table[0].act("end-night")


async def test_the_code_stays_hidden_from_game_to_game_and_still_lets_people_in(http, server):
    table = await party(http, server, [], ["Ann"], ["Bo"], start=False)
    assert table[2].offer("hide-code") is None
    await table[1].act("hide-code:true")
    await table[1].act(TO_TRUTH_OR_DARE)
    await table.join(["Cy"])
    assert [device.room["code_hidden"] for device in table.devices] == [True] * 4
    await table[1].act("hide-code:false")
    assert "code_hidden" not in table[0].room


async def test_a_tv_and_six_phones_play_three_games_to_a_champion(http, server):
    table = await party(http, server, [], *PHONES, ["Eve"], ["Flo"], **ONE_TURN, start=False)
    tv, host = table[0], table[1]
    await host.act("start")
    await score(table, Flo=2, Eve=1, Dee=1)
    first = points(table)
    assert first == {"Flo": 3, "Dee": 2, "Eve": 2, "Ann": 0, "Bo": 0, "Cy": 0}

    await host.act(TO_DARE)
    await host.act("set-options", options={"target": 2})
    await host.act("start")
    await table.finish()
    ranks = {
        p["name"]: (seat == table.game["winner"], p["chips"]) for seat, p in enumerate(table.game["players"])
    }
    second = {name: max(0, 3 - sum(other > rank for other in ranks.values())) for name, rank in ranks.items()}
    assert points(table) == {name: first[name] + second[name] for name in first}

    await host.act(TO_TRUTH_OR_DARE)
    await host.act("start")
    leader = next(iter(points(table)))
    await score(table, **{leader: 2})
    await host.act("end-night")
    assert points(table) == {name: first[name] + second[name] + 2 + (name == leader) for name in first}
    assert (tv.room["champions"], tv.state["view"]["prompt"]) == (
        [leader],
        f"{leader} is the champion of the night!",
    )
    assert not any(frame for frame in tv.frames if '"secret":{' in frame)


async def test_the_night_keeps_the_awards_of_its_earlier_games_and_the_next_night_has_none(http, server):
    table = await party(http, server, *PHONES[:3], **ONE_TURN)
    await score(table, Ann=2, Bo=1)
    await table[0].act(TO_DARE)
    await table[0].act("end-night")
    awards = [(award["title"], award["names"]) for award in table[1].state["view"]["awards"]]
    assert awards == [("Daredevil", ["Ann"]), ("Open book", ["Bo"])]
    await table[0].act(TO_TRUTH_OR_DARE)
    await table[0].act("start")
    await score(table, Cy=2)
    await table[0].act("end-night")
    assert [award["names"] for award in table[1].state["view"]["awards"]] == [["Cy"]]


async def test_an_undo_that_would_lose_the_tables_answers_asks_first(http, server):
    table = await party(http, server, *PHONES, ["Eve"], game="truth-or-dare")
    await table.reach("polling")
    assert "warning" not in table[0].offer("undo")
    await table[1].act("answer:0")
    assert "before this round" in table[0].offer("undo")["warning"]
