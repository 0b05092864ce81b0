"""The games. A new one is a folder here, a folder in `web/games/`, and a line in `_FOLDERS`."""

from collections.abc import Mapping
from importlib import import_module

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules

_FOLDERS = (
    "truth_or_dare",
    "dare",
    "after_dark",
)

GAMES: dict[str, AnyRules] = {
    rules.name: rules for rules in (import_module(f"{__name__}.{folder}").RULES for folder in _FOLDERS)
}


def rules_of(game: str, among: Mapping[str, AnyRules] = GAMES) -> AnyRules:
    if game not in among:
        raise Refused(
            "no_game",
            say("There is no game called “{game}”. Choose {games:or}.", game=game[:40], games=tuple(among)),
        )
    return among[game]


def games_of(card: Card) -> tuple[AnyRules, ...]:
    """The games that a card will appear in or, while it has no level, those that it could."""
    if card.level:
        return tuple(rules for rules in GAMES.values() if rules.cards.holds(card))
    return tuple(
        rules
        for rules in GAMES.values()
        if card.kind in rules.cards.kinds and (rules.cards.adult or not card.strip)
    )
