"""One language: its catalogue, and how it writes lists and numbers."""

from gettext import NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal


class Language:
    def __init__(self, tag: str, locale: Locale, translations: NullTranslations) -> None:
        self.tag = tag
        self.locale = locale
        self.translations = translations

    def listed(self, words: list[str], *, either: bool = False) -> str:
        return format_list(words, "or" if either else "standard", self.locale)

    def number(self, number: int) -> str:
        return str(number) if number < 1000 else format_decimal(number, locale=self.locale)


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())
