"""What every format is turned into."""

from collections.abc import Sequence

from msgspec import Struct

from daresay.decks.headings import Heading

Cell = str | list[str]


class Row(Struct, gc=False):
    """One entry of a file, in the file's own words.

    `under` is what the headings above it said, and `flaw` why its format could make no sense of it.
    """

    number: int
    columns: tuple[str, ...]
    cells: Sequence[Cell]
    under: Heading
    sheet: str = ""
    flaw: str = ""


class BadRow(Exception):
    """A row cannot be a card. It is raised with a sentence for the person who can mend it."""
