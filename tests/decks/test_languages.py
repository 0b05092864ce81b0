"""The built-in cards of each language but English, and the language of own cards."""

import re
from collections import Counter
from pathlib import Path

import pytest

import daresay.decks
from daresay.core.cards import RUNGS
from daresay.core.topics import IN_PERSON, PERSONAL, SUBJECTS, TOPICS, meant_by, topics_of
from daresay.decks import Mapping, builtin, read_deck, write_csv
from daresay.decks.built_in import LANGUAGES
from daresay.games import GAMES
from tests.support.cards import card

OTHERS = [language for language in LANGUAGES if language != "en"]
FOR_FIVE_EVENINGS = {
    "dare": {
        "question": 600,
        "winner_question": 60,
        "dare": 180,
        "double_dare": 60,
        "winner_dare": 24,
        "activity": 180,
    },
    "truth-or-dare": {"truth": 360, "most_likely": 45, "would_you_rather": 45, "never_have_i": 45},
    "after-dark": {"truth": 120, "dare": 120, "closing": 20},
}


@pytest.mark.parametrize("language", ["es", "de"])
@pytest.mark.parametrize("game", FOR_FIVE_EVENINGS)
def test_there_are_enough_of_each_kind_at_every_level(game, language):
    cards = builtin(game, language)
    assert {each.language for each in cards} == {language}
    assert len({each.id for each in cards}) == len(cards)
    counts = Counter((each.kind, each.difficulty or each.level) for each in cards)
    for kind, least in FOR_FIVE_EVENINGS[game].items():
        steps = RUNGS if "question" in kind else GAMES[game].cards.levels
        assert min(counts[kind, step] for step in steps) >= least / len(steps), kind


@pytest.mark.parametrize("language", OTHERS)
def test_the_files_are_sound_and_their_tags_cover_what_their_words_name(language):
    for file in (Path(daresay.decks.__file__).parent / "builtin" / language).glob("*.csv"):
        assert read_deck(file.read_bytes(), file.name).problems == []
    needs = {"contact", "active", "loud", "props", IN_PERSON}
    for_groups = needs | PERSONAL.keys()
    for game, offered in (("dare", for_groups), ("after-dark", TOPICS.keys())):
        cards = builtin(game, language)
        assert [each.text for each in cards if offered & topics_of(each) - set(each.tags)] == []
        assert {tag for each in cards for tag in each.tags} <= {*offered, *SUBJECTS}
        blanks = {blank for each in cards for blank in re.findall(r"\{\w*\}", each.text + each.secret)}
        assert blanks <= {"{player}", "{other}"}


def test_a_language_with_no_cards_gets_english_ones_and_a_region_its_languages():
    assert builtin("dare", "eo") == builtin("dare") != builtin("dare", "es-MX") == builtin("dare", "es")


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Dale un BESO a {other}.", {"kissing", "contact", "romance"}),
        ("Quítate una prenda.", {"undressing"}),
        ("Zieh nach einem Kuss dein Hemd aus.", {"undressing", "kissing", "contact", "romance"}),
        ("Gib {other} eine Nackenmassage.", {"massage", "contact"}),
        ("Lies die Karte laut vor.", set()),
        ("Te toca contar algo del año pasado.", set()),
    ],
)
def test_an_untagged_card_has_the_topics_that_it_names_whatever_language_it_claims(text, topics):
    assert topics_of(card("dare", text)) - {IN_PERSON} == topics


def test_so_does_a_tag():
    assert {"kissing", "loud", "past"} <= meant_by(["Besos", "laut", "relaciones-pasadas"])


def test_a_cards_language_is_its_own_or_else_the_files_and_comes_back_from_an_export():
    table = (
        "kind,text,level,Language\ndare,A,kids,\ndare,B,kids,ES_mx\ndare,C,kids,German\ndare,D,kids,español\n"
    )
    cards = read_deck(table.encode(), "deck.csv", Mapping(language="fr")).cards
    assert [each.language for each in cards] == ["fr", "es-MX", "de", "es"]
    assert read_deck(write_csv(cards).encode(), "again.csv").cards == cards
    (problem,) = read_deck(b"kind,text,level,language\ndare,A,kids,Elvish\n", "deck.csv").problems
    assert "“Elvish” is not a language’s tag" in str(problem.message)


def test_a_pasted_list_may_have_spanish_or_german_headings_whose_ratings_are_asked_about():
    pasted = "Verdades:\n1. ¿Qué te da miedo?\nRetos para adultos\n- Salta\nPflicht: Hüpf\n"
    reading = read_deck(pasted.encode(), "list.txt", Mapping(level="kids"))
    assert [(each.kind, each.text, each.level) for each in reading.cards] == [
        ("truth", "¿Qué te da miedo?", "kids"),
        ("dare", "Salta", None),
        ("dare", "Hüpf", None),
    ]
    assert [ask.word for ask in reading.asks if ask.needed] == ["adultos"]
