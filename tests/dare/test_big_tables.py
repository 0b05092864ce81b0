"""Calls, sealed votes, teams, the audience and the last round."""

from random import Random

import msgspec
import pytest

from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.match import new_match
from daresay.core.people import HOST, seated
from daresay.core.refusal import Refused
from daresay.games.dare import DARE, events
from daresay.games.dare.actions import (
    Attempt,
    Call,
    JudgeActivity,
    JudgeAnswer,
    Roll,
    StepUp,
    TakeOn,
    TakeOverReading,
    Vote,
)
from tests.support.cards import card, dare_cards
from tests.support.playing import check_every_offer_applies, check_it_survives_saving
from tests.support.tables import arriving, dare_table, finale, leaving, person

RIGHT, WRONG = JudgeAnswer(right=True), JudgeAnswer(right=False)


def teams(*rolls):
    """Ann, Cy and Eve against Bo and Dee."""
    return dare_table(*seated(["Ann", "Bo", "Cy", "Dee", "Eve"], 2), rolls=rolls, teams=2)


def present(match):
    return [number for number, each in enumerate(match.state.people) if each.present]


def play(match, *actions):
    for action in actions:
        match = match.act(next(p for p in present(match) if action in match.actions(p)), action)
    return match


def who_may(match, action):
    return [match.state.name(p) for p in range(len(match.state.people)) if action in match.actions(p)]


def test_everyone_but_the_answerer_and_the_reader_has_one_call_and_no_chip_moves():
    table = dare_table("Ann", "Bo", "Cy", "Dee", rolls=[1]).play(Roll())
    assert who_may(table.match, Call(right=True)) == ["Cy", "Dee"]
    table.by("Cy", Call(right=True)).by("Dee", Call(right=False))
    assert (who_may(table.match, Call(right=True)), table.view.calls) == (["Dee"], 2)
    assert table.by("Dee", Call(right=True), Call(right=False)).view.calls == 2
    table.play(RIGHT)
    assert (
        events.Called((events.Caller("Cy", 2, True), events.Caller("Dee", 3, False)), True)
        in table.match.events
    )
    assert [player.chips for player in table.state.players] == [3, 2, 2, 2]
    awards = {str(award.title): award.names for award in table.host(CallOff()).view.recap.awards}
    assert awards["Crystal ball"] == ["Cy"]


def test_nobody_judges_their_own_call_and_an_undo_counts_none_twice():
    table = dare_table("Ann", "Bo", "Cy", "Dee", rolls=[1]).play(Roll())
    table.by("Cy", Call(right=True), TakeOverReading()).by("Dee", Call(right=True)).play(RIGHT).undo().play(
        RIGHT
    )
    assert [deeds.right_calls for deeds in table.state.deeds] == [0, 0, 0, 1]


def test_calls_and_votes_look_the_same_whichever_way_they_went_until_the_verdict():
    def seen(table):
        return msgspec.json.encode([table.view, table.match.events, table.match.now.lines])

    names = ("Ann", "Bo", "Cy", "Dee")
    assert len({seen(dare_table(*names, rolls=[1]).play(Roll(), Call(way))) for way in (True, False)}) == 1
    votes = [dare_table(*names, rolls=[4]).play(Roll(), Attempt(), Vote(way)) for way in (True, False)]
    assert seen(votes[0]) == seen(votes[1])
    assert events.Judged(0, True, 2, 1) in votes[1].by("Cy", Vote(True)).by("Dee", Vote(True)).match.events


def test_an_award_that_three_would_share_goes_to_nobody():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1, 1, 1]).play(Roll(), RIGHT, Roll(), RIGHT)
    assert [award.names for award in DARE.view(table.match.act(HOST, CallOff()).state).recap.awards] == [
        ["Ann", "Bo"]
    ]
    assert table.play(Roll(), RIGHT).host(CallOff()).view.recap.awards == []


def test_a_team_shares_its_chips_and_its_members_take_turns():
    match, answered = teams(1, 1, 2, 2, 4, 4, 2).match, []
    for _ in range(7):
        answered += who_may(match, Roll())
        match = play(match, Roll(), RIGHT)
    assert answered == ["Ann", "Bo", "Cy", "Dee", "Eve", "Bo", "Ann"]
    assert [(str(p.name), p.chips) for p in DARE.view(match.state).players] == [
        ("Team Ann", 6),
        ("Team Bo", 5),
    ]


def test_the_other_teams_vote_and_one_of_them_sees_the_answer():
    assert who_may(play(teams(4).match, Roll(), Attempt()), Vote(done=True)) == ["Bo", "Dee"]
    asked = play(teams(1).match, Roll())
    assert [number for number in range(5) if DARE.secret(asked.state, number)] == [1]


