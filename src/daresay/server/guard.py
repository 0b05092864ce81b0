"""What stands between every request and its handler: who may ask, who is asking, and refusals in words."""

import re
import secrets

from aiohttp import web
from aiohttp.http import RawRequestMessage
from aiohttp.http_exceptions import HttpProcessingError
from aiohttp.typedefs import Handler
from yarl import URL

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.credentials import digest
from daresay.server.adapter import ADDRESS, BROWSER, SITE, asked, carried
from daresay.web.routing import no_page
from daresay.web.site import CONTENT_POLICY

_COOKIE = "daresay"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def has_cookie(request: web.Request) -> bool:
    return bool(re.fullmatch(r"[\w-]{32}", request.cookies.get(_COOKIE, ""), re.ASCII))


def defused(message: RawRequestMessage) -> RawRequestMessage:
    """A request without the two things that aiohttp itself fails on, before any middleware can refuse it."""
    if not message.url.absolute and "Expect" not in message.headers:
        return message
    headers = message.headers.copy()
    if not headers.get("Expect", "").isascii():
        del headers["Expect"]
    if message.url.absolute:
        headers["Host"] = message.url.raw_authority
        message = message._replace(url=message.url.relative())
    return message._replace(headers=type(message.headers)(headers))


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    secret = request.cookies.get(_COOKIE, "")
    is_new = not has_cookie(request)
    if is_new:
        secret = secrets.token_urlsafe(24)
    # A cookie that is carried to the other listener is a stranger's there.
    request[BROWSER] = digest(f"elsewhere:{secret}" if request.app[SITE].elsewhere else secret)
    try:
        _check_sender(request)
        response = await handler(request)
    except Refused as refusal:
        return _refuse(request, refusal)
    except web.HTTPNotFound:
        return _refuse(request, no_page())
    except web.HTTPRequestEntityTooLarge:
        reason = say("A request can be at most {most} bytes.", most=request.client_max_size)
        return _refuse(request, Refused("too_big", reason))
    except (web.RequestPayloadError, HttpProcessingError):
        reason = say("That request’s body is damaged, or is not packed as its headers say.")
        refused = _refuse(request, Refused("malformed", reason))
        refused.force_close()
        return refused
    is_page = response.content_type == "text/html"
    # Another site's frame or image is sent no cookie, and a new one would replace this browser's own.
    is_visit = request.headers.get("Sec-Fetch-Dest", "document") == "document"
    if (is_page and is_visit) or (is_new and request.method == "POST"):
        secure = request.headers.get("X-Forwarded-Proto") == "https"
        response.set_cookie(
            _COOKIE, secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )
    return response


def _check_sender(request: web.Request) -> None:
    address = request.app[ADDRESS]
    try:
        wanted = URL(f"http://{request.host}")
        name = wanted.host or ""
        origin = URL(request.headers.get("Origin", ""))
        ours = [wanted.raw_authority, request.host.lower(), address.public and address.public.raw_authority]
        foreign = "Origin" in request.headers and origin.raw_authority not in filter(None, ours)
    except ValueError:
        raise Refused("malformed", say("That request’s Host or Origin is not an address.")) from None
    if not name or not address.answers_to(name):
        raise Refused(
            "unknown_host",
            say("Daresay does not answer to this name. Its host can add it with --public-url."),
        )
    if foreign:
        raise Refused("foreign", say("Pages of other sites cannot use this server."))


def _refuse(request: web.Request, refusal: Refused) -> web.Response:
    return carried(asked(request).refuse(refusal, as_json="/api/" in request.path))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        return
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Server"] = "Daresay"
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A script or a style sheet goes by its page's policy, and forty copies of that add up.
    is_part = response.content_type in ("text/javascript", "text/css")
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self';" if is_part else CONTENT_POLICY
    )
    if not is_part:
        response.headers["Referrer-Policy"] = "same-origin"
