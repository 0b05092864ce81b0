"""The games. A new one is a folder here, a line in `GAMES`, and its screens under `web/`."""

from daresay.core.rules import AnyRules
from daresay.games.after_dark import AFTER_DARK
from daresay.games.dare import DARE

GAMES: dict[str, AnyRules] = {rules.name: rules for rules in (DARE, AFTER_DARK)}
