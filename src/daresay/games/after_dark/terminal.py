"""After Dark in characters."""

from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from daresay.games.after_dark.selector import NAMES, Slice
from daresay.games.after_dark.state import HIGHEST_COUNT, WORTH


def picture(game: dict[str, Any], secret: dict[str, Any] | None) -> RenderableType:
    secret = secret or {}
    parts: list[RenderableType] = [] if game["phase"] == "preparing" else [_wardrobes(game), _counter(game)]
    if card := secret.get("card") or game.get("card"):
        title = str(NAMES[Slice(card["kind"], card["times"])])
        parts.append(
            Panel(Text(card["text"] or "Private until it is announced."), title=title, border_style="red")
        )
    if penalty := secret.get("proposed_penalty") or (game["phase"] == "over" and game["penalty"]):
        parts.append(Panel(Text(penalty), title="The penalty"))
    if words := secret.get("words"):
        parts.append(Panel(Text(words), title="Your secret"))
    if closing := game.get("recap", {}).get("closing"):
        parts.append(Panel(Text(closing), title="To close the evening"))
    return Group(*parts)


def _wardrobes(game: dict[str, Any]) -> Table:
    table = Table("", "Tokens", *WORTH, box=None, padding=(0, 1, 0, 0))
    for seat, player in enumerate(game["players"]):
        name = Text(f"{'>' if seat == game['mover'] else ' '} {player['name']}", "bold")
        garments = ("●" * worth if garment in player["wearing"] else "·" for garment, worth in WORTH.items())
        table.add_row(name, str(player["tokens"]), *garments)
    return table


def _counter(game: dict[str, Any]) -> Text:
    lit = game["counter"]
    clothes = "  Clothes stay on" if game["clothes_on"] else ""
    return Text(
        f"Round Counter {'◆' * lit}{'◇' * (HIGHEST_COUNT - lit)} {lit} of {HIGHEST_COUNT}{clothes}", "yellow"
    )
