"""What every format is turned into."""

from collections.abc import Sequence

from msgspec import Struct

from daresay.decks.headings import Heading

Cell = str | list[str]

_TOO_WIDE = "This row has more cells than the header. Put quotes round any text that holds the separator."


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


def table_row(number: int, columns: tuple[str, ...], cells: Sequence[str], under: Heading) -> Row:
    missing = len(columns) - len(cells)
    if missing > 0:
        return Row(number, columns, [*cells, *[""] * missing], under)
    return Row(
        number, columns, cells, under, flaw=_TOO_WIDE if "".join(cells[len(columns) :]).strip() else ""
    )


class BadRow(Exception):
    """A row cannot be a card. It is raised with a sentence for the person who can mend it."""
