"""The language that a browser asks for."""

import re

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
