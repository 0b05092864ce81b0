"""Lists and mappings inside one another, as JSON and YAML hold cards."""

from collections.abc import Iterator

from msgspec import Struct

from daresay.decks.columns import language_tag
from daresay.decks.headings import (
    Heading,
    adult_sign,
    category,
    exact_heading,
    flagged,
    heading,
    is_for_notes,
)
from daresay.decks.options import ImportOptions
from daresay.decks.outline import grid_rows
from daresay.decks.roles import TEXT_ROLES, role_of
from daresay.decks.rows import HEADING, NOTE, Cells, Row
from daresay.decks.text import plain
from daresay.decks.vocabulary import ANSWERED, KINDS, WORDS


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


def tree_rows(documents: list[Item], options: ImportOptions) -> Iterator[Row]:
    """Rows numbered by their line or, failing that, by the place of the card that they are or come before."""
    place = 1
    for row in _walk(documents, Heading(), options, is_top=True):
        row.number = row.number or place
        place += not row.left_out
        yield row


def _walk(
    items: list[Item], outer: Heading, options: ImportOptions, *, is_top: bool = False
) -> Iterator[Row]:
    if (
        len(items) > 1
        and not is_top
        and all(not (item.key or item.text) and item.is_flat() for item in items)
    ):
        grid = [(item.line or at, item.texts()) for at, item in enumerate(items, 1) if any(item.texts())]
        yield from grid_rows(grid, outer, options)
        return
    rest = [item for item in items if not _is_about_the_group(item, options)]
    keys = [item for item in rest if item.key and _is_a_card(item)]
    keys_are_cards = 2 * len(keys) > len(rest)
    is_quiz = 2 * sum("?" in (item.key or "") for item in keys) > len(keys)
    beside = "answer" if is_quiz or {options.kind, *options.kinds.values()} & {*ANSWERED} else "value"
    cards = {id(item) for item in rest if item.inside or keys_are_cards or _is_entry(item, outer)}
    under = _said_by([item for item in items if id(item) not in cards]).within(outer)
    for item in items:
        key = item.key or ""
        if id(item) not in cards:
            for name, cell in _cells([item], blanks=True).items():
                yield Row(item.line, {}, line=f"{name}: {', '.join(cell)}", left_out=NOTE)
        elif keys_are_cards and item.is_flat():
            yield Row(item.line, {"text": key, beside: item.texts()}, under)
        elif item.text:
            yield Row(item.line, {"text": item.text} | ({"key": key} if key else {}), under)
        elif _is_record(item, in_list=_is_entry(item, outer) and not is_top):
            cells: Cells = {**_cells(item.inside), **({"key": key} if key else {})}
            yield Row(item.line, cells, (exact_heading(key) or under).within(under))
        else:
            yield from [Row(item.line, {}, line=key, left_out=HEADING)] if key else []
            inner = heading(key)
            if inner.kind == "question" and under.kind:  # any cards may be listed as "questions"
                inner = Heading(None, inner.rating, inner.adult)
            yield from _walk(item.inside, inner.within(under), options)


def _is_entry(item: Item, outer: Heading) -> bool:
    """Under numbers, ids such as "d1", or the name of their kind, values are entries just as a list's are."""
    key = item.key
    is_sentence = item.text.count(" ") > 1 and not role_of(key or "")
    return key is None or key.isdigit() or bool(outer.kind and (key[-1:].isdigit() or is_sentence))


def _is_about_the_group(item: Item, options: ImportOptions) -> bool:
    key = item.key or ""
    if not key or plain(key) in map(plain, options.kinds) or _is_a_card(item):
        return False
    is_contents = item.is_flat() and (plain(key) == "levels" or role_of(key) in ("topic", "language"))
    is_flags = {*item.texts()} <= {"true", "false"} and not item.is_list()
    return plain(key) in WORDS["facts"] or is_for_notes(key, options) or is_contents or is_flags


def _said_by(facts: list[Item]) -> Heading:
    """What keys such as `type`, `level` and `nsfw` say for all the cards beside them."""
    said, mention = Heading(), ""
    for name, values in _cells(facts).items():
        role, value = role_of(name), values[0] if len(values) == 1 else ""
        if role == "level":
            said = Heading(rating=value).within(said)
        elif role == "difficulty":
            said = said.within(Heading(rating=value))
        elif role == "language":
            said = said.within(Heading(language=language_tag(value)))
        elif role in ("kind", "topic") or name in ("name", "title"):
            said = said.within(category(value))
        said = said.within(Heading(adult=flagged(name, value) if role != "level" else ""))
        mention = mention or adult_sign(" ".join(values))
    # A description may speak of only some of the cards, so a rating nearer to them overrules it.
    return said if said.adult else said.within(Heading(rating=mention))


def _is_record(item: Item, *, in_list: bool) -> bool:
    """Whether a mapping is one card, and not a group of them."""
    lists = {each.key or "": each for each in item.inside if each.is_list()}
    if item.is_list() or any(role_of(key) in (*TEXT_ROLES, "items") for key in lists):
        return False
    texts = {key: cell[0] for key, cell in _cells(item.inside).items() if len(cell) == 1 and key not in lists}
    own = [each.key or "" for each in item.inside if each.text] or list(texts) * in_list
    if any(role_of(key) in TEXT_ROLES and plain(key) not in WORDS["column vague"] for key in own):
        return True
    if not (in_list and texts) or 2 * sum(map(_is_a_card, item.inside)) > len(item.inside):
        return False
    # A group too can have a name and a description, but its lists hold more than a few props or tags.
    listed = [text for key, each in lists.items() if not role_of(key) for text in each.texts()]
    return not any(text.count(" ") > 1 for text in listed) or any(
        text.endswith("?") for text in texts.values()
    )


def _is_a_card(item: Item) -> bool:
    """Whether its key is a card with an answer or an author, and not a topic with its cards."""
    key = item.key or ""
    if not item.is_flat() or plain(key) in KINDS or role_of(key):
        return False
    is_sentence = key.count(" ") > 1 and all(len(value) < len(key) for value in item.texts())
    return "?" in key or (is_sentence and not (item.inside and heading(key).kind))


def _cells(items: list[Item], outer: str = "", *, blanks: bool = False) -> dict[str, list[str]]:
    """A record's columns, with all that is deeper inside it brought up."""
    cells: dict[str, list[str]] = {}
    for item in items:
        key = f"{outer} {item.key or ''}".strip()[:200]
        if item.is_flat():
            inner = {key: item.texts()}
        elif item.is_list() and role_of(key) in ("choice", "answer"):
            inner = _flagged_choices(item)
        else:
            inner = _cells(item.inside, key, blanks=blanks)
        for name, values in inner.items():
            cells.setdefault(name, []).extend(values)
    return {key: cell for key, cell in cells.items() if blanks or any(cell)}


def _flagged_choices(choices: Item) -> dict[str, list[str]]:
    """All of them and the right ones, where each is written as {"text": "Paris", "correct": true}."""
    parts = [{plain(part.key or ""): part.text for part in choice.inside} for choice in choices.inside]
    texts = [part.pop("text", "") or part.pop("answer", "") for part in parts]
    marks = [part.pop("correct", "") or part.pop("is correct", "") for part in parts]
    rest = {f"{choices.key} {name}": [value] for part in parts for name, value in part.items()}
    return {
        "options": texts,
        "correct": [text for text, mark in zip(texts, marks, strict=True) if mark == "true"],
    } | rest
