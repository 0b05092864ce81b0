"""Making, importing and downloading decks. A game's pages show only that game's cards."""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import quote

import msgspec
from aiohttp import web
from msgspec import Struct

from daresay.core.cards import Card, Kind, Level
from daresay.core.refusal import Refused
from daresay.decks import MAX_BYTES, Problem, Reading, read_deck_apart, template, write_csv
from daresay.decks.limits import check_size
from daresay.games import games_of
from daresay.library.decks import Deck
from daresay.web.pages import game_of
from daresay.web.site import BROWSER, SITE, json_response

routes = web.RouteTableDef()

_PREVIEW_ROWS = 100


class Upload(Struct):
    filename: str
    kind: Kind | None = None
    level: Level | None = None
    name: str = ""
    replacing: str | None = None
    skip_problems: bool = False


class PreviewRow(Struct):
    row: int
    kind: Kind
    text: str
    answer: str
    level: Level | None
    games: list[str]


class Preview(Struct):
    cards: int
    by_game: dict[str, int]
    rows: list[PreviewRow]
    problems: list[Problem]
    problem_count: int
    needs_kind: bool
    needs_level: bool


@routes.get("/{game}/decks")
async def deck_page(request: web.Request) -> web.Response:
    site, rules = request.app[SITE], game_of(request)
    decks = site.rooms.library.decks(request[BROWSER], rules)
    return site.page(request, "decks.html", rules=rules, decks=decks, owner=request[BROWSER])


@routes.get("/{game}/template.csv")
async def blank_template(request: web.Request) -> web.Response:
    game_of(request)
    return _download(template(), "deck-template")


@routes.get("/{game}/decks/{deck}.csv")
async def download(request: web.Request) -> web.Response:
    deck, cards = _open(request)
    if deck.owner == request[BROWSER]:
        registry = request.app[SITE].rooms
        whole = registry.library.cards(deck.version)
        cards = [card for card in whole if any(rules.cards.holds(card) for rules in registry.games.values())]
    return _download(write_csv(cards), deck.name)


@routes.get("/api/{game}/decks/{deck}")
async def read(request: web.Request) -> web.Response:
    deck, cards = _open(request)
    return json_response({"name": deck.name, "cards": cards})


@routes.delete("/api/{game}/decks/{deck}")
async def remove(request: web.Request) -> web.Response:
    library = request.app[SITE].rooms.library
    await library.remove(request[BROWSER], library.find(request[BROWSER], request.match_info["deck"]))
    return json_response({})


@routes.post("/api/{game}/decks/preview")
async def preview(request: web.Request) -> web.Response:
    here = game_of(request).cards
    served = request.app[SITE].rooms.games.values()
    _, reading = await _receive(request)

    def titles(card: Card) -> list[str]:
        return [str(game.title) for game in games_of(card) if game in served]

    def row(number: int, card: Card) -> PreviewRow:
        elsewhere = card.level is not None and not here.holds(card)
        text, answer = ("(a card for another game)", "") if elsewhere else (card.text, card.answer)
        return PreviewRow(number, card.kind, text, answer, card.level, titles(card))

    rated = Counter(title for card in reading.cards if card.level for title in titles(card))
    return json_response(
        Preview(
            cards=len(reading.cards),
            by_game=dict(rated),
            rows=list(map(row, reading.rows[:_PREVIEW_ROWS], reading.cards)),
            problems=reading.problems[:_PREVIEW_ROWS],
            problem_count=len(reading.problems),
            needs_kind=reading.needs_kind,
            needs_level=reading.needs_level,
        )
    )


@routes.post("/api/{game}/decks")
async def save(request: web.Request) -> web.Response:
    library, here = request.app[SITE].rooms.library, game_of(request).cards
    upload, reading = await _receive(request)
    if reading.problems and not upload.skip_problems:
        raise Refused("bad_deck", f"Nothing was saved. {reading.problems[0]}")
    old = library.find(request[BROWSER], upload.replacing) if upload.replacing else None
    unseen_by_editor = [card for card in library.cards(old.version) if not here.holds(card)] if old else []
    deck = await library.put(
        request[BROWSER], upload.name, [*reading.cards, *unseen_by_editor], replacing=old
    )
    return json_response(
        {
            "id": deck.id,
            "counts": {
                name: deck.count(rules)
                for name, rules in request.app[SITE].rooms.games.items()
                if deck.count(rules)
            },
        },
        201,
    )


def _open(request: web.Request) -> tuple[Deck, Sequence[Card]]:
    library, game = request.app[SITE].rooms.library, game_of(request)
    deck = library.find(request[BROWSER], request.match_info["deck"], game)
    if game.cards.adult and request.query.get("adult") != "yes":
        raise Refused("private", "These cards are for adults. Confirm your age on the decks page first.")
    return deck, [card for card in library.cards(deck.version) if game.cards.holds(card)]


async def _receive(request: web.Request) -> tuple[Upload, Reading]:
    site = request.app[SITE]
    site.deck_requests.count(site.visitor(request))
    try:
        upload = msgspec.convert(
            {name: value for name, value in request.query.items() if value}, Upload, strict=False
        )
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"That upload could not be understood: {error}.") from None
    data = bytearray()
    async for chunk in request.content.iter_chunked(MAX_BYTES):
        data += chunk
        check_size(data)
    async with site.deck_readers:
        return upload, await read_deck_apart(
            bytes(data), upload.filename, kind=upload.kind, level=upload.level
        )


def _download(table: str, name: str) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}.csv"
    return web.Response(
        body=table.encode("utf-8-sig"),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": disposition},
    )
