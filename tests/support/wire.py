"""Devices on real sockets."""

import asyncio
import json
from random import Random

from aiohttp import WSMsgType

from daresay.decks import write_csv
from tests.support.server import run


def merged(held, change):
    """A whole state, from the one before and one that may leave parts out."""
    if held is None:
        return change
    news = change["news"] if change["rev"] != held["rev"] else []
    view = {"game": held["view"]["game"], "history": [*held["view"]["history"], *news][-6:]} | change["view"]
    return {"room": held["room"], "tools": held["tools"]} | change | {"view": view}


class Device:
    def __init__(self, party, token):
        self.party, self.token = party, token
        self.frames, self.state = [], None

    async def connect(self, **more):
        self.socket = await self.party.http.ws_connect(f"{self.party.url}/api/rooms/{self.party.code}/socket")
        await self.socket.send_json({"type": "hello", "token": self.token} | more)
        self.greeting = await self.receive()
        return self

    async def receive(self):
        message = await self.socket.receive(timeout=20)
        if message.type is not WSMsgType.TEXT:
            raise ConnectionError(message)
        self.frames.append(message.data)
        frame = json.loads(message.data)
        if frame["type"] == "state":
            self.state = frame
        return frame

    async def until(self, wanted):
        while not wanted(self.state):
            await self.receive()

    async def refusal(self):
        while (frame := await self.receive())["type"] != "refused":
            pass
        return frame

    async def tap(self, id, rev=None, **answers):
        await self.socket.send_json(
            {"type": "act", "rev": rev or self.state["rev"], "id": id, "answers": answers}
        )

    async def act(self, id, **answers):
        """Tap, and wait until every device at the table has the result."""
        rev = self.state["rev"]
        await self.tap(id, **answers)
        while self.state["rev"] == rev:
            frame = await self.receive()
            assert frame["type"] == "state", frame
        await self.party.catch_up(self.state["rev"])

    async def leave(self):
        await self.socket.close()
        self.party.devices.remove(self)

    async def quit(self):
        """Leave the room for good, as one person on their own phone."""
        table, rev = self.party, self.state["rev"]
        table.devices.remove(self)
        await self.tap(f"remove-player:{self.room['you'].lower()}")
        assert (await self.refusal())["code"] == "no_seat"
        await table.catch_up(rev + 1)

    async def settle(self):
        """Read all that has been sent so far."""
        await self.socket.send_json({"type": "ping"})
        while (await self.receive())["type"] != "pong":
            pass

    def offer(self, prefix):
        offers = self.state["actions"] + self.state["tools"] + self.room["tools"]
        return next((offer for offer in offers if offer["id"].startswith(prefix)), None)

    @property
    def room(self):
        return self.state["room"]

    @property
    def actions(self):
        return [action["id"] for action in self.state["actions"]]

    @property
    def tools(self):
        return [tool["id"] for tool in self.state["tools"] + self.state["room"]["tools"]]

    @property
    def game(self):
        return self.state["view"]["game"]

    @property
    def secret(self):
        return self.state["view"]["secret"]


class Party:
    def __init__(self, http, url, code):
        self.http, self.url, self.code = http, url, code
        self.devices, self.random = [], Random(0)

    def __getitem__(self, index):
        return self.devices[index]

    @property
    def game(self):
        return self.devices[0].game

    @property
    def rev(self):
        return self.devices[0].state["rev"]

    @property
    def seats(self):
        return [[each["name"] for each in seat.get("members", [seat])] for seat in self[0].room["seats"]]

    @property
    def audience(self):
        return [person["name"] for person in self[0].room.get("audience", [])]

    async def ask(self, players, **more):
        return await self.http.post(
            f"{self.url}/api/rooms/{self.code}/devices", json={"players": players} | more
        )

    async def knock(self, players, **more):
        """A new device, which is not yet counted as being at the table."""
        response = await self.ask(players, **more)
        assert response.status == 201, await response.text()
        rev = self.rev
        device = await Device(self, (await response.json())["token"]).connect()
        await self.catch_up(rev + 1)
        return device

    async def join(self, players, **more):
        device = await self.knock(players, **more)
        if device.state["room"] is None:
            await self.let_in(device)
        else:
            self.devices.append(device)
        return device

    async def let_in(self, device):
        keeper = self.devices[0]
        self.devices.append(device)
        await keeper.act(next(id for id in keeper.actions + keeper.tools if id.startswith("let-in")))

    async def catch_up(self, rev):
        for device in self.devices:
            await device.until(lambda state: state["rev"] >= rev)

    def offered(self, id):
        return [device for device in self.devices if id in device.actions]

    async def move(self):
        """Any action, though more often the first, so that games end. After the end, a rematch."""
        if self[0].state["over"]:
            return await self.rematch()
        device = self.random.choice([device for device in self.devices if device.actions])
        return await device.act(
            device.actions[0] if self.random.random() < 0.5 else self.random.choice(device.actions)
        )

    async def rematch(self):
        for device in self.devices:
            if device.state["over"] and device.offer("rematch"):
                await device.act("rematch")
        if self.game is None:
            await self[0].act("start")

    async def play_until(self, wanted):
        while not wanted():
            await self.move()

    async def reach(self, phase):
        await self.play_until(lambda: self.game and self.game["phase"] == phase)

    async def finish(self):
        await self.play_until(lambda: self[0].state["over"])


async def party(http, server, *devices, game="dare", start=True, **more):
    """A room with a device for each list of names. The first is the host's, and an empty one is a TV."""
    response = await http.post(f"{server.url}/api/rooms", json={"game": game, "players": devices[0]} | more)
    made = await response.json()
    assert response.status == 201, made
    table = Party(http, server.url, made["code"])
    table.devices.append(await Device(table, made["token"]).connect())
    for names in devices[1:]:
        await table.join(names)
    if start:
        await table[0].act("start")
    return table


async def reopen(http, server, code, tokens):
    table = Party(http, server.url, code)
    table.devices = [await Device(table, token).connect() for token in tokens]
    return table


async def import_deck(server, name, cards):
    file = server.data_dir.parent / f"{name}.csv"
    file.write_text(write_csv(cards), encoding="utf-8")
    (await asyncio.to_thread(run, "deck", "import", file, data_dir=server.data_dir)).check_returncode()
    return [name]


def everything_in(folder):
    """Every byte and every name in a data folder."""
    return b"".join(file.name.encode() + file.read_bytes() for file in folder.rglob("*") if file.is_file())
