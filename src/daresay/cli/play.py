"""`daresay play`"""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

import msgspec
import typer

from daresay.cli.common import DataDir, console, open_database
from daresay.cli.terminal.menu import choose
from daresay.cli.terminal.terminal_game import play_in_terminal
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.games import GAMES, rules_of
from daresay.rooms.limits import Limits
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.room import Room

# The terminal is one shared screen, which the rooms know as they would a browser.
_BROWSER = "terminal"


def play(
    game: Annotated[str, typer.Argument(help="dare or after-dark")],
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="The players.")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as target=6.")] = None,
    deck: Annotated[
        list[str] | None, typer.Option(help="A deck to play with.", show_default="built-in")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Play in this terminal. Ctrl-C keeps the game for next time."""
    rules = rules_of(game)
    options = dict(_option(rules, setting) for setting in option or ())
    with (
        open_database(data_dir) as database,
        asyncio.Runner() as runner,
        suppress(KeyboardInterrupt, EOFError),
    ):
        registry = RoomRegistry(database, GAMES, Limits())
        room = _resume(registry, rules)
        if room is None:
            room, _ = runner.run(
                registry.create(game, names or (), _BROWSER, options=options, decks=deck, start=True)
            )
        try:
            play_in_terminal(room, runner)
        finally:
            if not room.erased and not room.scene.over:
                console.print(f"\nThe game is saved. Run `daresay play {game}` to carry on.")


def _resume(registry: RoomRegistry, rules: AnyRules) -> Room | None:
    saved = [game for game in registry.keys.saved_games(_BROWSER) if game.game == rules.name]
    if not saved:
        return None
    console.print("You have a saved game.")
    picked = choose([*(f"Resume: {game.label}" for game in saved), "Start a new game"])
    return registry.open(saved[picked].code) if picked < len(saved) else None


def _option(rules: AnyRules, setting: str) -> tuple[str, Any]:
    name, _, value = setting.partition("=")
    name = name.replace("-", "_")
    usual = getattr(rules.default_options, name, "")
    if isinstance(usual, tuple):
        return name, value.split(",")
    try:
        return name, msgspec.convert(value, type(usual), strict=False)
    except msgspec.ValidationError:
        raise Refused(
            "bad_option", f"The option {name} needs a value such as {str(usual).lower()}."
        ) from None
