"""Saved rooms, one for each phase of every game, reached by really playing at random."""

import asyncio
import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from daresay.core.language import ENGLISH
from daresay.games import GAMES
from daresay.library.decks import EVERYONE
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database


@dataclass(frozen=True)
class Moment:
    game: str
    wanted: Callable[[dict], object]  # is given the game's view, with its `secrets`, `choices` and `room`
    options: dict = field(default_factory=dict)
    prefers: Callable[[int], tuple[str, ...]] = lambda _: ()  # what a device takes whenever it can
    fewest: int = 2  # people who can get there
    on_one_screen: bool = False


def _card(game):
    return game.get("card") or {}


DARE = {
    "lobby": lambda game: game["phase"] == "lobby",
    "rolling": lambda game: game["phase"] == "rolling" and any(p["activity"] for p in game["players"]),
    "asking": lambda game: game["phase"] == "asking" and _card(game)["kind"] == "question",
    "daring": lambda game: game["phase"] == "daring" and _card(game)["kind"] == "dare",
    "double-dare": lambda game: game["phase"] == "daring" and _card(game)["kind"] == "double_dare",
    "judging": lambda game: game["phase"] == "judging" and game["tally"]["cast"] and _card(game)["seconds"],
    "taking-on": lambda game: game["phase"] == "taking_on",
    "checking": lambda game: game["phase"] == "checking",
    "forking": lambda game: game["phase"] == "forking",
    "finale": lambda game: _card(game).get("kind") == "winner_question",
    "plotting": lambda game: game["phase"] == "plotting",
    "agreeing": lambda game: game["phase"] == "plotting" and game["secrets"],
    "final-dare": lambda game: game["phase"] == "daring" and _card(game)["kind"] == "winner_dare",
    "to-a-corner": lambda game: game["phase"] == "returning" and game["choices"] == 4,
    "short-of-chips": lambda game: game["phase"] == "returning" and game["choices"] == 40,
    "over": lambda game: game["phase"] == "over",
}
AFTER_DARK = {
    "lobby": lambda game: game["phase"] == "lobby",
    **{
        step: lambda game, step=step: {"step": step}.items() <= [*game["secrets"], {}][0].items()
        for step in ("age", "limits", "wardrobe", "penalty")
    },
    "choosing": lambda game: game["phase"] == "choosing" and game["rounds"] > 0 and "pick" not in game,
    "chosen": lambda game: game.get("pick") == "selector" and game["counter"] > 1,
    "truth": lambda game: game["phase"] == "deciding" and _card(game)["kind"] == "truth",
    "private-dare": lambda game: game["phase"] == "deciding" and not _card(game)["text"],
    "announced": lambda game: (
        game["phase"] == "deciding" and _card(game)["kind"] == "dare" and _card(game)["text"]
    ),
    "short": lambda game: "short" in game,
    "doing": lambda game: game["phase"] == "doing" and _card(game)["seconds"],
    "skipped": lambda game: game["phase"] == "skipped",
    "stripping": lambda game: game["phase"] == "stripping",
    "no-card": lambda game: game["phase"] == "no_card",
    "over": lambda game: game["phase"] == "over" and game["penalty"],
}
TRUTH_OR_DARE = {
    "lobby": lambda game: game["phase"] == "lobby",
    "choosing": lambda game: game["phase"] == "choosing" and game["lap"] > 1,
    "truth": lambda game: _card(game).get("kind") == "truth",
    "dare": lambda game: _card(game).get("kind") == "dare" and _card(game)["seconds"],
    "pointing": lambda game: _card(game).get("kind") == "most_likely" and len(game.get("thinking", ())) == 2,
    "either-or": lambda game: _card(game).get("kind") == "would_you_rather",
    "totals": lambda game: bool(game.get("totals")),
    "picking": lambda game: game["phase"] == "picking" and len(game.get("thinking", ())) == 2,
    "writing": lambda game: game["phase"] == "writing" and len(game["thinking"]) == 2,
    "guessing": lambda game: game["phase"] == "guessing" and len(game["thinking"]) == 2,
    "unmasking": lambda game: game["phase"] == "unmasking",
    "showdown": lambda game: game["phase"] == "duelling",
    "pausing": lambda game: game["phase"] == "pausing",
    "over": lambda game: game["phase"] == "over",
}
_BY_WAY_OF = {
    "dare/agreeing": ("propose",),
    "after-dark/no-card": ("draw-another",),
    "truth-or-dare/pausing": ("go-on",),
}
_FEWEST = dict.fromkeys(("judging", "agreeing", "showdown", "pointing", "either-or", "totals", "picking"), 3)
_FEWEST |= dict.fromkeys(("writing", "guessing", "unmasking"), 4)
MOMENTS = {
    f"{game}/{name}": Moment(
        game,
        wanted,
        prefers=lambda _, moment=f"{game}/{name}": _BY_WAY_OF.get(moment, ()),
        fewest=_FEWEST.get(name, 2),
    )
    for game, each in (("dare", DARE), ("after-dark", AFTER_DARK), ("truth-or-dare", TRUTH_OR_DARE))
    for name, wanted in each.items()
}

