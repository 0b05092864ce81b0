from random import Random

import pytest

from daresay.core.match import new_match
from daresay.games.dare import DARE
from daresay.games.dare.actions import JudgeAnswer, PassOver, Roll, ThrowOut
from tests.support.cards import dare_cards
from tests.support.playing import check_every_offer_applies, random_moves
from tests.support.tables import arriving, dare_table, leaving

RIGHT = JudgeAnswer(right=True)


@pytest.mark.parametrize("roll", [1, 2, 4], ids=["question", "activity", "Double Dare"])
def test_an_undo_reaches_past_a_thrown_out_card_which_stays_out(roll):
    table = dare_table(rolls=[1, roll]).play(Roll(), RIGHT, Roll(), ThrowOut())
    replacement = table.phase.card
    assert table.undo().play(Roll()).phase.card == replacement
    assert table.undo().undo().chips("Ann") == 2
    assert table.play(RIGHT, Roll()).phase.card == replacement


def test_an_undo_reaches_past_a_latecomer_who_stays():
    table = dare_table(rolls=[1]).play(Roll(), RIGHT)
    table.match = arriving(table.match, "Cy", 2)
    assert (table.undo().chips("Ann"), table.chips("Cy"), table.may("Cy", ThrowOut())) == (2, 2, True)


def test_an_undo_does_not_bring_back_someone_who_has_left():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1]).play(Roll(), RIGHT)
    table.match = leaving(table.match, 1)
    assert (table.undo().view.players[1].left, table.moves("Bo"), table.moves("Cy")[0]) == (True, [], RIGHT)


def test_a_question_whose_answer_the_reader_has_seen_is_never_put_to_them():
    table = dare_table(rolls=[1, 1]).play(Roll())
    question = table.phase.card
    assert table.undo().host(PassOver(0)).play(Roll()).phase.card != question
    assert table.play(RIGHT, Roll()).phase.card == question


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_undone_play_goes_on_with_the_same_people_and_no_thrown_card(seed):
    random = Random(seed)
    match = new_match(DARE, ["A", "B", "C"], dare_cards(200), seed=seed, home_made=True, target=4)
    for step in range(400):
        seated, luck = match.state.seated, random.random()
        if match.undo_reach and (luck < 0.3 or match.outcome):
            match = match.undo()
            assert match.state.seated == seated
        elif match.outcome:
            break
        elif luck < 0.33 and len(seated) < 12:
            match = arriving(match, f"Late {step}", len(match.state.players))
        elif luck < 0.36 and len(seated) > 2:
            match = leaving(match, random.choice(seated))
        else:
            *_, match = next(random_moves(match, seed=random.random(), tools=0.3))
        check_every_offer_applies(match, match.state.seated)
        cards = [getattr(match.state.phase, "card", None), *(each.activity for each in match.state.players)]
        in_play = {card.id for card in cards if card}
        assert in_play.isdisjoint(match.now.draws.thrown)


def test_an_undo_passes_over_the_move_of_someone_who_has_left():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1, 1]).play(Roll(), RIGHT, Roll(), RIGHT)
    table.match = leaving(table.match, 1)
    assert (table.undo().mover, table.chips("Ann"), table.view.phase) == ("Ann", 2, "asking")
