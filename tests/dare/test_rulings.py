"""Where the rulebook is silent."""

from itertools import pairwise

import msgspec
import pytest

from daresay.core.match import new_match
from daresay.core.refusal import Refused
from daresay.games.dare import DARE
from daresay.games.dare.actions import (
    Attempt,
    JudgeActivity,
    JudgeAnswer,
    Propose,
    Refuse,
    ReturnTo,
    Roll,
    StayOutside,
    TakeOn,
    ThrowOut,
    TurnIn,
    UsePass,
    UsePrinted,
    Vote,
)
from daresay.games.dare.board import CENTRE, ENTRANCES, SQUARES, walk
from daresay.games.dare.state import Forking
from tests.support.cards import card, dare_cards
from tests.support.tables import dare_table, finale

RIGHT, WRONG = JudgeAnswer(right=True), JudgeAnswer(right=False)
NO = Vote(done=False)


@pytest.mark.parametrize("players", [1, 13])
def test_the_game_takes_two_to_twelve(players):
    with pytest.raises(Refused, match="2 to 12 players"):
        dare_table(*map(str, range(players)))


def test_everyone_starts_on_start_and_the_first_player_is_drawn_at_random():
    states = [new_match(DARE, ["Ann", "Bo", "Cy"], dare_cards(2), seed=seed).state for seed in range(30)]
    assert {state.mover for state in states} == {0, 1, 2}
    assert {player.square for state in states for player in state.players} == {0}


def test_the_die_has_six_sides():
    matches = (new_match(DARE, ["Ann", "Bo"], dare_cards(2), seed=seed) for seed in range(60))
    assert {match.act(match.state.mover, Roll()).state.roll for match in matches} == {1, 2, 3, 4, 5, 6}


def test_the_ring_is_forty_squares_clockwise_on_an_eleven_by_eleven_grid():
    side = [
        "corner",
        "dare",
        "activity",
        "dare",
        "double_dare",
        "dare",
        "activity",
        "dare",
        "double_dare",
        "dare",
    ]
    assert [square.kind for square in SQUARES[:40]] == side * 4
    assert [(square.x, square.y) for square in SQUARES[:40:10]] == [(0, 0), (10, 0), (10, 10), (0, 10)]


@pytest.mark.parametrize("entrance", [5, 15, 25, 35])
def test_each_inner_track_runs_square_by_square_to_the_centre(entrance):
    track = [SQUARES[number] for number in (entrance, *walk(entrance, 5, turn_in=True))]
    assert [square.kind for square in track[1:]] == ["dare", "activity", "double_dare", "dare", "winner"]
    assert all(abs(a.x - b.x) + abs(a.y - b.y) == 1 for a, b in pairwise(track))


def test_a_corner_is_a_rest():
    table = dare_table(rolls=[4]).put("Ann", square=6).play(Roll())
    assert (table.mover, table.chips("Ann"), table.view.card) == ("Bo", 2, None)


def test_pawns_share_a_square_and_an_activity_square_gets_a_new_task_once_it_is_taken_on():
    table = dare_table("Ann", "Bo", "Cy", rolls=[2, 2, 6]).play(*[Roll(), TakeOn()] * 3)
    ann, bo, cy = table.state.players
    assert ann.square == bo.square == 2
    assert len({ann.activity, bo.activity, cy.activity}) == 3


def test_the_reader_is_the_next_opponent_and_alone_sees_the_answer():
    table = dare_table("Ann", "Bo", "Cy", rolls=[1, 1, 1])
    for reader in ("Bo", "Cy", "Ann"):
        table.play(Roll())
        assert [name for name in ("Ann", "Bo", "Cy") if table.secret(name)] == [reader]
        assert table.secret(reader).text == table.phase.card.answer
        assert b"answer-" not in msgspec.json.encode([table.view, table.match.events, table.match.news])
        table.by(reader, RIGHT)


def test_the_questions_not_asked_and_a_dare_not_shown_stay_unseen():
    table = dare_table(rolls=[3]).play(Roll())
    assert [drawn.kind for drawn in table.match.drawn] == ["question"]
    assert table.play(RIGHT).match.drawn == []


def test_a_double_dare_is_seen_before_choosing_and_a_failed_one_costs_nothing():
    table = dare_table(rolls=[4]).play(Roll())
    assert (table.view.card.kind, table.moves("Ann")) == ("double_dare", [Attempt(), UsePass(), Refuse()])
    assert table.play(Attempt(), NO).chips("Ann") == 2


def test_any_one_opponent_judges_an_activity_before_the_roll():
    table = dare_table("Ann", "Bo", "Cy", rolls=[2, 1, 1]).play(
        Roll(), TakeOn(), Roll(), RIGHT, Roll(), RIGHT
    )
    assert table.moves("Ann") == []
    assert table.moves("Bo") == table.moves("Cy") == [JudgeActivity(kept=True), JudgeActivity(kept=False)]
    assert table.by("Cy", JudgeActivity(kept=True)).moves("Ann") == [Roll()]


def test_chips_never_go_below_zero_and_a_dare_can_always_be_refused():
    assert dare_table(rolls=[4], chips=1).play(Roll(), Refuse()).chips("Ann") == 0
    assert dare_table(rolls=[1], chips=0).play(Roll(), WRONG, Refuse()).chips("Ann") == 0


