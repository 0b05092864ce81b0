"""One test for each sentence of the Dare! rulebook, in its order. From Start, a 1 or 3 lands on a Dare,
a 2 on an Activity and a 4 on a Double Dare."""

import msgspec
import pytest

from daresay.games.dare.actions import (
    Agree,
    Attempt,
    Disagree,
    JudgeActivity,
    JudgeAnswer,
    Propose,
    Refuse,
    ReturnTo,
    Roll,
    TakeOn,
    TurnIn,
    UsePass,
    Vote,
)
from daresay.games.dare.board import CENTRE, CORNERS, ENTRANCES, RING
from daresay.games.dare.state import Plotting
from tests.support.tables import dare_table, finale

RIGHT, WRONG = JudgeAnswer(right=True), JudgeAnswer(right=False)


def test_each_player_starts_with_two_chips_and_two_pass_cards():
    assert [(player.chips, player.passes) for player in dare_table().state.players] == [(2, 2), (2, 2)]


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_player_moves_as_many_squares_as_the_die_shows(roll):
    assert dare_table(rolls=[roll]).play(Roll()).player("Ann").square == roll


def test_the_outside_track_goes_round():
    assert dare_table(rolls=[3]).put("Ann", square=38).play(Roll()).player("Ann").square == 1


@pytest.mark.parametrize("roll", [1, 3, 5])
def test_on_a_dare_square_an_opponent_asks_the_question_that_was_rolled(roll):
    table = dare_table(rolls=[roll]).play(Roll())
    assert (table.view.card.kind, table.view.card.number) == ("question", roll)
    assert (table.moves("Ann"), table.moves("Bo")) == ([], [RIGHT, WRONG])


def test_a_right_answer_wins_one_chip():
    assert dare_table(rolls=[3]).play(Roll(), RIGHT).chips("Ann") == 3


def test_a_wrong_answer_brings_the_dare():
    table = dare_table(rolls=[3]).play(Roll(), WRONG)
    assert (table.view.card.kind, table.moves("Ann")) == ("dare", [Attempt(), Refuse()])


def test_a_dare_that_satisfies_the_group_wins_one_chip():
    assert dare_table(rolls=[3]).play(Roll(), WRONG, Attempt(), Vote(done=True)).chips("Ann") == 3


def test_a_failed_attempt_wins_nothing():
    assert dare_table(rolls=[3]).play(Roll(), WRONG, Attempt(), Vote(done=False)).chips("Ann") == 2


def test_a_refused_dare_costs_one_chip():
    assert dare_table(rolls=[3]).play(Roll(), WRONG, Refuse()).chips("Ann") == 1


@pytest.mark.parametrize(
    "ending",
    [[RIGHT], [WRONG, Refuse()], [WRONG, Attempt(), Vote(done=True)], [WRONG, Attempt(), Vote(done=False)]],
)
def test_it_is_then_the_next_players_turn(ending):
    table = dare_table(rolls=[3]).play(Roll(), *ending)
    assert (table.mover, table.moves("Bo")) == ("Bo", [Roll()])


def test_a_double_dare_that_is_performed_wins_two_chips():
    assert dare_table(rolls=[4]).play(Roll(), Attempt(), Vote(done=True)).chips("Ann") == 4


def test_a_pass_card_dodges_a_double_dare():
    table = dare_table(rolls=[4]).play(Roll(), UsePass())
    assert (table.chips("Ann"), table.player("Ann").passes, table.mover) == (2, 1, "Bo")


def test_paying_off_a_double_dare_costs_two_chips():
    assert dare_table(rolls=[4], chips=5).play(Roll(), Refuse()).chips("Ann") == 3


def test_an_activity_lasts_until_the_players_next_turn():
    table = dare_table(rolls=[2, 1]).play(Roll(), TakeOn(), Roll())
    assert table.player("Ann").activity.kind == "activity"
    table.play(RIGHT, JudgeActivity(kept=True))
    assert (table.player("Ann").activity, table.moves("Ann")) == (None, [Roll()])


@pytest.mark.parametrize(("kept", "chips"), [(True, 2), (False, 1)])
def test_an_activity_wins_no_chip_and_loses_one_if_it_is_not_kept(kept, chips):
    assert (
        dare_table(rolls=[2, 1]).play(Roll(), TakeOn(), Roll(), RIGHT, JudgeActivity(kept)).chips("Ann")
        == chips
    )


