"""A file's own kinds, ratings and placeholders. A word that we do not know is asked about, never guessed."""

import re
from functools import lru_cache

from daresay.core.cards import ADULT_LEVELS
from daresay.decks.headings import adult_sign
from daresay.decks.options import SKIP, ImportOptions
from daresay.decks.outcome import Ask
from daresay.decks.rows import BETWEEN
from daresay.decks.text import plain
from daresay.decks.vocabulary import LEVELS

_PERSON = r"(?:player|partner|person|name|user|target|other)"
_PLACEHOLDERS = [
    r"\$?\{\{?[\w ]{1,30}\}\}?",  # {x}, {{x}} and ${x}
    rf"[\[<%]\w{{0,12}}{_PERSON}[\w ]{{0,9}}[\]>%]",  # [partner], <name> and %user%
    rf"[$@]{_PERSON}\w*",
]


@lru_cache(maxsize=1024)
def _our_level(rating: str) -> tuple[str, bool]:
    """The one level of ours that it names, if any, and whether it says nothing else."""
    words = {plain(word) for word in rating.split(BETWEEN)}
    ours = {LEVELS[word] for word in words if word in LEVELS}
    return ours.pop() if len(ours) == 1 else "", len(words) == 1


class Asks:
    """Gives the host's answer about each word, and lists the words that were met."""

    def __init__(self, options: ImportOptions) -> None:
        self.met: dict[tuple[str, str], Ask] = {}
        self._answers: dict[tuple[str, str], str] = {("ratings", ""): options.level or ""}
        for about in ("kinds", "ratings", "placeholders"):
            self._answers |= {(about, word.lower()): to for word, to in getattr(options, about).items()}
        longest_first = sorted(filter(None, options.placeholders), key=len, reverse=True)
        self._placeholder = re.compile("|".join([*map(re.escape, longest_first), *_PLACEHOLDERS]), re.I)

    def answer(self, about: str, word: str) -> str:
        return self._answers.get((about, word.lower()), "")

    def ask(self, about: str, word: str, default: str = "", *, optional: bool = False) -> str:
        answer = self.answer(about, word) or default
        if (key := (about, word.lower())) not in self.met:
            self.met[key] = Ask(about, word, answer, not (answer or optional))
        self.met[key].cards += 1
        return answer

    def level(self, rating: str, sign: str, heading: str) -> str:
        """Only a card with no rating, and no sign of being for adults, gets the level for blanks."""
        level, is_alone = _our_level(rating)
        if adult_sign(rating) and level not in ADULT_LEVELS:
            return self.ask("ratings", rating)
        if sign and level not in ADULT_LEVELS:
            # An answer about the sign holds for every rating that comes with it.
            said = self.answer("ratings", sign) or (adult_sign(heading) and self.answer("ratings", heading))
            return self.ask("ratings", BETWEEN.join(filter(None, (rating, sign))), said)
        if not rating:
            return (heading and self.ask("ratings", heading, optional=True)) or self.ask("ratings", "")
        # In "kids / 3" our own word is the answer, until the host gives another.
        is_settled = level and is_alone and not self.answer("ratings", rating)
        return level if is_settled else self.ask("ratings", rating, level)

    def with_our_placeholders(self, text: str) -> str:
        return self._placeholder.sub(self._our_placeholder, text)

    def _our_placeholder(self, found: re.Match[str]) -> str:
        word = found[0]
        if (ours := word.lower().replace(" ", "")) in ("{player}", "{other}"):
            return word if self.answer("placeholders", word) == SKIP else ours
        # Braces are plain text, but "{active_player}" is too like a name to go by without a question.
        answer = self.ask("placeholders", word, "" if re.search(_PERSON, word.lower()) else SKIP)
        return word if answer in ("", SKIP) else "{" + answer + "}"