def test_pass_cards_work_only_on_double_dares_and_run_out():
    assert not dare_table(rolls=[1]).play(Roll(), WRONG).may("Ann", UsePass())
    assert not finale().play(WRONG).may("Ann", UsePass())
    table = dare_table(rolls=[4, 1, 4], passes=1).play(Roll(), UsePass(), Roll(), RIGHT, Roll())
    assert table.moves("Ann") == [Attempt(), Refuse()]


@pytest.mark.parametrize(
    ("square", "roll", "chooses"), [(5, 1, True), (3, 3, True), (3, 2, False), (6, 6, False), (39, 6, False)]
)
@pytest.mark.parametrize("chips", [12, 15])
def test_a_move_that_starts_on_or_passes_an_entrance_may_turn_in(chips, square, roll, chooses):
    table = dare_table(rolls=[roll]).put("Ann", chips=chips, square=square).play(Roll())
    assert isinstance(table.phase, Forking) == chooses


def test_turning_in_is_a_choice_and_uses_the_rest_of_the_throw():
    def lands_on(choice):
        return dare_table(rolls=[5]).put("Ann", chips=12, square=3).play(Roll(), choice).player("Ann").square

    assert (lands_on(StayOutside()), lands_on(TurnIn())) == (8, walk(ENTRANCES[0], 3, turn_in=True)[-1])


def test_the_starting_chips_count_towards_the_target():
    assert dare_table(rolls=[6], chips=12).play(Roll()).may("Ann", TurnIn())


def test_inner_squares_are_played_and_a_player_who_drops_below_twelve_goes_on_forwards():
    table = dare_table(rolls=[1, 1, 2]).put("Ann", chips=12, square=5).play(Roll(), TurnIn(), WRONG, Refuse())
    table.play(Roll(), RIGHT, Roll())
    assert (table.chips("Ann"), table.player("Ann").square, table.view.card.kind) == (11, 42, "double_dare")


def test_a_square_that_a_player_is_sent_back_to_is_not_played():
    table = dare_table(rolls=[1]).put("Ann", chips=11, square=43).play(Roll())
    assert table.player("Ann").square == CENTRE
    table.play(ReturnTo(4))
    assert (table.mover, table.view.card, table.chips("Ann")) == ("Bo", None, 11)


def test_the_dared_player_does_not_see_a_proposal():
    table = finale("Ann", "Bo", "Cy", home_made=True).play(WRONG).by("Bo", Propose("Juggle socks"))
    assert table.secret("Cy").text == "Juggle socks"
    assert b"Juggle" not in msgspec.json.encode([table.view, table.secret("Ann"), table.match.now.history])


def test_opponents_may_settle_for_the_printed_dare():
    assert finale(home_made=True).play(WRONG, UsePrinted()).view.card.text.startswith("<winner_dare")


def test_home_made_dares_are_off_unless_chosen():
    assert not finale().play(WRONG).may("Bo", Propose())


def test_a_blank_home_made_dare_is_refused():
    with pytest.raises(Refused, match="cannot be blank"):
        finale(home_made=True).play(WRONG).by("Bo", Propose(" "))


def test_a_thrown_out_card_is_replaced_for_free_and_never_comes_back():
    table = dare_table(rolls=[1] * 9, cards=dare_cards(each=2)).play(Roll())
    thrown = table.phase.card
    assert not table.may("Ann", ThrowOut())
    table.play(ThrowOut())
    assert (table.chips("Ann"), table.mover, table.view.card.number) == (2, "Ann", 1)
    for _ in range(8):
        assert table.phase.card != thrown
        table.play(RIGHT).put(table.mover, square=0).play(Roll())
    mover, chips = table.mover, table.chips(table.mover)
    table.play(ThrowOut())  # the last one, so the square passes
    assert (table.mover != mover, table.chips(mover), table.view.card) == (True, chips, None)


def test_a_thrown_out_activity_is_replaced_for_whoever_holds_it():
    table = dare_table("Ann", "Bo", "Cy", rolls=[2, 2], cards=dare_cards(2)).play(Roll(), TakeOn(), Roll())
    thrown = table.phase.card
    table.put("Ann", activity=thrown).play(ThrowOut())
    assert thrown.id not in (table.player("Ann").activity.id, table.phase.card.id)


def test_the_target_starting_chips_and_pass_cards_are_options():
    table = dare_table(rolls=[6], target=5, chips=5, passes=0).play(Roll())
    assert (table.player("Bo").chips, table.player("Bo").passes, table.may("Ann", TurnIn())) == (5, 0, True)


def test_a_game_draws_from_its_level_and_below_less_the_tags_switched_off():
    extra = [card("dare", level, level=level) for level in ("family", "party", "sweet")]
    extra.append(card("dare", "noisy", tags=("loud",)))
    table = dare_table(rolls=[1] * 12, cards=dare_cards(1) + extra, level="family", without=["loud"])
    dealt = set()
    for _ in range(12):
        dealt.add(table.put(table.mover, square=0).play(Roll(), WRONG).phase.card.text)
        table.play(Refuse())
    assert dealt == {"<dare-0>", "family"}


def test_each_decision_says_what_is_at_stake():
    table = dare_table(rolls=[1]).play(Roll(), WRONG)
    assert [str(table.label("Ann", move).stake) for move in table.moves("Ann")] == [
        "win 1 chip",
        "lose 1 chip",
    ]
