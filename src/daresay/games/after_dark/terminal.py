"""After Dark in characters."""

from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from daresay.core.message import Tell, say
from daresay.games.after_dark.garments import title
from daresay.games.after_dark.selector import NAMES, Slice
from daresay.games.after_dark.state import HIGHEST_COUNT, WORTH


def picture(game: dict[str, Any], secret: dict[str, Any] | None, tell: Tell) -> RenderableType:
    secret = secret or {}
    parts: list[RenderableType] = (
        [] if game["phase"] == "preparing" else [_wardrobes(game, tell), _counter(game, tell)]
    )
    if card := secret.get("card") or game.get("card"):
        parts.append(
            Panel(
                Text(card["text"] or tell(say("Private until it is announced"))),
                title=tell(NAMES[Slice(card["kind"], card["times"])]),
                border_style="red",
            )
        )
    if sealed := secret.get("sealed"):
        parts.append(Panel(Text(sealed), title=tell(say("Sealed for you last time"))))
    if penalty := secret.get("proposed_penalty") or (game["phase"] == "over" and game["penalty"]):
        parts.append(Panel(Text(penalty), title=tell(say("The penalty"))))
    if words := secret.get("words"):
        parts.append(Panel(Text(words), title=tell(say("Your secret"))))
    if closing := game.get("recap", {}).get("closing"):
        parts.append(Panel(Text(closing), title=tell(say("To close the evening"))))
    return Group(*parts)


def _wardrobes(game: dict[str, Any], tell: Tell) -> Table:
    titles = [tell(title(garment, clothes_on=game["clothes_on"])) for garment in WORTH]
    table = Table("", tell(say("Tokens")), *titles, box=None, padding=(0, 1, 0, 0))
    for seat, player in enumerate(game["players"]):
        name = Text(f"{'>' if seat == game['mover'] else ' '} {player['name']}", "bold")
        garments = ("●" * worth if garment in player["wearing"] else "·" for garment, worth in WORTH.items())
        table.add_row(name, str(player["tokens"]), *garments)
    return table


def _counter(game: dict[str, Any], tell: Tell) -> Text:
    lit = game["counter"]
    count = say(
        "Round Counter {lamps} {lit} of {most}",
        lamps="◆" * lit + "◇" * (HIGHEST_COUNT - lit),
        lit=lit,
        most=HIGHEST_COUNT,
    )
    clothes = [say("Clothes stay on")] if game["clothes_on"] else []
    return Text("  ".join(map(tell, [count, *clothes])), "yellow")
