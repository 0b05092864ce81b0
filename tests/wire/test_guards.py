import re
from pathlib import Path

import aiohttp
import msgspec
import pytest

from daresay.rooms.limits import ServerLimits
from tests.support.server import Server
from tests.support.wire import Device, party


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
async def test_another_sites_page_cannot_drive_a_room(http, server, origin):
    table = await party(http, server, ["Ann"], start=False)
    response = await http.post(
        f"{server.url}/api/rooms/{table.code}/devices", json={}, headers={"Origin": origin}
    )
    assert response.status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{server.url}/api/rooms/{table.code}/socket", origin=origin)


@pytest.mark.parametrize(
    ("host", "status"), [("rebound.example", 421), ("laptop.local", 200), ("[::1]:80", 200), ("a:b", 400)]
)
async def test_a_name_that_another_site_points_here_is_refused(http, server, host, status):
    assert (await http.get(server.url, headers={"Host": host})).status == status


@pytest.mark.parametrize("path", ["", "dare/new", "no-such-page", "static/0/js/room/room.js"])
async def test_every_answer_carries_a_strict_policy(http, server, path):
    policy = (await http.get(f"{server.url}/{path}")).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


async def test_a_socket_needs_a_token_of_that_room(http, server):
    table, other = [await party(http, server, ["Ann", "Bo"]) for _ in range(2)]
    for token in ("", "guess", other[0].token):
        assert (await Device(table, token).connect()).greeting["code"] == "no_seat"


async def test_a_flood_or_a_huge_message_closes_only_that_socket(http, server):
    table = await party(http, server, ["Ann", "Bo"], [], [])
    await table[1].socket.send_str("x" * 100_000)
    with pytest.raises(ConnectionError):
        await table[1].refusal()
    for _ in range(201):
        await table[2].tap("roll")
        if (await table[2].refusal())["code"] == "too_fast":
            break
    with pytest.raises(ConnectionError):
        await table[2].receive()
    del table.devices[1:]
    await table.move()


async def test_twelve_guests_behind_one_address_meet_no_limit(http, own_server):
    table = await party(http, own_server, [], *([f"Guest {n}"] for n in range(12)), options={"target": 4})
    for _ in range(12 * 4):
        assert (await http.get(f"{own_server.url}/r/TYPO")).status == 404
    assert (await table.ask([])).status == 201
    await table.catch_up(table.rev + 1)
    await table.finish()


async def test_an_operator_sets_the_limits_and_each_is_enforced(http, tmp_path):
    limits = ["rooms_per_hour=1", "devices_per_room=2", "wrong_codes_per_10_minutes=3", "tabs_per_device=1"]
    limits.append("messages_per_10_seconds=20")
    with Server(tmp_path, *(word for limit in limits for word in ("--limit", limit))) as server:
        table = await party(http, server, ["Ann"], ["Bo"])
        assert (await http.post(f"{server.url}/api/rooms", json={"game": "dare"})).status == 429
        assert "2 devices" in await (await table.ask([])).text()
        guesses = [(await http.get(f"{server.url}/r/{code}")).status for code in ["NOPE"] * 4 + [table.code]]
        assert guesses == [404, 404, 404, 429, 429]
        again = await Device(table, table[1].token).connect()
        assert again.game
        assert (await table[1].refusal())["code"] == "too_many_tabs"
        for _ in range(41):
            await again.socket.send_json({"type": "ping"})
        assert "more than 20 messages" in (await again.refusal())["message"]


def test_the_hosting_page_states_every_limit():
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    stated = {name: int(number) for name, number in re.findall(r"^\| `(\w+)` \| (\d+) ", page, re.M)}
    assert stated == msgspec.structs.asdict(ServerLimits())
