"""How long a set-up is likely to take, from a few games of the simulator."""

import asyncio
import time
from typing import Any

import msgspec
from msgspec import Struct

from daresay.core.message import words
from daresay.core.packs import Packs
from daresay.core.rules import AnyRules
from daresay.decks import builtin
from daresay.games import rules_of
from daresay.simulation import runs
from daresay.web.language import cards_language
from daresay.web.routing import Request, Response, Routes, decoded, json_response

routes = Routes()

_GAMES = 60
# A game for forty is a hundred times the work of one for four, and its length varies less.
_PLAYER_MINUTES = 15_000
_SECONDS_AT_A_TIME = 0.004


class SetUp(Struct):
    game: str
    players: int
    options: dict[str, Any] = {}
    decks: list[str] | None = None


@routes.post("/api/estimate")
async def estimate(request: Request) -> Response:
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(SetUp))
    site.estimates.count(request.visitor)
    rules = rules_of(asked.game, site.rooms.games)
    options = rules.options(cards_language(request.language) | asked.options)
    decks = [rules.name] if asked.decks is None else asked.decks
    warnings = await site.rooms.warnings(request.browser, rules, decks, options)
    note = " ".join(words(warning, request.language) for warning in warnings)
    minutes = await _minutes(rules, options, asked.players, site.simulating)
    return json_response(msgspec.structs.asdict(minutes) | {"note": note})


async def _minutes(rules: AnyRules, options: Struct, players: int, turn: asyncio.Lock) -> runs.Spread:
    moves = runs.moves(rules, Packs(rules.cards, builtin(rules.name)), options, players, seed=0)
    played: list[runs.Game] = []
    while not _is_enough(played, players):
        # However many estimates are under way, real games wait for one short stretch at most.
        async with turn:
            until = time.perf_counter() + _SECONDS_AT_A_TIME
            while not (game := next(moves)) and time.perf_counter() < until:
                pass
            await asyncio.sleep(0.001)
        if game:
            played.append(game)
    return runs.report(played, rules.stand_ins).minutes


def _is_enough(played: list[runs.Game], players: int) -> bool:
    minutes = sum(game.minutes for game in played)
    return len(played) == _GAMES or (len(played) > 1 and players * minutes > _PLAYER_MINUTES)
