"""A list with one card a line: numbered, bulleted or bare, and perhaps under headings."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from daresay.core.cards import GROUP_LEVELS
from daresay.decks.headings import ANSWERED, KINDS, Heading, exact_heading, heading
from daresay.decks.reading import Mapping
from daresay.decks.roles import role_of
from daresay.decks.rows import HEADER, HEADING, NOTE, Row
from daresay.decks.table import Grid, filled, table_rows
from daresay.decks.text import plain

_RATING, _KIND, _OTHER = 7, 8, 9  # the depths of headings with no #, by what they say
_OPENERS = ("most_likely", "would_you_rather", "never_have_i")  # kinds named for their cards' first words

# "- ", "- [x] ", "•" or "1."
_BULLET = re.compile(r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●]\s*|\(?\d{1,3}[.)](?:\s+|(?=[A-Z][a-z]))")
# "1: " or "1 - ". "1066: which battle?" starts with no marker, so these must also count up from 1.
_COUNTER = re.compile(r"[(#]?(\d{1,6})(?:[.)]\s+|(?::\s|\t| - )\s*(?![\d\s]))")
# "**Dares**", "[Dares]", "== Dares ==" or "Funny dares:"
_SET_OFF = re.compile(r"\*\*[^*]+\*\*:?|\[[^\]]+\]|[=-]{2,}+[^=-]+[=-]{2,}|\S+(?: \S+){0,2}:")
# A rule, a code fence or a comment.
_NO_WORDS = re.compile(r"[-=*_~|:\"\[\], ]+|```\w*|<!--.*-->")
# "Dare: ", "**Q:** " or "Answer - "
_LABEL = re.compile(r"\**((?:[^\W\d]| ){1,24}?)\**(?::\**\s|\t| [-–—] )\s*(?=\S)")


class _Line(Struct, gc=False):
    number: int
    whole: str
    text: str  # without its list marker
    bulleted: bool
    indented: bool

    def labelled(self) -> tuple[str, str]:
        """Its label, if it has one, and the rest."""
        found = _LABEL.match(self.text)
        return (plain(found[1]), self.text[found.end() :]) if found else ("", self.text)


class _Headings:
    """The headings that a line is under."""

    def __init__(self, outer: Heading) -> None:
        self._by_depth = {0: outer}
        self.in_force = outer

    def enter(self, line: _Line) -> None:
        """A heading ends at the next of its depth, and one with # also ends those below it."""
        new = heading(line.text)
        if line.text.endswith((".", "!")) and not exact_heading(line.text):  # a remark may mention any kind
            new = Heading(rating=new.rating, name=new.name)
        hashes = len(line.whole) - len(line.whole.lstrip("#"))
        depth = min(hashes, 6) or (_KIND if new.kind else _RATING if new.rating else _OTHER)
        for old in list(self._by_depth):
            if old in (depth, _OTHER) or (hashes and old > hashes):
                del self._by_depth[old]
        # Words that mean nothing to us may mean "Grown-ups", so they do not leave "Kids" in force.
        unmarked = [each for old, each in self._by_depth.items() if old >= _RATING]
        if depth == _OTHER and any(each.rating in GROUP_LEVELS for each in unmarked):
            new = Heading(rating=new.name)
        self._by_depth[depth] = new
        self.in_force = Heading()
        for each in self._by_depth.values():
            self.in_force = each.within(self.in_force)


def grid_rows(grid: Grid, under: Heading, mapping: Mapping) -> Iterator[Row]:
    """A single column is a list, where "Truths" may go on to "Dares"."""
    if any(filled(cells) > 1 for _, cells in grid):
        return table_rows(grid, under, mapping)
    return outline_rows([(number, "".join(cells)) for number, cells in grid], under, mapping)


def outline_rows(numbered: list[tuple[int, str]], outer: Heading, mapping: Mapping) -> Iterator[Row]:
    lines, headings = list(_lines(numbered)), _Headings(outer)
    if lines and _is_header(lines[0], mapping):
        header = lines.pop(0)
        yield Row(header.number, {}, line=header.whole, left_out=HEADER)
    for in_table, group in groupby(lines, lambda line: line.whole.startswith("|")):
        if in_table:
            yield from _markdown_table(list(group), headings.in_force, mapping)
        else:
            yield from _list(list(group), headings)


