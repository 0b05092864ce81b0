"""How long an upload takes, and how long it makes a game wait: `python -m benchmarks.decks`."""

import asyncio
import tempfile
import time
from pathlib import Path

import aiohttp

from tests.support.server import Server
from tests.support.wire import party


def questions(count):
    rows = (f"question,Which of all these many questions is number {n}?,{n},kids\n" for n in range(count))
    return "kind,text,answer,level\n" + "".join(rows)


FILES = {
    "20,000 cards.csv": questions(20_000),
    "50,001 cards.csv": questions(50_001),
    "6 MB.txt": "x" * 6_000_000,
    "deep nesting.json": "[" * 100_000,
    "aliases.yaml": "a: &a [x, x]\nb: [*a, *a]\n",
}


async def measure(server):
    async with aiohttp.ClientSession() as http:
        table = await party(http, server, ["Ann", "Bo"])
        for name, text in FILES.items():
            details = {"filename": name, "name": name}
            begun, waits = time.perf_counter(), []
            upload = asyncio.ensure_future(
                http.post(f"{server.url}/api/dare/decks", params=details, data=text)
            )
            while not upload.done():
                tapped = time.perf_counter()
                await table.move()
                waits.append(time.perf_counter() - tapped)
                await asyncio.sleep(0.01)
            took = f"{time.perf_counter() - begun:.2f} s, slowest move {max(waits) * 1000:.0f} ms"
            print(f"{name:20} status {upload.result().status}  {took}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        asyncio.run(measure(running))
