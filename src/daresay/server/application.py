"""Putting the routes together, and listening."""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, closing, nullcontext
from functools import partial

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from yarl import URL

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading
from daresay.decks.subprocess_reader import read_deck_apart
from daresay.rooms.registry import RoomRegistry
from daresay.server import address_routes, guard, sockets
from daresay.server.adapter import ADDRESS, SITE, handler_of
from daresay.server.address import Address, TunnelAddress
from daresay.server.assets import Assets
from daresay.server.connections import ConnectionCap, most_connections
from daresay.server.garbage import keep_collecting
from daresay.server.heartbeat import Heartbeat
from daresay.server.tunnel import Tunnel, run_tunnel
from daresay.web import guests_site
from daresay.web.routes import shared_routes
from daresay.web.routing import LARGEST_REQUEST
from daresay.web.site import Site

_STATIC = "/static/{version}/{name:.+}"
_DECK_READERS = 2
_IDLE_CONNECTION_SECONDS = 75


def _worth_logging(record: logging.LogRecord) -> bool:
    # A phone that tries HTTPS first, or hangs up halfway, is not the host's problem.
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


def _application(site: Site, address: Address) -> web.Application:
    app = web.Application(middlewares=[guard.guard], client_max_size=LARGEST_REQUEST)
    app[SITE], app[ADDRESS], app[sockets.HEARTBEAT] = site, address, Heartbeat()
    app.on_response_prepare.append(guard.add_headers)
    return app


def _for_home(registry: RoomRegistry, address: Address, assets: Assets) -> web.Application:
    readers = asyncio.Semaphore(_DECK_READERS)

    async def read_deck(data: bytes, filename: str, options: ImportOptions) -> Reading:
        async with readers:
            return await read_deck_apart(data, filename, options)

    app = _application(Site(registry, address.prefix, assets.version, read_deck), address)
    routes = [
        web.get(_STATIC, assets.serve),
        *(route for route in (*sockets.routes, *address_routes.routes) if isinstance(route, web.RouteDef)),
        *(web.route(route.method, route.path, handler_of(route)) for route in shared_routes(registry.games)),
    ]
    # Both with and without the sub-path, since some proxies strip it and some do not.
    for prefix in dict.fromkeys((address.prefix, "")):
        app.add_routes(web.route(route.method, prefix + route.path, route.handler) for route in routes)
    if address.prefix:
        app.router.add_get(address.prefix, next(route.handler for route in routes if route.path == "/"))
    return app


def _for_guests(registry: RoomRegistry, address: TunnelAddress, assets: Assets) -> web.Application:
    """Each route is named, here or in `guests_site`, so that a new one is not published by accident."""
    app = _application(guests_site.GuestsSite(registry, assets.version), address)
    app.add_routes(web.route(route.method, route.path, handler_of(route)) for route in guests_site.routes)
    app.router.add_get(_STATIC, assets.serve_a_guest)
    app.router.add_get("/api/ping", address_routes.ping)
    app.router.add_get("/api/rooms/{code}/socket", sockets.socket)
    return app


@asynccontextmanager
async def serving(
    registry: RoomRegistry, address: Address, on_tunnel: Callable[[Tunnel], None] | None = None
) -> AsyncIterator[None]:
    """Serve until the block ends. With port 0, `address.port` becomes the one that was free.

    Given `on_tunnel`, it lets guests in from elsewhere too, and tells that how it goes.
    """
    logging.getLogger("aiohttp.server").addFilter(_worth_logging)
    assets = Assets(registry.games)
    async with (
        _listening(_for_home(registry, address, assets)),
        _meanwhile(registry.keep_swept()),
        _meanwhile(keep_collecting()),
        _meanwhile(_share(registry, assets, on_tunnel)) if on_tunnel else nullcontext(),
    ):
        yield


async def _share(registry: RoomRegistry, assets: Assets, on_tunnel: Callable[[Tunnel], None]) -> None:
    address = TunnelAddress("127.0.0.1", 0)

    def tell(tunnel: Tunnel) -> None:
        address.public = URL(tunnel.address) if tunnel.address else None
        registry.note_sharing(tunnel.status, tunnel.address)
        on_tunnel(tunnel)

    async with _listening(_for_guests(registry, address, assets)):
        await run_tunnel(address.port, tell)


@asynccontextmanager
async def _meanwhile(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


@asynccontextmanager
async def _listening(app: web.Application) -> AsyncIterator[None]:
    address, connections = app[ADDRESS], ConnectionCap(most_connections())
    app.on_response_prepare.append(connections.note_socket)
    # No access log: it would be a list of room codes. Every move is saved, so stopping need not wait.
    runner = web.AppRunner(
        app,
        keepalive_timeout=_IDLE_CONNECTION_SECONDS,
        access_log=None,
        shutdown_timeout=0.1,
    )
    await runner.setup()
    server = runner.server
    assert server
    make_request = server.request_factory
    server.request_factory = lambda message, *rest: make_request(guard.defused(message), *rest)
    try:
        with closing(await _listen(address, partial(connections.accept, server))) as listener:
            address.port = listener.sockets[0].getsockname()[1]
            async with _meanwhile(app[sockets.HEARTBEAT].beat()):
                yield
    finally:
        await runner.cleanup()


async def _listen(address: Address, accept: Callable[[], asyncio.Protocol]) -> asyncio.Server:
    try:
        return await asyncio.get_running_loop().create_server(
            accept, address.host, address.port, backlog=1024
        )
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(address, error) from None


def _cannot_listen(address: Address, error: Exception) -> Refused:
    number = getattr(error, "errno", None)
    port = str(address.port)  # as a number it would be written 8,642
    if number == errno.EADDRINUSE:
        return Refused("port", say("Port {port} is already in use. Choose another with --port.", port=port))
    if number == errno.EACCES:
        return Refused(
            "port", say("You are not allowed to use port {port}. Choose another with --port.", port=port)
        )
    return Refused(
        "host",
        say("“{host}” is not an address of this machine. Choose another with --host.", host=address.host),
    )
