"""How long a set-up is likely to take, from a few games of the simulator."""

import asyncio
from itertools import islice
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
    minutes = await _minutes(rules, options, asked.players)
    return json_response(msgspec.structs.asdict(minutes) | {"note": note})


async def _minutes(rules: AnyRules, options: Struct, players: int) -> runs.Spread:
    packs = Packs(rules.cards, builtin(rules.name))
    played = []
    for game in islice(runs.games(rules, packs, options, players, seed=0), _GAMES):
        played.append(game)
        if played[1:] and players * sum(each.minutes for each in played) > _PLAYER_MINUTES:
            break
        await asyncio.sleep(0.001)  # real games go first
    return runs.report(played, rules.stand_ins).minutes
