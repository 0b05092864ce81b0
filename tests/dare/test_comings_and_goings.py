import pytest

from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.people import HOST
from daresay.core.refusal import Refused
from daresay.games.dare.actions import Agree, Attempt, JudgeAnswer, PassOver, Propose, Roll, TakeOn, Vote
from daresay.games.dare.board import CENTRE, START
from tests.support.tables import arriving, dare_table, finale, leaving, person


def test_a_player_who_is_passed_over_at_the_centre_goes_back_to_start():
    table = finale()
    table.match = table.match.act(HOST, PassOver(0))
    assert (table.player("Ann").square, table.chips("Ann"), table.mover) == (START, 12, "Bo")


def test_the_turn_skips_a_player_who_has_left():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1])
    table.match = leaving(table.match, 1)
    assert table.play(Roll()).by("Cy", JudgeAnswer(right=True)).mover == "Cy"


def test_a_vote_is_decided_by_those_who_stay():
    table = dare_table("Ann", "Bo", "Cy", rolls=[4]).play(Roll(), Attempt()).by("Bo", Vote(done=False))
    table.match = leaving(table.match, 2)
    assert (table.chips("Ann"), table.mover) == (2, "Bo")


def test_a_home_made_dare_needs_a_latecomer_and_not_a_leaver():
    table = finale("Ann", "Bo", "Cy", home_made=True).play(JudgeAnswer(right=False)).by("Bo", Propose("Hum"))
    table.match = arriving(table.match, "Dee", 3)
    assert table.by("Cy", Agree()).view.card is None
    table.match = leaving(table.match, 3)
    assert table.view.card.text == "Hum"


def test_the_last_two_cannot_be_removed():
    with pytest.raises(Refused, match="needs 2 players"):
        leaving(dare_table().match, 1)


def test_the_only_voter_cannot_be_passed_over():
    assert PassOver(1) not in dare_table(rolls=[4]).play(Roll(), Attempt()).match.actions(HOST)


def test_a_dare_is_not_done_just_because_a_voter_has_gone():
    table = dare_table("Ann", "Bo", "Cy", rolls=[4]).play(Roll(), Attempt())
    table.match = leaving(table.match, 2)
    assert (table.chips("Ann"), table.moves("Bo")) == (2, [Vote(done=True), Vote(done=False)])


def test_an_opponent_who_is_away_from_a_home_made_dare_is_passed_over_and_not_the_dared():
    table = finale("Ann", "Bo", "Cy", home_made=True).play(JudgeAnswer(right=False)).by("Bo", Propose("Hum"))
    assert table.match.actions(HOST) == (PassOver(2), CallLastRound(), CallOff())
    assert (table.host(PassOver(2)).view.card.text, table.player("Ann").square) == ("Hum", CENTRE)


def test_with_every_opponent_passed_over_the_printed_dare_stands():
    table = finale(home_made=True).play(JudgeAnswer(right=False)).host(PassOver(1))
    assert table.view.card.text.startswith("<winner_dare")


def test_an_activity_with_nobody_there_to_judge_it_costs_neither_a_chip_nor_the_turn():
    table = dare_table(rolls=[2, 1]).play(Roll(), TakeOn(), Roll(), JudgeAnswer(right=True)).host(PassOver(1))
    assert (table.chips("Ann"), table.moves("Ann")) == (2, [Roll()])


def test_people_vote_one_by_one_whether_they_share_a_seat_or_have_none():
    people = [person("Ann", 0), person("Bo", 1), person("Cy", 1), person("Al", 0), person("Fan", None)]
    match = dare_table(*people, rolls=[4]).match.act(0, Roll()).act(0, Attempt())
    assert [bool(match.actions(number)) for number in range(5)] == [False, True, True, False, True]
    match = match.act(1, Vote(done=False)).act(4, Vote(done=True))
    assert match.state.phase.ballots == {1: 0, 4: 1}
    assert match.act(2, Vote(done=True)).state.players[0].chips == 4
