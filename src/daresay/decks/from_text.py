"""CSV and TSV as spreadsheets save them, and plain text: a list, or cells pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.export import unguard
from daresay.decks.headings import Heading
from daresay.decks.limits import MAX_ROWS, check_count
from daresay.decks.options import ImportOptions
from daresay.decks.outline import grid_rows, outline_rows
from daresay.decks.rows import Row
from daresay.decks.table import TOP, Grid, known_header
from daresay.decks.text import clean, excerpt

_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SEP_LINE = re.compile(r'"?sep=([,;\t|:~^])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_HAS_CELLS = re.compile(r"(?!\s*(?:\d+[.)]?|\W)\t[^\t]*$)\s*\S[^\t]*\t")  # and not just a list marker
_BROKEN_QUOTES = say("This row has a quotation mark out of place, or a cell that is far too long.")
_JSON = re.compile(r'\s*(?:\[\s*[\[{"]|\{\s*")')
_YAML = re.compile(r"(?:.*:\s+)?- (?:id|kind|type|text): .*\n +\w+: ")
# ('Hop', 1), or add("Hop"); or <li>Hop</li>
_WRAPPED = re.compile(r"""(?i)(?:insert into |[\w.]*[(\[{])(?=.*['"]).*[)\]}][,;]?|<(\w+)[^>]*>.*</\1>""")


def text_rows(text: str, options: ImportOptions) -> Iterator[Row]:
    _check_format(text)
    raw = enumerate(io.StringIO(text, newline=None), 1)
    kept = ((number, " " * line[0].isspace() + words) for number, line in raw if (words := clean(line)))
    lines = list(islice(kept, MAX_ROWS + 1))
    check_count(len(lines), MAX_ROWS)
    _check_wrapping([line.strip() for _, line in lines])
    if _known_names(text, "\t") or all(_HAS_CELLS.match(line) for _, line in lines):
        return _rows(text, "\t", options)
    # Commas are common in a list, so it takes more than one known word to make a header of them.
    if max(_known_names(text, ","), _known_names(text, ";")) > 1:
        return csv_rows(text, options)
    return (replace(row, is_typed=bool(row.line)) for row in outline_rows(lines, Heading(), options))


def csv_rows(text: str, options: ImportOptions) -> Iterator[Row]:
    _check_format(text)
    if declared := _SEP_LINE.match(text):  # Excel hides this line, so it takes no row number
        return _rows(text[declared.end() :], declared[1], options)
    scores = {each: (_known_names(text, each), _cuts_evenly(text, each)) for each in ",;\t|"}
    best = max(scores, key=scores.__getitem__)
    return _rows(text, best if any(scores[best]) else _ONE_COLUMN, options)


def sheet_rows(grid: Grid, under: Heading, options: ImportOptions) -> Iterator[Row]:
    """A spreadsheet that is set to semicolons opens a file of commas as one column, and saves it so."""
    _check_wrapping([",".join(cells).strip(",") for _, cells in grid[:TOP]])
    if grid and all(len(cells) == 1 for _, cells in grid) and _known_names(grid[0][1][0], ",") > 1:
        return _rows("\n".join(cells[0] for _, cells in grid), ",", options)
    return grid_rows(grid, under, options)


def _check_format(text: str) -> None:
    if ending := ".json" if _JSON.match(text) else ".yaml" if _YAML.match(text[:2000]) else "":
        reason = say(
            "This is {name}. Save it under a name that ends in {end}, and import that.",
            name=ending[1:].upper(),
            end=ending,
        )
        raise Refused("unknown_format", reason)


def _check_wrapping(lines: list[str]) -> None:
    wrapped = [line for line in lines[:TOP] if _WRAPPED.fullmatch(line[:2000])]
    if len(wrapped) > max(1, len(lines[:TOP]) // 2):
        example = excerpt(wrapped[0])
        reason = say("Every row has the same wrapping, as in “{row}”. Take it off first.", row=example)
        raise Refused("unreadable", reason)


def _known_names(text: str, separator: str) -> int:
    place, known = known_header(top := _top(text, separator))
    return known if known and len(top[place][1]) > 1 else 0


def _cuts_evenly(text: str, separator: str) -> bool:
    """Whether it cuts most rows alike. A comma before a space is only a comma."""
    widths = Counter(len(cells) for _, cells in _top(text.replace(", ", " "), separator))
    return any(width > 1 and count * 3 >= widths.total() * 2 for width, count in widths.items())


def _top(text: str, separator: str) -> Grid:
    records = csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator, skipinitialspace=True)
    return list(islice(((0, [*map(str.strip, cells)]) for cells in records if any(cells)), TOP))


def _rows(text: str, separator: str, options: ImportOptions) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    # Strict, or a quote left open would swallow the rows below it.
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    grid: Grid = []
    broken, number = set(), 0
    while (start := lines.tell()) < len(text):
        number += 1
        try:
            cells = next(records)
        except csv.Error:
            lines.seek(start)
            cells = lines.readline().split(separator)
            broken.add(number)
        if any(cells := [cell and unguard(clean(cell)) for cell in cells]):
            grid.append((number, cells))
            check_count(len(grid), MAX_ROWS)
    for row in sheet_rows(grid, Heading(), options):
        # Many programs write tabs without quoting, so there a quotation mark may be the card's own.
        if row.number in broken and separator not in ("\t", _ONE_COLUMN):
            row.flaw = _BROKEN_QUOTES
        yield row
