"""Multiple choice. The choices stay with the question, since some questions make no sense without them."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase
from typing import Literal

from daresay.decks.layout import Layout, layout_of
from daresay.decks.rows import BadRow, Row
from daresay.decks.text import clean, quoted

# The ways in which an answer can point at a choice.
Way = Literal["text", "letter", "from_one", "from_zero"]

_POINTER = r"(?:(?:answer|option|choice)[ _]?)?([0-9]{1,2}|[a-z])(?:\.0|[.)])?"
_POINTERS = re.compile(rf"{_POINTER}(?:(?:\s*[,;]\s*|\s+){_POINTER})*")
_MARK = re.compile(_POINTER)
_SAYS_NUMBER = re.compile(r"#|\(s\)|number|index", re.IGNORECASE)


def usual_ways(rows: Iterable[Row]) -> Counter[Way]:
    """How many rows each way fits. Alone, "2" could be a choice's text, the second choice or the third."""
    ways: Counter[Way] = Counter()
    for row in rows:
        layout = layout_of(row.columns)
        if "choice" in layout.places:
            ways.update(_meanings(row, layout, layout.value(row, "answer")).keys())
    return ways


def with_choices(text: str, answer: str, row: Row, layout: Layout, ways: Counter[Way]) -> tuple[str, str]:
    """The question with any choices that its row offers, and the answer in words."""
    if wrong := [choice for choice in layout.values(row, "wrong") if choice]:
        if {"correct_answer", "incorrect_answers"} <= set(row.columns):  # Open Trivia DB sends HTML
            text, answer, *wrong = (clean(html.unescape(words)) or words for words in (text, answer, *wrong))
        # Sorted, so that its place does not give the answer away.
        return _offer(text, sorted([answer, *wrong], key=str.casefold)), answer
    if choices := [choice for choice in layout.values(row, "choice") if choice]:
        return _offer(text, choices), _chosen(row, layout, answer, ways)
    return text, answer


def _offer(text: str, choices: list[str]) -> str:
    if len(choices) == 1:
        return text
    if len(choices) > len(ascii_uppercase):
        raise BadRow(f"A question can have at most {len(ascii_uppercase)} choices.")
    if {choice.lower() for choice in choices} == {"true", "false"}:
        return text if "true or false" in text.lower() else f"True or false? {text}"
    return "\n".join([text, *map("{}) {}".format, ascii_uppercase, choices)])


def _chosen(row: Row, layout: Layout, answer: str, ways: Counter[Way]) -> str:
    meanings = _meanings(row, layout, answer)
    if not meanings:
        raise BadRow(f"The answer {quoted(answer)} is not one of the choices.")
    best = max(ways[way] for way in meanings)
    likely = {meaning for way, meaning in meanings.items() if ways[way] == best}
    if len(likely) > 1:
        readings = " or ".join(map(quoted, sorted(likely)))
        raise BadRow(f"The answer {quoted(answer)} could mean {readings}. Give the choice's letter instead.")
    return likely.pop()


def _meanings(row: Row, layout: Layout, answer: str) -> dict[Way, str]:
    if not answer:
        return {}
    choices = layout.values(row, "choice")
    header = row.columns[layout.places["answer"][0]]
    pointed = _pointed_at(choices, answer.lower())
    if len(layout.places["choice"]) > 1:  # columns carry their own numbers
        pointed.pop("from_zero", None)
    elif "index" in header.lower() and "from_zero" in pointed:
        pointed.pop("from_one", None)
    if answer.casefold() in map(str.casefold, choices) and not (pointed and _SAYS_NUMBER.search(header)):
        pointed["text"] = answer
    return pointed


def _pointed_at(choices: list[str], answer: str) -> dict[Way, str]:
    if not _POINTERS.fullmatch(answer):
        return {}
    marks = _MARK.findall(answer)
    places: dict[Way, list[int]]
    if all(mark.isdigit() for mark in marks):
        places = {"from_one": [int(mark) - 1 for mark in marks], "from_zero": [int(mark) for mark in marks]}
    else:
        places = {"letter": [ascii_lowercase.find(mark) for mark in marks]}
    return {
        way: " / ".join(choices[place] for place in picked)
        for way, picked in places.items()
        if all(0 <= place < len(choices) and choices[place] for place in picked)
    }
