"""What every format is turned into."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from daresay.core.message import Message, say
from daresay.decks.headings import Heading, adult_sign

Fields = dict[str, str]  # a card as text, by our own columns
Cells = dict[str, str | list[str]]

BETWEEN = " / "  # joins several values, such as a question's right answers

HEADER = say("The names of the columns.")
HEADING = say("A heading.")
NOTE = say("A title or a note.")
SIGN = say("A sign that cards are for adults.")
REMARK = say("A warning that cards are for adults.")


class Row(Struct, gc=False):
    """One entry of a file, in its own words. A cell may hold a list, and a blank one need not be here."""

    number: int
    cells: Cells
    under: Heading = Heading()
    sheet: str = ""
    line: str = ""  # the whole of it, for a line of a list or a row that is left out
    left_out: Message | None = None
    flaw: Message | None = None
    is_fact: bool = False  # a key that speaks for the cards on both sides of it
    is_typed: bool = False  # as a line of a text file, in which <b> is only text

    def values(self, *columns: str) -> list[str]:
        """What it holds in these columns, blanks included, with lists spread out."""
        values: list[str] = []
        for column in columns:
            cell = self.cells.get(column, "")
            values += [cell] if isinstance(cell, str) else cell
        return values

    def text(self, *columns: str, between: str = BETWEEN) -> str:
        cell = self.cells.get(columns[0], "") if len(columns) == 1 else self.values(*columns)
        return cell if isinstance(cell, str) else between.join(filter(None, cell))


def with_comments(rows: Iterable[Row], comments: list[tuple[int, str]]) -> Iterator[Row]:
    """Comments speak for the card in their row or, if there is none, for the cards down to the next such."""
    notes = [Row(number, {}, line=comment, left_out=NOTE) for number, comment in comments]
    signs = {number: sign for number, comment in comments if (sign := adult_sign(comment))}
    merged = sorted([*notes, *rows], key=lambda row: row.number)
    apart = {note.number for note in notes} - {row.number for row in merged if not row.left_out}
    above = waiting = ""
    for row in merged:
        if row.number in apart:
            above = waiting = signs.get(row.number, waiting)
        elif not row.left_out:
            row.under = row.under.within(Heading(rating=above, adult=signs.get(row.number, "")))
            waiting = ""
        yield row


class BadRow(Exception):
    """A row cannot be a card. It is raised with a `Message` for the person who can mend it."""

    def __init__(self, why: Message, field: str = "text") -> None:
        self.why, self.field = why, field


class LeftOut(Exception):
    """A row is not meant to be a card. It is raised with a `Message` that says why."""
