"""A card's optional columns."""

import re

from daresay.core.cards import For, Level
from daresay.decks.layout import Layout
from daresay.decks.limits import MAX_SECONDS, MAX_TAG, MAX_TAGS
from daresay.decks.names import KINDS, LEVELS, PLAYERS, plain
from daresay.decks.rows import BadRow, Row
from daresay.decks.text import quoted

_TAG = re.compile(r"[^\s,;|]+")
_WHOLE = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")
_WITH_UNIT = re.compile(r"([0-9]{1,9}) ?(?:(s|secs?|seconds?)|mins?|minutes?)\.?", re.IGNORECASE)


def level_of(row: Row, layout: Layout) -> Level | None:
    """A level of ours. "Easy" and "PG" mean different things to different people, and are none."""
    for word in layout.values(row, "level"):
        if level := LEVELS.get(plain(word)):
            return level
    return None if row.under.level == "unrated" else row.under.level


def tags_of(row: Row, layout: Layout) -> tuple[str, ...]:
    tags = _TAG.findall(" ".join(layout.values(row, "tags")).lower())
    if len(tags) > MAX_TAGS or any(len(tag) > MAX_TAG for tag in tags):
        raise BadRow(f"A card can have at most {MAX_TAGS} tags, of {MAX_TAG} characters each.")
    for topic in layout.values(row, "topic")[: MAX_TAGS - len(tags)]:
        name = plain(topic.replace("&amp;", "&"))
        if name and name not in KINDS:
            tags.append(name.replace(" ", "-")[:MAX_TAG])
    return tuple(dict.fromkeys(tags))


def seconds_of(cell: str) -> int | None:
    if found := _WITH_UNIT.fullmatch(cell):
        cell = found[1] if found[2] else str(int(found[1]) * 60)
    return number_of(cell, "seconds", 0, MAX_SECONDS) or None


def number_of(cell: str, column: str, least: int, most: int) -> int:
    """A blank cell stands for the least."""
    if not cell:
        return least
    found = _WHOLE.fullmatch(cell)
    if not found or not least <= int(found[1]) <= most:
        raise BadRow(f"“{column}” must be a whole number from {least} to {most}, not {quoted(cell)}.")
    return int(found[1])


def for_of(cell: str) -> For:
    who = PLAYERS.get(cell.lower() or "anyone")
    if who is None:
        raise BadRow(f"“for” must be anyone, woman or man, not {quoted(cell)}.")
    return who
