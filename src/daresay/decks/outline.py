"""A list with one card a line: numbered, bulleted or bare, and perhaps under headings."""

import re
from collections.abc import Iterator

from msgspec import Struct

from daresay.decks.headings import Heading, exact_heading, heading
from daresay.decks.limits import MAX_LINES, check_count
from daresay.decks.names import KINDS, plain
from daresay.decks.rows import Row

_BULLET = re.compile(
    r"(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●]\s*|[(#]?\d{1,6}(?:[.):]\s|\t| - )\s*|\d{1,6}[.)](?=[A-Z][a-z]))"
)
_HASHES = re.compile(r"(#{1,6})(?!\d)")
_LOOKS_LIKE_A_HEADING = re.compile(r"\*\*[^*]+\*\*:?|\[[^\]]+\]|[=-]{2,}[^=-]+[=-]{2,}|\S+(?: \S+)?:")
_RULE = re.compile(r"[-=*_~ ]{3,}|```\w*|<!--.*-->")
_LABEL = re.compile(r"\**([A-Za-z_ ]{1,24}?)\**(?::\**\s|\t| [-–—] )\s*(?=\S)")
_ANSWER_BESIDE = re.compile(r"(?<=\?) *(?:\t|\||\bAnswer:)\s*")
_UNMARKED = 7  # deeper than any Markdown heading


class _Line(Struct, gc=False):
    number: int
    text: str
    bulleted: bool
    indented: bool


class _Headings:
    """The headings in force. One ends at the next of its depth or, if unmarked, at the next of its sort."""

    def __init__(self, outer: Heading) -> None:
        self._open = [(0, outer)]
        self.now = outer

    def enter(self, depth: int, new: Heading, *, after_cards: bool) -> None:
        for place, (old_depth, old) in enumerate(self._open):
            same_sort = (new.kind and old.kind) or (new.level and old.level) or old == Heading()
            # "Adults:" means nothing to us, but it must not leave "Kids" in force.
            ends = depth < _UNMARKED or same_sort or (after_cards and new == Heading())
            if old_depth >= depth and ends:
                del self._open[place:]
                break
        self._open.append((depth, new))
        self.now = Heading()
        for _, each in self._open:
            self.now = each.within(self.now)


def outline_rows(numbered: list[tuple[int, str]], outer: Heading) -> Iterator[Row]:
    check_count(len(numbered), MAX_LINES)
    lines = [_line(number, text) for number, text in numbered if not _RULE.fullmatch(text.strip())]
    bulleted = 2 * sum(line.bulleted for line in lines) >= len(lines)
    headings = _Headings(outer)
    card: Row | None = None
    for index, line in enumerate(lines):
        if card and _adds_to(card, line, lines[index - 1]):
            continue
        if card:
            yield card
        if found := _as_heading(lines, index, bulleted=bulleted):
            headings.enter(*found, after_cards=card is not None)
            card = None
        else:
            card = _row(line, headings.now)
    if card:
        yield card


def _line(number: int, raw: str) -> _Line:
    text = raw.strip()
    bullet = _BULLET.match(text)
    return _Line(number, text[bullet.end() :] if bullet else text, bool(bullet), raw[:1].isspace())


def _as_heading(lines: list[_Line], index: int, *, bulleted: bool) -> tuple[int, Heading] | None:
    line = lines[index]
    if not line.bulleted and (hashes := _HASHES.match(line.text)):
        return len(hashes[1]), heading(line.text)
    if exact := exact_heading(line.text):
        return _UNMARKED, exact
    if line.bulleted or line.text.endswith("?"):
        return None
    if _LOOKS_LIKE_A_HEADING.fullmatch(line.text) or _introduces(lines, index, bulleted=bulleted):
        return _UNMARKED, Heading() if line.text.endswith((".", "!")) else heading(line.text)
    return None


def _introduces(lines: list[_Line], index: int, *, bulleted: bool) -> bool:
    """Whether a bare line is a title, or words that lead into a list."""
    if index + 1 == len(lines):
        return False
    line, below = lines[index], lines[index + 1]
    above_heading = bool(exact_heading(below.text) or _HASHES.match(below.text))
    if index == 0 and above_heading and not line.text.endswith((".", "!")):
        return True
    set_apart = index == 0 or lines[index - 1].number < line.number - 1 or not lines[index - 1].bulleted
    before_any_bullet = not any(earlier.bulleted for earlier in lines[max(index - 5, 0) : index])
    return bulleted and set_apart and (below.bulleted or (above_heading and index < 5 and before_any_bullet))


def _row(line: _Line, under: Heading) -> Row:
    text, kind = line.text, None
    if label := _LABEL.match(text):
        name = plain(label[1])
        if kind := "question" if name == "q" else KINDS.get(name):
            text, under = text[label.end() :], Heading(kind).within(under)
    cells = (
        _ANSWER_BESIDE.split(text, maxsplit=1)
        if under.kind in (None, "question", "winner_question")
        else [text]
    )
    return Row(line.number, ("text", "answer")[: len(cells)], cells, under)


def _adds_to(card: Row, line: _Line, above: _Line) -> bool:
    """Give a card the line below it, if that is its answer or the rest of a wrapped bullet."""
    label = _LABEL.match(line.text)
    if label and plain(label[1]) in ("a", "answer") and len(card.cells) == 1:
        card.columns, card.cells = ("text", "answer"), [*card.cells, line.text[label.end() :]]
        return True
    if above.bulleted and line.indented and not line.bulleted and line.number == above.number + 1:
        card.cells = [*card.cells[:-1], f"{card.cells[-1]} {line.text}"]
        line.bulleted = True
        return True
    return False
