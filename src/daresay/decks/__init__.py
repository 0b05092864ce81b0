"""Deck files. Whatever its format, a file becomes rows, its columns get roles, and that makes cards."""

from daresay.decks.built_in import builtin
from daresay.decks.export import write_csv
from daresay.decks.from_file import ENDINGS, read_deck
from daresay.decks.limits import MAX_BYTES
from daresay.decks.options import ImportOptions
from daresay.decks.outcome import Reading

__all__ = ["ENDINGS", "MAX_BYTES", "ImportOptions", "Reading", "builtin", "read_deck", "write_csv"]
