"""The language that a browser asks for, and the sentences that its scripts need."""

import re

from aiohttp import web

from daresay import locales
from daresay.core.language import Language

_PREFERENCE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d+)?))?")


def language_of(request: web.Request) -> Language:
    asked = _PREFERENCE.findall(request.headers.get("Accept-Language", "")[:200])
    weights = {tag: float(weight or 1) for tag, weight in asked}
    return locales.language(*sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))


def script_sentences(language: Language) -> dict[str, str | dict[str, str]]:
    """What `js/say.js` looks up. A sentence with a count has a form for each of Unicode's plural groups."""
    samples = {language.locale.plural_form(number): number for number in range(200)}
    sentences: dict[str, str | dict[str, str]] = {}
    for entry in locales.catalogue(language.tag):
        if not any(file.endswith(".js") for file, _ in entry.locations):
            continue
        if isinstance(entry.id, str):
            sentences[entry.id] = language.translations.gettext(entry.id)
        else:
            one, many = entry.id
            sentences[one] = {
                group: language.translations.ngettext(one, many, number) for group, number in samples.items()
            }
    return sentences
