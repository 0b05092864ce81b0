"""Dare! as a boxed game on paper."""

import secrets
from itertools import chain

from aiohttp import web

from daresay.core.chance import Dealer
from daresay.core.packs import Packs
from daresay.games.dare import DARE
from daresay.games.dare.box import box, on_paper
from daresay.web.site import BROWSER, SITE

routes = web.RouteTableDef()

_SIZES = {"small": 24, "medium": 48, "large": 120}


@routes.get("/dare/print")
async def choose(request: web.Request) -> web.Response:
    site = request.app[SITE]
    decks = site.rooms.library.decks(request[BROWSER], DARE)
    return site.page(request, "games/dare/print.html", rules=DARE, decks=decks, sizes=_SIZES)


@routes.get("/dare/box")
async def pages(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], request.query
    library = site.rooms.library
    decks = {library.find(request[BROWSER], deck, DARE).version for deck in asked.getall("deck", [DARE.name])}
    options = DARE.options({"level": asked.get("level", "family"), "without": asked.getall("without", [])})
    packs = Packs(chain.from_iterable(map(library.cards, decks)), DARE.selection(options))
    contents = box(Dealer(packs, secrets.token_hex()), _SIZES.get(asked.get("size", ""), _SIZES["medium"]))
    return site.page(request, "games/dare/box.html", rules=DARE, box=contents, words=on_paper)
