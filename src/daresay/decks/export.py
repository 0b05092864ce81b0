"""Cards as a CSV table that reads back the same, even after a spreadsheet has opened and saved it."""

import csv
import io
import re
from collections.abc import Iterable

from msgspec import structs

from daresay.core.cards import Card
from daresay.decks.columns import BLANKS

# An apostrophe keeps a spreadsheet from running a formula. One set to another separator starts a cell after
# any semicolon, tab or line break. Text that has apostrophes there gets one more, so that one can come off.
_FORMULA = re.compile(r"(?<![^;\t\n])(?='*[=+\-@])")
_GUARDED_FORMULA = re.compile(r"(?<![^;\t\n])'(?='*[=+\-@])")
# It would also rewrite 007, 3.10, 1/2 and 4 July, though not 1066.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMERAL = rf"(?![+-]|(?:0|[1-9]\d{{0,10}})$)(?=.*\d)(?:[\d .,:/%$£€()+e-]|[ap]m|{_MONTH})++"
_VALUE = re.compile(rf"'*+(?:true|false|{_NUMERAL})", re.IGNORECASE)


def write_csv(cards: Iterable[Card]) -> str:
    """Encode the result as `utf-8-sig`: without that mark, Excel garbles accents."""
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(BLANKS)
    blanks = (BLANKS | {"language": ""}).values()  # a blank one would become the importer's
    writer.writerows(map(_cell, structs.astuple(card), blanks) for card in cards)
    return table.getvalue()


def _cell(value: object, blank: object) -> str:
    if value == blank:
        return ""
    text = " ".join(value) if isinstance(value, tuple) else str(value)
    return f"'{text}" if _VALUE.fullmatch(text) else _FORMULA.sub("'", text)


def unguard(cell: str) -> str:
    if "'" not in cell:
        return cell
    return cell[1:] if _VALUE.fullmatch(cell) else _GUARDED_FORMULA.sub("", cell)
