"""Deck files. Whatever its format, a file becomes rows, the rows get a mapping, and that makes cards."""

from daresay.decks.built_in import builtin
from daresay.decks.export import write_csv
from daresay.decks.limits import MAX_BYTES, MAX_CARDS
from daresay.decks.reader import ENDINGS, read_deck
from daresay.decks.reading import Mapping, Reading

__all__ = ["ENDINGS", "MAX_BYTES", "MAX_CARDS", "Mapping", "Reading", "builtin", "read_deck", "write_csv"]
