"""The language that a browser asks for, and the sentences that its scripts need."""

import re
from functools import cache
from pathlib import PurePosixPath

from aiohttp import web

from daresay import locales
from daresay.core.language import Language
from daresay.decks.built_in import dealt_in

_PICKED = "daresay-language"
_PREFERENCE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d+)?))?")


def language_of(request: web.Request) -> Language:
    """The one picked with a page's switch, or else the browser's own."""
    asked = _PREFERENCE.findall(request.headers.get("Accept-Language", "")[:200])
    weights = {tag: float(weight or 1) for tag, weight in asked}
    preferred = sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])
    return locales.language(request.cookies.get(_PICKED, ""), *preferred)


def cards_language(request: web.Request) -> dict[str, str]:
    """The option that gives a host the cards of their own language, if there are any."""
    return {"language": dealt_in(language_of(request).tag)}


@cache
def script_sentences(language: Language, folders: tuple[str, ...]) -> dict[str, str | dict[str, str]]:
    """What `js/say.js` looks up for the scripts in these folders, with a form for each plural group."""
    samples = {language.locale.plural_form(number): number for number in range(200)}
    sentences: dict[str, str | dict[str, str]] = {}
    for entry in locales.catalogue(language.tag):
        scripts = [PurePosixPath(file) for file, _ in entry.locations if file.endswith(".js")]
        if not any(script.parent.name in folders for script in scripts):
            continue
        if isinstance(entry.id, str):
            sentences[entry.id] = language.translations.gettext(entry.id)
        else:
            one, many = entry.id
            sentences[one] = {
                group: language.translations.ngettext(one, many, number) for group, number in samples.items()
            }
    return sentences
