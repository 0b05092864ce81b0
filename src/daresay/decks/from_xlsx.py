"""Excel workbooks. A sheet's name counts as a heading."""

import datetime
import io
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from daresay.decks.headings import Heading, heading
from daresay.decks.names import plain
from daresay.decks.number_formats import Formats, formats_by_sheet, formatted
from daresay.decks.rows import Row
from daresay.decks.table import Grid, find_header, grid_of, table_rows
from daresay.decks.workbook import unpack, unreadable

_NOTES = {"about", "cover", "help", "info", "instructions", "legend", "notes", "read me", "readme", "rules"}
_NO_HEADER = "No header was found, so this sheet was left out."


def rows(data: bytes) -> Iterator[Row]:
    grids = {name: grid for name, grid in _grids(data).items() if grid}
    if len(grids) > 1:
        grids = {name: grid for name, grid in grids.items() if plain(name) not in _NOTES}
    tables = {
        name for name, grid in grids.items() if heading(name) != Heading() or find_header(grid) is not None
    }
    for name, grid in grids.items():
        if tables and name not in tables:
            yield Row(grid[0][0], (), (), Heading(), sheet=name, flaw=_NO_HEADER)
            continue
        for row in table_rows(grid, heading(name)):
            row.sheet = name if len(grids) > 1 else ""
            yield row


def _grids(data: bytes) -> dict[str, Grid]:
    try:
        formats = formats_by_sheet(unpack(data))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            each.name: _grid(
                book.get_sheet_by_name(each.name, load_merged_cells=True), formats.get(each.name, {})
            )
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, ParseError, LookupError, ValueError, OverflowError):
        raise unreadable() from None


def _grid(sheet: CalamineSheet, formats: Formats) -> Grid:
    cells = [
        [
            value if isinstance(value, str) else _shown(value, formats.get((y, x), ""))
            for x, value in enumerate(row)
        ]
        for y, row in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    # A kind or a level merged down the side of several cards belongs to each of them.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left == right and cells and left < len(cells[0]):
            for row in cells[top + 1 : bottom + 1]:
                row[left] = cells[top][left]
    return grid_of(enumerate(cells, 1))


def _shown(value: object, number_format: str) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return formatted(value, number_format)
        case datetime.time(second=0):
            return f"{value:%H:%M}"
    return str(value)
