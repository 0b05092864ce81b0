"""The tunnel's life: it opens when it is asked for, may fail, and ends with Daresay."""

import signal

import psutil
import pytest

from tests.support.sharing import SharingServer, wait_until
from tests.support.wire import party

STAYS = "Everything stays on the computer"


async def home_page(http, server):
    return await (await http.get(server.url)).text()


async def until_it_is(status, host):
    await host.until(lambda state: state["room"]["sharing"]["status"] == status)
    return host.room["sharing"]


async def test_it_is_off_unless_asked_for(http, server):
    assert "sharing" not in (await party(http, server, ["Ann", "Bo"]))[0].room
    assert STAYS in await home_page(http, server)
    assert not psutil.Process(server.process.pid).children()


async def test_without_cloudflared_it_says_how_to_get_it_and_serves_at_home(http, tmp_path):
    with SharingServer(tmp_path, script=None, awaited="brew install cloudflared") as server:
        assert (await party(http, server, ["Ann", "Bo"]))[0].room["sharing"] == {"status": "missing"}
        assert STAYS in await home_page(http, server)


def test_a_tunnel_that_cannot_open_gives_its_reason(tmp_path):
    failure = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    with SharingServer(tmp_path, script=f"echo '{failure}' >&2; exit 1", awaited="has ended") as server:
        wait_until(lambda: failure in server.output)
        assert "is open" not in server.output


async def test_the_host_is_told_how_the_tunnel_is_and_the_game_outlives_it(http, tmp_path):
    with SharingServer(tmp_path, awaited="for testing only", STAND_IN_SLOW="1", TUNNEL_NAME="mine") as server:
        log = f"{server.edge}/stand-in/log"
        table = await party(http, server, ["Ann"], ["Bo"])
        assert table[0].room["sharing"] == {"status": "opening"}
        page = await home_page(http, server)
        assert (STAYS in page, "Cloudflare" in page) == (False, True)
        await http.post(log, data="More than a pipe holds. " * 20_000)
        await http.post(log, data="Registered tunnel connection connIndex=0")
        links = await until_it_is("open", table[0])
        await http.post(log, data="Unregistered tunnel connection connIndex=0")
        await until_it_is("interrupted", table[0])
        await http.post(log, data="Registered tunnel connection connIndex=0")
        assert await until_it_is("open", table[0]) == links
        server.kill_the_tunnel()
        assert await until_it_is("ended", table[0]) == {"status": "ended"}
        await table.move()
        assert "The tunnel has ended" in server.output
        assert STAYS in await home_page(http, server)
        assert server.tunnel["name"] not in server.output  # by itself it leads to no page


@pytest.mark.parametrize("way", [signal.SIGTERM, signal.SIGKILL])
def test_it_ends_when_daresay_does(tmp_path, way):
    with SharingServer(tmp_path) as server:
        tunnel = psutil.Process(server.tunnel["pid"])
        server.process.send_signal(way)
        tunnel.wait(20)  # asked only once, it would take 30
        server.process.wait()
        assert "has ended" not in server.output
