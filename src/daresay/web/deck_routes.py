"""Making, importing, sharing and downloading decks. A game's pages show only that game's cards."""

import asyncio
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from daresay.core.cards import ADULT_LEVELS, KIND_NAMES, KIND_TITLES, LEVEL_TITLES, RUNGS, Card, CardSet
from daresay.core.language import Language
from daresay.core.message import Message, say, words
from daresay.core.refusal import Refused
from daresay.core.topics import IN_PERSON, PERSONAL, TITLES, TOPICS
from daresay.decks import ENDINGS, MAX_BYTES, ImportOptions, Reading, write_csv
from daresay.decks.limits import check_size
from daresay.decks.outcome import Problem
from daresay.decks.roles import ROLES
from daresay.decks.vocabulary import ANSWERED, QUESTIONS
from daresay.library.decks import BUILT_IN, SHARED, Deck
from daresay.web.pages import decks_on_show, game_of, is_of_age
from daresay.web.routing import Request, Response, Routes, decoded, download, json_response, no_page

routes = Routes()

_MOST_OPTIONS_BYTES = 500_000
_LARGEST_UPLOAD = _MOST_OPTIONS_BYTES + MAX_BYTES
_COMMON_LANGUAGES = ["fr", "it", "pt", "nl", "pl", "sv", "tr", "uk", "ru", "ar", "hi", "zh", "ja"]
_OPTIONS = msgspec.json.Decoder(ImportOptions)

_being_replaced: set[str] = set()


class Upload(Struct):
    """The query of an upload. Its body is `ImportOptions` in so many bytes of JSON, and then the file."""

    filename: str
    mapping_bytes: int = 0
    name: str = ""
    replacing: str | None = None
    version: str | None = None  # of the deck being replaced, as the sender last saw it
    skip_problems: bool = False


@routes.get("/{game}/decks")
async def deck_page(request: Request) -> Response:
    site, rules = request.site, game_of(request)
    served = [rules.cards, *(game.cards for game in site.rooms.games.values())]
    decks = decks_on_show(request)
    return request.page(
        "decks.html",
        rules=rules,
        decks=decks,
        shared=[deck.id for deck in decks if site.rooms.library.is_shared(deck)],
        for_others={deck.id: deck.count_elsewhere(rules.cards, served) for deck in decks},
        may_share=_most_shared(request) > 0 and not rules.cards.adult,
        common_languages=_COMMON_LANGUAGES,
        owner=request.browser,
        kinds=list(dict.fromkeys(kind for cards in served for kind in cards.kinds)),
        kind_names=KIND_NAMES,
        titles={**KIND_TITLES, **LEVEL_TITLES},
        levels=list(dict.fromkeys(level for cards in served for level in cards.levels)),
        adult_levels=ADULT_LEVELS,
        questions=QUESTIONS,
        answered=ANSWERED,
        rungs=RUNGS,
        roles=ROLES,
        endings=ENDINGS,
        topics=_tags_to_tick(rules.cards),
    )


def _tags_to_tick(cards: CardSet) -> dict[str, Message]:
    if cards.adult:
        return {name: topic.title for name, topic in TOPICS.items()}
    topics = {name: topic.title for name, topic in TOPICS.items() if not topic.adult}
    return topics | {IN_PERSON: TITLES[IN_PERSON]} | {name: each.title for name, each in PERSONAL.items()}


@routes.get("/{game}/template.csv")
async def blank_template(request: Request) -> Response:
    game_of(request)
    return _download([], "deck-template")


@routes.get("/{game}/decks/{deck}.csv")
async def download_deck(request: Request) -> Response:
    deck, cards = _open(request)
    return _download(_whole(request, deck) if deck.owner in (request.browser, SHARED) else cards, deck.name)


@routes.get("/api/{game}/decks/{deck}")
async def read(request: Request) -> Response:
    deck, cards = _open(request)
    return json_response({"name": deck.name, "version": deck.version, "cards": cards})


@routes.delete("/api/{game}/decks/{deck}")
async def remove(request: Request) -> Response:
    library = request.site.rooms.library
    await library.remove(request.browser, library.find(request.browser, request.params["deck"]))
    return json_response({})


@routes.post("/api/{game}/decks/{deck}/copy")
async def copy(request: Request) -> Response:
    request.site.deck_requests.count(request.visitor)
    deck, _ = _open(request)
    if deck.owner == BUILT_IN:  # it has no name but its game's, and every game has it anyway
        raise no_page()
    library = request.site.rooms.library
    made = await library.copy(request.browser, deck, _whole(request, deck), request.language)
    return json_response({"id": made.id}, 201)


@routes.post("/api/{game}/decks/{deck}/shared")
async def share(request: Request) -> Response:
    request.site.deck_requests.count(request.visitor)
    await request.site.rooms.library.share(request.browser, request.params["deck"], _most_shared(request))
    return json_response({})


@routes.delete("/api/{game}/decks/{deck}/shared")
async def stop_sharing(request: Request) -> Response:
    library = request.site.rooms.library
    await library.stop_sharing(request.browser, library.find(request.browser, request.params["deck"]))
    return json_response({})


@routes.post("/api/{game}/decks/preview", _LARGEST_UPLOAD)
async def preview(request: Request) -> Response:
    upload, reading = await _receive(request)
    old = _replaced(request, upload)
    kept = _kept(request, old, reading.cards)
    staying = {card.id for card in (*reading.cards, *kept)} if old else set()
    going = sum(card.id not in staying for card in _cards_of(request, old))
    # On a thread, so that a big file stalls no game.
    body = await asyncio.to_thread(_in_words, reading, request.language)
    here = game_of(request).cards
    elsewhere = sum(bool(card.level) and not here.holds(card) for card in reading.cards)
    return json_response(body | {"kept": len(kept), "going": going, "elsewhere": elsewhere})


