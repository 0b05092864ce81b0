"""Keeping file descriptors free for the next phone."""

import math
import sys
from contextlib import suppress

from aiohttp import web

if sys.platform != "win32":
    import resource

_WANTED_DESCRIPTORS = 10240  # the most that macOS grants
_RESERVED_DESCRIPTORS = 64  # for the database, the deck readers and connections that are closing


def most_connections() -> float:
    """Ask the system for more descriptors, and say how many connections fit in those that it gives."""
    if sys.platform == "win32":
        return math.inf
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (_WANTED_DESCRIPTORS, hard):
        if wanted > soft != resource.RLIM_INFINITY:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    return math.inf if soft == resource.RLIM_INFINITY else max(soft - _RESERVED_DESCRIPTORS, soft // 2)


class ConnectionCap:
    """When descriptors run short, a new connection takes the place of the oldest that is not a WebSocket."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._sockets: set[web.RequestHandler] = set()

    async def note_socket(self, request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse):
            connection = request.protocol
            self._sockets.add(connection)
            request.task.add_done_callback(lambda _: self._sockets.discard(connection))

    def accept(self, server: web.Server) -> web.RequestHandler:
        connections = server.connections
        if len(connections) >= self._most:
            for connection in connections:
                transport = connection.transport
                if connection not in self._sockets and transport and not transport.is_closing():
                    transport.abort()
                    break
        return server()
