"""A card, and the words that its columns may hold."""

import re
import unicodedata
from hashlib import blake2b
from typing import Literal

from msgspec import Struct, field

from daresay.core.message import Message, isolated, say

Kind = Literal[
    "question",
    "dare",
    "double_dare",
    "activity",
    "winner_question",
    "winner_dare",
    "truth",
    "closing",
    "most_likely",
    "would_you_rather",
    "never_have_i",
    "who_said_it",
]
Level = Literal["kids", "family", "party", "sweet", "flirty", "steamy"]
For = Literal["anyone", "woman", "man"]

RUNGS = range(1, 7)
GROUP_LEVELS: tuple[Level, ...] = ("kids", "family", "party")
ADULT_LEVELS: tuple[Level, ...] = ("sweet", "flirty", "steamy")

KIND_NAMES: dict[Kind, Message] = {
    "question": say("questions"),
    "dare": say("dares"),
    "double_dare": say("Double Dares"),
    "activity": say("activities"),
    "winner_question": say("Game Winner questions"),
    "winner_dare": say("Game Winner dares"),
    "truth": say("truths"),
    "closing": say("closing cards"),
    "most_likely": say("“Most likely to” cards"),
    "would_you_rather": say("“Would you rather” cards"),
    "never_have_i": say("“Never have I ever” cards"),
    "who_said_it": say("“Who said it?” cards"),
}
KIND_TITLES: dict[Kind, Message] = {
    "question": say("Question"),
    "dare": say("Dare"),
    "double_dare": say("Double Dare"),
    "activity": say("Activity"),
    "winner_question": say("Game Winner question"),
    "winner_dare": say("Game Winner dare"),
    "truth": say("Truth"),
    "closing": say("Closing card"),
    "most_likely": say("Most likely to"),
    "would_you_rather": say("Would you rather"),
    "never_have_i": say("Never have I ever"),
    "who_said_it": say("Who said it?"),
}
LEVEL_TITLES: dict[Level, Message] = {
    "kids": say("Kids"),
    "family": say("Family"),
    "party": say("Party"),
    "sweet": say("Sweet"),
    "flirty": say("Flirty"),
    "steamy": say("Steamy"),
}

_PLACEHOLDER = re.compile(r"\{(player|other)\}")


class Card(Struct, frozen=True, gc=False):
    """One row of a deck. A card with no level has not been rated yet, and no game deals it."""

    kind: Kind
    text: str
    answer: str
    level: Level | None
    tags: tuple[str, ...]
    seconds: int | None
    items: int
    strip: int
    for_: For = field(name="for")
    difficulty: int | None  # a question's rung
    secret: str  # for its performer alone
    language: str  # a BCP 47 tag
    picture: str  # one emoji, for those who do not read

    @property
    def id(self) -> str:
        """The same for the same words in any deck, whatever their case and spacing."""
        words = unicodedata.normalize("NFKC", self.text).casefold().split()
        return blake2b(" ".join([self.kind, *words]).encode(), digest_size=7).hexdigest()

    @property
    def names_another(self) -> bool:
        return "{other}" in self.text or "{other}" in self.secret

    def read(self, player: str, other: str) -> str:
        """The text with the names filled in."""
        return _named(self.text, player, other)

    def read_secret(self, player: str, other: str) -> str:
        return _named(self.secret, player, other)


def typed_card(kind: Kind, text: str, level: Level | None, language: str) -> Card:
    """One that a player has just made up."""
    return Card(kind, text, "", level, (), None, 1, 0, "anyone", None, "", language, "")


def _named(text: str, player: str, other: str) -> str:
    if "{" not in text:
        return text
    return _PLACEHOLDER.sub(lambda found: isolated(player if found[1] == "player" else other), text)


class CardSet(Struct, frozen=True):
    """The kinds and levels that a game plays, from mildest to boldest. Other games may play them too."""

    kinds: tuple[Kind, ...]
    levels: tuple[Level, ...]

    @property
    def adult(self) -> bool:
        return any(level in ADULT_LEVELS for level in self.levels)

    def holds(self, card: Card) -> bool:
        return card.level in self.levels and card.kind in self.kinds

    def up_to(self, level: Level) -> tuple[Level, ...]:
        return self.levels[: self.levels.index(level) + 1]
