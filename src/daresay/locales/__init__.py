"""The languages that Daresay speaks: English, and one for each gettext catalogue `TAG.po` in this folder."""

import io
from functools import cache, lru_cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from daresay.core.language import ENGLISH, Language, known_tag, main_tag, own_name


def _tag(name: str) -> str | None:
    """The BCP 47 tag for that, or for a name of gettext's such as `pt_BR.UTF-8` or `sr@latin`."""
    name, _, modifier = name.partition("@")
    language, *rest = name.partition(".")[0].split("_")
    return known_tag("-".join([language, *(["Latn"] if modifier == "latin" else []), *rest]))


_FILES = {tag: path for path in Path(__file__).parent.glob("*.po") if (tag := _tag(path.stem))}
SPOKEN = (ENGLISH.tag, *sorted(_FILES))


@lru_cache(maxsize=256)
def language(*wanted: str) -> Language:
    """The first of these that Daresay speaks, or else English. `de-AT` finds `de`, and `pt` finds `pt-BR`."""
    for tag in filter(None, map(_tag, wanted)):
        if kin := [each for each in SPOKEN if main_tag(each) == main_tag(tag)]:
            best = tag if tag in kin else kin[0]
            return ENGLISH if best == ENGLISH.tag else _load(best)
    return ENGLISH


def names() -> dict[str, str]:
    """What each is called in a menu, by tag."""
    return {tag: own_name(tag) + (f" ({tag.partition('-')[2]})" if "-" in tag else "") for tag in SPOKEN}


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
    return Language(tag, _locale(tag), GNUTranslations(compiled))


def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):  # a region that Babel has nothing for
        return Locale(main_tag(tag))
