"""`daresay play`"""

import asyncio
import os
from contextlib import suppress
from typing import Annotated, Any

import msgspec
import typer

from daresay.cli.common import DataDir, console, open_database, speech, tell
from daresay.cli.terminal.menu import choose
from daresay.cli.terminal.terminal_game import play_in_terminal
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.text_input import checked_tag
from daresay.decks.built_in import dealt_in
from daresay.games import GAMES, rules_of
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import TERMINAL, RoomRegistry
from daresay.storage.folder import game_lock


def play(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES))],
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="The players.")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as target=6.")] = None,
    deck: Annotated[
        list[str] | None, typer.Option(help="A deck to play with.", show_default="built-in")
    ] = None,
    child: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A player who is a child.")] = None,
    non_reader: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="One who does not read.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="Such as es or de.", show_default="the system’s")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Play in this terminal. Ctrl-C keeps the game for next time."""
    if language:
        os.environ["LANGUAGE"] = checked_tag(language).replace("-", "_")
    rules = rules_of(game)
    options = {"language": dealt_in(speech().tag)} | dict(_option(rules, setting) for setting in option or ())
    with (
        open_database(data_dir) as database,
        asyncio.Runner() as runner,
        suppress(KeyboardInterrupt, EOFError),
    ):
        registry = RoomRegistry(database, GAMES, ServerLimits(), terminal=True)
        code = _saved_game(registry, rules)
        if code is None:
            making = registry.create(
                game,
                names or (),
                TERMINAL,
                options=options,
                decks=deck,
                start=True,
                children=child or (),
                non_readers=non_reader or (),
            )
            code = runner.run(making)[0].code
        with game_lock(database.folder, code):
            room = runner.run(registry.open(code))
            try:
                play_in_terminal(room, runner)
            finally:
                if not room.erased and not room.state.over:
                    console.print(
                        "",
                        tell(say("The game is saved. Run `daresay play {game}` to carry on.", game=game)),
                        sep="\n",
                    )
                elif not rules.policy.scrubbed:
                    runner.run(registry.forget(TERMINAL, code))


def _saved_game(registry: RoomRegistry, rules: AnyRules) -> str | None:
    games = registry.memberships.saved_games(TERMINAL)
    saved = [game for game in games if game.game == rules.name and (game.erasable or not game.over)]
    if not saved:
        return None
    console.print(tell(say("You have a saved game.")))
    picked = choose(
        [*(tell(say("Resume: {game}", game=game.label)) for game in saved), tell(say("Start a new game"))]
    )
    return saved[picked].code if picked < len(saved) else None


def _option(rules: AnyRules, setting: str) -> tuple[str, Any]:
    name, _, value = setting.partition("=")
    name = name.replace("-", "_")
    usual = getattr(rules.default_options, name, "")
    if isinstance(usual, tuple):
        return name, value.split(",")
    try:
        return name, msgspec.convert(value, type(usual), strict=False)
    except msgspec.ValidationError:
        why = say("The option {name} needs a value such as {value}.", name=name, value=str(usual).lower())
        raise Refused("bad_option", why) from None
