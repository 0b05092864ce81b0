import pytest

from daresay.core.refusal import Refused
from daresay.core.rules import HOST
from daresay.games.dare.actions import Agree, Attempt, JudgeAnswer, PassOver, Propose, Roll, Vote
from daresay.games.dare.board import START
from tests.support.tables import dare_table, finale


def test_a_player_who_is_passed_over_at_the_centre_goes_back_to_start():
    table = finale()
    table.match = table.match.act(HOST, PassOver(0))
    assert (table.player("Ann").square, table.chips("Ann"), table.mover) == (START, 12, "Bo")


def test_the_turn_skips_a_player_who_has_left():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1])
    table.match = table.match.remove(1)
    assert table.play(Roll()).by("Cy", JudgeAnswer(right=True)).mover == "Cy"


def test_a_vote_is_decided_by_those_who_stay():
    table = dare_table("Ann", "Bo", "Cy", rolls=[4]).play(Roll(), Attempt()).by("Bo", Vote(done=False))
    table.match = table.match.remove(2)
    assert (table.chips("Ann"), table.mover) == (2, "Bo")


def test_a_home_made_dare_needs_a_latecomer_and_not_a_leaver():
    table = finale("Ann", "Bo", "Cy", home_made=True).play(JudgeAnswer(right=False)).by("Bo", Propose("Hum"))
    table.match = table.match.admit("Dee")
    assert table.by("Cy", Agree()).view.card is None
    table.match = table.match.remove(3)
    assert table.view.card.text == "Hum"


def test_the_last_two_cannot_be_removed_and_a_thirteenth_cannot_join():
    with pytest.raises(Refused, match="needs 2 players"):
        dare_table().match.remove(1)
    with pytest.raises(Refused, match="full"):
        dare_table(*map(str, range(12))).match.admit("Late")


def test_the_only_voter_cannot_be_passed_over():
    assert PassOver(1) not in dare_table(rolls=[4]).play(Roll(), Attempt()).match.actions(HOST)
