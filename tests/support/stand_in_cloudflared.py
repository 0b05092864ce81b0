"""A program that behaves as `cloudflared tunnel --url` does, with Cloudflare's edge on 127.0.0.1.

The edge speaks plain HTTP, and passes each request on as if it had come to the public name over HTTPS.
`Guest-Address` says whom it came from, and a POST to `/stand-in/log` is written to the log.
"""

import argparse
import asyncio
import json
import os
import secrets
import signal
import sys
from pathlib import Path

import aiohttp
from aiohttp import web

NAME = f"stand-in-{secrets.token_hex(4)}.trycloudflare.com"
MOST_IN_FLIGHT = 200
GRACE_SECONDS = 30
_NOT_PASSED = ("connection", "upgrade", "sec-websocket", "content-length", "transfer-encoding")


def log(line):
    print(f"2026-01-01T20:00:00Z INF {line}", file=sys.stderr, flush=True)


def passed(headers):
    return [(name, value) for name, value in headers.items() if not name.lower().startswith(_NOT_PASSED)]


class Edge:
    def __init__(self, origin, session):
        self.origin, self.session, self.in_flight = origin, session, 0

    async def handle(self, request):
        if request.path == "/stand-in/log":
            log(await request.text())
            return web.Response()
        if self.in_flight >= MOST_IN_FLIGHT:
            return web.Response(status=429)
        guest = request.headers.get("Guest-Address", "203.0.113.1")
        headers = dict(passed(request.headers))
        headers |= {"Host": NAME, "CF-Connecting-IP": guest, "X-Forwarded-Proto": "https"}
        if headers.get("Origin") == f"http://{request.host}":
            headers["Origin"] = f"https://{NAME}"
        carry = self.socket if "Upgrade" in request.headers else self.plain
        self.in_flight += 1
        try:
            return await carry(request, self.origin + request.raw_path, headers)
        except aiohttp.ClientError:
            return web.Response(status=502)
        finally:
            self.in_flight -= 1

    async def plain(self, request, url, headers):
        body = await request.read()
        answer = await self.session.request(
            request.method, url, headers=headers, data=body, allow_redirects=False
        )
        return web.Response(status=answer.status, headers=passed(answer.headers), body=await answer.read())

    async def socket(self, request, url, headers):
        async def pump(source, sink):
            async for message in source:
                await sink.send_str(message.data)
            await sink.close()

        async with self.session.ws_connect(url, headers=headers) as inner:
            outer = web.WebSocketResponse()
            await outer.prepare(request)
            await asyncio.gather(pump(outer, inner), pump(inner, outer), return_exceptions=True)
        return outer


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--config", type=Path, required=True)
    parser.add_argument("--url", required=True)
    options = parser.parse_args()
    assert options.config.stat().st_size == 0
    assert options.url.startswith("http://127.0.0.1:")
    assert "TUNNEL_NAME" not in os.environ

    def on_sigterm():
        loop.call_later(GRACE_SECONDS, os._exit, 0)
        loop.add_signal_handler(signal.SIGTERM, os._exit, 0)

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, on_sigterm)
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    session = aiohttp.ClientSession(connector=connector, cookie_jar=jar, auto_decompress=False)
    edge = await loop.create_server(web.Server(Edge(options.url, session).handle), "127.0.0.1", 0)
    facts = {
        "pid": os.getpid(),
        "name": NAME,
        "origin": options.url,
        "port": edge.sockets[0].getsockname()[1],
    }
    await asyncio.to_thread(Path(os.environ["STAND_IN_FACTS"]).write_text, json.dumps(facts))
    log("Thank you for trying Cloudflare Tunnel. Its terms are at https://www.cloudflare.com/website-terms/")
    box = ["Your quick Tunnel has been created! Visit it at:", f"https://{NAME}"]
    for line in (f"+{'-' * 64}+", *(f"|  {line:60}  |" for line in box), f"+{'-' * 64}+"):
        log(line)
    if "STAND_IN_SLOW" not in os.environ:
        log("Registered tunnel connection connIndex=0")
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
