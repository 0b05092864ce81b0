"""How devices reach this server: its addresses, their QR codes, and whether it is up."""

import io

import segno
from aiohttp import web

from daresay.server.adapter import ADDRESS, SITE, for_phones, reach
from daresay.server.guard import has_cookie

routes = web.RouteTableDef()


@routes.get("/api/addresses")
async def addresses(request: web.Request) -> web.Response:
    return web.json_response(reach(request))


@routes.get("/r/{code:[A-Z]{1,8}}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    ours = [*for_phones(request), request.app[ADDRESS].own]
    picked = request.query.get("at")
    address = picked if picked in ours else ours[0]
    return _qr_code(f"{address}/r/{request.match_info['code']}")


@routes.get("/r/{key:[0-9a-f]{32}}/qr.svg")
async def qr_code_for_elsewhere(request: web.Request) -> web.Response:
    sharing, key = request.app[SITE].rooms.sharing, request.match_info["key"]
    if sharing.code_for("join", key) is None:
        raise web.HTTPNotFound
    return _qr_code(sharing.link(key))


def _qr_code(link: str) -> web.Response:
    picture = io.BytesIO()
    code = segno.make(link, micro=False)
    code.save(picture, kind="svg", omitsize=True, dark="#1b1040", light="#fff")
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get("/api/ping")
async def ping(request: web.Request) -> web.Response:
    """Scripts cannot see the cookie, and `navigator.cookieEnabled` misses some ways of blocking it."""
    return web.json_response({"cookie": has_cookie(request)})
