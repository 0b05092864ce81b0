"""How long a set-up is likely to take, from a few games of the simulator."""

import asyncio
from itertools import islice
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from daresay.core.packs import Packs
from daresay.core.rules import AnyRules
from daresay.decks import builtin
from daresay.games import rules_of
from daresay.simulation import runs
from daresay.web.site import SITE, decoded, json_response

routes = web.RouteTableDef()

_GAMES = 60


class SetUp(Struct):
    game: str
    players: int
    options: dict[str, Any] = {}


@routes.post("/api/estimate")
async def estimate(request: web.Request) -> web.Response:
    site = request.app[SITE]
    asked = decoded(await request.read(), msgspec.json.Decoder(SetUp))
    site.estimates.count(site.visitor(request))
    rules = rules_of(asked.game, site.rooms.games)
    return json_response(await _minutes(rules, rules.options(asked.options), asked.players))


async def _minutes(rules: AnyRules, options: Struct, players: int) -> runs.Spread:
    packs = Packs(rules.cards, builtin(rules.name))
    played = []
    for game in islice(runs.games(rules, packs, options, players, seed=0), _GAMES):
        played.append(game)
        await asyncio.sleep(0.001)  # real games go first
    return runs.report(played, rules.stand_ins).minutes
