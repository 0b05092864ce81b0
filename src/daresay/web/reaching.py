"""How devices reach this server: its addresses, their QR codes, and whether it is up."""

import io

import segno
from aiohttp import web
from yarl import URL

from daresay.web.guard import has_cookie
from daresay.web.site import SITE, json_response

routes = web.RouteTableDef()


def reach(request: web.Request) -> dict[str, object]:
    """What `js/invitation.js` draws."""
    addresses = _for_phones(request)
    return {"addresses": addresses or [request.app[SITE].address.own], "for_phones": bool(addresses)}


def _for_phones(request: web.Request) -> list[str]:
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    return request.app[SITE].address.for_phones(URL(f"{scheme}://{request.host}"))


@routes.get("/api/addresses")
async def addresses(request: web.Request) -> web.Response:
    return json_response(reach(request))


@routes.get("/r/{code:[A-Z]{1,8}}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    ours = [*_for_phones(request), request.app[SITE].address.own]
    picked = request.query.get("at")
    address = picked if picked in ours else ours[0]
    picture = io.BytesIO()
    code = segno.make(f"{address}/r/{request.match_info['code']}", micro=False)
    code.save(picture, kind="svg", omitsize=True, dark="#1b1040", light="#fff")
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get("/api/ping")
async def ping(request: web.Request) -> web.Response:
    """Scripts cannot see the cookie, and `navigator.cookieEnabled` misses some ways of blocking it."""
    return json_response({"cookie": has_cookie(request)})
