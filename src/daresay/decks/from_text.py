"""Plain text and Markdown: a list, or a table pasted from a spreadsheet."""

import re
from collections.abc import Iterator

from daresay.decks.from_csv import header_separator, separated_rows
from daresay.decks.headings import Heading
from daresay.decks.outline import outline_rows
from daresay.decks.rows import Row
from daresay.decks.text import decode

_LINE_BREAK = re.compile(r"\r\n?|\n")


def rows(data: bytes) -> Iterator[Row]:
    text = decode(data)
    # Commas are common in a list, so it takes more than one known word to make a header of them.
    if header_separator(text, "\t") or header_separator(text, ",;", least=2):
        return separated_rows(text)
    lines = [(number, line) for number, line in enumerate(_LINE_BREAK.split(text), 1) if line.strip()]
    return outline_rows(lines, Heading())
