"""The documents: home, set-up, rules, and the shell that a live room is drawn in."""

import msgspec

from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.rooms import party
from daresay.web.routing import Request, Response, Routes, json_response, no_page, redirect
from daresay.web.script_sentences import script_sentences

routes = Routes()


def game_of(request: Request) -> AnyRules:
    rules = request.site.rooms.games.get(request.params["game"])
    if rules is None:
        raise no_page()
    return rules


@routes.get("/")
async def home(request: Request) -> Response:
    site = request.site
    return site.page(request, "home.html", saved=site.rooms.memberships.saved_games(request.browser))


@routes.get("/{game}/new")
async def set_up(request: Request) -> Response:
    site = request.site
    rules, variant = party.choices(site.rooms.games).get(request.params["game"]) or (game_of(request), None)
    rules = rules.played_as(variant)
    decks = site.rooms.library.decks(request.browser, rules, request.language.tag)
    saved = site.rooms.memberships.saved_games(request.browser) if rules.policy.locks else []
    remembered = [game for game in saved if game.game == rules.name and game.remembered]
    return site.page(request, f"games/{rules.name}/new.html", rules=rules, decks=decks, remembered=remembered)


@routes.get("/{game}/rules")
async def how_to_play(request: Request) -> Response:
    rules = game_of(request)
    return request.site.page(request, f"games/{rules.name}/rules.html", rules=rules)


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
        room = await site.room(request)
        device = site.rooms.memberships.device(request.browser, room.state.record)
    except Refused as refusal:
        if refusal.code != "damaged":
            raise
        saved = site.rooms.memberships.saved_game(request.browser, request.params["code"].upper())
        return site.page(request, "damaged.html", status=410, refusal=refusal, saved=saved)
    return site.page(
        request,
        "room.html",
        code=room.code,
        known=device is not None,
        has_audience=room.state.rules.has_audience,
        reach=request.reach(),
        version=site.version,
    )


@routes.post("/r/{code}/forget")
async def forget(request: Request) -> Response:
    site = request.site
    news = await site.rooms.forget(request.browser, request.params["code"])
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
