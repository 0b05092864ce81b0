"""The documents: home, set-up, rules, and the shell that a live room is drawn in."""

from urllib.parse import parse_qsl

import msgspec

from daresay.core.message import say, words
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.text_input import same_name
from daresay.library.decks import Deck
from daresay.rooms import party
from daresay.rooms.room import Room
from daresay.rooms.state import RoomState
from daresay.web.routing import Request, Response, Routes, json_response, no_page, redirect
from daresay.web.script_sentences import script_sentences

routes = Routes()

_ERASE = say("erase")


def game_of(request: Request) -> AnyRules:
    """The game that the address names, which may be a variant such as All Play."""
    games, name = request.site.rooms.games, request.params["game"]
    rules, variant = party.choices(games).get(name) or (games.get(name), None)
    if rules is None:
        raise no_page()
    return rules.played_as(variant)


def is_of_age(request: Request) -> bool:
    """Whether the game is for all, or the visitor has said that they are 18 or over."""
    return not game_of(request).cards.adult or request.query.get("adult") == "yes"


def decks_on_show(request: Request) -> list[Deck]:
    """An adult deck's name says too much, so before the age check there is only the built-in one."""
    decks = request.site.rooms.library.decks(request.browser, game_of(request), request.language.tag)
    return decks if is_of_age(request) else decks[:1]


@routes.get("/")
async def home(request: Request) -> Response:
    site = request.site
    return request.page(
        "home.html",
        saved=site.rooms.memberships.saved_games(request.browser),
        shares=site.rooms.sharing.status in ("opening", "open", "interrupted"),
    )


@routes.get("/{game}/new")
async def set_up(request: Request) -> Response:
    rules = game_of(request)
    page, decks = f"games/{rules.name}/new.html", decks_on_show(request)
    return request.page(page, rules=rules, decks=decks, of_age=is_of_age(request))


@routes.get("/{game}/rules")
async def how_to_play(request: Request) -> Response:
    rules = game_of(request)
    return request.page(f"games/{rules.name}/rules.html", rules=rules)


@routes.get("/{game}/sentences.json")
async def sentences(request: Request) -> Response:
    return json_response(script_sentences(request.language, (f"games/{game_of(request).name}",)))


@routes.get("/join")
async def join(request: Request) -> Response:
    code = "".join(letter for letter in request.query.get("code", "")[:20] if letter.isalnum()).upper()
    return redirect(f"{request.site.root}/r/{code or '-'}")


@routes.get("/r/{code}")
async def room(request: Request) -> Response:
    # The page says nothing of who is inside, or of a private game, so that knowing a code shows nothing.
    site = request.site
    try:
        return room_page(request, await request.room())
    except Refused as refusal:
        if refusal.code != "damaged":
            raise
        saved = site.rooms.memberships.saved_game(request.browser, request.params["code"].upper())
        return request.page("damaged.html", status=410, refusal=refusal, saved=saved)


def room_page(request: Request, room: Room) -> Response:
    site = request.site
    device = site.rooms.memberships.device(request.browser, room.state.record)
    return request.page(
        "room.html",
        code=request.code_of(room),
        known=device is not None,
        returning=device is not None and _can_only_return(room.state, device),
        erase_word=_ERASE,
        has_audience=room.state.rules.has_audience,
        reach=None if site.elsewhere else request.reach(),
        version=site.version,
    )


def _can_only_return(room: RoomState, device: int) -> bool:
    knock = room.record.knock_of(device)
    return not room.rules.policy.watchable and (knock is None or knock.returning)


@routes.post("/r/{code}/forget")
async def forget(request: Request) -> Response:
    site, code = request.site, request.params["code"]
    typed = dict(parse_qsl(request.body.decode(errors="replace"))).get("word", "")
    is_meant = any(same_name(typed, word) for word in (words(_ERASE, request.language), str(_ERASE)))
    if not is_meant and await site.rooms.is_behind_a_lock(request.browser, code):
        why = say("To erase this game without its PIN, type “{word}” on its lock page.", word=_ERASE)
        raise Refused("locked", why)
    news = await site.rooms.forget(request.browser, code, only_browser=site.pocket)
    if news and news.code != "erased":
        raise news
    return redirect(f"{site.root}/")


@routes.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    return Response(app_manifest(request.site.root, request.site.version), "application/manifest+json")


def app_manifest(root: str, version: str) -> bytes:
    icons = [
        {
            "src": f"{root}/static/{version}/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in (192, 512)
    ]
    colours = {"background_color": "#1b1040", "theme_color": "#1b1040"}
    return msgspec.json.encode(
        {"name": "Daresay", "start_url": f"{root}/", "display": "standalone", "icons": icons} | colours
    )
