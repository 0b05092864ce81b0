"""What every format is turned into."""

from msgspec import Struct

from daresay.core.message import Message, say
from daresay.decks.headings import Heading

Fields = dict[str, str]  # a card as text, by our own columns
Cells = dict[str, str | list[str]]

BETWEEN = " / "  # joins several values, such as a question's right answers

HEADER = say("The names of the columns.")
HEADING = say("A heading.")
NOTE = say("A title or a note.")


class Row(Struct, gc=False):
    """One entry of a file, in its own words. A cell may hold a list, and a blank one need not be here."""

    number: int
    cells: Cells
    under: Heading = Heading()
    sheet: str = ""
    line: str = ""  # the whole of it, for a line of a list or a row that is left out
    left_out: Message | None = None
    flaw: Message | None = None
    is_typed: bool = False  # as a line of a text file, in which <b> is only text

    def values(self, *columns: str) -> list[str]:
        """What it holds in these columns, blanks included, with lists spread out."""
        cells = [self.cells.get(column, "") for column in columns]
        return [value for cell in cells for value in ([cell] if isinstance(cell, str) else cell)]

    def text(self, *columns: str, between: str = BETWEEN) -> str:
        return between.join(filter(None, self.values(*columns)))


class BadRow(Exception):
    """A row cannot be a card. It is raised with a `Message` for the person who can mend it."""


class LeftOut(Exception):
    """A row is not meant to be a card. It is raised with a `Message` that says why."""
