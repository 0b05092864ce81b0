"""The documents: home, set-up, rules, and the shell that a live room is drawn in."""

from aiohttp import web

from daresay.core.rules import AnyRules
from daresay.web.language import language_of
from daresay.web.reaching import reach
from daresay.web.site import BROWSER, SITE, json_response

routes = web.RouteTableDef()


def game_of(request: web.Request) -> AnyRules:
    rules = request.app[SITE].rooms.games.get(request.match_info["game"])
    if rules is None:
        raise web.HTTPNotFound
    return rules


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    site = request.app[SITE]
    return site.page(request, "home.html", saved=site.rooms.memberships.saved_games(request[BROWSER]))


@routes.get("/{game}/new")
async def set_up(request: web.Request) -> web.Response:
    site, rules = request.app[SITE], game_of(request)
    decks = site.rooms.library.decks(request[BROWSER], rules, language_of(request).tag)
    saved = site.rooms.memberships.saved_games(request[BROWSER]) if rules.policy.locks else []
    remembered = [game for game in saved if game.game == rules.name and game.remembered]
    return site.page(request, f"games/{rules.name}/new.html", rules=rules, decks=decks, remembered=remembered)


@routes.get("/{game}/rules")
async def how_to_play(request: web.Request) -> web.Response:
    rules = game_of(request)
    return request.app[SITE].page(request, f"games/{rules.name}/rules.html", rules=rules)


@routes.get("/join")
async def join(request: web.Request) -> web.Response:
    code = "".join(letter for letter in request.query.get("code", "")[:20] if letter.isalnum()).upper()
    raise web.HTTPSeeOther(f"{request.app[SITE].address.prefix}/r/{code or '-'}")


@routes.get("/r/{code}")
async def room(request: web.Request) -> web.Response:
    # The page says nothing of who is inside, or of a private game, so that knowing a code shows nothing.
    site = request.app[SITE]
    room = await site.room(request)
    return site.page(
        request,
        "room.html",
        code=room.code,
        known=site.rooms.memberships.device(request[BROWSER], room.state.record) is not None,
        has_audience=room.state.rules.joining is not None,
        reach=reach(request),
        version=site.assets.version,
    )


@routes.post("/r/{code}/forget")
async def forget(request: web.Request) -> web.Response:
    site = request.app[SITE]
    news = await site.rooms.forget(request[BROWSER], request.match_info["code"])
    if news and news.code != "erased":
        raise news
    raise web.HTTPSeeOther(f"{site.address.prefix}/")


@routes.get("/manifest.webmanifest")
async def manifest(request: web.Request) -> web.Response:
    site = request.app[SITE]
    root = site.address.prefix
    icons = [
        {
            "src": f"{root}/static/{site.assets.version}/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in (192, 512)
    ]
    response = json_response(
        {
            "name": "Daresay",
            "start_url": f"{root}/",
            "display": "standalone",
            "background_color": "#1b1040",
            "theme_color": "#1b1040",
            "icons": icons,
        }
    )
    response.content_type = "application/manifest+json"
    return response
