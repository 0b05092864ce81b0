"""Between aiohttp's requests and responses, and the site's own."""

from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from daresay.server.address import Address
from daresay.web.language import language_of
from daresay.web.routing import LARGEST_REQUEST, Request, Response, Route
from daresay.web.site import Site

SITE = web.AppKey("site", Site)
ADDRESS = web.AppKey("address", Address)
BROWSER = web.RequestKey("browser", str)


def handler_of(route: Route) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        if route.largest == LARGEST_REQUEST:
            body = await request.read() if route.method == "POST" else b""
        else:
            body = await _upload(request, route.largest)
        return carried(await route.handler(asked(request, body)))

    return handle


async def _upload(request: web.Request, largest: int) -> bytes:
    body = bytearray()
    while len(body) <= largest and (chunk := await request.content.read(largest)):
        body += chunk
    return bytes(body)


def asked(request: web.Request, body: bytes = b"") -> Request:
    picked = request.cookies.get("daresay-language", "")
    return Request(
        site=request.app[SITE],
        browser=request[BROWSER],
        visitor=visitor(request),
        language=language_of(request.headers.get("Accept-Language", ""), picked),
        params=request.match_info,
        query_string=request.rel_url.raw_query_string,
        body=body,
        reach=partial(reach, request),
    )


def carried(response: Response) -> web.Response:
    sent = web.Response(
        body=response.body,
        status=response.status,
        headers=response.headers,
        content_type=response.content_type,
        charset="utf-8" if response.content_type.startswith("text/") else None,
    )
    if response.content_type == "text/html":
        sent.enable_compression()
    return sent


def visitor(request: web.Request) -> str:
    return request.app[ADDRESS].visitor(request.remote or "", request.headers)


def reach(request: web.Request) -> dict[str, object]:
    """What `js/lobby/invitation.js` draws."""
    addresses = for_phones(request)
    return {"addresses": addresses or [request.app[ADDRESS].own], "for_phones": bool(addresses)}


def for_phones(request: web.Request) -> list[str]:
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    return request.app[ADDRESS].for_phones(URL(f"{scheme}://{request.host}"))
