"""A card, and the words that its columns may hold."""

import re
import unicodedata
from hashlib import blake2b
from typing import Literal

from msgspec import Struct, field

Kind = Literal["question", "dare", "double_dare", "activity", "winner_question", "winner_dare", "truth"]
Level = Literal["kids", "family", "party", "sweet", "flirty", "steamy"]
For = Literal["anyone", "woman", "man"]

KIND_NAMES: dict[Kind, str] = {
    "question": "questions",
    "dare": "dares",
    "double_dare": "Double Dares",
    "activity": "activities",
    "winner_question": "Game Winner questions",
    "winner_dare": "Game Winner dares",
    "truth": "truths",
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

    @property
    def id(self) -> str:
        """The same for the same words in any deck, whatever their case and spacing."""
        words = unicodedata.normalize("NFKC", self.text).casefold().split()
        return blake2b(" ".join([self.kind, *words]).encode(), digest_size=7).hexdigest()

    def read(self, player: str, other: str) -> str:
        """The text with the names filled in."""
        if "{" not in self.text:
            return self.text
        return _PLACEHOLDER.sub(lambda found: player if found[1] == "player" else other, self.text)


class Range(Struct, frozen=True):
    """The cards that one game plays. Its levels run from mildest to boldest, and are no other game's."""

    game: str
    title: str
    kinds: tuple[Kind, ...]
    levels: tuple[Level, ...]
    adult: bool

    def holds(self, card: Card) -> bool:
        return card.level in self.levels and card.kind in self.kinds

    def up_to(self, level: Level) -> tuple[Level, ...]:
        return self.levels[: self.levels.index(level) + 1]


DARE_CARDS = Range(
    game="dare",
    title="Dare!",
    kinds=("question", "dare", "double_dare", "activity", "winner_question", "winner_dare"),
    levels=("kids", "family", "party"),
    adult=False,
)
AFTER_DARK_CARDS = Range(
    game="after-dark",
    title="After Dark",
    kinds=("truth", "dare"),
    levels=("sweet", "flirty", "steamy"),
    adult=True,
)
RANGES = (DARE_CARDS, AFTER_DARK_CARDS)
