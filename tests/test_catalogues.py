"""Every catalogue has every sentence, no other, and the same blanks. `scripts/translate` updates one."""

import re
from collections import Counter

import pytest
from babel.messages.catalog import Catalog

from daresay.locales import SPOKEN, catalogue
from tests.support.languages import sentences

BLANK = re.compile(r"\{[^{}]*\}|%\(\w+\)s|</?\w+[^>]*>")


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def faults(source, translated):
    def by_sentence(entries):
        return {tuple(forms(entry.id)): entry for entry in entries if entry.id}

    wanted, given = by_sentence(source), by_sentence(translated)
    found = [("stale", *id) for id in given.keys() - wanted.keys()]
    for id, entry in wanted.items():
        own = given.get(id)
        if own is None or own.fuzzy or not all(forms(own.string)):
            found.append(("missing", *id))
        elif {file for file, _ in own.locations} != {file for file, _ in entry.locations}:
            found.append(("moved", *id))  # translators are told where a sentence is used
        elif any(set(BLANK.findall(form)) != set(BLANK.findall(id[-1])) for form in forms(own.string)):
            found.append(("blanks", *id))
    return found


@pytest.mark.parametrize("language", SPOKEN[1:])
def test_a_catalogue_is_whole_and_current(language):
    assert faults(sentences(), catalogue(language)) == []


def test_spanish_and_german_are_spoken():
    assert {"en", "es", "de"} <= set(SPOKEN)


def test_each_kind_of_fault_is_found():
    source, translated = Catalog(), Catalog("es")
    for sentence in ("Gone {a}", "Empty", "Hi {name}", "Moved", "Unsure", "Good {name}"):
        source.add(sentence, locations=[("a.js", None)])
    for sentence, words in (
        ("Old", "Vieja"),
        ("Empty", ""),
        ("Hi {name}", "Hola {nombre}"),
        ("Good {name}", "{name} sí"),
    ):
        translated.add(sentence, words, [("a.js", None)])
    translated.add("Moved", "Movida", [("b.js", None)])
    translated.add("Unsure", "Quizá", [("a.js", None)], flags=["fuzzy"])
    assert Counter(kind for kind, _ in faults(source, translated)) == {
        "stale": 1,
        "missing": 3,
        "blanks": 1,
        "moved": 1,
    }
