"""Small deck files made on the spot."""

import io
import json
from pathlib import Path

import openpyxl
import pytest

from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, read_deck

HEADER = "kind,text,answer,level,tags,seconds,items,strip,for,difficulty,secret\n"


def read(content, filename="deck.csv", **given):
    if isinstance(content, list | dict):
        content, filename = json.dumps(content), "deck.json"
    return read_deck(
        content.encode() if isinstance(content, str) else content, filename, ImportOptions(**given)
    )


def shape(name):
    return (Path(__file__).parent / "shapes" / name).read_bytes(), name


def mends(content, filename, by_row, **given):
    """Changes to these rows, by the keys that a preview gives them."""
    entries = read(content, filename, **given).entries
    return {entry.key: by_row[entry.row] for entry in entries if entry.row in by_row}


def rows(reading):
    """The row of each card."""
    return [entry.row for entry in reading.entries if entry.card]


def problems(reading):
    return [(problem.rows, str(problem.message)) for problem in reading.problems]


def left_out(reading):
    return {entry.fields["text"]: str(entry.left_out) for entry in reading.entries if entry.left_out}


def needed(reading, about):
    """The words that an import waits to be told about."""
    return [ask.word for ask in reading.asks if ask.needed and ask.about == about]


def cards(content, filename="deck.csv", *columns, **given):
    """Some columns of each card, by default its kind and text, from a file that has no problems."""
    reading = read(content, filename, **given)
    assert reading.problems == []
    return [tuple(getattr(card, name) for name in columns or ("kind", "text")) for card in reading.cards]


def refusal(content, filename="deck.csv", **given):
    with pytest.raises(Refused) as caught:
        read(content, filename, **given)
    return caught.value


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book.worksheets[0])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
