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
from daresay.decks.rows import HEADING, NOTE, Row
from daresay.decks.text import plain
from daresay.decks.vocabulary import ANSWERED, LANGUAGE_OF, WORDS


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
    for row in _walk(documents, Heading(), options):
        row.number = row.number or place
        place += not row.left_out
        yield row


def rejoin_colons(entries: list[Item]) -> None:
    """To YAML, `- Say this: I am a teapot` is a key and its value. To its writer it is one card."""
    among_texts = any(entry.text for entry in entries)
    for entry in entries:
        if len(entry.inside) == 1 and (key := (pair := entry.inside[0]).key) and not pair.inside:
            is_a_name = role_of(key) or (" " not in key and adult_sign(f"{key} {pair.text}"))
            if not (is_a_name or "?" in key) and (among_texts or (" " in key and not _key_is_a_card(pair))):
                entry.text, entry.inside = f"{key}: {pair.text}".strip(), []


def _walk(items: list[Item], outer: Heading, options: ImportOptions, depth: int = 0) -> Iterator[Row]:
    if depth and len(items) > 1 and all(not (item.key or item.text) and item.is_flat() for item in items):
        grid = [(item.line or at, item.texts()) for at, item in enumerate(items, 1) if any(item.texts())]
        yield from grid_rows(grid, outer, options)
        return
    has_a_list = any(item.is_list() for item in items)
    rest = [item for item in items if not _is_about_the_group(item, options, has_a_list)]
    if options.kind and not any(item.inside for item in rest):  # no other list can be meant
        rest += [item for item in items if _lists_sentences(item)]
    has_a_pack = any(item.inside and role_of(item.key or "") in TEXT_ROLES for item in rest)
    keys_are_cards = not has_a_pack and 2 * sum(map(_key_is_a_card, rest)) > len(rest)
    is_quiz = 2 * sum("?" in (item.key or "") for item in rest) > len(rest)
    beside = "answer" if is_quiz or {options.kind, *options.kinds.values()} & {*ANSWERED} else "value"
    # Beside a list of cards, a named text is a note. Without one, sentences are the cards.
    has_entries = keys_are_cards or all(" " in item.text and not role_of(item.key or "") for item in rest)
    cards = {id(item) for item in rest if item.inside or has_entries or _is_entry(item, outer)}
    under = _said_by([item for item in items if id(item) not in cards]).within(outer)
    for item in items:
        key = item.key or ""
        own_key = {"key": key} if key else {}
        if id(item) not in cards:
            for name, cell in _cells([item]).items():
                yield Row(item.line, {}, line=f"{name}: {', '.join(cell)}", left_out=NOTE, is_fact=True)
        elif keys_are_cards and (item.is_flat() or _key_is_a_card(item)):
            cells = {beside: item.texts()} if item.is_flat() else _cells(item.inside)
            yield Row(item.line, {"text": key, **cells}, under)
        elif item.text:
            yield Row(item.line, {"text": item.text, **own_key}, under)
        elif _is_record(item, in_list=_is_entry(item, outer) and depth > 0):
            cells = {name: cell for name, cell in _cells(item.inside).items() if any(cell)}
            yield Row(item.line, {**cells, **own_key}, (exact_heading(key) or under).within(under))
        else:
            yield from [Row(item.line, {}, line=key, left_out=HEADING)] if key else []
            inner = Heading(language=key) if key in LANGUAGE_OF.values() else heading(key)
            if inner.kind == "question" and under.kind:  # any cards may be listed as "questions"
                inner = Heading(None, inner.rating, inner.adult)
            yield from _walk(item.inside, inner.within(under), options, depth + 1)


def _is_entry(item: Item, outer: Heading) -> bool:
    """Under numbers, or ids such as "d1", a mapping's values are entries just as a list's are."""
    return item.key is None or item.key.isdigit() or bool(outer.kind and item.key[-1:].isdigit())


