"""Where the rulebook is silent."""

from collections import Counter

import pytest

from daresay.core.match import new_match
from daresay.core.refusal import Refused
from daresay.games.after_dark import AFTER_DARK
from daresay.games.after_dark.actions import (
    Accept,
    Announce,
    Choose,
    DrawAnother,
    EndRound,
    Lose,
    Play,
    Remove,
    Skip,
    TellTruth,
    Trade,
)
from daresay.games.after_dark.selector import DOUBLE_DARE, DOUBLE_TRUTH, STRIP, TRIPLE_TRUTH, WHEEL
from daresay.games.after_dark.selector import TRUTH as PLAIN_TRUTH
from daresay.games.after_dark.state import WORTH, Over
from tests.support.cards import after_dark_cards, card
from tests.support.tables import couple

TRUTH, DARE, SPIN = ([Choose(pick), Play()] for pick in ("truth", "dare", "selector"))
TELL = [TellTruth(), EndRound()]


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Bo", "Cy"]])
def test_the_game_takes_exactly_two(names):
    with pytest.raises(Refused, match="exactly 2"):
        new_match(AFTER_DARK, names, after_dark_cards())


def test_the_first_player_is_drawn_at_random():
    assert {
        new_match(AFTER_DARK, "AB", after_dark_cards(1), seed=seed).state.mover for seed in range(12)
    } == {0, 1}


def test_the_wheel_has_twenty_slices():
    assert Counter((result.kind, result.times) for result in WHEEL) == {
        ("truth", 1): 4,
        ("dare", 1): 4,
        ("truth", 2): 2,
        ("dare", 2): 2,
        ("truth", 3): 1,
        ("dare", 3): 1,
        ("strip", 1): 6,
    }


@pytest.mark.parametrize("kind", ["truth", "dare"])
def test_naming_a_kind_gives_exactly_that(kind):
    table = couple().play(Choose(kind), Play())
    assert (table.view.card.kind, table.view.card.times, table.state.counter) == (kind, 1, 1)


def test_the_partner_is_the_one_dared():
    cards = [card(kind, "{player} winks at {other}", level="sweet") for kind in ("truth", "dare")]
    assert couple(cards=cards).play(*DARE, Announce()).view.card.text == "Bo winks at Ann"


def test_the_price_is_the_items_times_the_multiplier_and_the_button_shows_it():
    table = couple(spins=[TRIPLE_TRUTH], cards=after_dark_cards(items=2), extra_tokens=6).play(*SPIN)
    assert str(table.label("Ann", Skip()).stake) == "6 tokens"
    assert table.play(Skip()).tokens("Bo") == 12


def test_the_counter_rises_even_if_the_card_is_skipped():
    table = couple(spins=[TRIPLE_TRUTH], extra_tokens=3).play(*SPIN, Skip())
    assert (table.mover, table.state.counter) == ("Ann", 2)


def test_a_strip_takes_a_garment_of_the_players_choice_and_cannot_be_bought_off():
    assert couple(spins=[STRIP], extra_tokens=9).play(*SPIN).moves("Ann") == [
        Remove(garment) for garment in WORTH
    ]


def test_a_strip_that_is_showing_is_settled_before_any_trade():
    table = couple(spins=[STRIP]).play(*SPIN)
    assert not table.may("Ann", Trade("socks"))
    assert table.play(Remove("jacket")).may("Ann", Trade("socks"))


def test_a_dare_takes_its_garments_from_whoever_accepts_it_whatever_the_multiplier():
    table = couple(spins=[DOUBLE_DARE], cards=after_dark_cards(strip=2)).play(*SPIN, Announce(), Accept())
    table.by("Bo", Remove("socks"), Remove("underwear"))
    assert (len(table.player("Bo").wearing), table.tokens("Bo"), table.moves("Bo")) == (5, 0, [EndRound()])


def test_a_dare_that_takes_more_than_is_left_warns_and_then_loses():
    table = couple(cards=after_dark_cards(strip=2)).put("Bo", wearing=("shirt",)).play(*DARE, Announce())
    assert "lose the game" in str(table.label("Bo", Accept()).warning)
    assert table.play(Accept()).phase == Over(1, "strip", None)


def test_a_spin_that_could_lose_the_game_says_so():
    table = (
        couple(spins=[TRIPLE_TRUTH] * 4).put("Ann", wearing=()).play(*[*SPIN, *TELL] * 4, Choose("selector"))
    )
    assert str(table.label("Ann", Play()).stake) == "a Strip or Triple loses you the game"


def test_a_player_who_is_short_may_trade_or_go_ahead_or_lose_and_nothing_is_traded_for_them():
    def short():
        return couple(spins=[DOUBLE_TRUTH]).play(*SPIN, Skip())

    assert (short().moves("Ann"), short().player("Ann").wearing) == ([TellTruth(), Lose()], tuple(WORTH))
    assert short().label("Ann", Lose()).warning
    assert short().by("Ann", Trade("socks")).moves("Ann") == [TellTruth(), Lose()]
    assert short().by("Ann", Trade("underwear"), Skip()).tokens("Bo") == 2
    assert short().play(*TELL).winner is None


def test_drawing_another_keeps_the_kind_multiplier_and_counter_and_the_card_stays_out():
    table = couple(spins=[DOUBLE_TRUTH], cards=after_dark_cards(2)).play(*SPIN)
    thrown = table.phase.card
    table.by("Bo", DrawAnother())
    assert (table.view.card.kind, table.view.card.times, table.state.counter) == ("truth", 2, 2)
    for _ in range(5):
        assert table.phase.card != thrown
        table.play(*TELL, *TRUTH)


def test_only_a_player_who_can_see_a_card_may_draw_another():
    table = couple().play(*DARE)
    assert (table.may("Ann", DrawAnother()), table.may("Bo", DrawAnother())) == (True, False)
    table.play(Announce()).by("Bo", DrawAnother())
    assert (table.view.card.text, table.moves("Ann")) == (None, [Announce(), Skip()])


def test_at_the_open_pace_the_choice_is_always_free():
    assert couple().play(*[*TRUTH, *TELL] * 2).moves("Ann") == [
        Play(),
        *map(Choose, ("truth", "dare", "selector")),
    ]


def test_at_the_steady_pace_a_named_round_is_followed_by_that_players_spin():
    table = couple(pace="steady", spins=[PLAIN_TRUTH] * 2).play(*TRUTH, *TELL)
    assert len(table.moves("Bo")) == 3
    assert (table.play(*TRUTH, *TELL).moves("Ann"), table.view.pick) == ([Play()], "selector")
    assert len(table.play(*[Play(), *TELL] * 2).moves("Ann")) == 4


def test_at_the_quick_pace_it_is_always_the_selector():
    table = couple(pace="quick")
    assert (table.moves("Ann"), table.view.pick) == ([Play()], "selector")


@pytest.mark.parametrize("removed", [["socks"], ["socks", "shirt"]])
def test_drawing_another_gives_back_the_garments_that_the_dare_took(removed):
    table = couple(cards=after_dark_cards(strip=2)).play(*DARE, Announce(), Accept(), *map(Remove, removed))
    assert table.by("Bo", DrawAnother()).player("Bo").wearing == tuple(WORTH)
