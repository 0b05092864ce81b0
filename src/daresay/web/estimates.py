"""How long a set-up is likely to take, from a few games of the simulator."""

import asyncio
from itertools import islice
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from daresay.core.message import words
from daresay.core.packs import Packs
from daresay.core.rules import AnyRules
from daresay.decks import builtin
from daresay.games import rules_of
from daresay.simulation import runs
from daresay.web.language import cards_language, language_of
from daresay.web.site import BROWSER, SITE, decoded, json_response

routes = web.RouteTableDef()

_GAMES = 60


class SetUp(Struct):
    game: str
    players: int
    options: dict[str, Any] = {}
    decks: list[str] | None = None


@routes.post("/api/estimate")
async def estimate(request: web.Request) -> web.Response:
    site = request.app[SITE]
    asked = decoded(await request.read(), msgspec.json.Decoder(SetUp))
    site.estimates.count(site.visitor(request))
    rules = rules_of(asked.game, site.rooms.games)
    options = rules.options(cards_language(request) | asked.options)
    decks = [rules.name] if asked.decks is None else asked.decks
    warnings = await site.rooms.warnings(request[BROWSER], rules, decks, options)
    note = " ".join(words(warning, language_of(request)) for warning in warnings)
    minutes = await _minutes(rules, options, asked.players)
    return json_response(msgspec.structs.asdict(minutes) | {"note": note})


async def _minutes(rules: AnyRules, options: Struct, players: int) -> runs.Spread:
    packs = Packs(rules.cards, builtin(rules.name))
    played = []
    for game in islice(runs.games(rules, packs, options, players, seed=0), _GAMES):
        played.append(game)
        await asyncio.sleep(0.001)  # real games go first
    return runs.report(played, rules.stand_ins).minutes
