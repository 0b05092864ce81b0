"""Brings scenes up in a browser, as each kind of device sees them."""

import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from tests.screens import checks
from tests.screens.scenes import LONG_NAMES, PAGES, PRESSED, ROOMS, headcount
from tests.support.chromium import new_page
from tests.support.moments import make_moments
from tests.support.pages import skip_the_wait
from tests.support.server import Server

PHONES, TVS = ("360x640", "390x844"), ("1280x720", "1920x1080")
SIZES = PHONES + TVS
VIEWS = {
    "page": SIZES,
    "phone": PHONES,  # of whoever moves, with no TV in the room
    "laptop": TVS,  # the same
    "tv": TVS,
    "controller": PHONES,  # of whoever moves, beside a TV
    "other": PHONES,  # somebody else's
}
_IN_A_ROOM = [view for view in VIEWS if view != "page"]

# So that nobody is shown as away. Resolves with the game's phase.
_CONNECT = """async ([code, tokens]) => {
    for (const socket of window.sockets ?? []) socket.close();
    window.sockets = tokens.map(() => new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`));
    const frames = await Promise.all(sockets.map((socket, n) => new Promise((heard) => {
        socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: tokens[n], changes: true }));
        socket.addEventListener("message", heard, { once: true });
    })));
    return JSON.parse(frames[0].data).view.game?.phase;
}"""


@dataclass
class Shot:
    scene: str
    view: str
    size: str
    faults: list
    picture: bytes | None

    def __str__(self):
        first = "; ".join(f"{check}: {what}" for check, what in self.faults[:4])
        more = f"; and {len(self.faults) - 4} more" if self.faults[4:] else ""
        return f"{self.scene}, {self.view} at {self.size}: {first}{more}"


@dataclass
class Tour:
    """Of some scenes, in one language and with one crowd."""

    language: str
    crowd: str
    sizes: tuple = SIZES
    views: tuple = tuple(VIEWS)
    axe_on: tuple = tuple(VIEWS)
    names: tuple = tuple(LONG_NAMES)
    with_pictures: bool = False
    text: str = "normal"
    phases: set = field(default_factory=set)  # that it has shown, each with its game

    def shots(self, browser, scenes):
        scenes = [scene for scene in scenes if self._wants(*(["page"] if scene in PAGES else _IN_A_ROOM))]
        with tempfile.TemporaryDirectory() as folder:
            rooms = self._save(Path(folder), [scene for scene in scenes if scene in ROOMS])
            page = new_page(browser, locale=self.language)
            with Server(folder, "--limit", "host_wait_seconds=3600") as server, closing(page.context):
                tv, guests = page.context.new_page(), page.context.new_page()
                tv.on("pageerror", lambda error: page.errors.append(str(error)))
                guests.goto(f"{server.url}/api/ping")
                guests.evaluate("size => localStorage['daresay:text-size'] = JSON.stringify(size)", self.text)
                for scene in scenes:
                    if scene in rooms:
                        yield from self._room(scene, rooms[scene], server.url, page, tv, guests)
                    else:
                        yield from self._page(scene, server.url, page)

    def _save(self, folder, scenes):
        def people(scene):
            return headcount(ROOMS[scene], self.crowd)

        rooms = {}
        for count, alike in groupby(sorted(scenes, key=people), people):
            only = {scene: ROOMS[scene] for scene in alike}
            rooms |= make_moments(folder, names=self.names[:count], only=only, language=self.language)
        return rooms

    def _page(self, scene, url, page):
        wanted = PAGES[scene]
        room = page.request.post(f"{url}/api/rooms", data=wanted.room).json() if wanted.room else {}
        if page.goto(f"{url}/{wanted.path.format(**room)}").status == wanted.status != 200:
            page.errors.clear()
        if wanted.press:
            page.click(wanted.press)
            page.keyboard.insert_text(wanted.paste)
        page.wait_for_selector(wanted.ready)
        yield from self._look(scene, "page", page, page.errors)
        if page.evaluate(
            "[...document.querySelectorAll('details:not([open])')]"
            ".filter((each) => each.checkVisibility()).map((each) => each.open = true)"
        ):
            yield from self._look(f"{scene} unfolded", "page", page, page.errors)

    def _room(self, scene, room, url, page, tv, guests):
        def show(on, token):
            # Without the query, only the fragment would change, and the page would load itself again later.
            on.goto(f"{url}/r/{room['code']}?{token[:6]}#token={token}")
            on.wait_for_selector("#inside[data-rev]")

        def look(view, on=page):
            return self._look(scene, view, on, page.errors, PRESSED.get(scene, (None, None))[1])

        moment, people = ROOMS[scene], list(room["tokens"])
        has_tv = moment.game != "after-dark" and not moment.on_one_screen
        tv_token = has_tv and people.pop()
        self.phases.add((moment.game, guests.evaluate(_CONNECT, [room["code"], people])))
        if self._wants("phone", "laptop", "controller"):
            show(page, room["acts"])
            yield from look("phone")
            yield from look("laptop")
        if has_tv and self._wants("tv", "controller", "other"):
            show(tv, tv_token)
            yield from look("tv", tv)
            if self._wants("controller"):
                page.wait_for_selector("[data-role=controller]")
                yield from look("controller")
        other = next((token for token in room["others"] if token in people), None)
        if other and self._wants("other") and scene not in PRESSED:
            show(page, other)
            yield from look("other")

    def _sizes(self, view):
        return [size for size in VIEWS[view] if size in self.sizes and view in self.views]

    def _wants(self, *views):
        return any(map(self._sizes, views))

    def _look(self, scene, view, page, errors, press=None):
        if press and self._wants(view) and not page.locator("dialog[open]").count():
            if not page.locator(press).count():
                return
            page.locator(press).dispatch_event("click")
        if self.with_pictures:
            skip_the_wait(page)  # a button that has just come up is dim
        for nth, size in enumerate(self._sizes(view)):
            width, height = map(int, size.split("x"))
            page.set_viewport_size({"width": width, "height": height})
            faults = checks.layout_faults(page, can_scroll=view != "tv")
            picture = page.screenshot() if self.with_pictures else None
            if nth == 0 and view in self.axe_on:
                faults += checks.axe_faults(page)
            if size == PHONES[0] and view in ("page", "phone"):
                faults += checks.double_text_faults(page)
            faults += [("error", error) for error in errors]
            errors.clear()
            yield Shot(scene, view, size, list(dict.fromkeys(map(tuple, faults))), picture)
