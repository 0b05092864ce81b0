"""Lists and mappings inside one another, as JSON and YAML hold cards."""

from collections.abc import Iterator
from itertools import count

from msgspec import Struct

from daresay.decks.headings import Heading, exact_heading, heading
from daresay.decks.layout import layout_of
from daresay.decks.names import KINDS, LEVELS, plain, role_of
from daresay.decks.rows import Cell, Row
from daresay.decks.table import find_header, grid_of, table_rows

# Keys for facts about a deck, which are never its cards.
_ABOUT = {
    "author", "authors", "config", "contributors", "credits", "description", "info", "instructions",
    "keywords", "language", "languages", "licence", "license", "meta", "metadata", "name", "notes", "players",
    "rules", "schema", "settings", "source", "sources", "tags", "title", "version",
}  # fmt: skip
_LISTED_IN_A_CARD = ("tags", "choice", "wrong", "answer", "correct")


class Branch(Struct, gc=False):
    """A list or, with `keys`, a mapping whose keys may repeat. Numbers and the like stay text, as written.

    `lines` says where each value is, in a format that can tell.
    """

    keys: list[str] | None
    values: list["Node"]
    lines: list[int]


Node = str | Branch


def tree_rows(root: Node) -> Iterator[Row]:
    """Rows numbered by their line or, failing that, by their place among the file's entries."""
    entries = count(1)
    for row in _walk(root, 0, Heading(), listed=False):
        row.number = row.number or next(entries)
        yield row


def _walk(node: Node, line: int, under: Heading, *, listed: bool) -> Iterator[Row]:
    if isinstance(node, str):
        if listed:
            yield Row(line, ("text",), [node], under)
    elif node.keys is None:
        yield from _list(node, under)
    elif record := _record(node, line or _line(node, 0), under, listed=listed):
        yield record
    elif _is_quiz(node):
        for place, (key, value) in enumerate(_pairs(node)):
            if plain(key) not in _ABOUT:
                yield Row(_line(node, place), ("question", "answer"), [key, _cell(value)], under)
    else:
        yield from _group(node, under)


def _pairs(mapping: Branch) -> Iterator[tuple[str, Node]]:
    return zip(mapping.keys or (), mapping.values, strict=False)


def _line(branch: Branch, place: int) -> int:
    return branch.lines[place] if branch.lines else 0


def _is_flat_list(node: Node) -> bool:
    return isinstance(node, Branch) and node.keys is None and all(isinstance(v, str) for v in node.values)


def _cell(node: Node) -> Cell:
    return node if isinstance(node, str) else [value for value in node.values if isinstance(value, str)]


def _list(branch: Branch, under: Heading) -> Iterator[Row]:
    if all(map(_is_flat_list, branch.values)):
        lists = enumerate(branch.values)
        grid = grid_of((_line(branch, place) or place + 1, _cell(value)) for place, value in lists)
        if len(grid) > 1 or find_header(grid) is not None:
            yield from table_rows(grid, under)
            return
    for place, value in enumerate(branch.values):
        yield from _walk(value, _line(branch, place), under, listed=True)


def _record(mapping: Branch, line: int, under: Heading, *, listed: bool) -> Row | None:
    """The mapping as one card, unless it is a group of them."""
    nested = [role_of(key) for key, value in _pairs(mapping) if isinstance(value, Branch)]
    if nested and any(_holds_cards(key, value) for key, value in _pairs(mapping)):
        return None
    columns, cells = _spread(mapping) if nested else (mapping.keys or [], list(map(_cell, mapping.values)))
    row = Row(line, tuple(columns), cells, under)
    if any(
        role_of(column) in ("text", "named_text") and isinstance(cell, str) and cell
        for column, cell in zip(columns, cells, strict=True)
    ):
        return row
    if not listed:
        return None
    if not layout_of(row.columns).texts:
        return None if _is_quiz(mapping) or any(role not in _LISTED_IN_A_CARD for role in nested) else row
    # A group too can have a name and a description, but it has more inside it than a few props or tags.
    return row if all(_is_detail(key, value) for key, value in _pairs(mapping)) else None


def _holds_cards(key: str, value: Node) -> bool:
    return isinstance(value, Branch) and value.keys is None and (plain(key) in KINDS or plain(key) == "cards")


def _is_detail(key: str, value: Node) -> bool:
    if isinstance(value, str) or role_of(key) in _LISTED_IN_A_CARD or plain(key) in _ABOUT:
        return True
    return key != "items" and all(isinstance(each, str) and each.count(" ") < 2 for each in value.values)


def _spread(mapping: Branch) -> tuple[list[str], list[Cell]]:
    """A record's columns, with what is one level inside it brought up."""
    pairs: list[tuple[str, Cell]] = []
    for key, value in _pairs(mapping):
        if isinstance(value, str) or _is_flat_list(value):
            pairs.append((key, _cell(value)))
        elif value.keys is not None:
            pairs += [(f"{key} {name}", _cell(inner)) for name, inner in _pairs(value)]
        elif role_of(key) in ("choice", "answer"):
            pairs += _flagged_choices(value)
    return [column for column, _ in pairs], [cell for _, cell in pairs]


def _flagged_choices(choices: Branch) -> list[tuple[str, Cell]]:
    """Choices written as `{"text": "Paris", "correct": true}`."""
    right: list[str] = []
    wrong: list[str] = []
    for choice in choices.values:
        if isinstance(choice, Branch):
            fields = {plain(key): value for key, value in _pairs(choice) if isinstance(value, str)}
            flag = fields.get("correct") or fields.get("is correct") or ""
            words = fields.get("text") or fields.get("answer") or ""
            (right if flag.lower() in ("true", "yes", "1") else wrong).append(words)
    return [("correct", right), ("wrong", wrong)]


def _is_quiz(mapping: Branch) -> bool:
    """Whether the keys are questions with their answers, and not topics with their cards."""
    asks = [_asks(key, value) for key, value in _pairs(mapping) if plain(key) not in _ABOUT]
    return 2 * sum(asks) > len(asks)


def _asks(key: str, value: Node) -> bool:
    if not (isinstance(value, str) or _is_flat_list(value)):
        return False
    if "?" in key:
        return True
    answers = [value] if isinstance(value, str) else _cell(value)
    return key.count(" ") >= 2 and all(len(answer) < len(key) for answer in answers) and not heading(key).kind


def _group(mapping: Branch, outer: Heading) -> Iterator[Row]:
    under = _said_of_group(mapping).within(outer)
    for place, (key, value) in enumerate(_pairs(mapping)):
        if plain(key) in _ABOUT or (_is_flat_list(value) and plain(key) in ("categories", "levels", "types")):
            continue
        inner = heading(key)
        if inner.kind == "question" and under.kind:  # any cards may be listed as "questions"
            inner = Heading(level=inner.level)
        # Under numbers, or ids such as "d1", a mapping's values are entries just as a list's are.
        listed = key.isdigit() or bool(outer.kind and (isinstance(value, Branch) or key[-1:].isdigit()))
        yield from _walk(value, _line(mapping, place), inner.within(under), listed=listed)


def _said_of_group(mapping: Branch) -> Heading:
    """What keys such as `type` and `level` say for all the cards beside them."""
    said = Heading()
    for key, value in _pairs(mapping):
        if not isinstance(value, str):
            continue
        if role_of(key) == "level":
            said = Heading(said.kind, LEVELS.get(plain(value)) or said.level)
        elif role_of(key) in ("kind", "topic") or plain(key) in ("name", "title"):
            said = said.within(Heading((exact_heading(value) or said).kind))
    return said
