"""Jinja, once for each language. A `Message` in a template becomes that language's words."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from babel.dates import format_skeleton

from daresay import locales
from daresay.core.language import ENGLISH, Language, main_tag, own_name
from daresay.core.message import Message, words
from daresay.core.topics import PERSONAL, SUBJECTS, TITLES
from daresay.decks.built_in import LANGUAGES, dealt_in
from daresay.web.script_sentences import script_sentences

_WEB = Path(__file__).parent
_SOURCES = jinja2.FileSystemLoader([_WEB / "templates", _WEB])


def _environment(loader: jinja2.BaseLoader, finalize: Callable[[object], object]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=loader,
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=finalize,
        trim_blocks=True,
    )
    environment.policies["ext.i18n.trimmed"] = True
    return environment


def compile_templates(folder: Path) -> None:
    """They are the same in every language."""
    environment = Templates().environment(ENGLISH)
    environment.compile_templates(
        folder,
        filter_func=lambda name: name.endswith(".html") and not name.startswith("templates/"),
        zip=None,
        ignore_errors=False,
    )


def day(seconds: float, language: Language) -> str:
    moment = datetime.fromtimestamp(seconds)
    return ", ".join(format_skeleton(part, moment, locale=language.locale) for part in ("MMMd", "Hm"))


class Templates:
    def __init__(self, **shared: object) -> None:
        self._shared = {"elsewhere": False} | shared
        self.environment = cache(self._new_environment)

    def render(self, template: str, language: Language, values: dict[str, Any]) -> str:
        return self.environment(language).get_template(template).render(values)

    def _new_environment(self, language: Language) -> jinja2.Environment:
        def in_words(value: object) -> object:
            return words(value, language) if isinstance(value, Message) else value

        compiled = _WEB / "compiled"  # in the pocket edition
        environment = _environment(jinja2.ModuleLoader(compiled) if compiled.exists() else _SOURCES, in_words)
        environment.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
        environment.filters.update(day=lambda at: day(at, language), main_tag=main_tag, words=in_words)
        environment.globals.update(
            self._shared,
            tag_titles=TITLES,
            subjects=SUBJECTS,
            personal={name: topic.title for name, topic in PERSONAL.items()},
            language=language.tag,
            script_sentences=lambda *folders: script_sentences(language, folders),
            spoken=locales.names(),
            card_languages=LANGUAGES,
            cards_language=dealt_in(language.tag),
            own_name=own_name,
        )
        return environment
