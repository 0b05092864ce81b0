"""The built-in cards: enough of them, no twins, and none that the card rules forbid by its very words."""

import re
from collections import Counter
from itertools import combinations

import pytest

from daresay.core.cards import GROUP_LEVELS
from daresay.core.topics import TOPICS
from daresay.decks import builtin

DARE, AFTER_DARK = builtin("dare"), builtin("after-dark")
THREE_EVENINGS = {
    "question": 240,
    "dare": 80,
    "double_dare": 38,
    "winner_question": 18,
    "winner_dare": 18,
    "activity": 18,
}


def words(card):
    return set(re.findall(r"[a-z']+", card.text.lower()))


@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_each_dare_level_has_three_evenings_of_its_own_and_a_full_game_with_every_tag_off(level):
    counts = Counter(card.kind for card in DARE if card.level == level)
    untagged = Counter(card.kind for card in DARE if card.level == level and not card.tags)
    for kind, least in THREE_EVENINGS.items():
        assert counts[kind] >= least, kind
        assert untagged[kind] >= least / 3, kind


def test_after_dark_is_even_over_its_levels_and_has_cards_for_the_strictest_limits():
    counts = Counter((card.kind, card.level) for card in AFTER_DARK)
    assert (len(counts), len(set(counts.values()))) == (6, 1)
    assert min(counts.values()) >= 60
    untagged = Counter(card.kind for card in AFTER_DARK if card.level == "sweet" and not card.tags)
    assert min(untagged["truth"], untagged["dare"]) >= 20


def test_tags_are_those_that_players_can_switch_off():
    assert {tag for card in DARE for tag in card.tags} == {"contact", "active", "loud", "props"}
    assert {tag for card in AFTER_DARK for tag in card.tags} == set(TOPICS)


def test_after_dark_tags_follow_from_what_a_card_asks():
    assert sum(card.items > 1 for card in AFTER_DARK) >= 20
    assert sum(card.strip > 0 for card in AFTER_DARK) >= 10
    for card in AFTER_DARK:
        assert "undressing" in card.tags or not card.strip, card.text
        assert "kissing" in card.tags or not words(card) & {"kiss", "kisses", "kissed", "kissing"}, card.text


def test_no_two_cards_are_nearly_the_same():
    assert len({card.id for card in DARE + AFTER_DARK}) == len(DARE + AFTER_DARK)
    worded = [(words(card), card) for card in DARE + AFTER_DARK]
    for (one, first), (two, second) in combinations(worded, 2):
        if first.answer == second.answer:
            assert len(one & two) / len(one | two) < 0.7, (first.text, second.text)


@pytest.mark.parametrize(
    ("cards", "forbidden"),
    [
        (
            [card for card in DARE + AFTER_DARK if not card.answer],
            "stranger strangers alcohol beer wine drunk drink drug drugs money cash coin photo selfie",
        ),
        (DARE, "sex sexy naked strip undress seduce flirt"),
        (AFTER_DARK, "sex naked school teacher child childhood kid kids teen teenage boy girl baby young"),
    ],
    ids=["any game", "Dare!", "After Dark"],
)
def test_no_card_has_a_forbidden_word(cards, forbidden):
    assert [card.text for card in cards if words(card) & set(forbidden.split())] == []
