"""Dare! as a boxed game on paper."""

import asyncio
import random
from functools import partial

from daresay.core.message import say_count
from daresay.decks import builtin
from daresay.games.dare import DARE
from daresay.games.dare.box import Box, box, on_paper, shuffled
from daresay.library.seen import StruckCards
from daresay.web.language import cards_language
from daresay.web.routing import Request, Response, Routes

routes = Routes()

_SIZES = {"small": 24, "medium": 48, "large": 120}


@routes.get("/dare/print")
async def choose(request: Request) -> Response:
    site = request.site
    decks = site.rooms.library.decks(request.browser, DARE, request.language.tag)
    return request.page("games/dare/print.html", rules=DARE, decks=decks, sizes=_SIZES)


@routes.get("/dare/box")
async def pages(request: Request) -> Response:
    site, asked = request.site, request.query
    library = site.rooms.library
    decks = [library.find(request.browser, deck, DARE) for deck in set(request.all("deck") or [DARE.name])]
    own = [card for deck in decks if deck.id != DARE.name for card in library.cards(deck.version)]
    chosen = {name: asked[name] for name in ("level", "language") if name in asked}
    options = DARE.options(cards_language(request.language) | chosen | {"without": request.all("without")})
    suited = partial(shuffled, level=options.level, without=options.without, luck=random.Random())
    size = _SIZES.get(asked.get("size", ""), _SIZES["medium"])
    mixed = any(deck.id == DARE.name for deck in decks)
    struck = StruckCards(site.rooms.database, request.browser).ids()

    def fill() -> Box:
        theirs, ours = (
            [card for card in suited(cards) if card.id not in struck]
            for cards in (own, builtin(DARE.name, options.language))
        )
        contents = box(theirs, ours, size, mixed=mixed)
        if left_out := sum(map(DARE.cards.holds, own)) - len(theirs):
            note = say_count(
                "{count} of your own cards is left out: it is too bold, switched off or struck out.",
                "{count} of your own cards are left out: they are too bold, switched off or struck out.",
                left_out,
            )
            contents.notes.append(note)
        return contents

    contents = await asyncio.to_thread(fill)  # so that a big deck stalls no game
    return request.page("games/dare/box.html", rules=DARE, box=contents, on_paper=on_paper)
