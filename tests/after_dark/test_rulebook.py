"""One test for each sentence of the After Dark rulebook, in its order."""

import pytest

from daresay.games.after_dark.actions import (
    Accept,
    Announce,
    AnswerPenalty,
    Choose,
    ConfirmAdult,
    DrawAnother,
    Dress,
    EndRound,
    Lose,
    Play,
    Remove,
    SetLimits,
    Skip,
    TellTruth,
    Trade,
)
from daresay.games.after_dark.selector import DOUBLE_DARE, DOUBLE_TRUTH, STRIP, TRIPLE_DARE, TRIPLE_TRUTH
from daresay.games.after_dark.state import WORTH, Over
from tests.support.cards import after_dark_cards
from tests.support.tables import couple, unready_couple

TRUTH, DARE, SPIN = ([Choose(pick), Play()] for pick in ("truth", "dare", "selector"))
TELL = [TellTruth(), EndRound()]


def test_a_turn_starts_with_the_round_counter_at_one():
    table = couple(spins=[DOUBLE_TRUTH])
    assert table.state.counter == 1
    assert (table.play(*SPIN, *TELL, *TRUTH, *TELL).mover, table.state.counter) == ("Bo", 1)


def test_the_player_announces_truth_dare_or_the_selector_and_then_hits_play():
    table = couple()
    assert (table.moves("Ann"), table.moves("Bo")) == (
        [Choose("truth"), Choose("dare"), Choose("selector")],
        [],
    )
    assert (table.play(Choose("truth")).view.pick, table.view.card) == ("truth", None)
    assert table.play(Play()).view.card.kind == "truth"


def test_several_items_multiply_the_tokens():
    table = couple(cards=after_dark_cards(items=3), extra_tokens=5).play(*TRUTH, Skip())
    assert (table.tokens("Ann"), table.tokens("Bo")) == (2, 8)


def test_a_card_of_the_wrong_gender_is_played_again():
    table = couple().play(*TRUTH)
    first = table.phase.card
    table.by("Ann", DrawAnother())
    assert table.phase.card != first
    assert (table.mover, table.tokens("Ann"), table.state.rounds) == ("Ann", 0, 1)


def test_a_truth_is_read_and_then_told_or_skipped():
    assert couple().play(*TRUTH).moves("Ann") == [TellTruth(), Skip()]


def test_a_dare_is_read_and_then_announced_or_skipped():
    table = couple().play(*DARE)
    assert table.secret("Ann").card.text.startswith("<dare")
    assert table.moves("Ann") == [Announce(), Skip()]


def test_a_told_truth_is_followed_by_end_round():
    table = couple().play(*TRUTH, TellTruth())
    assert (table.moves("Ann"), table.tokens("Ann")) == ([EndRound()], 0)


def test_a_skipped_truth_gives_the_partner_a_token_and_ends_the_round():
    table = couple(extra_tokens=1).play(*TRUTH, Skip())
    assert (table.tokens("Ann"), table.tokens("Bo"), table.mover) == (0, 2, "Bo")


def test_once_a_dare_is_announced_the_partner_accepts_or_skips_it():
    table = couple().play(*DARE, Announce())
    assert (table.moves("Ann"), table.moves("Bo")) == ([], [Accept(), Skip()])


@pytest.mark.parametrize(("before", "skipper", "other"), [([], "Ann", "Bo"), ([Announce()], "Bo", "Ann")])
def test_a_skipped_dare_is_read_out_and_paid_for_and_then_the_round_is_ended(before, skipper, other):
    table = couple(extra_tokens=1).play(*DARE, *before).by(skipper, Skip())
    assert table.view.card.text.startswith("<dare")
    assert (table.tokens(skipper), table.tokens(other), table.moves(skipper)) == (0, 2, [EndRound()])


def test_an_accepted_dare_goes_to_the_end_of_the_round():
    table = couple().play(*DARE, Announce(), Accept())
    assert (table.moves("Bo"), table.tokens("Ann"), table.tokens("Bo")) == ([EndRound()], 0, 0)


