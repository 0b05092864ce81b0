"""A list with one card a line: numbered, bulleted or bare, and perhaps under headings."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import groupby

from msgspec import Struct

from daresay.core.cards import GROUP_LEVELS
from daresay.decks.headings import KINDS, QUESTIONS, Heading, exact_heading, heading
from daresay.decks.reading import Mapping
from daresay.decks.roles import role_of
from daresay.decks.rows import HEADER, HEADING, NOTE, Row
from daresay.decks.table import Grid, filled, table_rows
from daresay.decks.text import plain

_RATING, _KIND, _OTHER = 7, 8, 9  # the depths of headings with no #, by what they say

_BULLET = re.compile(r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●]\s*|\(?\d{1,3}[.)](?:\s+|(?=[A-Z][a-z]))")
# "1066: which battle?" starts with no marker, so these must also count up from 1.
_COUNTER = re.compile(r"[(#]?(\d{1,6})(?:[.)]\s+|(?::\s|\t| - )\s*(?![\d\s]))")
_SET_OFF = re.compile(r"\*\*[^*]+\*\*:?|\[[^\]]+\]|[=-]{2,}+[^=-]+[=-]{2,}|\S+(?: \S+){0,2}:")
_NO_WORDS = re.compile(r"[-=*_~|:\"\[\], ]+|```\w*|<!--.*-->")
_LABEL = re.compile(r"\**([A-Za-z_ ]{1,24}?)\**(?::\**\s|\t| [-–—] )\s*(?=\S)")


class _Line(Struct, gc=False):
    number: int
    whole: str
    text: str  # without its list marker
    bulleted: bool
    indented: bool


def grid_rows(grid: Grid, under: Heading, mapping: Mapping) -> Iterator[Row]:
    """A single column is a list, where "Truths" may go on to "Dares"."""
    if any(filled(cells) > 1 for _, cells in grid):
        return table_rows(grid, under, mapping)
    return outline_rows([(number, "".join(cells)) for number, cells in grid], under, mapping)


def outline_rows(numbered: list[tuple[int, str]], outer: Heading, mapping: Mapping) -> Iterator[Row]:
    headings = {0: outer}
    for in_table, group in groupby(_lines(numbered), lambda line: line.whole.startswith("|")):
        lines = list(group)
        if in_table:
            yield from sorted(_table(lines, _in_force(headings), mapping), key=lambda row: row.number)
            continue
        is_name = role_of(lines[0].whole) == "text" and lines[0].whole.isalpha()
        if lines[0].number == numbered[0][0] and (is_name if mapping.header is None else mapping.header):
            yield Row(lines[0].number, {}, line=lines.pop(0).whole, left_out=HEADER)
        yield from _list(lines, headings)


def _lines(numbered: list[tuple[int, str]]) -> Iterator[_Line]:
    from_a_program = sum(raw.lstrip().startswith('"') and raw.endswith('",') for _, raw in numbered) > 1
    count = 0
    for number, raw in numbered:
        whole = raw.strip()
        counter, marker = _COUNTER.match(whole), _BULLET.match(whole)
        if counter and int(counter[1]) in (1, count + 1):
            count, marker = int(counter[1]), counter
        text = whole[marker.end() :] if marker else re.sub(r'^"|",?$', "", whole) if from_a_program else whole
        yield _Line(number, whole, text, bool(marker), raw[:1].isspace())


def _table(lines: list[_Line], under: Heading, mapping: Mapping) -> Iterator[Row]:
    grid = []
    for line in lines:
        cells = [cell.replace("\\|", "|").strip() for cell in re.split(r"(?<!\\)\|", line.whole)[1:]]
        if _NO_WORDS.fullmatch(line.whole) or not any(cells):
            yield Row(line.number, {}, line=line.whole, left_out=NOTE)
        else:
            grid.append((line.number, cells if cells[-1] else cells[:-1]))
    yield from table_rows(grid, under, mapping) if grid else ()


def _list(lines: list[_Line], headings: dict[int, Heading]) -> list[Row]:
    bare = sum(not (line.bulleted or line.indented or line.text.startswith("#")) for line in lines)
    mostly_bulleted = sum(line.bulleted for line in lines) >= bare
    rows: list[Row] = []
    under = _in_force(headings)
    for index, line in enumerate(lines):
        if rows and rows[-1].cells and _adds_to(rows[-1], line, lines[index - 1]):
            continue
        row = Row(line.number, {}, under, line=line.whole)
        if _NO_WORDS.fullmatch(line.whole):
            row.left_out = NOTE
        elif _is_heading(line) or _leads_in(lines, index, to_bullets=mostly_bulleted):
            row.left_out, under = HEADING, _enter(headings, line)
        elif (label := _LABEL.match(line.text)) and plain(label[1]) in ("q", "question"):
            row.cells = {"text": line.text[label.end() :]}
        elif label and plain(label[1]) in KINDS:
            row.cells = {"text": line.text[label.end() :], "kind": label[1]}
        else:
            row.cells = {"text": line.text}
        rows.append(row)
    return rows


def _is_heading(line: _Line) -> bool:
    is_marked = re.match(r"#{1,6}\s", line.whole) or (
        _SET_OFF.fullmatch(line.whole) and heading(line.text).kind
    )
    return bool(is_marked or exact_heading(line.text))


def _leads_in(lines: list[_Line], index: int, *, to_bullets: bool) -> bool:
    """Whether a bare line is a title, or introduces bullets. One amid bullets is a card."""
    line, above = lines[index], lines[index - 1]
    if line.bulleted or line.text.endswith("?") or line is lines[-1]:
        return False
    if index == 0 and _is_heading(lines[1]):
        return not (line.text.endswith((".", "!")) or _LABEL.match(line.text))
    amid = above.bulleted and above.number == line.number - 1 and not line.text.endswith((":", "**"))
    return to_bullets and lines[index + 1].bulleted and not amid


def _enter(headings: dict[int, Heading], line: _Line) -> Heading:
    """A heading ends at the next of its depth, and one with # also ends those below it."""
    new = heading(line.text)
    if line.text.endswith((".", "!")) and not exact_heading(line.text):  # a remark may mention any kind
        new = Heading(rating=new.rating, name=new.name)
    hashes = len(line.whole) - len(line.whole.lstrip("#"))
    depth = min(hashes, 6) or (_KIND if new.kind else _RATING if new.rating else _OTHER)
    for old in [old for old in headings if old in (depth, _OTHER) or 0 < hashes < old]:
        del headings[old]
    # Words that mean nothing to us may mean "Grown-ups", so they do not leave "Kids" in force.
    kept = [each.rating for old, each in headings.items() if old >= _RATING and each.rating in GROUP_LEVELS]
    headings[depth] = Heading(rating=new.name) if depth == _OTHER and kept else new
    return _in_force(headings)


def _in_force(headings: dict[int, Heading]) -> Heading:
    return reduce(Heading.within, reversed(headings.values()))


def _adds_to(card: Row, line: _Line, above: _Line) -> bool:
    """Give a card the line below it, if that is its answer or the rest of a wrapped bullet."""
    label, last = _LABEL.match(line.text), "answer" if "answer" in card.cells else "text"
    if (
        label
        and plain(label[1]) in ("a", "answer")
        and last == "text"
        and card.under.kind in (None, *QUESTIONS)
    ):
        card.cells["answer"] = line.text[label.end() :]
    elif above.bulleted and line.indented and not line.bulleted and line.number == above.number + 1:
        card.cells[last] = f"{card.text(last)[:2000]} {line.text}"
        line.bulleted = True  # so that a third line joins too
    else:
        return False
    return True
