"""Deck files: each format becomes rows, and one piece of code turns rows into cards."""

from daresay.decks.built_in import builtin
from daresay.decks.limits import MAX_ANSWER, MAX_BYTES, MAX_CARDS, MAX_ITEMS, MAX_SECONDS, MAX_STRIP, MAX_TEXT
from daresay.decks.reader import ENDINGS, read_deck
from daresay.decks.reading import Problem, Reading
from daresay.decks.subprocess_reader import read_deck_apart
from daresay.decks.writer import template, write_csv

__all__ = [
    "ENDINGS",
    "MAX_ANSWER",
    "MAX_BYTES",
    "MAX_CARDS",
    "MAX_ITEMS",
    "MAX_SECONDS",
    "MAX_STRIP",
    "MAX_TEXT",
    "Problem",
    "Reading",
    "builtin",
    "read_deck",
    "read_deck_apart",
    "template",
    "write_csv",
]
