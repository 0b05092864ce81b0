"""Dare! in characters."""

from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from daresay.core.cards import KIND_TITLES
from daresay.core.message import Tell, say, say_count
from daresay.games.dare.board import SQUARES

_LOOKS = {
    "corner": (" z ", "black on white"),
    "dare": (" ? ", "black on salmon1"),
    "double_dare": ("!! ", "black on medium_purple1"),
    "activity": (" ~ ", "black on aquamarine3"),
    "winner": (" * ", "black on gold1"),
}


def _letter(seat: int) -> str:
    return chr(ord("A") + seat % 26)


def picture(game: dict[str, Any], secret: dict[str, Any] | None, tell: Tell) -> RenderableType:
    present = {seat: player for seat, player in enumerate(game["players"]) if not player["left"]}
    beside = [_players(game, present, tell)]
    if card := game.get("card"):
        title = f"{tell(KIND_TITLES[card['kind']])} {card['number'] or ''}".strip()
        beside.append(Panel(Text(card["text"], "bold"), title=title))
    if secret:
        beside.append(Text(f"{secret['title']}: {secret['text']}", "bold green"))
    for award in game["recap"]["awards"] if "recap" in game else ():
        names = ", ".join(award["names"])
        beside.append(Text(f"{award['title']}: {names} ({award['reason']})"))
    both = Table.grid(padding=(0, 2))
    both.add_column(width=33)
    both.add_row(_board(present, tell), Group(*beside))
    return both


def _board(present: dict[int, Any], tell: Tell) -> Text:
    cells = {(square.x, square.y): _LOOKS[square.kind] for square in SQUARES}
    for number in {player["square"] for player in present.values()}:
        pawns = "".join(_letter(seat) for seat, player in present.items() if player["square"] == number)
        cells[SQUARES[number].x, SQUARES[number].y] = (
            f"{pawns[:2]}+" if pawns[3:] else f"{pawns:^3}",
            "bold reverse",
        )
    rows = [Text.assemble(*(cells.get((x, y), "   ") for x in range(11))) for y in range(11)]
    return Text("\n").join([*rows, Text(tell(say("? Dare  !! Double  ~ Activity")), "dim")])


def _players(game: dict[str, Any], present: dict[int, Any], tell: Tell) -> RenderableType:
    lines = []
    for seat, player in present.items():
        moving = seat == game["mover"]
        who = f"{'>' if moving else ' '} {_letter(seat)} {player['name']}"
        passes = say_count("{count} pass card", "{count} pass cards", player["passes"])
        chips = say_count("{held}/{count} chip", "{held}/{count} chips", game["target"], held=player["chips"])
        has = f"{tell(chips)}, {tell(passes)}"
        lines.append(Text(f"{who}: {has}", "bold" if moving else ""))
        if player["activity"]:
            lines.append(Text(f"    ~ {player['activity']}", "green"))
    return Group(*lines)
