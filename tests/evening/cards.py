"""Cards that say what they are, so that a frame alone tells whom one must suit."""

import re
from itertools import product
from typing import NamedTuple

from daresay.core.cards import ADULT_LEVELS, GROUP_LEVELS
from daresay.games import GAMES
from tests.support.cards import card

TOPICS = ("romance", "gross", "contact")
ADULT_TOPICS = ("kissing", "food", "undressing")
GUESTS_WORDS = {"": "Hum a tune", "romance": "Who was your first crush?", "contact": "Hug the host"}

_MARK = re.compile(r"<(\w+)/(\w+)/(\w*)/(\w*)/\d+/(.*)/([^/>]*)>")


class Shown(NamedTuple):
    kind: str
    level: str
    topic: str
    secret: str
    player: str
    other: str


def read(text):
    found = _MARK.search(text)
    return found and Shown(*found.groups())


def _group_cards():
    kinds = dict.fromkeys(
        kind for rules in GAMES.values() if not rules.cards.adult for kind in rules.cards.kinds
    )
    for number, (kind, level, topic, form) in enumerate(
        product(kinds, GROUP_LEVELS, ("", *TOPICS), range(3))
    ):
        is_question = "question" in kind
        # Some piles are empty, so that now and then no card suits.
        if (is_question and topic) or (
            kind in ("double_dare", "winner_dare") and level == "kids" and not topic
        ):
            continue
        secret = "secret" if form == 1 and kind.endswith("dare") else ""
        other = "{other}" if form == 2 and not is_question else ""
        yield card(
            kind,
            f"<{kind}/{level}/{topic}/{secret}/{number}/{{player}}/{other}>",
            level=level,
            tags=(topic,) if topic else (),
            answer=f"[answer {number}]" if is_question else "",
            secret=secret and f"[secret {number}]",
        )


def _adult_cards():
    every = product(GAMES["after-dark"].cards.kinds, ADULT_LEVELS, ("", *ADULT_TOPICS), range(12))
    for number, (kind, level, topic, _) in enumerate(every):
        yield card(kind, f"<{kind}/{level}/{topic}//{number}//>", level=level, tags=(topic,) if topic else ())


DECK = {
    name: tuple(filter(rules.cards.holds, [*_group_cards(), *_adult_cards()]))
    for name, rules in GAMES.items()
}