_MOST_GAMES = 100
_OPTIONS = {
    "dare": {"home_made": True, "chips": 11},
    "truth-or-dare": {"turns": 3},
    "after-dark": {"extra_tokens": 2, "penalty": "Breakfast in bed, with the good jam"},
}


class Watcher:
    """A screen that keeps the last frame."""

    def __init__(self, room, device, token):
        self.device, self.token = device, token
        self.language, self.held = ENGLISH, None
        room.connect(device, self)

    def show(self, frame):
        self._sent, self._read = frame, None

    @property
    def frame(self):
        self._read = self._read or (self._sent and json.loads(self._sent))
        return self._read

    def cheer(self, message):
        pass

    def dismiss(self, why):
        self.show(None)


def make_moments(folder, *, names=("Ann", "Bo", "Cy", "Dee"), cards=None, only=MOMENTS, language="en"):
    """For each moment: its room's `code`, every device's `tokens` (a TV last), the one that `acts`,
    and the `others` that are not waiting at the door.

    `only` is some names of MOMENTS, or other moments by name.
    """
    moments = only if isinstance(only, Mapping) else {name: MOMENTS[name] for name in only}

    async def make(database):
        registry = RoomRegistry(database, GAMES, ServerLimits())
        decks = [(await registry.library.put(EVERYONE, "Test cards", cards)).id] if cards else None
        made = {}
        for name, moment in moments.items():
            random = Random(name)
            # The games' seeds too, so that a moment is the same every time.
            with patch("secrets.token_hex", lambda _, random=random: str(random.random())):
                for _ in range(_MOST_GAMES):
                    if found := await _reach(registry, moment, names, decks, random, language):
                        break
            assert found, f"{len(names)} people never came to {name}"
            made[name] = found
        return made

    with closing(Database(folder)) as database:
        database._writer.execute("PRAGMA synchronous = OFF")
        with ThreadPoolExecutor() as apart:  # Playwright may have this thread's event loop
            return apart.submit(asyncio.run, make(database)).result()


async def _reach(registry, moment, names, decks, random, language):
    game = moment.game
    options = {"language": language} | _OPTIONS[game] | moment.options
    hosts = names if moment.on_one_screen else names[:1]
    room, token = await registry.create(game, hosts, "a browser", options=options, decks=decks)
    devices = [Watcher(room, 0, token)]
    guests = [[name] for name in names[1:]] + [[]] if game != "after-dark" else [names[1:2]]
    for players in [] if moment.on_one_screen else guests:
        devices.append(Watcher(room, *await room.join(players, f"browser {len(devices)}")))
    while True:
        offers = [(device, action["id"]) for device in devices for action in device.frame["actions"]]
        frame = devices[0].frame
        secrets = [device.frame["view"]["secret"] for device in devices if device.frame["view"]["secret"]]
        more = {"secrets": secrets, "choices": len(offers), "room": frame["room"]}
        if moment.wanted((frame["view"]["game"] or {"phase": "lobby"}) | more):
            acts = offers[0][0] if offers else devices[0]
            others = [d.token for d in devices if d is not acts and d.frame["room"]]
            tokens = [d.token for d in devices]
            return {"code": room.code, "tokens": tokens, "acts": acts.token, "others": others}
        at_random = offers and random.choice(offers)
        if not (taken := next(_preferred(moment, devices), at_random)):
            await room.erase()
            return None
        device, id = taken
        typed = {"propose": "Sing your victory speech", "write": f"A goat called {device.device}"}.get(id)
        await room.act(device.device, room.rev, id, typed and {"text": typed})


def _preferred(moment, devices):
    """Each device's first choice comes before anyone's second."""
    for ids in zip(*(moment.prefers(device.device) for device in devices), strict=True):
        for device, id in zip(devices, ids, strict=True):
            frame = device.frame
            offers = [*frame["actions"], *frame["tools"], *(frame["room"] or {"tools": []})["tools"]]
            yield from ((device, offer["id"]) for offer in offers if offer["id"].split("@")[0] == id)
