"""How devices reach this server: its addresses, their QR codes, and whether it is up."""

import io

import segno
from aiohttp import web

from daresay.server.adapter import ADDRESS, for_phones, reach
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
    picture = io.BytesIO()
    code = segno.make(f"{address}/r/{request.match_info['code']}", micro=False)
    code.save(picture, kind="svg", omitsize=True, dark="#1b1040", light="#fff")
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get("/api/ping")
async def ping(request: web.Request) -> web.Response:
    """Scripts cannot see the cookie, and `navigator.cookieEnabled` misses some ways of blocking it."""
    return web.json_response({"cookie": has_cookie(request)})
