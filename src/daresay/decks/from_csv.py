"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from daresay.core.refusal import Refused
from daresay.decks.formulas import unguard
from daresay.decks.headings import Heading
from daresay.decks.limits import HEADER_WITHIN
from daresay.decks.rows import Row
from daresay.decks.table import Grid, find_header, grid_of, known_columns, table_rows
from daresay.decks.text import decode

_SEPARATORS = ",;\t|"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SEP_LINE = re.compile(r'"?sep=([,;\t|:~^])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE = 100_000


class _BrokenQuotes(Refused):
    """The text does not follow the rules of quoting."""


def rows(data: bytes) -> Iterator[Row]:
    return separated_rows(decode(data))


def separated_rows(text: str) -> Iterator[Row]:
    if declared := _SEP_LINE.match(text):
        # Excel hides this line, so it takes no row number.
        return table_rows(_grid(text[declared.end() :], declared[1]), Heading())
    return table_rows(_grid(text, header_separator(text, _SEPARATORS) or _even_separator(text)), Heading())


def header_separator(text: str, separators: str, least: int = 1) -> str | None:
    """The separator that shows the fullest header, of at least so many known columns."""
    scores = {}
    for separator in separators:
        top = _top(text, separator)
        if (index := find_header(top)) is not None:
            header = top[index][1]
            if len(header) > 1 and known_columns(header) >= least:
                scores[separator] = (known_columns(header), len(header))
    return max(scores, key=scores.__getitem__, default=None)


def _even_separator(text: str) -> str:
    """With no header to go by, a comma separates only if it cuts every row alike."""
    for separator in _SEPARATORS:
        widths = {len(cells) for _, cells in _top(text, separator)}
        if len(widths) == 1 and widths != {1}:
            return separator
    return _ONE_COLUMN


def _top(text: str, separator: str) -> Grid:
    lines = csv.reader(io.StringIO(text[:_SAMPLE], newline=""), delimiter=separator, skipinitialspace=True)
    return grid_of(islice(((0, cells) for cells in lines if any(cells)), HEADER_WITHIN))


def _grid(text: str, separator: str) -> Grid:
    if separator not in ("\t", _ONE_COLUMN):
        return grid_of(_records(text, separator, quoting=True))
    with suppress(_BrokenQuotes):
        return grid_of(_records(text, separator, quoting=True))
    # Many programs write these without quoting, so a quotation mark may be the card's own.
    return grid_of(_records(text, separator, quoting=False))


def _records(text: str, separator: str, *, quoting: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,  # or a quote left open would swallow the rows below it
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, [unguard(cell) for cell in cells]
    except csv.Error as error:
        cause = "a cell that is far too long" if "limit" in str(error) else "a quotation mark out of place"
        raise _BrokenQuotes("unreadable", f"Row {number + 1} has {cause}.") from None
