"""Saved rooms, one for each phase of both games, reached by really playing at random."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from unittest.mock import patch

from daresay.core.language import ENGLISH
from daresay.games import GAMES
from daresay.library.decks import EVERYONE
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database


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
MOMENTS = {
    f"{game}/{name}": wanted
    for game, each in (("dare", DARE), ("after-dark", AFTER_DARK), ("truth-or-dare", TRUTH_OR_DARE))
    for name, wanted in each.items()
}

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
        self.frame = json.loads(frame)

    def cheer(self, message):
        pass

    def dismiss(self, why):
        self.frame = None


def make_moments(folder, *, names=("Ann", "Bo", "Cy", "Dee"), cards=None, only=MOMENTS, language="en"):
    """For each moment: its room's `code`, every device's `tokens` (a TV last), and the one that `acts`."""

    async def make(database):
        registry = RoomRegistry(database, GAMES, ServerLimits())
        decks = [(await registry.library.put(EVERYONE, "Test cards", cards)).id] if cards else None
        made = {}
        for moment in only:
            random = Random(moment)
            # The games' seeds too, so that a moment is the same every time.
            with patch("secrets.token_hex", lambda _, random=random: str(random.random())):
                while not (found := await _reach(registry, moment, names, decks, random, language)):
                    pass
            made[moment] = found
        return made

    with closing(Database(folder)) as database:
        database._writer.execute("PRAGMA synchronous = OFF")
        with ThreadPoolExecutor() as apart:  # Playwright may have this thread's event loop
            return apart.submit(asyncio.run, make(database)).result()


async def _reach(registry, moment, names, decks, random, language):
    game = moment.split("/")[0]
    room, token = await registry.create(
        game, names[:1], "a browser", options={"language": language} | _OPTIONS[game], decks=decks
    )
    devices = [Watcher(room, 0, token)]
    for guests in [[name] for name in names[1:]] + [[]] if game != "after-dark" else [names[1:2]]:
        devices.append(Watcher(room, *await room.join(guests, f"browser {len(devices)}")))
    while True:
        offers = [(device, action["id"]) for device in devices for action in device.frame["actions"]]
        view = devices[0].frame["view"]
        secrets = [device.frame["view"]["secret"] for device in devices if device.frame["view"]["secret"]]
        if MOMENTS[moment](
            (view["game"] or {"phase": "lobby"}) | {"secrets": secrets, "choices": len(offers)}
        ):
            acts = offers[0][0] if offers else devices[0]
            return {"code": room.code, "tokens": [d.token for d in devices], "acts": acts.token}
        if not offers:
            await room.erase()
            return None
        tool = {
            "dare/agreeing": "propose",
            "after-dark/no-card": "draw-another",
            "truth-or-dare/pausing": "go-on",
        }.get(moment)
        device, id = next(
            ((d, tool) for d in devices for t in d.frame["tools"] if t["id"] == tool), random.choice(offers)
        )
        typed = {"propose": "Sing your victory speech", "write": f"A goat called {device.device}"}.get(id)
        await room.act(device.device, room.rev, id, typed and {"text": typed})
