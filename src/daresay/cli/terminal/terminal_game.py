"""Draw, ask, act, until the players leave."""

import asyncio
from typing import Any

import msgspec

from daresay.cli.common import console, speech, tell
from daresay.cli.terminal.menu import choose, fill
from daresay.cli.terminal.pictures import picture
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.room import Room
from daresay.rooms.views.frames import Held

Json = dict[str, Any]

_IN_SIGHT = ("main", "minor", "idle", "next-options", "stop", "ask")
_FOR_BROWSERS = ("style", "mark", "games", "next")


class _Terminal:
    def __init__(self) -> None:
        self.language = speech()
        self.held: Held | None = None
        self.frame: Json = {}
        self.farewell: str | None = None

    def show(self, frame: bytes) -> None:
        self.frame = msgspec.json.decode(frame)

    def cheer(self, message: bytes) -> None:
        """Nobody else is connected to send one."""

    def dismiss(self, why: Refused) -> None:
        self.farewell = tell(why.reason)


def play_in_terminal(room: Room, runner: asyncio.Runner) -> None:
    terminal, device, trouble = _Terminal(), room.state.record.host, ""
    room.connect(device, terminal)
    if device in room.state.decision.uncovered:  # whoever resumes may not be the one who uncovered it
        runner.run(room.act(device, room.rev, "cover"))
    # The other screen has no scrollback, in which a partner could read what was private.
    console.set_alt_screen(True)
    try:
        while terminal.farewell is None:
            if terminal.frame["view"]["game"] is None:  # nobody else can join, so there is no lobby
                runner.run(room.act(device, room.rev, "start"))
            _draw(terminal.frame, trouble)
            offer, trouble = _pick(terminal.frame), ""
            if offer is None:
                break
            if not offer or ("warning" in offer and not _confirmed(offer["warning"])):
                continue
            answers = {blank["name"]: fill(blank) for blank in offer.get("blanks", ())}
            if answers and choose([offer["label"], tell(say("Back"))]):
                continue
            try:
                runner.run(room.act(device, room.rev, offer["id"], answers))
            except Refused as refusal:
                trouble = tell(refusal.reason)
    finally:
        console.clear()
        console.set_alt_screen(False)
        room.disconnect(device, terminal)
    if terminal.farewell:
        console.print(terminal.farewell)


def _draw(frame: Json, trouble: str) -> None:
    view = frame["view"]
    console.clear()
    console.print(picture(frame["room"]["game"], view["game"], view["secret"]), soft_wrap=False)
    for line in view["history"][-2:]:
        console.print(line, style="dim")
    if trouble:
        console.print(trouble, style="bold red")
    console.print(view["prompt"], style="bold yellow")


def _pick(frame: Json) -> Json | None:
    """The offer that the players choose; an empty one to look again; None to leave."""
    tools = [
        tool
        for tool in frame["tools"] + frame["room"]["tools"]
        if tool.get("group") not in _FOR_BROWSERS and tool["id"] != "set-options"
    ]
    first: list[Json | None] = [None] if frame["over"] else frame["actions"]
    near = [*first, *(tool for tool in tools if tool.get("group") in _IN_SIGHT)]
    rest = [tool for tool in tools if tool not in near]
    titles = dict.fromkeys(tool["title"] for tool in rest if "title" in tool)
    folds = {title: [tool for tool in rest if tool.get("title") == title] for title in titles}
    folds[tell(say("More"))] = [tool for tool in rest if "title" not in tool]
    labels = list(map(_label, near))
    picked = choose([*labels, *(f"{title}…" for title in folds)], dim_from=len(first))
    if picked < len(near):
        return near[picked]
    inside = list(folds.values())[picked - len(near)]
    return [*inside, {}][choose([*map(_label, inside), tell(say("Back"))])]


def _label(offer: Json | None) -> str:
    if offer is None:
        return tell(say("Leave"))
    label = str(offer["label"])
    return tell(say("Answer, then “{label}”", label=label)) if "blanks" in offer else label


def _confirmed(warning: str) -> bool:
    console.print(warning, style="bold")
    return choose([tell(say("Yes")), tell(say("No"))]) == 0
