"""The built-in cards: enough of them, no twins, and none that the card rules forbid by its very words."""

import csv
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import daresay
from daresay.core.cards import GROUP_LEVELS, RUNGS
from daresay.core.topics import IN_PERSON, PERSONAL, SUBJECTS, TOPICS, topics_of
from daresay.decks import builtin

DARE, AFTER_DARK = builtin("dare"), builtin("after-dark")
A_LEVEL = {"dare": 150, "double_dare": 60, "activity": 60, "winner_dare": 18}
GROUP = [card for card in builtin("truth-or-dare") if card.kind != "dare"]
EVERY_CARD = [*DARE, *AFTER_DARK, *GROUP]
QUESTIONS = [card for card in DARE if card.answer]


def words(card):
    return set(re.findall(r"[a-z']+", f"{card.text} {card.secret}".lower()))


@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_each_dare_level_has_enough_of_its_own_and_a_full_game_with_every_tag_off(level):
    counts = Counter(card.kind for card in DARE if card.level == level)
    untagged = Counter(card.kind for card in DARE if card.level == level and not card.tags)
    for kind, least in A_LEVEL.items():
        assert counts[kind] >= least, kind
        assert untagged[kind] >= least / 3, kind


def test_every_rung_has_questions_for_any_table_and_each_has_a_subject():
    counts = Counter((card.kind, card.difficulty) for card in QUESTIONS)
    for_children = Counter((card.kind, card.difficulty) for card in QUESTIONS if card.level == "kids")
    for rung in RUNGS:
        assert counts["question", rung] >= 250, rung
        assert counts["winner_question", rung] >= 10, rung
    for rung in (1, 2, 3):
        assert for_children["question", rung] >= 200, rung
        assert for_children["winner_question", rung] >= 10, rung
    kinds = Counter(card.kind for card in QUESTIONS)
    assert (kinds["question"] >= 1800, kinds["winner_question"] >= 150) == (True, True)
    assert {card.tags for card in QUESTIONS} == {(subject,) for subject in SUBJECTS}


def test_a_third_of_the_kids_dares_are_short_enough_for_the_youngest():
    dares = [card for card in DARE if (card.kind, card.level) == ("dare", "kids")]
    assert sum(len(card.text.split()) <= 12 for card in dares) >= len(dares) / 3


@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_truth_or_dare_has_enough_at_each_level_even_with_every_topic_ruled_out(level):
    counts = Counter(card.kind for card in GROUP if card.level == level)
    untagged = Counter(card.kind for card in GROUP if card.level == level and not card.tags)
    for kind, least in {"truth": 150, "most_likely": 40, "would_you_rather": 40, "never_have_i": 40}.items():
        assert (counts[kind] >= least, untagged[kind] >= least / 3) == (True, True), kind
    assert {tag for card in GROUP for tag in card.tags} == set(PERSONAL)
    assert all(card.answer.count("|") == 1 for card in GROUP if card.kind == "would_you_rather")


def test_after_dark_is_even_over_its_levels_and_has_cards_for_the_strictest_limits():
    counts = Counter((card.kind, card.level) for card in AFTER_DARK if card.kind != "closing")
    assert (len(counts), len(set(counts.values()))) == (6, 1)
    assert min(counts.values()) >= 90
    assert sum(card.kind == "closing" for card in AFTER_DARK) >= 20
    untagged = Counter(card.kind for card in AFTER_DARK if card.level == "sweet" and not card.tags)
    assert min(untagged["truth"], untagged["dare"], 3 * untagged["closing"]) >= 20


def test_tags_are_those_that_players_can_switch_off_and_cover_what_the_words_name():
    needs = {"contact", "active", "loud", "props", IN_PERSON}
    assert {tag for card in DARE if not card.answer for tag in card.tags} == needs | PERSONAL.keys()
    assert {tag for card in AFTER_DARK for tag in card.tags} == set(TOPICS)
    for cards, offered in ((DARE, needs), (AFTER_DARK, TOPICS.keys())):
        assert [card.text for card in cards if offered & topics_of(card) - set(card.tags)] == []


def test_after_dark_tags_follow_from_what_a_card_asks():
    assert sum(card.items > 1 for card in AFTER_DARK) >= 20
    assert sum(card.strip > 0 for card in AFTER_DARK) >= 10
    for card in AFTER_DARK:
        assert "undressing" in card.tags or not card.strip, card.text
        assert "kissing" in card.tags or not words(card) & {"kiss", "kisses", "kissed", "kissing"}, card.text


def test_no_two_cards_are_nearly_the_same():
    assert len({card.id for card in EVERY_CARD}) == len(EVERY_CARD)
    by_answer = {}
    for card in EVERY_CARD:
        by_answer.setdefault(card.answer, []).append((words(card), card))
    for worded in by_answer.values():
        for (one, first), (two, second) in combinations(worded, 2):
            assert len(one & two) / len(one | two) < 0.7, (first.text, second.text)


@pytest.mark.parametrize(
    ("cards", "forbidden"),
    [
        (
            [card for card in EVERY_CARD if "question" not in card.kind],
            "stranger strangers alcohol beer wine drunk drink drug drugs money cash coin photo selfie",
        ),
        ([*DARE, *GROUP], "sex sexy naked strip undress seduce flirt"),
        (AFTER_DARK, "sex naked school teacher child childhood kid kids teen teenage boy girl baby young"),
    ],
    ids=["any game", "Dare!", "After Dark"],
)
def test_no_card_has_a_forbidden_word(cards, forbidden):
    assert [card.text for card in cards if words(card) & set(forbidden.split())] == []


def test_every_row_of_the_built_in_files_is_a_card_that_some_game_plays():
    files = (Path(daresay.__file__).parent / "decks/builtin/en").glob("*.csv")
    rows = [
        row for file in files for row in csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    ]
    assert len(rows) == len(EVERY_CARD)
