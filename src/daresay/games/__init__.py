"""The games. A new one is a folder here, a line in `GAMES`, and its screens under `web/`."""

from collections.abc import Mapping

from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.words import either
from daresay.games.after_dark import AFTER_DARK
from daresay.games.dare import DARE

GAMES: dict[str, AnyRules] = {rules.name: rules for rules in (DARE, AFTER_DARK)}


def rules_of(game: str, among: Mapping[str, AnyRules] = GAMES) -> AnyRules:
    if game not in among:
        raise Refused("no_game", f"There is no game called “{game[:40]}”. Choose {either(list(among))}.")
    return among[game]
