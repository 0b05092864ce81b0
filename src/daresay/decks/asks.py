"""A file's own kinds, ratings and placeholders. A word that we do not know is asked about, never guessed."""

import re

from daresay.decks.headings import LEVELS
from daresay.decks.reading import SKIP, Ask, Mapping
from daresay.decks.rows import BETWEEN

_PERSON = r"(?:player|partner|person|name|user|target|other)"
_PLACEHOLDERS = [
    r"\$?\{\{?[\w ]{1,30}\}\}?",  # {x}, {{x}} and ${x}
    rf"[\[<%]\w{{0,12}}{_PERSON}[\w ]{{0,9}}[\]>%]",  # [partner], <name> and %user%
    rf"[$@]{_PERSON}\w*",
]


class Asks:
    """Gives the host's answer about each word, and lists the words that were met."""

    def __init__(self, mapping: Mapping) -> None:
        self.met: dict[tuple[str, str], Ask] = {}
        self._level_for_blanks = mapping.level or ""
        self._answers: dict[tuple[str, str], str] = {}
        for about in ("kinds", "ratings", "placeholders"):
            for word, answer in getattr(mapping, about).items():
                self._answers[about, word.lower()] = answer
        longest_first = sorted(filter(None, mapping.placeholders), key=len, reverse=True)
        patterns = [*map(re.escape, longest_first), *_PLACEHOLDERS]
        self._placeholder = re.compile("|".join(patterns), re.IGNORECASE)

    def is_answered(self, about: str, word: str) -> bool:
        return (about, word.lower()) in self._answers

    def ask(self, about: str, word: str, default: str = "", *, optional: bool = False) -> str:
        key = (about, word.lower())
        answer = self._answers.get(key, default)
        if key not in self.met:
            self.met[key] = Ask(about, word, answer, needed=not (answer or optional))
        self.met[key].cards += 1
        return answer

    def level(self, rating: str, heading: str) -> str:
        """Only a card with no rating at all gets the level for blanks."""
        if not rating:
            of_heading = heading and self.ask("ratings", heading, optional=True)
            return of_heading or self.ask("ratings", "", self._level_for_blanks)
        words = set(rating.lower().split(BETWEEN))
        ours = words & LEVELS.keys()
        if len(ours) != 1:
            return self.ask("ratings", rating)
        level = ours.pop()
        # In "kids / 3" our own word is the answer, until the host gives another.
        return level if len(words) == 1 else self.ask("ratings", rating, level)

    def with_our_placeholders(self, text: str) -> str:
        return self._placeholder.sub(self._our_placeholder, text)

    def _our_placeholder(self, found: re.Match[str]) -> str:
        word = found[0]
        if word in ("{player}", "{other}"):
            return word
        # Braces are plain text, but "{active_player}" is too like a name to go by without a question.
        is_like_a_name = re.search(_PERSON, word.lower())
        answer = self.ask("placeholders", word, "" if is_like_a_name else SKIP)
        return word if answer in ("", SKIP) else "{" + answer + "}"
