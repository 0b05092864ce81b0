"""`changes: true`. That changes add up to the whole state is also checked all through a random evening."""

import json
import socket
from functools import reduce
from itertools import pairwise

from aiohttp import ClientSession, TCPConnector

from tests.support.wire import Device, Party, merged, party

LARGE = ("room", "tools")


def is_whole(state):
    return all(part in state for part in LARGE) and {"game", "history"} <= state["view"].keys()


async def catch_up(device, rev):
    await device.until(lambda state: state["rev"] == rev)
    return [json.loads(frame) for frame in device.frames]


async def test_only_a_device_that_asks_gets_changes_and_they_add_up(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"], options={"target": 3})
    tab = await Device(table, table[1].token).connect(changes=True)
    since = len(table[1].frames)
    await table.finish()
    changes = await catch_up(tab, table.rev)
    assert is_whole(changes[0])
    assert not any("room" in state or "history" in state["view"] for state in changes[1:-1])
    assert all("secret" in state["view"] for state in changes)
    assert reduce(merged, changes) == table[1].state
    assert all(is_whole(json.loads(frame)) for frame in table[1].frames)
    assert sum(map(len, tab.frames[1:])) < sum(map(len, table[1].frames[since:])) / 2
    assert is_whole((await tab.connect(changes=True)).greeting)


def small_socket(address):
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    return made


async def test_a_phone_whose_frames_were_dropped_while_it_slept_gets_a_whole_one(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], options={"target": 30, "chips": 0})
    async with ClientSession(connector=TCPConnector(socket_factory=small_socket)) as session:
        sleeper = await Device(Party(session, server.url, table.code), table[1].token).connect(changes=True)
        transport = sleeper.socket._response.connection.transport
        transport.pause_reading()
        for _ in range(300):
            await table.move()
        transport.resume_reading()
        states = await catch_up(sleeper, table.rev)
    gaps = [after for before, after in pairwise(states) if after["rev"] > before["rev"] + 1]
    assert gaps
    assert all(map(is_whole, gaps))
    assert reduce(merged, states) == table[1].state


async def test_an_offer_has_only_the_fields_that_it_uses(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], start=False)
    assert table[0].state["actions"] == [
        {"id": "start", "label": "Start the game", "tone": "main", "group": "main"}
    ]
