"""One room, played over `Conversation` and real SQLite. The same steps give the same frames."""

import asyncio
import json
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from daresay.core.language import ENGLISH
from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.library.decks import BUILT_IN, _version
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database
from daresay.web.conversation import Conversation
from daresay.web.site import Site
from tests.evening.cards import DECK
from tests.support.wire import merged

LIMITS = ServerLimits(
    refusals_per_10_seconds=10**6, messages_per_10_seconds=10**6, wrong_codes_per_10_minutes=10**6
)


class Tab:
    """One that asks for changes, and merges them as docs/api.md says."""

    language, state = ENGLISH, None

    def show(self, frame):
        self.state = merged(self.state, json.loads(frame))

    def cheer(self, message):
        pass

    def dismiss(self, why):
        self.state = None


class Screen:
    """A device's end of a conversation. `kind` is what it is in the real world."""

    def __init__(self, number, token, names, returning):
        self.number, self.token, self.is_taking_over = number, token, returning
        self.kind = ("tv", "phone", "shared")[min(len(names), 2)]
        self.language, self.wants_cheers = ENGLISH, False
        self.conversation = self.state = self.refusal = None
        self.second_tab = Tab()
        self.dismissed = False
        self.frames = []  # of the present step

    def show(self, frame):
        self.state = json.loads(frame)
        self.frames.append(self.state)
        if self.is_taking_over and self.state["room"]:  # it gets everyone who was on the lost one
            self.is_taking_over = False
            self.kind = "shared" if self.kind == "phone" and "you" not in self.state["room"] else self.kind

    def send(self, message):
        self.refusal = json.loads(message)

    def cheer(self, message):
        pass

    def dismiss(self, why):
        self.conversation = self.state = None
        self.dismissed = True

    @property
    def offers(self):
        return self.state["actions"] + self.state["tools"] + self.state["room"]["tools"]

    @property
    def ids(self):
        return [offer["id"] for offer in self.offers]


class Evening:
    def __init__(self, seed):
        self.now, self.screens, self.steps = 1000.0, [], []
        self._random = Random(seed)
        self._held = ExitStack()
        self._folder = Path(self._held.enter_context(tempfile.TemporaryDirectory()))
        self._loop = asyncio.new_event_loop()
        self._open()

    def close(self):
        for screen in self.connected:
            self.do("drop", screen.number)
        self._database.close()
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()
        self._held.close()

    @property
    def connected(self):
        return [screen for screen in self.screens if screen.conversation]

    @property
    def inside(self):
        return [screen for screen in self.connected if screen.state["room"]]

    def do(self, *step):
        """Takes a step, such as ("drop", 2), and says whether it was accepted."""
        self.steps.append(step)
        return self.run(self._step(*step))

    def run(self, work):
        with (
            patch("time.monotonic", lambda: self.now),
            patch("daresay.storage.rooms.time", SimpleNamespace(time=lambda: self.now)),
            patch("secrets.token_hex", lambda *_: str(self._random.random())),
            patch("daresay.storage.writers._GATHER_SECONDS", 0),
            patch("daresay.library.decks.builtin", _built_in),
            patch("daresay.library.decks._built_in", _built_in_version),
            patch.object(RoomRegistry, "_new_code", lambda _: "BCDFG"),
        ):
            return self._loop.run_until_complete(work)

    async def room(self):
        return await self.site.rooms.open("BCDFG")

    async def room_on_disk(self):
        return await RoomRegistry(self._database, GAMES, LIMITS).open("BCDFG")

    def _open(self):
        self._database = Database(self._folder)
        self._database._writer.execute("PRAGMA synchronous = OFF")
        self.site = Site(RoomRegistry(self._database, GAMES, LIMITS), "", "version", None)

    async def _step(self, name, *details):
        self.now += 0.01
        for screen in self.screens:
            screen.frames = []
        failures = []
        self._loop.set_exception_handler(lambda _, context: failures.append(context))
        try:
            accepted = await getattr(self, f"_{name}")(*details) is not False
        except Refused:
            accepted = False
        # Whatever the room has set off by itself.
        for _ in range(4):
            await asyncio.sleep(0)
            async with (await self.room())._changing:
                pass
        assert not failures, failures
        return accepted

    async def _create(self, game, names, options):
        _, token = await self.site.rooms.create(game, names, "browser 0", options=options)
        await self._add(token, names)

    async def _join(self, names, how):
        _, token = await (await self.room()).join(names, f"browser {len(self.screens)}", **how)
        await self._add(token, names, how.get("returning", False))

    async def _add(self, token, names, returning=False):
        self.screens.append(Screen(len(self.screens), token, names, returning))
        await self._connect(len(self.screens) - 1)

    async def _connect(self, number):
        screen = self.screens[number]
        try:
            screen.conversation = await self._greet(screen, screen)
            screen.second_tab.conversation = await self._greet(screen, screen.second_tab, changes=True)
        except Refused as why:
            screen.dismiss(why)

    async def _greet(self, screen, channel, **more):
        conversation = Conversation(self.site, channel, "BCDFG", f"browser {screen.number}", "", known=True)
        await conversation.hear(json.dumps({"type": "hello", "token": screen.token} | more).encode())
        return conversation

    async def _drop(self, number):
        screen = self.screens[number]
        screen.second_tab.conversation.end()
        screen.conversation.end()
        screen.conversation = screen.state = None

    async def _tap(self, number, id, answers):
        screen = self.screens[number]
        screen.refusal = None
        tap = {"type": "act", "rev": screen.state["rev"], "id": id, "answers": answers}
        await screen.conversation.hear(json.dumps(tap).encode())
        assert (screen.refusal or {}).get("code") not in ("not_now", "stale", "not_in"), (id, screen.refusal)
        return screen.refusal is None

    async def _wait(self, seconds):
        self.now += seconds

    async def _restart(self):
        back = [screen.number for screen in self.connected]
        for number in back:
            await self._drop(number)
        self._database.close()
        self._open()
        for number in back:
            await self._connect(number)


def _built_in(game, language):
    return DECK[game]


@cache
def _built_in_version(game, language):
    return _version(game, game, BUILT_IN, DECK[game])