def test_whoever_took_on_an_activity_answers_for_it_before_the_next_member_rolls():
    match = play(teams(2, 1).match, Roll(), TakeOn(), Roll(), RIGHT)
    assert str(DARE.wording.prompt(match.state, 1, None)) == "Did Ann keep it up?"
    assert who_may(play(match, JudgeActivity(kept=True)), Roll()) == ["Cy"]


def test_a_team_goes_on_when_its_member_leaves_or_another_steps_up():
    assert who_may(leaving(teams().match, 0), Roll()) == ["Cy"]
    assert who_may(leaving(play(teams(4).match, Roll(), Attempt()), 0), Attempt()) == ["Cy"]
    assert who_may(teams().match.act(4, StepUp()), Roll()) == ["Eve"]
    with pytest.raises(Refused, match="needs 2 players"):
        leaving(leaving(teams().match, 1), 3)


def test_the_audience_votes_and_calls_and_never_sees_a_secret():
    table = finale("Ann", "Bo", person("Fan", None), home_made=True)
    assert list(table.match.actions(2)) == [Call(right=True), Call(right=False)]
    assert DARE.secret(table.state, 2) is None
    table.play(WRONG)
    assert table.match.actions(2) == ()
    assert who_may(
        play(arriving(dare_table("Ann", "Bo", rolls=[4]).match, "Fan", None), Roll(), Attempt()), Vote(True)
    ) == ["Bo", "Fan"]


def test_the_last_round_goes_on_until_all_have_had_as_many_turns_and_the_most_chips_win():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1, 1, 1]).put("Bo", chips=5).play(Roll(), RIGHT)
    assert table.host(CallLastRound()).play(Roll(), RIGHT).winner is None
    assert (table.play(Roll(), RIGHT).winner, table.match.outcome.reason) == ("Bo", "chips")
    assert table.undo().play(RIGHT).winner == "Bo"


def test_a_tie_in_the_last_round_is_shared_and_the_centre_still_beats_chips():
    table = dare_table(rolls=[1, 1]).host(CallLastRound()).play(Roll(), RIGHT, Roll(), RIGHT)
    assert (table.match.outcome.winners, table.prompt(None)) == ((0, 1), "Ann and Bo share the win!")
    assert finale().put("Bo", chips=20).host(CallLastRound()).play(RIGHT).winner == "Ann"


def test_more_than_twelve_need_teams():
    with pytest.raises(Refused, match="up to 40 in teams"):
        new_match(DARE, list(map(str, range(13))), dare_cards())


@pytest.mark.parametrize("seed", range(12))
def test_a_game_of_teams_ends_whoever_comes_goes_or_is_undone(seed):
    random = Random(seed)
    names = [f"P{number}" for number in range(random.randint(4, 14))]
    match = new_match(DARE, names, dare_cards(each=60), seed=seed, teams=3, target=4, home_made=True)
    for step in range(3000):
        if match.outcome:
            break
        state, luck = match.state, random.random()
        assert {state.performer, state.reader} <= set(present(match))
        assert state.people[state.reader].seat not in (None, state.mover)
        check_it_survives_saving(match)
        check_every_offer_applies(match, [HOST, state.performer, state.reader])
        offers = [(p, action) for p in present(match) for action in match.actions(p) if not action.blanks]
        assert any(not action.aside for _, action in offers)
        if luck < 0.03:
            match = arriving(match, f"Late {step}", random.choice([None, *state.seated]))
        elif luck < 0.07 and len(state.seated) > 2:
            match = leaving(match, random.choice(present(match)))
        elif luck < 0.12 and match.undo_reach:
            match = match.undo()
        elif luck < 0.14:
            match = match.act(HOST, match.actions(HOST)[0])
        else:
            match = match.act(*random.choice([each for each in offers if not each[1].aside or luck < 0.2]))
    assert DARE.view(match.state).recap


def test_a_team_goes_by_the_name_of_someone_who_is_still_on_it():
    assert [str(p.name) for p in DARE.view(leaving(teams().match, 1).state).players] == [
        "Team Ann",
        "Team Dee",
    ]


def test_the_places_after_the_winners_go_by_chips_and_a_game_called_off_has_none():
    table = finale("Ann", "Bo", "Cy", "Dee").put("Bo", chips=20).put("Cy", chips=20)
    assert table.match.act(HOST, CallOff()).outcome.places == {}
    assert table.play(RIGHT).match.outcome.places == {0: 1, 1: 2, 2: 2, 3: 4}


def test_a_vote_is_counted_when_its_last_voter_leaves_though_the_dare_names_them():
    cards = [each for each in dare_cards() if each.kind != "double_dare"] + [card("double_dare", "{other}")]
    table = dare_table("Ann", "Bo", "Cy", rolls=[4], cards=cards).play(Roll(), Attempt())
    named = table.view.card.text
    table.by("Cy" if named == "Bo" else "Bo", Vote(done=True))
    assert leaving(table.match, table.seat(named)).state.players[0].chips == 4
