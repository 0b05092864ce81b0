"""The languages that Daresay speaks: English, and one for each gettext catalogue `TAG.po` in this folder."""

import io
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from daresay.core.language import ENGLISH, Language

_FILES = {path.stem.lower(): path for path in Path(__file__).parent.glob("*.po")}
SPOKEN = (ENGLISH.tag, *sorted(_FILES))


def language(*wanted: str) -> Language:
    """The first of these BCP 47 tags that Daresay speaks, or else English. `de-AT` finds `de`."""
    for tag in wanted:
        for name in (tag.lower(), tag.lower().partition("-")[0]):
            if name == ENGLISH.tag:
                return ENGLISH
            if name in _FILES:
                return _load(name)
    return ENGLISH


def catalogue(tag: str) -> Catalog:
    """A language's sentences. English needs none."""
    if tag not in _FILES:
        return Catalog()
    with _FILES[tag].open("rb") as file:
        return read_po(file)


@cache
def _load(tag: str) -> Language:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue(tag))
    compiled.seek(0)
    return Language(tag, Locale.parse(tag, sep="-"), GNUTranslations(compiled))
