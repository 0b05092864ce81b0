"""Cloudflare's quick tunnel: running `cloudflared`, and following what it says."""

import asyncio
import os
import re
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from daresay.rooms.sharing import Status

_LEASH = (sys.executable, "-P", "-m", "daresay.server.leash")
_CREATED = "Your quick Tunnel has been created!"
_ADDRESS = re.compile(r"https://[a-z\d.-]+(:\d+)?")
_UP = "Registered tunnel connection"
_DOWN = re.compile(r"Unregistered tunnel connection|Lost connection with the edge|Retrying connection")


class Tunnel(Struct, frozen=True):
    status: Status
    address: str = ""
    last_words: str = ""  # once it has ended


async def run_tunnel(port: int, tell: Callable[[Tunnel], None]) -> None:
    """Publish a port of 127.0.0.1 until this is cancelled or the tunnel ends, and `tell` of each change."""
    program = shutil.which("cloudflared")
    if program is None:
        tell(Tunnel("missing"))
        return
    tell(Tunnel("opening"))
    try:
        with tempfile.TemporaryDirectory(prefix="daresay-", ignore_cleanup_errors=True) as folder:
            # The user's own settings, in a file or in variables, could publish something else.
            (config := Path(folder, "empty.yml")).touch()
            options = ["--no-autoupdate", "--config", str(config), "--url", f"http://127.0.0.1:{port}"]
            last_words = await _run([program, "tunnel", *options], tell)
    except OSError as error:
        last_words = str(error)
    tell(Tunnel("ended", last_words=last_words))


async def _run(command: list[str], tell: Callable[[Tunnel], None]) -> str:
    child = await asyncio.create_subprocess_exec(
        *_LEASH,
        *command,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        start_new_session=True,  # or Ctrl-C would end it first, and that would be news
    )
    assert child.stdin
    assert child.stderr
    try:
        return await _follow(child.stderr, tell)
    finally:
        child.stdin.close()
        await child.stderr.read()
        await child.wait()


async def _follow(log: asyncio.StreamReader, tell: Callable[[Tunnel], None]) -> str:
    """Reads to the end, since a full pipe would stall the tunnel. Returns the last line."""
    tunnel, is_created, line = Tunnel("opening"), False, ""
    async for line in _lines(log):
        was = tunnel
        if _CREATED in line:
            is_created = True
        elif is_created and not tunnel.address and (address := _ADDRESS.search(line)):
            tunnel = replace(tunnel, address=address[0])
        elif _UP in line and tunnel.address:
            tunnel = replace(tunnel, status="open")
        elif tunnel.status == "open" and _DOWN.search(line):
            tunnel = replace(tunnel, status="interrupted")
        if tunnel.status != was.status:
            tell(tunnel)
    return line


async def _lines(log: asyncio.StreamReader) -> AsyncIterator[str]:
    while not log.at_eof():
        with suppress(ValueError):  # one that is too long is dropped
            if line := (await log.readline()).decode(errors="replace").strip():
                yield line
