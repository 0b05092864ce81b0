import pytest

from daresay.core.cards import CardSet
from daresay.core.chance import NO_DRAWS, Dealer, Luck
from daresay.core.dealing import Wanted
from daresay.core.packs import Packs, Selection
from daresay.core.refusal import Refused
from tests.support.cards import card

DARES = [card("dare", f"Dare {n}") for n in range(20)]
ONLY_DARES = CardSet(("dare",), ("kids", "family", "party"))
FAMILY = Selection(("kids", "family"), frozenset())
PARTY = Selection(ONLY_DARES.levels, frozenset())


def luck(cards=DARES, seed="seed", seen=None, struck=(), **more):
    return Luck(Dealer(Packs(ONLY_DARES, cards, **more), seed, seen, struck), NO_DRAWS)


def deal(dealing, count, selection=FAMILY, **how):
    return [dealing.draw("dare", selection, Wanted(**how)) for _ in range(count)]


def dares(name, count, level):
    return [card("dare", f"{name} {level} {n}", level=level) for n in range(count)]


def test_no_card_comes_twice_until_the_pack_runs_out_and_is_reshuffled():
    dealing = luck()
    first = deal(dealing, 20)
    assert set(first) == set(DARES)
    assert dealing.reshuffled == []
    second = deal(dealing, 20)
    assert dealing.reshuffled == ["dare"]
    assert set(second) == set(DARES)
    assert second != first


def test_a_reshuffle_never_deals_the_same_card_twice_running():
    dealt = deal(luck(DARES[:2]), 40)
    assert dealt[::2] == [dealt[0]] * 20


def test_every_card_is_about_as_likely_to_come_first():
    firsts = [luck(DARES[:4], seed=str(seed)).draw("dare", FAMILY) for seed in range(2000)]
    assert all(430 < firsts.count(dare) < 570 for dare in DARES[:4])


def test_unseen_cards_come_first_and_then_the_least_seen():
    seen = {dare.id: 2 for dare in DARES[:5]} | {dare.id: 1 for dare in DARES[5:12]}
    assert [seen.get(dare.id, 0) for dare in deal(luck(seen=seen), 20)] == [0] * 8 + [1] * 7 + [2] * 5


def test_a_game_goes_on_with_the_same_cards_after_it_is_reopened():
    dealing = luck()
    deal(dealing, 27)
    reopened = Luck(Dealer(Packs(ONLY_DARES, DARES), "seed"), dealing.draws)
    assert deal(reopened, 20) == deal(dealing, 20)


def test_no_card_comes_twice_even_if_other_games_are_played_or_erased_meanwhile():
    dealing = luck(seen={dare.id: 1 for dare in DARES[:10]})
    first = deal(dealing, 12)
    assert set(first + deal(Luck(Dealer(dealing.packs, "seed"), dealing.draws), 8)) == set(DARES)


def test_a_card_that_does_not_fit_one_player_waits_for_the_next():
    dealing = luck()
    drawn = deal(dealing, 10, suits=set(DARES[1::2]).__contains__) + deal(dealing, 10)
    assert set(drawn) == set(DARES)
    assert dealing.reshuffled == []


def test_with_no_card_allowed_nothing_is_drawn_and_nothing_is_used_up():
    dealing = luck()
    assert deal(dealing, 1, suits=lambda _: False) == [None]
    assert dealing.draws == NO_DRAWS


def test_a_draw_that_nothing_suits_looks_at_each_card_only_a_few_times():
    looks = []
    deal(luck(dares("Own", 5000, "kids")), 1, suits=looks.append)
    assert 5000 <= len(looks) < 7 * 5000


def test_a_struck_card_is_never_dealt():
    assert set(deal(luck(struck={dare.id for dare in DARES[2:]}), 10)) == set(DARES[:2])


@pytest.mark.parametrize("seed", "abc")
def test_at_least_seven_in_ten_are_of_the_tables_level_from_the_first_card_on(seed):
    built_in = [dare for level in PARTY.levels for dare in dares("Built-in", 60, level)]
    levels = [dare.level for dare in deal(luck([], seed, built_in=built_in), 70, PARTY)]
    assert all(levels[:count].count("party") >= 0.7 * count for count in range(1, 71))
    assert set(levels) == set(PARTY.levels)


@pytest.mark.parametrize("level", ["kids", "party"])
def test_at_least_one_in_three_is_the_hosts_own_while_they_have_unseen_ones(level):
    own = dares("Own", 5, level)
    dealt = deal(luck(own, built_in=dares("Built-in", 300, "party")), 40, PARTY)
    assert all(sum(dare in own for dare in dealt[:count]) >= count / 3 for count in range(1, 16))
    assert len(set(dealt)) == 40


def test_a_kind_that_the_chosen_decks_lack_at_this_level_comes_from_the_spare_one():
    own, spare = dares("Own", 2, "party"), dares("Spare", 2, "kids")
    dealing = luck(own, spare=spare)
    assert (dealing.packs.borrowed(PARTY), set(deal(dealing, 9, PARTY))) == ([], set(own))
    assert (dealing.packs.borrowed(FAMILY), set(deal(dealing, 9, FAMILY))) == (["dare"], set(spare))


def test_a_card_in_two_decks_is_dealt_once_with_the_stricter_rating():
    twins = [card("dare", "Hop  about"), card("dare", "hop about", level="family", tags=("active",))]
    (merged,) = Packs(ONLY_DARES, twins).by_kind["dare"].cards
    assert (merged.level, merged.tags) == ("family", ("active",))


def test_an_unrated_card_or_another_games_is_never_dealt():
    cards = [card("dare", "Unrated", level=None), card("dare", "Adult", level="sweet"), DARES[0]]
    assert set(deal(luck(cards), 5)) == {DARES[0]}


def test_a_set_up_that_lacks_kinds_says_which():
    with pytest.raises(Refused, match="no questions or Double Dares"):
        Packs(CardSet(("question", "dare", "double_dare"), ("kids",)), DARES).borrowed(FAMILY)


def test_only_the_two_names_are_filled_in_and_only_once():
    text = card("dare", "{player} bows to {other} {0} {} {name}").read("{other}", "\\1")
    assert text == "{other} bows to \\1 {0} {} {name}"


def test_own_cards_that_earlier_games_have_all_had_still_come_round_now_and_then():
    own = dares("Own", 5, "party")
    dealing = luck(own, seen={dare.id: 1 for dare in own}, built_in=dares("Built-in", 300, "party"))
    assert sum(dare in own for dare in deal(dealing, 18, PARTY)) == 2
