"""Excel workbooks. A sheet's name counts as a heading."""

import datetime
import decimal
import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

from babel.numbers import format_decimal
from openpyxl import load_workbook
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.xml.constants import COMMENTS_NS

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.export import unguard
from daresay.decks.from_text import sheet_rows
from daresay.decks.headings import heading, is_for_notes
from daresay.decks.limits import MAX_CARDS, MEGABYTE, check_count
from daresay.decks.options import ImportOptions
from daresay.decks.rows import Row, with_comments
from daresay.decks.table import TOP, Grid
from daresay.decks.text import clean

_DIGITS = re.compile(r"[#,]{0,9}0{1,20}(?:\.[0#]{1,20})?%?")  # formats that Excel and Babel read alike
_ASIDE = say("On a sheet that is hidden, or is for notes.")
_TOO_BIG = say(
    "The workbook expands past the limit of 40 MB or 2,000,000 cells. Look for a stray cell far out."
)


def xlsx_rows(data: bytes, options: ImportOptions) -> Iterator[Row]:
    try:
        _check_size(0, sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about features that cards have no use for
            sheets = list(_sheets(load_workbook(io.BytesIO(data), read_only=True, data_only=True)))
    except Refused:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        reason = say("The file is not an xlsx workbook, or is damaged, or has a password.")
        raise Refused("unreadable", reason) from None
    for name, state, grid, comments in sheets:
        rows = sheet_rows(grid, heading(name), options)
        if state != "visible" or (len(sheets) > 1 and is_for_notes(name, options)):
            rows = (Row(at, {}, line=" | ".join(filter(None, cells)), left_out=_ASIDE) for at, cells in grid)
        for row in with_comments(rows, comments):
            row.sheet = name if len(sheets) > 1 else ""
            row.flaw = None  # with no separators, a cell beyond the header is not text that spilled
            yield row


def _sheets(book: Any) -> Iterator[tuple[str, str, Grid, list[tuple[int, str]]]]:
    cell_count = text_size = 0  # a small file can stand for a great deal of both
    for sheet in book:
        sheet.reset_dimensions()  # what a sheet claims for its size may be wrong
        merged, grid = _merged_down(sheet), []
        spans: dict[int, tuple[int, str]] = {}
        for number, row in enumerate(sheet.rows, 1):
            cell_count += len(row) + len(spans) or 1
            if any(cells := [_shown(cell) for cell in row]):
                # A kind or a level merged down the side of several cards belongs to each of them.
                spans |= {at: (end, "".join(cells[at : at + 1])) for at, end in merged.get(number, ())}
                for at, (end, text) in spans.items():
                    if number <= end:
                        cells += [""] * (at + 1 - len(cells))
                        cells[at] = text
                grid.append((number, cells))
                text_size += sum(map(len, cells))
                check_count(len(grid), MAX_CARDS + TOP)
                _check_size(number * max(at for at, cell in enumerate(cells, 1) if cell or at == 1), 0)
            _check_size(cell_count, text_size)
        if grid:
            yield clean(sheet.title), sheet.sheet_state, grid, list(_comments(book._archive, sheet))


def _comments(archive: ZipFile, sheet: Any) -> Iterator[tuple[int, str]]:
    """By row. A streamed sheet does not load them."""
    links = get_rels_path(sheet._worksheet_path)  # type: ignore[no-untyped-call]
    for link in get_dependents(archive, links).find(COMMENTS_NS) if links in archive.namelist() else ():
        for comment in fromstring(archive.read(link.target)).iterfind(".//{*}comment"):
            yield coordinate_to_tuple(comment.attrib["ref"])[0], clean("".join(comment.itertext()))


def _merged_down(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first row, each one's column and last row. A streamed sheet does not list them."""
    merged: dict[int, list[tuple[int, int]]] = {}
    source = sheet._get_source().read()
    for _, element in iterparse(io.BytesIO(source)) if b"mergeCell" in source else ():
        if element.tag.endswith("}mergeCell"):
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(element.attrib["ref"]))
            merged.setdefault(top, []).extend([(left - 1, bottom)] if left == right else [])
        element.clear()
    return merged


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None | bool():
            return "" if value is None else str(value).upper()
        case int() | float() if _DIGITS.fullmatch(cell.number_format):
            with decimal.localcontext(rounding=decimal.ROUND_HALF_UP, prec=400):
                return format_decimal(f"{value:.15g}", cell.number_format, locale="en")
        case int() | float():
            return f"{value:.15g}"  # the digits that Excel keeps
        case datetime.datetime(hour=0, minute=0, second=0):
            return value.date().isoformat()
        case datetime.time(second=0):
            return f"{value:%H:%M}"
    return unguard(clean(str(value)))


def _check_size(cells: int, size: int) -> None:
    if size > 40 * MEGABYTE or cells > 2_000_000:
        raise Refused("expands_too_far", _TOO_BIG)
