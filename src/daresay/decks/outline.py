"""A list with one card a line: numbered, bulleted or bare, and perhaps under headings."""

import re
from collections.abc import Iterator

from msgspec import Struct

from daresay.decks.headings import UNMARKED, Heading, OpenHeadings, exact_heading, heading
from daresay.decks.limits import MAX_LINES, check_count
from daresay.decks.names import COLUMNS, KINDS, TEXT_ROLES, plain
from daresay.decks.rows import Row, table_row

_BULLET = re.compile(
    r"""
      [-*+–—]\s+(?:\[[ xX]\]\s+)?           # - and - [x]
    | [•◦▪‣·●]\s*
    | [(\#]?\d{1,6}(?:[.):]\s|\t|\ -\ )\s*  # 1. and (1), but not the start of "1.5 laps" or "10 hops"
    | \d{1,6}[.)](?=[A-Z][a-z])
    """,
    re.VERBOSE,
)
_HASHES = re.compile(r"#{1,6}(?!\d)")
_LOOKS_LIKE_A_HEADING = re.compile(r"\[[^\]]+\]|[=-]{2,}+[^=-]+[=-]{2,}|\S+(?: \S+)?:")
_NOT_WORDS = re.compile(r"[-=*_~|: ]{3,}|```\w*|<!--.*-->")
_LABEL = re.compile(r"\**([A-Za-z_ ]{1,24}?)\**(?::\**\s|\t| [-–—] )\s*(?=\S)")
_ANSWER_BESIDE = re.compile(r"(?<=\?) *(?:\t|\||Answer:)\s*")
_BAR = re.compile(r"(?<!\\)\|")


class _Line(Struct, gc=False):
    number: int
    text: str
    bulleted: bool
    indented: bool


def outline_rows(numbered: list[tuple[int, str]], outer: Heading) -> Iterator[Row]:
    check_count(len(numbered), MAX_LINES)
    lines = [_line(number, text) for number, text in numbered if not _NOT_WORDS.fullmatch(text.strip())]
    bare = sum(not (line.bulleted or line.indented or line.text.startswith("#")) for line in lines)
    mostly_bulleted = sum(line.bulleted for line in lines) >= bare
    headings = OpenHeadings(outer)
    columns: tuple[str, ...] = ()
    card: Row | None = None  # held back, as the next line may belong to it
    for index, line in enumerate(lines):
        if card and _adds_to(card, line, lines[index - 1]):
            continue
        if card:
            yield card
        after_card, card = card is not None, None
        if line.text.startswith("|"):
            if columns:
                card = table_row(line.number, columns, _between_bars(line.text), headings.now)
            else:
                columns = tuple(_between_bars(line.text))
            continue
        columns = ()
        if found := _as_heading(lines, index, headings.now, mostly_bulleted=mostly_bulleted):
            headings.enter(*found, after_card=after_card)
        else:
            card = _row(line, headings.now)
    if card:
        yield card


def _line(number: int, raw: str) -> _Line:
    text = raw.strip()
    bullet = _BULLET.match(text)
    return _Line(number, text[bullet.end() :] if bullet else text, bool(bullet), raw[:1].isspace())


def _between_bars(text: str) -> list[str]:
    return [cell.replace("\\|", "|") for cell in _BAR.split(text[1:].removesuffix("|"))]


def _as_heading(
    lines: list[_Line], index: int, under: Heading, *, mostly_bulleted: bool
) -> tuple[int, Heading] | None:
    """A line's depth and meaning, unless it is a card."""
    line = lines[index]
    if not line.bulleted and (hashes := _HASHES.match(line.text)):
        return hashes.end(), heading(line.text)
    if exact := exact_heading(line.text):
        return UNMARKED, exact
    if line.bulleted or line.text.endswith("?"):
        return None
    if index == 0 and _is_title(lines):
        return UNMARKED, Heading()
    if _LOOKS_LIKE_A_HEADING.fullmatch(line.text) or (mostly_bulleted and _leads_in(lines, index, under)):
        return UNMARKED, Heading() if line.text.endswith((".", "!")) else heading(line.text)
    return None


def _is_title(lines: list[_Line]) -> bool:
    """Whether the first line is a column's name, or stands above the first heading and is no sentence."""
    first = lines[0].text
    if COLUMNS.get(first.lower()) in TEXT_ROLES:
        return True
    above_heading = any(map(_is_plainly_a_heading, lines[1:2]))
    return above_heading and not first.endswith((".", "!")) and not _LABEL.match(first)


def _leads_in(lines: list[_Line], index: int, under: Heading) -> bool:
    """Whether a bare line in a bulleted list introduces what follows. One amid the bullets is a card."""
    line = lines[index]
    amid = index > 0 and lines[index - 1].bulleted and lines[index - 1].number == line.number - 1
    if amid and not line.text.endswith((":", "**")):
        return False
    below = lines[index + 1 : index + 2]
    return any(each.bulleted or (not under.kind and _is_plainly_a_heading(each)) for each in below)


def _is_plainly_a_heading(line: _Line) -> bool:
    return bool(exact_heading(line.text) or _HASHES.match(line.text))


def _row(line: _Line, under: Heading) -> Row:
    text = line.text
    if label := _LABEL.match(text):
        name = plain(label[1])
        if kind := "question" if name == "q" else KINDS.get(name):
            text, under = text[label.end() :], Heading(kind, under.level)
    may_have_answer = under.kind in (None, "question", "winner_question")
    cells = _ANSWER_BESIDE.split(text, maxsplit=1) if may_have_answer else [text]
    return Row(line.number, ("text", "answer")[: len(cells)], cells, under)


def _adds_to(card: Row, line: _Line, above: _Line) -> bool:
    """Give a card the line below it, if that is its answer or the rest of a wrapped bullet."""
    label = _LABEL.match(line.text)
    if label and plain(label[1]) in ("a", "answer") and len(card.cells) == 1:
        card.columns, card.cells = ("text", "answer"), [*card.cells, line.text[label.end() :]]
        return True
    if above.bulleted and line.indented and not line.bulleted and line.number == above.number + 1:
        card.cells = [*card.cells[:-1], f"{card.cells[-1]} {line.text}"]
        line.bulleted = True  # so that a third line joins too
        return True
    return False
