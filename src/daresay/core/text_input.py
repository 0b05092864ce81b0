"""Checking what people type."""

import unicodedata
from collections.abc import Iterable

from daresay.core.language import known_tag
from daresay.core.message import Message, say
from daresay.core.refusal import Refused

LONGEST_NAME = 24

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LOOKING = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_UNSEEN = ("Mn", "Me", "Cf")  # accents and joiners, which take no room of their own


def typed(text: str, field: Message, longest: int) -> str:
    """One line as it was typed, less the space around it. Keep what this returns, not what it was given."""
    text = text.strip()
    seen = [letter for letter in text[: longest * 8] if unicodedata.category(letter) not in _UNSEEN]
    if len(text) > longest * 8 or len(seen) > longest:
        raise Refused(
            "too_long", say("{field} can be at most {longest} characters long.", field=field, longest=longest)
        )
    if all(letter.isspace() or letter in _BLANK_LOOKING for letter in seen):
        raise Refused("blank", say("{field} cannot be blank.", field=field))
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_OVERRIDES for c in text):
        raise Refused(
            "unprintable", say("{field} cannot hold line breaks or control characters.", field=field)
        )
    return text


def same_name(one: str, other: str) -> bool:
    """Whether a table would take two names for the same: "Sam" and "sam " are."""
    return _plain(one) == _plain(other)


def alike(one: str, other: str) -> bool:
    """Whether two names could be one person's: "Ann", "Annie" and "Auntie Ann" could."""
    return any(a.startswith(b) or b.startswith(a) for a in _plain(one) for b in _plain(other))


def _plain(name: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in folded if unicodedata.category(letter) != "Cf").split()


def player_names(names: Iterable[str], taken: Iterable[str] = ()) -> tuple[str, ...]:
    """Names fit for a table at which `taken` already sit."""
    seated = list(taken)
    first_new = len(seated)
    for name in names:
        name = typed(name, say("A name"), LONGEST_NAME)
        if any(same_name(name, other) for other in seated):
            raise Refused(
                "name_taken", say("There is already a player called {name}. Pick another name.", name=name)
            )
        seated.append(name)
    return tuple(seated[first_new:])


def within(number: int, allowed: range, field: Message) -> None:
    if number not in allowed:
        raise Refused(
            "bad_option",
            say("{field} must be from {least} to {most}.", field=field, least=allowed[0], most=allowed[-1]),
        )


def tags_switched_off(tags: tuple[str, ...]) -> tuple[str, ...]:
    within(len(tags), range(51), say("The number of tags switched off"))
    return tuple(typed(tag, say("A tag"), 40) for tag in tags)


def checked_tag(language: str) -> str:
    if tag := known_tag(language):
        return tag
    raise Refused(
        "bad_option", say("“{tag}” is not a language’s tag, such as en, es or de.", tag=language[:40])
    )
