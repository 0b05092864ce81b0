"""The language that a browser asks for, and the sentences that its scripts need."""

import re
from functools import cache
from pathlib import PurePosixPath

from daresay import locales
from daresay.core.language import Language
from daresay.decks.built_in import dealt_in

_PREFERENCE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d+)?))?")


def language_of(accepted: str, picked: str) -> Language:
    """The one `picked` with a page's switch, or else the best of an `Accept-Language` header."""
    weights = {tag: float(weight or 1) for tag, weight in _PREFERENCE.findall(accepted[:200])}
    return locales.language(picked, *sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))


def cards_language(language: Language) -> dict[str, str]:
    """The option that gives a host the cards of their own language, if there are any."""
    return {"language": dealt_in(language.tag)}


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
