"""Numbers that a sheet shows otherwise than it stores them: 22% is kept as 0.22, and 007 as 7.

The workbook parser does not tell a cell's format, so these few are looked up here.
"""

import re
from xml.etree.ElementTree import fromstring

from daresay.decks.workbook import column_number

_BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
_DIGITS = re.compile(r"(#,##)?(0{1,20})(?:\.(0{1,20}))?(%?)")
_STYLED_CELL = re.compile(rb'<c r="([A-Z]+)([0-9]{1,7})" s="([0-9]+)"')
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"

# Format codes by row and column, both counted from 0.
Formats = dict[tuple[int, int], str]


def formats_by_sheet(parts: dict[str, bytes]) -> dict[str, Formats]:
    styles = _styles(parts["xl/styles.xml"]) if "xl/styles.xml" in parts else {}
    if not styles:
        return {}
    return {
        name: {
            (int(row) - 1, column_number(letters) - 1): styles[style]
            for letters, row, style in _STYLED_CELL.findall(sheet)
            if style in styles
        }
        for name, sheet in _sheets(parts).items()
    }


def formatted(number: float, code: str) -> str:
    found = _DIGITS.fullmatch(code)
    if not found:
        return f"{number:.15g}"  # the digits that Excel keeps
    thousands, whole, decimals, percent = found.groups("")
    width = len(whole) + (len(decimals) + 1 if decimals else 0)
    return f"{number * (100 if percent else 1):0{width}{',' if thousands else ''}.{len(decimals)}f}{percent}"


def _styles(xml: bytes) -> dict[bytes, str]:
    styles = fromstring(xml)
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
    used = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % index: code for index, code in enumerate(used) if _DIGITS.fullmatch(code)}


def _sheets(parts: dict[str, bytes]) -> dict[str, bytes]:
    relations = fromstring(parts["xl/_rels/workbook.xml.rels"])
    paths = {each.get("Id"): "xl/" + each.get("Target", "").removeprefix("/xl/") for each in relations}
    sheets = fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet")
    return {sheet.get("name", ""): parts[paths[sheet.get(_RELATION)]] for sheet in sheets}
