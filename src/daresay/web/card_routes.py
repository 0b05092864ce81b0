"""Browsing a game's cards, and striking one out for good."""

import asyncio
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from daresay.core.cards import KIND_TITLES, LEVEL_TITLES, Card
from daresay.core.language import known_tag
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.built_in import LANGUAGES, dealt_in
from daresay.decks.text import folded
from daresay.library.seen import StruckCards
from daresay.web.pages import game_of, is_of_age
from daresay.web.routing import Request, Response, Routes, decoded, json_response

routes = Routes()

_A_PAGE = 50


class Strike(Struct, forbid_unknown_fields=True):
    card: str
    struck: bool


@routes.get("/{game}/cards")
async def browse(request: Request) -> Response:
    site, rules, asked = request.site, game_of(request), request.query
    if not is_of_age(request):
        return request.page("cards.html", rules=rules, gated=True)
    library, browser = site.rooms.library, request.browser
    language = known_tag(asked.get("language", "")) or request.language.tag
    deck = library.find(browser, asked.get("deck", rules.name), rules, language)
    read = library.card_reader(site.rooms.database, deck.version)
    # What a couple struck out says what they would not do, and this page has no PIN.
    struck = frozenset() if rules.cards.adult else StruckCards(site.rooms.database, browser).ids()
    sought = folded(asked.get("q", "")[:100]).split()

    def wanted(card: Card) -> bool:
        words = folded(" ".join([card.text, card.answer, *card.tags]))
        return (
            rules.cards.holds(card)
            and asked.get("kind", "") in ("", card.kind)
            and asked.get("level", "") in ("", card.level)
            and all(word in words for word in sought)
            and ("struck" not in asked or card.id in struck)
        )

    found = await asyncio.to_thread(lambda: list(filter(wanted, read())))
    start = int(asked["from"]) if asked.get("from", "").isdecimal() and len(asked["from"]) < 7 else 0
    return request.page(
        "cards.html",
        rules=rules,
        gated=False,
        asked=asked,
        deck=deck,
        cards_language=dealt_in(language),
        decks=library.decks(browser, rules),
        kind_names=KIND_TITLES,
        level_names=LEVEL_TITLES,
        found=len(found),
        cards=found[start : start + _A_PAGE],
        struck=struck,
        earlier=start and urlencode(asked | {"from": str(max(0, start - _A_PAGE))}),
        later=start + _A_PAGE < len(found) and urlencode(asked | {"from": str(start + _A_PAGE)}),
    )


@routes.post("/api/struck")
async def strike(request: Request) -> Response:
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(Strike))
    site.deck_requests.count(request.visitor)
    if not (asked.card.isascii() and asked.card.isalnum() and len(asked.card) < 20):
        raise Refused("malformed", say("That is not a card’s id."))
    cards = StruckCards(site.rooms.database, request.browser)
    await (cards.strike(asked.card) if asked.struck else cards.restore([asked.card]))
    return json_response({})


@routes.delete("/api/{game}/struck")
async def bring_all_back(request: Request) -> Response:
    site, rules = request.site, game_of(request)
    site.deck_requests.count(request.visitor)
    library = site.rooms.library
    versions = {deck.version for tag in LANGUAGES for deck in library.decks(request.browser, rules, tag)}
    readers = [library.card_reader(site.rooms.database, version) for version in versions]
    ids = await asyncio.to_thread(
        lambda: {card.id for read in readers for card in read() if rules.cards.holds(card)}
    )
    await StruckCards(site.rooms.database, request.browser).restore(ids)
    return json_response({})
