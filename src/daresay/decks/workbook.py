"""A look inside a workbook before parsing, since the parser sets aside all the memory that it is told to."""

import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

from daresay.core.refusal import Refused
from daresay.decks.limits import MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE, check_count

_FILLED_CELL = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)??r=["']([A-Za-z]+)([0-9]{1,12})[^<>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>([0-9]{1,12})""")
_END_OF_TEXT = re.compile(rb"</(?:\w+:)?si>")


def unreadable() -> Refused:
    return Refused("unreadable", "The file is not an xlsx workbook, or is damaged, or has a password.")


def unpack(data: bytes) -> dict[str, bytes]:
    """The workbook's parts by name, once they are known to be within the limits."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_bytes(sum(part.file_size for part in archive.infolist()))
            # Reading a part also proves that it is no longer than it claims.
            parts = {
                part.filename: archive.open(part).read(part.file_size + 1) for part in archive.infolist()
            }
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise unreadable() from None
    if "xl/workbook.xml" not in parts:
        raise unreadable()
    sheets = [part for part in parts.values() if b"sheetData" in part]
    _check_cells(sum(map(_area, sheets)))
    _check_bytes(_shared_text(parts.get("xl/sharedStrings.xml", b""), sheets))
    return parts


def column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _area(sheet: bytes) -> int:
    """The parser fills in the whole rectangle out to the farthest cell."""
    cells = _FILLED_CELL.findall(sheet)
    width = max(map(column_number, {letters for letters, _ in cells}), default=0)
    rows = {digits for _, digits in cells}
    check_count(len(rows), MAX_ROWS)
    return width * max(map(int, rows), default=0)


def _shared_text(texts: bytes, sheets: list[bytes]) -> int:
    """A text is stored once, but is copied into every cell that uses it."""
    sizes = dict(enumerate(map(len, _END_OF_TEXT.split(texts))))
    return sum(sizes.get(int(index), 0) for sheet in sheets for index in _SHARED_TEXT.findall(sheet))


def _check_bytes(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = f"{MAX_UNPACKED_BYTES // MEGABYTE} MB"
        raise Refused("expands_too_far", f"The workbook expands to more than the limit of {limit}.")


def _check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refused(
            "expands_too_far",
            f"The workbook expands to more than the limit of {MAX_CELLS:,} cells. "
            "Look for a stray cell far below or to the right of the cards.",
        )
