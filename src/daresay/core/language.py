"""One language: its catalogue, and how it writes lists and numbers."""

import re
from functools import lru_cache
from gettext import NullTranslations

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_decimal

_SOUNDS_LIKE_I = re.compile("[ií]|h[ií](?![aeáé])|y(?![aeiouáéíóú])", re.IGNORECASE)
_SOUNDS_LIKE_O = re.compile("h?[oó]", re.IGNORECASE)


class Language:
    def __init__(self, tag: str, locale: Locale, translations: NullTranslations) -> None:
        self.tag = tag
        self.locale = locale
        self.translations = translations

    def listed(self, words: list[str], *, either: bool = False) -> str:
        listed = format_list(words, "or" if either else "standard", self.locale)
        if self.locale.language != "es" or len(words) < 2:
            return listed
        # Spanish says "Ana e Inés" and "Ana u Óscar". CLDR's patterns leave that to each library.
        usual, other, sound = ("o", "u", _SOUNDS_LIKE_O) if either else ("y", "e", _SOUNDS_LIKE_I)
        if not sound.match(words[-1]):
            return listed
        return f"{listed.removesuffix(f'{usual} {words[-1]}')}{other} {words[-1]}"

    def number(self, number: int) -> str:
        return str(number) if number < 1000 else format_decimal(number, locale=self.locale)


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())


@lru_cache(maxsize=256)
def known_tag(text: str) -> str | None:
    """The BCP 47 tag in its usual spelling, such as `es-MX` for `ES_mx`, if its language exists."""
    language, *rest = text.strip().replace("_", "-").split("-")
    if len(text) > 35 or not all(part.isascii() and part.isalnum() for part in (language, *rest)):
        return None
    try:
        Locale(language.lower())
    except (UnknownLocaleError, ValueError):
        return None
    return "-".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def main_tag(tag: str) -> str:
    """Without its region: those who speak `es-MX` read `es`."""
    return tag.partition("-")[0]


def own_name(tag: str) -> str:
    """What a language's speakers call it."""
    name = Locale(main_tag(tag)).language_name or tag
    return name[0].upper() + name[1:]
