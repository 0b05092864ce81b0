"""Truth or Dare in characters."""

from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from daresay.core.cards import KIND_TITLES
from daresay.core.message import Tell, say


def picture(game: dict[str, Any], secret: dict[str, Any] | None, tell: Tell) -> RenderableType:
    present = [player for player in game["players"] if player["status"] != "left"]
    ranked = sorted(present, key=lambda player: -player["score"])
    scores = [f"{player['name']}: {player['score']}" for player in ranked]
    if game["phase"] == "over":
        return Panel(Text("\n".join(scores)), title=tell(say("The podium")))
    parts: list[RenderableType] = [Text("   ".join(scores))]
    if card := game.get("card"):
        parts.append(Panel(Text(card["text"], "bold"), title=tell(KIND_TITLES[card["kind"]])))
    for turn in game.get("turns", ()):
        text = turn["card"]["text"] if turn["card"] else ""
        parts.append(Text.assemble((f"{game['players'][turn['seat']]['name']}: ", "bold"), text))
    if secret:
        parts.append(Text(f"{secret['title']}: {secret['text']}", "bold green"))
    return Group(*parts)
