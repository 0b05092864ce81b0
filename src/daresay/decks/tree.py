"""Lists and mappings inside one another, as JSON and YAML hold cards."""

from collections.abc import Iterator

from msgspec import Struct

from daresay.decks.headings import KINDS, Heading, category, exact_heading, heading
from daresay.decks.outline import grid_rows
from daresay.decks.reading import Mapping
from daresay.decks.roles import TEXT_ROLES, VAGUE_TEXT, role_of
from daresay.decks.rows import HEADING, NOTE, Row
from daresay.decks.text import plain

# Keys for facts about a deck, which are never its cards.
_ABOUT = {
    "author", "authors", "config", "contributors", "credits", "description", "instructions", "keywords",
    "languages", "meta", "metadata", "name", "notes", "players", "rules", "settings", "source", "sources",
    "tags", "title", "version",
}  # fmt: skip


class Item(Struct, gc=False):
    """An entry of a mapping or, with no key, of a list. It holds either text or more items."""

    key: str | None
    text: str
    inside: list["Item"] = []
    line: int = 0  # in a format that can tell

    def texts(self) -> list[str]:
        return [text for item in self.inside for text in item.texts()] if self.inside else [self.text]

    def is_list(self) -> bool:
        return bool(self.inside) and self.inside[0].key is None

    def is_flat(self) -> bool:
        """Whether it is one text, or a list of them."""
        return all(item.key is None and not item.inside for item in self.inside)


def tree_rows(documents: list[Item], mapping: Mapping) -> Iterator[Row]:
    """Rows numbered by their line or, failing that, by the place of the card that they are or come before."""
    place = 1
    for row in _walk(documents, Heading(), mapping, is_top=True):
        row.number = row.number or place
        if not row.left_out:
            place += 1
        yield row


def _walk(items: list[Item], outer: Heading, mapping: Mapping, *, is_top: bool = False) -> Iterator[Row]:
    is_table = len(items) > 1 and all(not (item.key or item.text) and item.is_flat() for item in items)
    if is_table and not is_top:
        grid = [(item.line or at, item.texts()) for at, item in enumerate(items, 1) if any(item.texts())]
        yield from grid_rows(grid, outer, mapping)
        return
    under = _said_of_group(items).within(outer)
    is_quiz = _is_quiz(items)
    for item in items:
        key = item.key or ""
        # Under numbers, or ids such as "d1", a mapping's values are entries just as a list's are.
        is_entry = item.key is None or key.isdigit() or bool(outer.kind and key[-1:].isdigit())
        if _is_about_the_deck(item) or not (item.inside or is_entry or is_quiz):
            yield Row(item.line, {}, line=f"{key}: {', '.join(item.texts())}", left_out=NOTE)
        elif is_quiz and item.is_flat():
            yield Row(item.line, {"question": key, "answer": item.texts()}, under)
        elif item.text:
            yield Row(item.line, {"text": item.text}, under)
        elif _is_record(item, in_list=is_entry and not is_top):
            yield Row(item.line, _cells(item), (exact_heading(key) or under).within(under))
        else:
            if key:
                yield Row(item.line, {}, line=key, left_out=HEADING)
            yield from _walk(item.inside, _heading_within(key, under), mapping)


def _is_about_the_deck(item: Item) -> bool:
    name = plain(item.key or "")
    return name in _ABOUT or (name in ("categories", "levels") and item.is_flat())


def _heading_within(key: str, outer: Heading) -> Heading:
    inner = heading(key)
    if inner.kind == "question" and outer.kind:  # any cards may be listed as "questions"
        inner = Heading(rating=inner.rating)
    return inner.within(outer)


def _said_of_group(items: list[Item]) -> Heading:
    """What keys such as `type` and `level` say for all the cards beside them."""
    said = Heading()
    for item in items:
        if not (item.key and item.text):
            continue
        role = role_of(item.key)
        if role == "level":
            said = Heading(rating=item.text).within(said)
        elif role == "difficulty":
            said = said.within(Heading(rating=item.text))
        elif role in ("kind", "topic") or item.key in ("name", "title"):
            said = said.within(category(item.text))
    return said


def _is_record(item: Item, *, in_list: bool) -> bool:
    """Whether a mapping is one card, and not a group of them."""
    if not any(each.key for each in item.inside):
        return False
    lists = {each.key or "": each for each in item.inside if each.is_list()}
    if any(role_of(key) in (*TEXT_ROLES, "items") for key in lists):
        return False
    texts = {key: cell for key, cell in _cells(item).items() if isinstance(cell, str)}
    if any(role_of(key) in TEXT_ROLES and plain(key) not in VAGUE_TEXT for key in texts):
        return True
    if not (in_list and texts) or _is_quiz(item.inside):
        return False
    # A group too can have a name and a description, but its lists hold more than a few props or tags.
    listed = [text for key, each in lists.items() if not role_of(key) for text in each.texts()]
    lists_sentences = any(text.count(" ") > 1 for text in listed)
    return not lists_sentences or any(text.endswith("?") for text in texts.values())


def _is_quiz(items: list[Item]) -> bool:
    """Whether most keys are questions with their answers, and not topics with their cards."""
    keyed = [item for item in items if item.key and plain(item.key) not in _ABOUT]
    return 2 * sum(map(_is_question, keyed)) > len(keyed)


def _is_question(item: Item) -> bool:
    key = item.key or ""
    if not item.is_flat() or plain(key) in KINDS:
        return False
    is_sentence = key.count(" ") > 1 and all(len(answer) < len(key) for answer in item.texts())
    return "?" in key or (is_sentence and not heading(key).kind)


def _cells(record: Item) -> dict[str, str | list[str]]:
    """A record's columns, with what is one level inside it brought up."""
    cells: dict[str, str | list[str]] = {}
    for item in record.inside:
        key = (item.key or "")[:200]
        if item.is_flat():
            cells[key] = item.texts() if item.inside else item.text
        elif not item.is_list():
            cells |= {f"{key} {each.key}": each.text or each.texts() for each in item.inside}
        elif role_of(key) in ("choice", "answer"):
            cells["options"], cells["correct"] = _flagged_choices(item)
    return {key: cell for key, cell in cells.items() if any(cell)}


def _flagged_choices(choices: Item) -> tuple[list[str], list[str]]:
    """All of them and the right ones, where each is written as {"text": "Paris", "correct": true}."""
    texts, right = [], []
    for choice in choices.inside:
        parts = {plain(part.key or ""): part.text for part in choice.inside}
        texts.append(parts.get("text") or parts.get("answer", ""))
        if "true" in (parts.get("correct"), parts.get("is correct")):
            right.append(texts[-1])
    return texts, right
