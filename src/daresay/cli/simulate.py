"""`daresay simulate`"""

import secrets
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track
from rich.table import Table

from daresay.cli.common import AsJson, console, read_deck_file
from daresay.core.cards import Card, CardSet
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns
from daresay.decks import builtin
from daresay.games import GAMES, rules_of
from daresay.simulation import runs


def simulate(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES))],
    players: Annotated[int | None, typer.Option(show_default="4, or as many as the game takes")] = None,
    pace: Annotated[str | None, typer.Option(help="After Dark: open, steady or quick.")] = None,
    target: Annotated[int | None, typer.Option(help="Dare!: the chips needed to win.")] = None,
    teams: Annotated[int | None, typer.Option(help="Dare!: how many teams.")] = None,
    knows: Annotated[
        list[int] | None,
        typer.Option(
            min=1, max=6, help="Dare!: once for each player, the highest rung that they can answer."
        ),
    ] = None,
    turns: Annotated[int | None, typer.Option(help="Truth or Dare: turns for each player.")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same report.")] = None,
    deck: Annotated[Path | None, typer.Option(help="Play with this file’s cards alone.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games with stand-in players, to see how long a set-up lasts."""
    rules = rules_of(game)
    chosen = {"pace": pace, "target": target, "turns": turns, "teams": teams}
    options = rules.options({name: value for name, value in chosen.items() if value is not None})
    knows = knows or []
    if players is None:
        players = len(knows) or min(4, rules.seats[-1])
    if knows and (len(knows) != players or teams or "question" not in rules.cards.kinds):
        raise Refused(
            "bad_option", say("Give --knows once for each player, in a game with questions and no teams.")
        )
    cards = _cards_in(deck, rules.cards) if deck else builtin(game)
    packs = Packs(rules.cards, cards, spare=builtin(game))
    stand_ins = rules.stand_ins
    endless = runs.games(
        rules, packs, options, players, secrets.randbits(32) if seed is None else seed, knows
    )
    errors = Console(stderr=True)
    played = track(
        islice(endless, games), "Playing", games, console=errors, disable=as_json and not errors.is_terminal
    )
    report = runs.report(list(played), stand_ins, knows)
    if as_json:
        print(msgspec.json.encode(report).decode())
    else:
        console.print(f"{games:,} games of {rules.title} with {players} stand-in players", style="bold")
        _print(report, stand_ins)


def _cards_in(path: Path, game: CardSet) -> list[Card]:
    reading = read_deck_file(path)
    if reading.problems:
        raise Refused(
            "bad_deck", say("{file} has problems. `daresay deck check` lists them.", file=str(path))
        )
    # Nobody reads these cards, so unrated ones can be played.
    return [card if card.level else replace(card, level=game.levels[0]) for card in reading.cards]


def _print(report: runs.Report, stand_ins: type[StandIns]) -> None:
    table = Table("", "mean", "median", "9 in 10 within", box=None)
    for name, spread in ((stand_ins.unit, report.length), ("minutes", report.minutes)):
        table.add_row(name.capitalize(), f"{spread.mean:.1f}", f"{spread.median:.0f}", f"{spread.p90:.0f}")
    console.print(table)
    for share, meaning in stand_ins.shares.items():
        console.print(f"{report.shares[share]:7.1%}  {meaning}")
    for player in report.players:
        console.print(f"Knowing rung {player.knows}: missed {player.missed:.0%}, won {player.won:.0%}")
    console.print("The stand-ins’ habits and timings are assumptions, not observations.", style="dim")
