"""The sentences that a page's scripts say, in its language."""

from functools import cache
from pathlib import Path

import msgspec
from babel.messages.extract import extract_from_file

from daresay.core.language import ENGLISH, Language

Sentence = str | tuple[str, ...]  # one that counts has two forms

_WEB = Path(__file__).parent
_LIST = "sentences.json"
_CALLS = {"say": None, "sayCount": (1, 2)}
_SYNTAX = {"jsx": False, "parse_template_string": True}


@cache
def script_sentences(language: Language, folders: tuple[str, ...]) -> dict[str, str | dict[str, str]]:
    """What `js/lib/sentences.js` looks up for these folders, with a form for each plural group."""
    if language is ENGLISH:
        return {}
    translations = language.translations
    samples = {language.locale.plural_form(number): number for number in range(200)}
    sentences: dict[str, str | dict[str, str]] = {}
    for sentence in (each for folder in folders for each in _said_in(folder)):
        if isinstance(sentence, str):
            sentences[sentence] = translations.gettext(sentence)
        else:
            one, many = sentence
            sentences[one] = {group: translations.ngettext(one, many, n) for group, n in samples.items()}
    return sentences


def list_sentences(web: Path) -> None:
    """For the pocket edition, whose copy of this package is without the scripts."""
    for folder in {script.parent.relative_to(_WEB) for script in _WEB.rglob("*.js")}:
        if (web / folder).is_dir():  # or else it is of a game that was left out
            (web / folder / _LIST).write_bytes(msgspec.json.encode(_said_in(folder.as_posix())))


@cache
def _said_in(folder: str) -> list[Sentence]:
    if (listed := _WEB / folder / _LIST).exists():
        return msgspec.json.decode(listed.read_bytes(), type=list[Sentence])
    return [
        sentence
        for script in sorted((_WEB / folder).glob("*.js"))
        for _, sentence, *_ in extract_from_file("javascript", script, _CALLS, options=_SYNTAX)
    ]