def _is_about_the_group(item: Item, options: ImportOptions, beside_a_list: bool) -> bool:
    key = item.key or ""
    if not key or plain(key) in map(plain, options.kinds) or _key_is_a_card(item):
        return False
    if plain(key) in WORDS["facts"] or is_for_notes(key, options):
        return True
    if item.is_flat():
        return plain(key) in ("levels", "categories") or role_of(key) == "language"
    # Settings, whatever they are called: a mapping in which nothing names a card, or could be a list of them.
    could_be_cards = not beside_a_list and all(" " in text for text in item.texts())
    return not (could_be_cards or _holds_cards(item))


def _lists_sentences(item: Item) -> bool:
    return item.is_list() and any(text.count(" ") > 1 for text in item.texts())


def _holds_cards(item: Item) -> bool:
    key = item.key or ""
    is_a_pack = item.is_list() and role_of(key) not in ("tags", "topic")
    is_a_card = role_of(key) in TEXT_ROLES or key[-1:].isdigit() or _key_is_a_card(item)
    return is_a_pack or is_a_card or any(map(_holds_cards, item.inside))


def _said_by(facts: list[Item]) -> Heading:
    """What keys such as `type`, `level` and `nsfw` say for all the cards beside them."""
    said, mention = Heading(), ""
    for name, values in _cells(facts).items():
        role, value = role_of(name), values[0] if len(values) == 1 else ""
        if role == "level" and value:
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
    texts = {each.key or "": each.text for each in item.inside if each.text}
    if any(role_of(key) in TEXT_ROLES and plain(key) not in WORDS["column vague"] for key in texts):
        return True
    if not in_list or 2 * sum(map(_key_is_a_card, item.inside)) > len(item.inside):
        return False
    # A group too can have a name and a description, but its lists hold more than a few props or tags.
    is_a_group = any(_lists_sentences(each) for key, each in lists.items() if not role_of(key))
    is_a_group &= not any("?" in text for text in texts.values())
    return not is_a_group and bool(texts or any(role_of(each.key or "") == "text" for each in item.inside))


def _key_is_a_card(item: Item) -> bool:
    """Whether it is a card with its answer or its author, and not a topic with its cards."""
    key, names = item.key or "", [each.key for each in item.inside if each.key]
    if (item.is_list() and not item.is_flat()) or any(role_of(name) in TEXT_ROLES for name in names):
        return False
    is_sentence = " " in key and all(len(value) < len(key) for value in item.texts())
    is_a_topic = item.inside and (key.count(" ") < 2 or heading(key).kind or heading(key).adult)
    return ("?" in key and not (item.inside and exact_heading(key))) or (
        is_sentence and not (is_a_topic or role_of(key))
    )


def _cells(items: list[Item], outer: str = "") -> dict[str, list[str]]:
    """A record's columns, with all that is deeper inside it brought up."""
    cells: dict[str, list[str]] = {}
    for item in items:
        key = f"{outer} {item.key or ''}".strip()[:200]
        if item.is_flat():
            inner = {key: item.texts()}
        elif item.is_list() and role_of(key) in ("choice", "answer"):
            inner = _flagged_choices(item)
        else:
            inner = _cells(item.inside, key)
        for name, values in inner.items():
            cells.setdefault(name, []).extend(values)
    return cells


def _flagged_choices(choices: Item) -> dict[str, list[str]]:
    """All of them and the right ones, where each is written as {"text": "Paris", "correct": true}."""
    texts, right, rest = [], [], []
    for choice in choices.inside:
        parts = {plain(part.key or ""): part for part in choice.inside if part.text}
        text = parts.get("text") or parts.get("answer") or choice
        mark = parts.get("correct") or parts.get("is correct")
        texts.append(text.text)
        right += [text.text] if mark and mark.text == "true" else []
        rest += [part for part in choice.inside if part is not text and part is not mark]
    return _cells(rest, f"{choices.key} other") | {"options": texts, "correct": right}
