"""Lists and mappings inside one another, as JSON and YAML hold cards."""

from collections.abc import Iterator

from msgspec import Struct

from daresay.decks.headings import Heading, category, exact_heading, heading
from daresay.decks.outline import grid_rows
from daresay.decks.reading import Mapping
from daresay.decks.roles import SPARE_TEXT, TEXT_ROLES, role_of
from daresay.decks.rows import HEADING, NOTE, Row
from daresay.decks.text import plain

# Keys for facts about a deck, which are never its cards.
_ABOUT = {
    "author", "authors", "config", "contributors", "credits", "description", "instructions", "keywords",
    "languages", "meta", "metadata", "name", "notes", "players", "rules", "settings", "source", "sources",
    "tags", "title", "version",
}  # fmt: skip
_SPARE = {*SPARE_TEXT.split(", "), "name", "title"}


class Item(Struct, gc=False):
    """An entry of a mapping or, with no key, of a list. It holds either text or more items."""

    key: str | None
    text: str
    inside: list["Item"] = []
    line: int = 0  # in a format that can tell

    def texts(self) -> list[str]:
        return [text for item in self.inside for text in item.texts()] if self.inside else [self.text]

    def is_flat(self) -> bool:
        return all(item.key is None and not item.inside for item in self.inside)


def tree_rows(documents: list[Item], mapping: Mapping) -> Iterator[Row]:
    """Rows numbered by their line or, failing that, by the place of the card that they are or come before."""
    place = 1
    for row in _walk(documents, Heading(), mapping, listed=False):
        row.number = row.number or place
        place += not row.left_out
        yield row


def _walk(items: list[Item], outer: Heading, mapping: Mapping, *, listed: bool = True) -> Iterator[Row]:
    if (
        len(items) > 1
        and listed
        and all(item.key is None and item.text == "" and item.is_flat() for item in items)
    ):
        grid = [(item.line or at, item.texts()) for at, item in enumerate(items, 1) if any(item.texts())]
        yield from grid_rows(grid, outer, mapping)
        return
    under, is_quiz = _said_of_group(items).within(outer), _is_quiz(items)
    for item in items:
        key = item.key or ""
        # Under numbers, or ids such as "d1", a mapping's values are entries just as a list's are.
        is_entry = item.key is None or key.isdigit() or bool(outer.kind and key[-1:].isdigit())
        is_about = plain(key) in _ABOUT or (plain(key) in ("categories", "levels") and item.is_flat())
        if is_about or not (item.inside or is_entry or is_quiz):
            yield Row(item.line, {}, line=f"{key}: {', '.join(item.texts())}", left_out=NOTE)
        elif is_quiz and item.is_flat():
            yield Row(item.line, {"question": key, "answer": item.texts()}, under)
        elif item.text:
            yield Row(item.line, {"text": item.text}, under)
        elif _is_record(item, listed=listed and is_entry):
            yield Row(item.line, _cells(item), (exact_heading(key) or under).within(under))
        else:
            inner = heading(key) if key else Heading()
            if key:
                yield Row(item.line, {}, line=key, left_out=HEADING)
            if inner.kind == "question" and under.kind:  # any cards may be listed as "questions"
                inner = Heading(rating=inner.rating)
            yield from _walk(item.inside, inner.within(under), mapping)


def _said_of_group(items: list[Item]) -> Heading:
    """What keys such as `type` and `level` say for all the cards beside them."""
    said = Heading()
    for item in items:
        if item.key and item.text and role_of(item.key) == "level":
            said = Heading(rating=item.text).within(said)
        elif (
            item.key
            and item.text
            and (role_of(item.key) in ("kind", "topic") or item.key in ("name", "title"))
        ):
            said = said.within(category(item.text))
    return said


def _is_record(item: Item, *, listed: bool) -> bool:
    """Whether a mapping is one card, and not a group of them."""
    lists = {each.key or "": each for each in item.inside if each.inside and each.inside[0].key is None}
    if any(role_of(key) in (*TEXT_ROLES, "items") for key in lists) or not any(
        each.key for each in item.inside
    ):
        return False
    cells = {key: cell for key, cell in _cells(item).items() if isinstance(cell, str)}
    if any(role_of(key) in TEXT_ROLES and plain(key) not in _SPARE for key in cells):
        return True
    # A group too can have a name and a description, but its lists hold more than a few props or tags.
    others = [text for key, each in lists.items() if not role_of(key) for text in each.texts()]
    is_card = any(cell.endswith("?") for cell in cells.values()) or all(
        text.count(" ") < 2 for text in others
    )
    return listed and bool(cells) and is_card and not _is_quiz(item.inside)


def _is_quiz(items: list[Item]) -> bool:
    """Whether the keys are questions with their answers, and not topics with their cards."""
    pairs = [(item.key, item) for item in items if item.key and plain(item.key) not in _ABOUT]
    return 2 * sum(item.is_flat() and _asks(key, item.texts()) for key, item in pairs) > len(pairs)


def _asks(key: str, answers: list[str]) -> bool:
    return "?" in key or (key.count(" ") > 1 and max(map(len, answers)) < len(key) and not heading(key).kind)


def _cells(record: Item) -> dict[str, str | list[str]]:
    """A record's columns, with what is one level inside it brought up."""
    cells: dict[str, str | list[str]] = {}
    for item in record.inside:
        key = (item.key or "")[:200]
        if item.is_flat():
            cells[key] = item.texts() if item.inside else item.text
        elif item.inside[0].key is not None:
            cells |= {f"{key} {each.key}": each.text or each.texts() for each in item.inside}
        elif role_of(key) in ("choice", "answer"):  # each written as {"text": "Paris", "correct": true}
            choices = [{plain(part.key or ""): part.text for part in each.inside} for each in item.inside]
            flags = [each.get("correct", each.get("is correct")) == "true" for each in choices]
            cells["options"] = [each.get("text") or each.get("answer", "") for each in choices]
            cells["correct"] = [text for text, flag in zip(cells["options"], flags, strict=True) if flag]
    return {key: cell for key, cell in cells.items() if any(cell)}
