import pytest

from daresay.core.match import HISTORY_LINES, UNDO_STEPS, new_match
from daresay.core.refusal import Refused
from daresay.games.dare import DARE
from daresay.games.dare.actions import JudgeAnswer, Refuse, Roll
from tests.support.cards import dare_cards
from tests.support.playing import random_moves
from tests.support.tables import dare_table


def test_a_move_out_of_turn_is_refused():
    with pytest.raises(Refused, match="not open to you"):
        dare_table(rolls=[1]).by("Bo", Roll())


@pytest.mark.parametrize("seed", range(5))
def test_an_undo_brings_back_the_same_roll_and_card(seed):
    match = new_match(DARE, ["Ann", "Bo"], dare_cards(), seed=seed)
    rolled = match.act(match.state.mover, Roll())
    undone = rolled.undo()
    assert undone.state == match.state
    assert undone.now.history[-1] == "A move was taken back."
    assert undone.act(match.state.mover, Roll()).state == rolled.state


def test_going_another_way_after_an_undo_gives_no_fresh_roll_or_question():
    def second_turn(*first_turn):
        match = new_match(DARE, ["Ann", "Bo"], dare_cards(), seed=3)
        table = dare_table()
        table.match = match
        return table.play(Roll(), *first_turn, Roll()).state

    right, wrong = second_turn(JudgeAnswer(right=True)), second_turn(JudgeAnswer(right=False), Refuse())
    assert (right.roll, right.phase) == (wrong.roll, wrong.phase)


def test_history_and_undo_stay_short_however_long_the_game():
    *_, (_, _, _, last) = random_moves(new_match(DARE, ["Ann", "Bo"], dare_cards(), seed=1), seed=1, tools=0)
    assert (len(last.past), len(last.now.history)) == (UNDO_STEPS, HISTORY_LINES)


def test_the_table_is_told_of_a_reshuffle():
    table = dare_table(rolls=[1, 1], cards=dare_cards(each=1)).play(Roll(), JudgeAnswer(right=True), Roll())
    assert "The questions ran out, so the pack was reshuffled." in table.match.now.history


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"target": 0}, "from 1 to 30"),
        ({"level": "steamy"}, "steamy"),
        ({"colour": 1}, "no option called “colour”"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, why):
    with pytest.raises(Refused, match=why):
        DARE.options(options)