@routes.post("/api/{game}/decks", _LARGEST_UPLOAD)
async def save(request: Request) -> Response:
    registry = request.site.rooms
    upload, reading = await _receive(request)
    if reading.problems and not (upload.skip_problems and reading.cards):
        first = reading.problems[0]
        where = say(
            "Nothing was saved. Row {row}: {why}", row=str(min(first.rows, default=1)), why=first.message
        )
        raise Refused("bad_deck", where if first.rows else first.message)
    old = _replaced(request, upload)
    if old and (old.id in _being_replaced or upload.version not in (None, old.version)):
        raise Refused("changed", say("This deck was changed in another tab, so nothing was saved."))
    cards = [*reading.cards, *_kept(request, old, reading.cards)]
    busy = {old.id} if old else set()
    _being_replaced.update(busy)
    try:
        deck = await registry.library.put(request.browser, upload.name, cards, replacing=old)
    finally:
        _being_replaced.difference_update(busy)
    counts = {name: deck.count(rules) for name, rules in registry.games.items() if deck.count(rules)}
    return json_response({"id": deck.id, "counts": counts}, 201)


def _open(request: Request) -> tuple[Deck, Sequence[Card]]:
    library, game = request.site.rooms.library, game_of(request)
    deck = library.find(request.browser, request.params["deck"], game, request.language.tag)
    if not is_of_age(request):
        raise Refused("private", say("These cards are for adults. Confirm your age on the decks page first."))
    return deck, [card for card in library.cards(deck.version) if game.cards.holds(card)]


def _whole(request: Request, deck: Deck) -> list[Card]:
    """Its cards for every game that is served. Those for adults need the age check."""
    rooms, confirmed = request.site.rooms, request.query.get("adult") == "yes"
    if deck.owner != request.browser:
        confirmed &= game_of(request).cards.adult
    served = [rules.cards for rules in rooms.games.values() if confirmed or not rules.cards.adult]
    return [card for card in rooms.library.cards(deck.version) if any(each.holds(card) for each in served)]


def _most_shared(request: Request) -> int:
    return 0 if request.site.pocket else request.site.rooms.limits.shared_decks


def _replaced(request: Request, upload: Upload) -> Deck | None:
    library = request.site.rooms.library
    return library.find(request.browser, upload.replacing) if upload.replacing else None


def _cards_of(request: Request, deck: Deck | None) -> Sequence[Card]:
    return request.site.rooms.library.cards(deck.version) if deck else ()


def _kept(request: Request, old: Deck | None, new: Sequence[Card]) -> list[Card]:
    """Other games' cards outlast a replacement, unless it brings its own: adults' apart from the rest."""
    here = game_of(request).cards
    brought = {card.level in ADULT_LEVELS for card in new if card.level and not here.holds(card)}
    cards = _cards_of(request, old)
    return [card for card in cards if not here.holds(card) and (card.level in ADULT_LEVELS) not in brought]


async def _receive(request: Request) -> tuple[Upload, Reading]:
    site = request.site
    game_of(request)
    site.deck_requests.count(request.visitor)
    try:
        query = {name: value for name, value in request.query.items() if value}
        upload = msgspec.convert(query, Upload, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(
            "malformed", say("That upload could not be understood: {why}.", why=str(error))
        ) from None
    start = upload.mapping_bytes
    if not 0 <= start <= _MOST_OPTIONS_BYTES:
        raise Refused("too_big", say("Too many rows were mended here. Mend them in the original instead."))
    check_size(len(request.body) - start)
    options = decoded(request.body[:start] or b"{}", _OPTIONS)
    reading = await site.read_deck(request.body[start:], upload.filename, options)
    if not any(rules.cards.adult for rules in site.rooms.games.values()):
        _refuse_adult_cards(reading)
    return upload, reading


def _refuse_adult_cards(reading: Reading) -> None:
    reason = say("This server is set up for families, and takes no adult cards.")
    rows = []
    for entry in reading.entries:
        if entry.card and entry.card.level in ADULT_LEVELS:
            entry.fields, entry.card, entry.problem = {"level": entry.card.level}, None, reason
            reading.sample.pop(entry.key, None)
            rows.append(entry.row)
    if rows:
        reading.unused = dict.fromkeys(reading.unused, "…")
        reading.problems.append(Problem(reason, rows))


def _in_words(reading: Reading, language: Language) -> dict[str, object]:
    entries = [
        {
            "key": entry.key,
            "row": entry.row,
            "sheet": entry.sheet,
            "fields": entry.card or entry.fields,
            "state": "card" if entry.card else "problem" if entry.problem else "left_out",
            "why": words(why, language) if (why := entry.problem or entry.left_out) else "",
            "field": entry.field,
        }
        for entry in reading.entries
    ]
    problems = [
        {"rows": problem.rows, "message": words(problem.message, language)}
        for problem in reading.problems
        if len(problem.rows) != 1  # those of a single row are in its entry
    ]
    return {
        "entries": entries,
        "problems": problems,
        "asks": reading.asks,
        "columns": list(reading.columns.items()),
        "is_list": reading.is_list,
        "sample": list(reading.sample.items()),
        "unused": list(reading.unused.items()),
        "language": reading.language,
        "header": reading.header,
        "encoding": reading.encoding,
    }


def _download(cards: Sequence[Card], name: str) -> Response:
    return download(write_csv(cards).encode("utf-8-sig"), "text/csv", f"{name}.csv")