def test_above_one_the_counter_drops_by_one_and_the_same_player_goes_again():
    table = couple(spins=[TRIPLE_TRUTH]).play(*SPIN, *TELL)
    assert (table.mover, table.state.counter) == ("Ann", 2)
    assert (table.play(*TRUTH, *TELL).mover, table.state.counter) == ("Ann", 1)


def test_at_one_the_turn_passes_to_the_other_person():
    table = couple().play(*TRUTH, *TELL)
    assert table.mover == "Bo"
    assert table.play(*TRUTH, *TELL).mover == "Ann"


def test_a_player_starts_with_tokens_for_what_they_do_not_have_on():
    table = unready_couple().by("Ann", ConfirmAdult(), SetLimits(), Dress(("trousers", "shirt", "underwear")))
    assert (table.tokens("Ann"), table.player("Ann").wearing) == (5, ("trousers", "shirt", "underwear"))


def test_each_may_start_with_extra_tokens():
    assert [player.tokens for player in couple(extra_tokens=3).state.players] == [3, 3]


@pytest.mark.parametrize(("bo_agrees", "shown"), [(True, "Dishes"), (False, None)])
def test_a_losing_penalty_counts_only_if_both_agree_and_is_shown_on_losing(bo_agrees, shown):
    table = couple(penalty="Dishes").by("Ann", AnswerPenalty(agree=True)).by("Bo", AnswerPenalty(bo_agrees))
    assert table.play(*TRUTH, Skip(), Lose()).view.penalty == shown


@pytest.mark.parametrize(
    ("result", "times"), [(DOUBLE_TRUTH, 2), (DOUBLE_DARE, 2), (TRIPLE_TRUTH, 3), (TRIPLE_DARE, 3)]
)
def test_double_and_triple_multiply_the_cost_and_raise_the_counter_by_one_and_two(result, times):
    table = couple(spins=[result], extra_tokens=3).play(*SPIN)
    assert (table.view.card.kind, table.state.counter) == (result.kind, times)
    assert table.play(Skip()).tokens("Ann") == 3 - times


def test_stripping_an_item_makes_a_token_that_can_be_used_to_skip():
    table = couple().play(*TRUTH).by("Ann", Trade("socks"))
    assert (table.tokens("Ann"), "socks" in table.player("Ann").wearing) == (1, False)
    assert table.play(Skip()).tokens("Bo") == 1


def test_a_required_strip_makes_no_token():
    table = couple(spins=[STRIP]).play(*SPIN, Remove("underwear"))
    assert (table.tokens("Ann"), len(table.player("Ann").wearing), table.mover) == (0, 6, "Bo")


@pytest.mark.parametrize("moves", [[], TRUTH, DARE, [*DARE, Announce()], [*TRUTH, TellTruth()]])
@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_an_item_can_be_stripped_for_a_token_at_any_time(name, moves):
    table = couple().play(*moves)
    phase = table.phase
    assert (table.by(name, Trade("jacket")).tokens(name), table.phase) == (1, phase)


def test_the_wardrobe_is_worth_nine_with_the_two_innermost_worth_two():
    table = couple()
    worths = []
    for garment in ("jacket", "shoes", "socks", "trousers", "shirt", "under-top", "underwear"):
        had = table.tokens("Ann")
        worths.append(table.by("Ann", Trade(garment)).tokens("Ann") - had)
    assert (worths, table.tokens("Ann"), table.player("Ann").wearing) == ([1, 1, 1, 1, 1, 2, 2], 9, ())


def test_a_player_with_nothing_left_who_must_strip_loses():
    table = couple(spins=[STRIP]).by("Ann", *map(Trade, WORTH))
    assert table.winner is None
    assert (table.play(*SPIN).phase, table.winner) == (Over(0, "strip", None), "Bo")


def test_a_player_who_must_pay_and_has_no_token_loses():
    assert couple().play(*TRUTH, Skip(), Lose()).phase == Over(0, "tokens", None)


def test_the_counter_may_reach_six_and_the_player_loses_when_it_would_pass():
    table = couple(spins=[TRIPLE_TRUTH] * 5).play(*[*SPIN, *TELL] * 3, *SPIN)
    assert (table.state.counter, table.winner) == (6, None)
    assert table.play(*TELL, *SPIN).phase == Over(0, "counter", None)