def test_a_player_stays_outside_until_they_have_twelve_chips():
    table = dare_table(rolls=[4]).put("Ann", chips=11, square=3).play(Roll())
    assert table.player("Ann").square == 7
    assert not table.may("Ann", TurnIn())


@pytest.mark.parametrize("entrance", ENTRANCES)
def test_with_twelve_chips_any_track_leads_to_the_centre(entrance):
    table = dare_table(rolls=[5]).put("Ann", chips=12, square=entrance).play(Roll(), TurnIn())
    assert table.player("Ann").square == CENTRE


def test_the_twelve_chips_must_be_held_before_the_final_throw():
    # Ann turns in with 12, and loses one for her activity just before the throw that takes her to the centre.
    table = dare_table(rolls=[2, 1, 3]).put("Ann", chips=12, square=5)
    table.play(Roll(), TurnIn(), TakeOn(), Roll(), RIGHT, JudgeActivity(kept=False), Roll())
    assert (table.player("Ann").square, table.view.card) == (CENTRE, None)


def test_arriving_short_sends_a_player_to_any_outside_square_to_try_again():
    table = dare_table(rolls=[1, 1, 5]).put("Ann", chips=11, square=43).play(Roll())
    assert sorted(move.square for move in table.moves("Ann")) == list(RING)
    table.play(ReturnTo(25), Roll(), RIGHT)
    assert table.chips("Ann") == 11
    assert table.put("Ann", chips=12).play(Roll(), TurnIn()).view.card.kind == "winner_question"


def test_no_game_winner_card_is_drawn_without_twelve_chips():
    table = dare_table(rolls=[1]).put("Ann", chips=11, square=43).play(Roll())
    assert (table.match.drawn, table.secret("Bo")) == ([], None)


@pytest.mark.parametrize("roll", range(1, 7))
def test_no_exact_throw_is_needed_for_the_game_winner(roll):
    assert (
        dare_table(rolls=[roll]).put("Ann", chips=12, square=43).play(Roll()).player("Ann").square == CENTRE
    )


def test_at_the_game_winner_an_opponent_asks_its_question():
    table = finale()
    assert (table.view.card.kind, table.moves("Bo")) == ("winner_question", [RIGHT, WRONG])


def test_a_right_game_winner_answer_wins_the_game():
    table = finale().play(RIGHT)
    assert (table.winner, table.match.outcome.reason) == ("Ann", "question")
    assert table.moves("Ann") == table.moves("Bo") == []


def test_after_a_wrong_game_winner_answer_the_dare_wins():
    table = finale().play(WRONG, Attempt(), Vote(done=True))
    assert (table.winner, table.match.outcome.reason) == ("Ann", "dare")


@pytest.mark.parametrize("failure", [[Refuse()], [Attempt(), Vote(done=False)]])
def test_otherwise_the_player_loses_five_chips_and_returns_to_any_corner(failure):
    table = finale().play(WRONG, *failure)
    assert (table.chips("Ann"), table.moves("Ann")) == (7, [ReturnTo(corner) for corner in CORNERS])
    assert table.play(ReturnTo(20)).player("Ann").square == 20


def test_a_home_made_dare_stands_once_all_but_the_dared_agree():
    table = finale("Ann", "Bo", "Cy", "Dee", home_made=True).play(WRONG)
    table.by("Cy", Propose("Juggle socks")).by("Bo", Agree())
    assert (table.view.card, table.moves("Ann")) == (None, [])
    assert table.by("Dee", Agree()).view.card.text == "Juggle socks"
    assert table.play(Attempt(), *[Vote(done=True)] * 3).winner == "Ann"


def test_one_objection_drops_a_home_made_dare():
    table = finale("Ann", "Bo", "Cy", home_made=True).play(WRONG).by("Bo", Propose("Juggle socks"))
    assert table.by("Cy", Disagree()).phase == Plotting(None, (), ())


def test_no_card_can_be_read_before_play():
    table = dare_table()
    assert b"<" not in msgspec.json.encode(
        [table.view, table.secret("Ann"), table.secret("Bo"), table.rules.backdrop]
    )
