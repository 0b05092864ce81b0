"""Our own columns, and the card that they make. A new field of `Card` needs one entry in `COLUMNS`."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from babel import Locale
from msgspec import structs

from daresay.core.cards import KIND_NAMES, RUNGS, Card
from daresay.core.language import ENGLISH, known_tag, main_tag
from daresay.core.message import say
from daresay.decks.rows import BETWEEN, BadRow, Fields
from daresay.decks.text import excerpt, plain
from daresay.decks.vocabulary import ANSWERED, LEVELS, QUESTIONS, WORDS
from daresay.games import games_of
from daresay.locales import SPOKEN

NO_TEXT = say("This card has no text.")
NO_ANSWER = say("This question has no answer.")

_WHOLE = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")
_WITH_UNIT = re.compile(r"([0-9]{1,9}) ?(?:(s|se[cgk]\w*)|min\w*)\.?", re.IGNORECASE)
GENDERS = {word: each for each in ("anyone", "woman", "man") for word in WORDS[f"for {each}"]}


def _words(name: str, most: int, cell: str) -> str:
    if len(cell) > most:
        raise BadRow(say("“{name}” is longer than the limit of {most} characters.", name=name, most=most))
    return cell


def _number(name: str, least: int, most: int, cell: str) -> int:
    """A blank cell stands for the least."""
    found = _WHOLE.fullmatch(cell or str(least))
    if not found or not least <= int(found[1]) <= most:
        raise BadRow(say("“{name}” must be a whole number, {low} to {top}.", name=name, low=least, top=most))
    return int(found[1])


@lru_cache(maxsize=1024)
def _seconds(cell: str) -> int | None:
    if found := _WITH_UNIT.fullmatch(cell):
        cell = found[1] if found[2] else str(int(found[1]) * 60)
    return _number("seconds", 0, 3600, cell) or None


def is_rung(cell: str) -> bool:
    found = _WHOLE.fullmatch(cell)
    return found is not None and int(found[1]) in RUNGS


def _difficulty(cell: str) -> int | None:
    return _number("difficulty", RUNGS[0], RUNGS[-1], cell) if cell else None


@lru_cache(maxsize=1024)
def _tags(cell: str) -> tuple[str, ...]:
    tags = tuple(dict.fromkeys(re.findall(r"[^\s,;|]+", cell.lower())))
    if len(tags) > 20 or any(len(tag) > 60 for tag in tags):
        raise BadRow(say("A card can have at most 20 tags, of 60 characters each."))
    return tags


def _gender(cell: str) -> str:
    genders = {GENDERS.get(plain(word), "") for word in (cell or "anyone").split(BETWEEN)}
    if "" in genders:
        raise BadRow(say("“for” must be anyone, woman or man, not “{cell}”.", cell=excerpt(cell)))
    return genders.pop() if len(genders) == 1 else "anyone"


def language_tag(cell: str) -> str:
    return known_tag(cell) or _languages_by_name().get(cell.casefold(), "")


@lru_cache(maxsize=1024)
def _language(cell: str) -> str:
    if tag := language_tag(cell or ENGLISH.tag):
        return tag
    raise BadRow(say("“{tag}” is not a language’s tag, such as en, es or de.", tag=excerpt(cell)))


@cache
def _languages_by_name() -> dict[str, str]:
    """People write “Spanish” or “español” more readily than its tag."""
    names = (Locale(main_tag(tag)).languages.items() for tag in SPOKEN)
    return {name.casefold(): tag for each in names for tag, name in each if known_tag(tag) == tag}


COLUMNS: dict[str, Callable[[str], Any]] = {
    "kind": str,
    "text": partial(_words, "text", 1000),
    "answer": partial(_words, "answer", 300),
    "level": LEVELS.get,
    "tags": _tags,
    "seconds": _seconds,
    "items": partial(_number, "items", 1, 20),
    "strip": partial(_number, "strip", 0, 7),
    "for": _gender,
    "difficulty": _difficulty,
    "secret": partial(_words, "secret", 300),
    "language": _language,
    "picture": str,
}
BLANKS = {field.encode_name: COLUMNS[field.encode_name]("") for field in structs.fields(Card)}


def card_of(fields: Fields) -> Card:
    """The card in these columns, whose kind and level are already ours."""
    if not fields.get("text"):
        raise BadRow(NO_TEXT)
    if fields["kind"] in QUESTIONS and not fields.get("answer"):
        raise BadRow(NO_ANSWER, "answer")
    if fields["kind"] not in ANSWERED:
        fields = fields | {"answer": ""}
    cells = BLANKS.copy()
    for name, cell in fields.items():
        try:
            if cell and name in COLUMNS:
                cells[name] = COLUMNS[name](cell)
        except BadRow as bad:
            raise BadRow(bad.why, name) from None
    return Card(*cells.values())


def _is_one_emoji(picture: str) -> bool:
    from emoji import is_emoji  # slow to import

    return is_emoji(picture) or is_emoji(picture.removesuffix("\N{VARIATION SELECTOR-16}"))


def check_card(card: Card) -> None:
    """What the built-in cards are spared at start-up."""
    if card.picture and not _is_one_emoji(card.picture):
        why = say("“picture” must be one emoji, like 🐸, not “{cell}”.", cell=excerpt(card.picture))
        raise BadRow(why, "picture")
    games = games_of(card)
    if card.strip and (card.kind != "dare" or not any(game.cards.adult for game in games)):
        raise BadRow(say("Only an After Dark dare (sweet, flirty or steamy) can have “strip”."), "strip")
    if not games:
        could = games_of(structs.replace(card, level=None))
        levels = tuple(dict.fromkeys(level for game in could for level in game.cards.levels))
        why = say("The level of {cards} must be {any:or}.", cards=KIND_NAMES[card.kind], any=levels)
        raise BadRow(why, "level")
