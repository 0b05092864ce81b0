"""`daresay serve`"""

import asyncio
import signal
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from daresay.cli.common import DataDir, Family, console, default_folder, games_for
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.limits import read_limits
from daresay.rooms.registry import RoomRegistry
from daresay.server.address import Address, is_loopback, read_public_url
from daresay.server.event_loop import new_loop
from daresay.server.tunnel import Tunnel
from daresay.storage.database import Database
from daresay.storage.folder import private_file, unusable

_USUAL_PORT = 8642
_NOTE = "server.json"
_TUNNEL_NEWS = {
    "missing": (
        "Guests elsewhere cannot join, because --share needs Cloudflare’s program cloudflared. Install it,"
        " and start Daresay again:\n"
        "  Mac:      brew install cloudflared\n"
        "  Windows:  winget install --id Cloudflare.cloudflared\n"
        "  Linux:    https://github.com/cloudflare/cloudflared/releases\n"
        "Everyone at home can play meanwhile."
    ),
    "opening": (
        "Opening a tunnel for guests elsewhere. Their traffic passes through Cloudflare, which offers quick"
        " tunnels for testing only, and with no guarantee."
    ),
    "open": (
        "The tunnel is open. Each group game has its own link to send to guests, in its lobby and at the top"
        " of its menu. Links from an earlier start no longer work."
    ),
    "interrupted": "The tunnel has lost its connection, and is trying again. The game goes on at home.",
    "ended": (
        "The tunnel has ended, so guests elsewhere are cut off. The game goes on at home. For new links,"
        " start Daresay again.\n  cloudflared’s last words: {last_words}"
    ),
}


class _Running(msgspec.Struct):
    """What a server leaves in its data folder, for whoever starts Daresay a second time."""

    url: str
    port: int
    family: bool
    share: bool = False


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default lets phones in.")
    ] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = _USUAL_PORT,
    data_dir: DataDir = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that guests use, behind a proxy.")
    ] = None,
    family: Family = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let guests in from the internet, through Cloudflare.")
    ] = False,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit.")] = None,
) -> None:
    """Run the games for browsers on this machine and on the same Wi-Fi."""
    folder = data_dir or default_folder()
    address = Address(host, port, read_public_url(public_url) if public_url else None)
    # There, a shared deck would put a stranger's words on everyone's set-up page.
    usual = ["shared_decks=0"] if address.is_on_the_internet else []
    limits = read_limits([*usual, *(limit or ())])
    try:
        database = Database(folder, serving=True)
    except Refused as refusal:
        if refusal.code != "second_server" or not _open_the_running_one(folder, port, family, share):
            raise
        return
    with closing(database), suppress(KeyboardInterrupt):
        try:
            (folder / _NOTE).unlink(missing_ok=True)
        except OSError as error:
            raise unusable(folder, error) from None
        registry = RoomRegistry(database, games_for(family), limits)
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_run(registry, address, folder, family, share))


def _open_the_running_one(folder: Path, port: int, family: bool, share: bool) -> bool:
    """Unless it is not what was asked for: it has After Dark, say, and this was to be for a family."""
    for _ in range(50):  # it may still be starting
        with suppress(OSError, msgspec.DecodeError):
            running = msgspec.json.decode((folder / _NOTE).read_bytes(), type=_Running)
            if share and not running.share:
                why = say(
                    "Daresay is already running without --share, and opens the tunnel only as it starts."
                    " Stop it with Ctrl-C in its window, then start it with --share. Your games are saved."
                )
                raise Refused("second_server", why)
            if running.family != family:
                why = say(
                    "Daresay is already running, and --family is settled as it starts."
                    " Stop it with Ctrl-C in its window, then start it again. Your games are saved."
                )
                raise Refused("second_server", why)
            if port not in (0, _USUAL_PORT, running.port):
                return False
            console.print(f"Daresay is already running, at {running.url}")
            if sys.stdout.isatty():
                webbrowser.open(running.url)
            return True
        time.sleep(0.1)
    return False


async def _run(registry: RoomRegistry, address: Address, folder: Path, family: bool, share: bool) -> None:
    from daresay.server.application import serving  # aiohttp is slow to import, and no other command needs it

    async with serving(registry, address, _tell_of if share else None):
        with suppress(OSError):  # a full disk must not keep the saved games from being seen
            private_file(folder, _NOTE).write_bytes(
                msgspec.json.encode(_Running(address.own, address.port, family, share))
            )
        stopped = _asked_to_stop()
        _announce(address, folder)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[address.own], daemon=True).start()
        await stopped.wait()


def _asked_to_stop() -> asyncio.Event:
    """By the system, or by closing the window. Only a clean stop deletes SQLite's log of past ballots."""
    stopped = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    return stopped


def _tell_of(tunnel: Tunnel) -> None:
    news = _TUNNEL_NEWS[tunnel.status]
    console.print(news.format(last_words=tunnel.last_words or "none"))


def _announce(address: Address, folder: Path) -> None:
    console.print("Daresay is ready.", style="bold")
    console.print(f"  On this computer:  {address.own}")
    if phones := address.for_phones():
        console.print(f"  On phones:         {phones[0]}", style="bold")
        if phones[1:]:
            console.print(f"  If that fails:     {'  or  '.join(phones[1:])}")
        if not address.public:
            console.print("Phones must be on the same Wi-Fi. Anyone on this local network can open the page.")
            console.print(f"If phones cannot connect, allow port {address.port} in this computer’s firewall.")
    elif is_loopback(address.host):
        console.print("Only this computer can connect. Leave out --host to let phones in.")
    else:
        console.print("This computer is on no network, so phones cannot join until it is.")
    console.print(f"Games are saved in {folder}. Press Ctrl-C to stop.")
