"""Text is made and stored as a `Message`, and becomes words in someone's language as the last step."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from daresay.core.language import ENGLISH, Language

Value: TypeAlias = "str | int | Message | tuple[str | Message, ...]"


class Message(Struct, frozen=True, gc=False, cache_hash=True):
    """A whole English sentence with named blanks, and the values for them.

    A value is people's own text, a number, the name of a thing, or a tuple of those. A tuple becomes
    "A, B and C" or, in a blank written `{name:or}`, "A, B or C".
    """

    text: str
    plural: str  # the sentence for a `count` other than one, if it has a count
    values: tuple[tuple[str, "str | int | Message | tuple[str | Message, ...]"], ...]

    def __str__(self) -> str:
        return words(self, ENGLISH)


Tell: TypeAlias = Callable[[Message], str]
"""Puts a message into someone's language."""


# The same sentences come round again and again, and one that is met again is quick to find in `words`.
@lru_cache(maxsize=8192, typed=True)
def say(text: str, /, **values: Value) -> Message:
    """`text` must be a literal, so that it can be found and translated."""
    return Message(text, "", tuple(values.items()))


@lru_cache(maxsize=4096)
def say_count(one: str, many: str, count: int, /, **values: Value) -> Message:
    """A sentence whose grammar depends on its blank `{count}`."""
    return Message(one, many, (("count", count), *values.items()))


def verbatim(text: str) -> Message:
    """People's own text, which is the same in every language."""
    return Message("{text}", "", (("text", text),))


@lru_cache(maxsize=8192)
def words(message: Message, language: Language) -> str:
    values = dict(message.values)
    if isinstance(count := values.get("count"), int) and message.plural:
        sentence = language.translations.ngettext(message.text, message.plural, count)
    else:
        sentence = language.translations.gettext(message.text)
    if sentence == "{text}":
        return str(values["text"])
    return sentence.format_map({name: _blank(value, language) for name, value in values.items()})


def isolated(name: str) -> str:
    """A name that cannot turn the sentence around it to its own direction of writing."""
    if name.isascii() or all(unicodedata.bidirectional(letter) not in ("R", "AL") for letter in name):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _blank(value: Value, language: Language) -> object:
    if isinstance(value, str):
        return isolated(value)
    if isinstance(value, int):
        return language.number(value)
    return words(value, language) if isinstance(value, Message) else _List(value, language)


class _List:
    def __init__(self, items: Sequence[str | Message], language: Language) -> None:
        self._items = [str(_blank(item, language)) for item in items]
        self._language = language

    def __format__(self, how: str) -> str:
        return self._language.listed(self._items, either=how == "or")