def _lines(numbered: list[tuple[int, str]]) -> Iterator[_Line]:
    quoted = sum(raw.lstrip().startswith('"') and raw.endswith('",') for _, raw in numbered)
    count = 0
    for number, raw in numbered:
        text = whole = raw.strip()
        marker = _BULLET.match(whole)
        if (counter := _COUNTER.match(whole)) and int(counter[1]) in (1, count + 1):
            count, marker = int(counter[1]), counter
        if marker:
            text = whole[marker.end() :]
        elif quoted > 1:  # the list was copied out of a program
            text = re.sub(r'^"|",?$', "", whole)
        yield _Line(number, whole, text, bulleted=bool(marker), indented=raw[:1].isspace())


def _is_header(line: _Line, mapping: Mapping) -> bool:
    if mapping.header is None:
        return line.whole.isalpha() and role_of(line.whole) == "text"
    return mapping.header and not line.whole.startswith("|")  # a table finds its own


def _markdown_table(lines: list[_Line], under: Heading, mapping: Mapping) -> list[Row]:
    rows, grid = [], []
    for line in lines:
        cells = [cell.replace("\\|", "|").strip() for cell in re.split(r"(?<!\\)\|", line.whole)[1:]]
        if _NO_WORDS.fullmatch(line.whole) or not any(cells):
            rows.append(Row(line.number, {}, line=line.whole, left_out=NOTE))
        else:
            grid.append((line.number, cells if cells[-1] else cells[:-1]))
    if grid:
        rows += table_rows(grid, under, mapping)
    return sorted(rows, key=lambda row: row.number)


def _list(lines: list[_Line], headings: _Headings) -> list[Row]:
    bare = sum(not (line.bulleted or line.indented or line.text.startswith("#")) for line in lines)
    mostly_bulleted = sum(line.bulleted for line in lines) >= bare
    rows: list[Row] = []
    for index, line in enumerate(lines):
        if rows and rows[-1].cells and _add_to_card(rows[-1], line, lines[index - 1]):
            continue
        row = Row(line.number, {}, headings.in_force, line=line.whole)
        if _NO_WORDS.fullmatch(line.whole):
            row.left_out = NOTE
        elif _is_heading(line) or _leads_in(lines, index, to_bullets=mostly_bulleted):
            row.left_out = HEADING
            headings.enter(line)
        else:
            row.cells = _cells(line)
        rows.append(row)
    return rows


def _cells(line: _Line) -> dict[str, str | list[str]]:
    label, rest = line.labelled()
    if label in ("q", "question"):
        return {"text": rest}
    if label not in KINDS:
        return {"text": line.text}
    starts_the_sentence = KINDS[label] in _OPENERS and rest[0].islower()
    return {"text": line.text if starts_the_sentence else rest, "kind": label}


def _add_to_card(card: Row, line: _Line, above: _Line) -> bool:
    """Give a card the line below it, if that is its answer or the rest of a wrapped bullet."""
    label, rest = line.labelled()
    has_answer = "answer" in card.cells
    if label in ("a", "answer") and not has_answer and card.under.kind in (None, *ANSWERED):
        card.cells["answer"] = rest
        return True
    if above.bulleted and line.indented and not line.bulleted and line.number == above.number + 1:
        last = "answer" if has_answer else "text"
        card.cells[last] = f"{card.text(last)[:2000]} {line.text}"
        line.bulleted = True  # so that a third line joins too
        return True
    return False


def _is_heading(line: _Line) -> bool:
    if re.match(r"#{1,6}\s", line.whole) or exact_heading(line.text):
        return True
    return bool(_SET_OFF.fullmatch(line.whole) and heading(line.text).kind)


def _leads_in(lines: list[_Line], index: int, *, to_bullets: bool) -> bool:
    """Whether a bare line is a title, or introduces bullets. One amid bullets is a card."""
    line = lines[index]
    if line.bulleted or line.text.endswith("?") or line is lines[-1]:
        return False
    above, below = lines[index - 1], lines[index + 1]
    if index == 0 and _is_heading(below):
        return not (line.text.endswith((".", "!")) or _LABEL.match(line.text))
    follows_a_bullet = above.bulleted and above.number == line.number - 1
    return to_bullets and below.bulleted and (line.text.endswith((":", "**")) or not follows_a_bullet)
