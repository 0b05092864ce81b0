"""The built-in cards of each language but English, and the language of own cards."""

import re
from collections import Counter
from pathlib import Path

import pytest

import daresay.decks
from daresay import locales
from daresay.core.cards import KIND_NAMES, KIND_TITLES, LEVEL_TITLES, RUNGS
from daresay.core.message import words
from daresay.core.topics import IN_PERSON, PERSONAL, SUBJECTS, TOPICS, meant_by, topics_of
from daresay.decks import ImportOptions, builtin, read_deck, write_csv
from daresay.decks.built_in import LANGUAGES
from daresay.games import GAMES
from tests.decks.files import cards, left_out, needed, read, shape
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
    cards = read_deck(table.encode(), "deck.csv", ImportOptions(language="fr")).cards
    assert [each.language for each in cards] == ["fr", "es-MX", "de", "es"]
    assert read_deck(write_csv(cards).encode(), "again.csv").cards == cards
    (problem,) = read_deck(b"kind,text,level,language\ndare,A,kids,Elvish\n", "deck.csv").problems
    assert "“Elvish” is not a language’s tag" in str(problem.message)


def test_a_pasted_list_may_have_spanish_or_german_headings_whose_ratings_are_asked_about():
    pasted = "Verdades:\n1. ¿Qué te da miedo?\nRetos para adultos\n- Salta\nPflicht: Hüpf\n"
    reading = read_deck(pasted.encode(), "list.txt", ImportOptions(level="kids"))
    assert [(each.kind, each.text, each.level) for each in reading.cards] == [
        ("truth", "¿Qué te da miedo?", "kids"),
        ("dare", "Salta", None),
        ("dare", "Hüpf", None),
    ]
    assert [ask.word for ask in reading.asks if ask.needed] == ["adultos"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", [KIND_TITLES, KIND_NAMES])
def test_a_heading_that_is_one_of_our_kinds_is_that_kind_and_gives_the_language(language, names):
    for kind, name in names.items():
        content = f"{words(name, locales.language(language))}\n- Which one? | This"
        assert cards(content, "a.txt", "kind", "language", usual_language="fr") == [(kind, language)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_levels_are_known_in_each_language(language):
    for level, title in LEVEL_TITLES.items():
        content = f"dare,level\nHop,{words(title, locales.language(language))}"
        assert cards(content, "a.csv", "level") == [(level,)]


def test_our_own_kind_as_a_heading():
    kinds = [kind for kind, _ in cards(*shape("our-own-kind-as-a-heading.txt"))]
    assert kinds == ["dare", "never_have_i", "never_have_i"]


def test_the_language_is_the_hosts_or_else_the_headings_or_else_the_usual_one():
    file = shape("spanish-dares-taken-as-english.json")
    assert cards(*file, "language") == [("es",)] * 3
    assert (read(*file).language, read(*file, language="fr").language) == ("es", "fr")
    assert read("kind,text\ndare,Salta", usual_language="es").language == "es"
    assert read("Retos\nSalta\nPflicht\nHüpf", "a.txt").language == "en"
    assert read("dare,language\nSalta,es").language == ""


@pytest.mark.parametrize("document", [{"lang": "de", "dares": ["Hüpf"]}, {"de": {"dares": ["Hüpf"]}}])
def test_a_group_may_say_its_language(document):
    assert cards(document, "", "language") == [("de",)]


def test_german_columns():
    file = shape("german-who-column.csv")
    assert needed(read(*file), "ratings") == ["1", "2"]
    assert cards(*file, "for_", "language", ratings={"1": "sweet", "2": "flirty"}) == [
        (who, "de") for who in ("anyone", "man", "woman", "anyone")
    ]
    content = "Typ;Aufgabe;Für wen;Zeit;Geheimnis\nPflicht;Mime;Männer;30 Sekunden;Hut"
    assert cards(content, "a.csv", "text", "for_", "seconds", "secret") == [("Mime", "man", 30, "Hut")]


def test_spanish_columns_and_a_sheet_of_instructions():
    file = shape("spanish-header-and-instructions.xlsx")
    assert cards(*file, "answer", "difficulty", "language") == [
        ("La oveja", 1, "es"),
        ("Saturno", 2, "es"),
        ("La aceituna", 1, "es"),
    ]
    assert "for notes" in left_out(read(*file))["Cómo se usa"]
    assert list(read(*file).unused) == ["Numero Pregunta", "Fuente"]


def test_levels_go_by_their_everyday_names():
    content = "text,level\na,niños\nb,Kinder\nc,kid\nd,familia\ne,Familie"
    assert cards(content, "a.csv", "level", kind="dare") == [("kids",)] * 3 + [("family",)] * 2
