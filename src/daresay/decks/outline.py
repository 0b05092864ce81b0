"""A list with one card a line: numbered, bulleted or bare, and perhaps under headings."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from daresay.core.cards import GROUP_LEVELS
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.headings import (
    OPENERS,
    Heading,
    adult_sign,
    exact_heading,
    heading,
    is_a_remark,
    is_like_a_heading,
)
from daresay.decks.options import ImportOptions
from daresay.decks.roles import role_of
from daresay.decks.rows import HEADER, HEADING, NOTE, REMARK, Cells, Row, with_comments
from daresay.decks.table import TOP, Grid, filled, table_rows
from daresay.decks.text import plain
from daresay.decks.vocabulary import ANSWERED, KINDS, LEVELS

_RATING, _KIND, _OTHER = 7, 8, 9  # the depths of headings with no #, by what they say

# "- ", "- [x] ", "•" or "1."
_BULLET = re.compile(r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●]\s*|\(?\d{1,3}[.)](?:\s+|(?=[A-Z][a-z]))")
# "1: " or "1 - ". "1066: which battle?" starts with no marker, so these must also count up from 1.
_COUNTER = re.compile(r"[(#]?(\d{1,6})(?:[.)]\s+|(?::\s|\t| - )\s*(?![\d\s]))")
# "**Dares**", "[Dares]", "== Dares ==" or "Funny dares:"
_SET_OFF = re.compile(r"\*\*[^*]+\*\*:?|\[[^\]]+\]|[=-]{2,}+[^=-]+[=-]{2,}|\S+(?: \S+){0,2}:")
# A rule, a code fence or a comment.
_NO_WORDS = re.compile(r"[-=*_~|:\"\[\],; ]+|```\w*|<!--.*-->")
# The settings at the top of a Markdown page.
_FRONT_MATTER = re.compile(r"---\n(?!(?:dare|truth|q):)[a-z_]+:.*\n(?:(?:[\w-]+:|- ).*\n)*---\n")
# "Dare: ", "**Q:** " or "Answer - "
_LABEL = re.compile(r"\**((?:[^\W\d]| ){1,24}?)\**(?::\**\s|\t| [-–—] )\s*(?=\S)")
# "| level: 2", after a card
_NAMED = re.compile(r"\| ?([^|:]{1,24}): ([^|]*)$")
# Lines that start "A) " and "B) ", under their question
_CHOICES = re.compile(r"(?i)\W{0,2}a[).:]? [^?]*\n\W{0,2}b[).:]? ")
_HAS_CHOICES = say("Choices cannot have lines of their own. A question must be on one line, or in a sheet.")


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
            new = Heading(None, new.rating, new.adult, new.name)
        hashes = len(line.whole) - len(line.whole.lstrip("#"))
        depth = min(hashes, 6) or (_KIND if new.kind else _RATING if new.rating or new.adult else _OTHER)
        for old in list(self._by_depth):
            if old in (depth, _OTHER) or (hashes and old > hashes):
                del self._by_depth[old]
        # Words that mean nothing to us may mean "Grown-ups", so they do not leave "Kids" in force.
        unmarked = [each for old, each in self._by_depth.items() if old >= _RATING]
        if depth == _OTHER and any(LEVELS.get(each.rating) in GROUP_LEVELS for each in unmarked):
            new = Heading(rating=new.name)
        self._by_depth[depth] = new
        self.in_force = Heading()
        for each in self._by_depth.values():
            self.in_force = each.within(self.in_force)


def grid_rows(grid: Grid, under: Heading, options: ImportOptions) -> Iterator[Row]:
    """A single column is a list, where "Truths" may go on to "Dares"."""
    if any(filled(cells) > 1 for _, cells in grid):
        return table_rows(grid, under, options)
    return outline_rows([(number, "".join(cells)) for number, cells in grid], under, options)


def outline_rows(numbered: list[tuple[int, str]], outer: Heading, options: ImportOptions) -> Iterator[Row]:
    lines = list(_lines(numbered))
    front_matter = _FRONT_MATTER.match("".join(f"{line.whole}\n" for line in lines[:TOP]))
    for text in front_matter[0].splitlines() if front_matter else ():
        yield Row(lines.pop(0).number, {}, line=text, left_out=NOTE)
    headings = _Headings(outer)
    if lines and _is_header(lines[0], options):
        header = lines.pop(0)
        yield Row(header.number, {}, line=header.whole, left_out=HEADER)
    for above, first, second in zip(lines, lines[1:], lines[2:], strict=False):
        has_choices = options.kind in (None, *ANSWERED) and _CHOICES.match(f"{first.text}\n{second.text}")
        if has_choices and not _is_heading(above):
            raise Refused("unreadable", say("Row {row}: {why}", row=str(first.number), why=_HAS_CHOICES))
    for in_table, group in groupby(lines, lambda line: line.whole.startswith("|")):
        if in_table:
            yield from _markdown_table(list(group), headings.in_force, options)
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


def _is_header(line: _Line, options: ImportOptions) -> bool:
    if options.header is None:
        return line.whole.isalpha() and role_of(line.whole) == "text"
    return options.header and not line.whole.startswith("|")  # a table finds its own


def _markdown_table(lines: list[_Line], under: Heading, options: ImportOptions) -> Iterator[Row]:
    rules, grid = [], []
    for line in lines:
        cells = [cell.replace("\\|", "|").strip() for cell in re.split(r"(?<!\\)\|", line.whole)[1:]]
        if _NO_WORDS.fullmatch(line.whole) or not any(cells):
            rules.append((line.number, line.whole))
        else:
            grid.append((line.number, cells if cells[-1] else cells[:-1]))
    return with_comments(table_rows(grid, under, options) if grid else (), rules)


def _list(lines: list[_Line], headings: _Headings) -> list[Row]:
    bare = sum(not (line.bulleted or line.indented or line.text.startswith("#")) for line in lines)
    mostly_bulleted = sum(line.bulleted for line in lines) >= bare
    rows: list[Row] = []
    bullet = 0  # the line of the last one, if no card or heading has come since
    for index, line in enumerate(lines):
        if rows and rows[-1].cells and _add_to_card(rows[-1], lines, index):
            bullet = bullet and line.number
            continue
        row = Row(line.number, {}, headings.in_force, line=line.whole)
        is_apart = mostly_bulleted and not line.bulleted and 0 < bullet < line.number - 1
        is_card_like = line.whole[0] not in "*_`>" and ("?" in line.text or line.labelled()[0] in KINDS)
        if _NO_WORDS.fullmatch(line.whole):
            row.left_out = NOTE
        elif _is_heading(line) or _leads_in(lines, index, to_bullets=mostly_bulleted):
            row.left_out, bullet = HEADING, 0
        elif not line.bulleted and line.labelled()[0] not in KINDS and is_a_remark(line.text):
            row.left_out = REMARK
        elif is_apart and not is_card_like:
            row.left_out = NOTE
        else:
            row.cells, bullet = _cells(line), line.number if line.bulleted else 0
        if row.left_out == HEADING or (row.left_out and adult_sign(line.text)):
            headings.enter(line)
        rows.append(row)
    return rows


def _cells(line: _Line) -> Cells:
    (label, text), notes = line.labelled(), Cells()
    kind = (exact_heading(label) or Heading()).kind
    if kind and kind != "question":
        notes["kind"] = line.text.removesuffix(text).strip("*:-–— \t")  # as it was written
    if not (kind or label == "q") or (kind in OPENERS and text[0].islower()):
        text = line.text
    while (note := _NAMED.search(text[-200:])) and (role_of(note[1]) or adult_sign(note[1])):
        notes[note[1]], text = note[2], text.removesuffix(note[0]).strip()
    return {"text": text, **notes}


def _add_to_card(card: Row, lines: list[_Line], index: int) -> bool:
    """Give a card the line below it, if that is its answer, its warning or the rest of a wrapped bullet."""
    above, line, below = lines[index - 1], lines[index], lines[index + 1 : index + 2]
    label, rest = line.labelled()
    has_answer = "answer" in card.cells
    is_an_answer = label == "a" or role_of(label) == "answer"
    if is_an_answer and not has_answer and card.under.kind in (None, *ANSWERED):
        card.cells["answer"] = rest
        return True
    stands_alone = line.indented and not any(other.indented for other in (above, *below))
    if stands_alone and adult_sign(line.text) and exact_heading(line.text):
        card.cells["note"] = line.text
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
    is_set_off = _SET_OFF.fullmatch(line.whole) or (line.whole.endswith(":") and adult_sign(line.text))
    return bool(is_set_off and (heading(line.text).kind or adult_sign(line.text)))


def _leads_in(lines: list[_Line], index: int, *, to_bullets: bool) -> bool:
    """Whether a bare line is a title, or introduces bullets or a paragraph. One amid bullets is a card."""
    line = lines[index]
    if line.bulleted or line.text.endswith("?") or line is lines[-1]:
        return False
    above, below = lines[index - 1], lines[index + 1]
    follows, leads = above.number == line.number - 1, below.number == line.number + 1
    if index == 0 and (_is_heading(below) or (adult_sign(line.text) and not leads)):
        return bool(adult_sign(line.text)) or not (line.text.endswith((".", "!")) or _LABEL.match(line.text))
    opens = leads and not (follows or _LABEL.match(line.text))
    is_titled = is_like_a_heading(line.text) and (index or heading(line.text).kind)
    if opens and (below.whole.startswith("===") or is_titled):
        return True
    is_amid = above.bulleted and follows and not line.text.endswith((":", "**"))
    return to_bullets and below.bulleted and not is_amid
