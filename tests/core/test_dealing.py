import pytest

from daresay.core.chance import Dealer, Luck, Place
from daresay.core.packs import Packs, Selection
from daresay.core.refusal import Refused
from tests.support.cards import card

DARES = [card("dare", f"Dare {n}") for n in range(20)]
ONLY_DARES = Selection(("dare",), ("kids", "family"), frozenset())


def luck(cards=DARES, seed="seed", seen=None):
    return Luck(Dealer(Packs(cards, ONLY_DARES), seed, seen), Place({}, {}, ()))


def test_no_card_comes_twice_until_the_pack_runs_out_and_is_reshuffled():
    dealing = luck()
    first = [dealing.draw("dare") for _ in DARES]
    assert set(first) == set(DARES)
    assert dealing.reshuffled == []
    second = [dealing.draw("dare") for _ in DARES]
    assert dealing.reshuffled == ["dare"]
    assert set(second) == set(DARES)
    assert second != first


def test_every_card_is_about_as_likely_to_come_first():
    firsts = [luck(DARES[:4], seed=str(seed)).draw("dare") for seed in range(2000)]
    assert all(430 < firsts.count(dare) < 570 for dare in DARES[:4])


def test_unseen_cards_come_first_and_then_the_least_seen():
    seen = {dare.id: 2 for dare in DARES[:5]} | {dare.id: 1 for dare in DARES[5:12]}
    dealing = luck(seen=seen)
    assert [seen.get(dealing.draw("dare").id, 0) for _ in DARES] == [0] * 8 + [1] * 7 + [2] * 5


def test_a_game_goes_on_with_the_same_cards_after_it_is_reopened():
    dealing = luck()
    for _ in range(27):
        dealing.draw("dare")
    reopened = Luck(Dealer(Packs(DARES, ONLY_DARES), "seed"), dealing.place)
    assert [reopened.draw("dare") for _ in DARES] == [dealing.draw("dare") for _ in DARES]


def test_a_card_that_does_not_fit_one_player_waits_for_the_next():
    dealing = luck()
    odd = set(DARES[1::2])
    drawn = [dealing.draw("dare", fits=odd.__contains__) for _ in odd]
    drawn += [dealing.draw("dare") for _ in range(10)]
    assert set(drawn) == set(DARES)
    assert dealing.reshuffled == []


def test_with_no_card_allowed_nothing_is_drawn_and_nothing_is_used_up():
    dealing = luck()
    assert dealing.draw("dare", allowed=lambda _: False) is None
    assert dealing.place == Place({}, {}, ())


def test_a_card_in_two_decks_is_dealt_once_with_the_stricter_rating():
    twins = [card("dare", "Hop  about"), card("dare", "hop about", level="family", tags=("active",))]
    (merged,) = Packs(twins, ONLY_DARES).by_kind["dare"]
    assert (merged.level, merged.tags) == ("family", ("active",))


def test_an_unrated_card_or_another_games_is_never_dealt():
    cards = [card("dare", "Unrated", level=None), card("dare", "Adult", level="sweet"), DARES[0]]
    assert Packs(cards, ONLY_DARES).by_kind["dare"] == (DARES[0],)


def test_a_set_up_that_lacks_kinds_says_which():
    with pytest.raises(Refused, match="no questions, no Double Dares"):
        Packs(DARES, Selection(("question", "dare", "double_dare"), ("kids",), frozenset()))


def test_only_the_two_names_are_filled_in_and_only_once():
    text = card("dare", "{player} bows to {other} {0} {} {name}").read("{other}", "\\1")
    assert text == "{other} bows to \\1 {0} {} {name}"
