"""The pocket edition's Python, with no browser round it."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from daresay.games import GAMES
from daresay.pocket import addresses
from daresay.pocket.app import Pocket
from daresay.rooms import clock
from daresay.storage.backup import back_up
from daresay.storage.database import Database
from tests.storage.format import HERE, thaw
from tests.support import lucky
from tests.support.pocket import PIN


class Device:
    """As in a browser, only what was handed to `keep` is there at the next start."""

    is_full = False  # for new files

    def __init__(self, folder):
        self.stored, self._folder, self._starts = folder / "stored", folder, 0
        (self.stored / "private").mkdir(parents=True)

    async def start(self, games=GAMES):
        self.close()
        self._starts += 1
        memory = shutil.copytree(self.stored, self._folder / str(self._starts))

        async def keep(path):
            kept = self.stored / Path(path).relative_to(memory)
            if self.is_full:
                Path(path).unlink()  # noqa: ASYNC240
                return "QuotaExceededError"
            shutil.copy(path, kept) if Path(path).exists() else kept.unlink()  # noqa: ASYNC240
            return ""

        self._pocket = Pocket(str(memory), "", "1", list(games), keep)
        await self._pocket.list_strays()
        return self

    def close(self):
        if self._starts:
            self._pocket.close()

    async def ask(self, method, address, body=b""):
        path, _, query = address.partition("?")
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return (await self._pocket.answer(method, path, query, body, "en")).body

    async def post(self, address, body):
        return json.loads(await self.ask("POST", address, body))

    async def listed(self):
        return re.findall(r'data-code="(\w+)"', (await self.ask("GET", "/")).decode())

    async def begin(self, game="dare"):
        pin = {"pin": PIN} if game == "after-dark" else {}
        return await self.post("/api/rooms", {"game": game, "players": ["Ann", "Bo"], "start": True} | pin)

    async def tab(self, room, moves=0, tools=()):
        """All that a tab hears, from when it comes into a room."""
        heard = []
        channel = self._pocket.open(room["code"], lambda text: heard.append(json.loads(text)), lambda: None)
        await channel.hear(json.dumps({"type": "hello", "token": room["token"]}))
        for tool in (*tools, *[None] * moves):
            act = {"type": "act", "rev": heard[-1]["rev"], "id": tool or heard[-1]["actions"][0]["id"]}
            await channel.hear(json.dumps(act))
            assert heard[-1]["rev"] > act["rev"], heard[-2:]
        return heard

    async def saved(self, private=None):
        if private:
            return await self.ask("POST", f"/api/rooms/{private['code']}/saved", private)
        return await self.ask("POST", "/api/saved")

    def change(self, file, statement):
        with closing(sqlite3.connect(self.stored / file)) as connection, connection:
            connection.execute(statement)


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    for module in lucky.USERS:
        monkeypatch.setattr(module, "secrets", lucky)


@pytest.fixture
async def phone(tmp_path):
    with closing(Device(tmp_path / "phone")) as device:
        yield await device.start()


@pytest.fixture
async def tablet(tmp_path):
    with closing(Device(tmp_path / "tablet")) as device:
        yield await device.start()


async def test_a_forgotten_game_is_deleted_and_can_be_brought_back(phone):
    room = await phone.begin()
    tab = await phone.tab(room, moves=1)
    rev, saved = tab[-1]["rev"], await phone.saved()
    await phone.ask("POST", f"/r/{room['code']}/forget")
    assert tab[-1]["code"] == "erased"
    assert room["code"].encode() not in await phone.saved()
    await phone.start()
    assert await phone.listed() == []
    assert (await phone.post("/api/restore", saved))["message"] == "Brought back: 1 game."
    assert await phone.listed() == [room["code"]]
    assert (await phone.tab(room))[-1]["rev"] == rev


async def test_a_game_that_an_older_version_only_hid_is_listed_again(phone):
    room = await phone.begin()
    phone.change("daresay.sqlite3", "DELETE FROM memberships")
    await phone.start()
    assert await phone.listed() == [room["code"]]


@pytest.mark.parametrize("game", ["dare", "after-dark"])
async def test_a_newer_copy_is_offered_and_taken_only_when_asked_for(phone, tablet, game):
    room = await phone.begin(game)
    code, private = room["code"], game == "after-dark" and room
    await phone.tab(room, moves=7 if private else 0)  # the couple get ready
    older = await phone.saved(private)
    await tablet.post("/api/restore", older)
    rev = (await phone.tab(room, moves=2))[-1]["rev"]
    newer = await phone.saved(private)
    for file, news in (
        (older, "The file has an older copy of 1 game, so the one here stays."),
        (newer, "Already here, just as in the file: 1 game."),
    ):
        assert await phone.post("/api/restore", file) == {"message": news, "offers": {}}
    if private:  # which raises its rev, and is no move
        assert "token" in await tablet.post(f"/api/rooms/{code}/unlock", {"pin": PIN})

    tab = await tablet.tab(room)
    answer = await tablet.post("/api/restore", newer)
    ((name, offer),) = answer["offers"].items()
    assert (answer["message"], "newer copy" in offer) == ("", True)
    assert "further on" in offer
    for detail in ("Ann", "Last played"):
        assert (detail in offer) == (not private)
    assert tab[-1]["type"] == "state"

    answer = await tablet.post(f"/api/restore?take={name}", newer)
    assert answer == {"message": "This device’s copy has been replaced by the file’s.", "offers": {}}
    assert tab[-1]["code"] == "replaced"
    assert (await tablet.tab(room))[-1]["rev"] == rev
    await tablet.start()
    assert (await tablet.tab(room, moves=1))[-1]["rev"] == rev + 1


async def test_an_offer_lapses_once_the_game_here_is_played_on(phone, tablet):
    room = await phone.begin("dare")
    await tablet.post("/api/restore", await phone.saved())
    await phone.tab(room, moves=1)
    newer = await phone.saved()
    (name,) = (await tablet.post("/api/restore", newer))["offers"]
    rev = (await tablet.tab(room, moves=3))[-1]["rev"]
    assert "older copy" in (await tablet.post(f"/api/restore?take={name}", newer))["message"]
    assert (await tablet.tab(room))[-1]["rev"] == rev


async def test_of_two_lobbies_the_one_used_last_is_the_newer(phone, tablet, monkeypatch):
    async def use_lobby(device, hour, taps):
        monkeypatch.setattr(clock, "milliseconds", lambda: int(datetime(2099, 3, 4, hour).timestamp() * 1000))
        await device.tab(room, tools=["choose-game:truth-or-dare", "choose-game:dare"][:taps])
        return await device.saved()

    room = await phone.post("/api/rooms", {"game": "dare", "players": ["Ann", "Bo"]})
    await tablet.post("/api/restore", await phone.saved())
    earlier, later = await use_lobby(tablet, hour=20, taps=2), await use_lobby(phone, hour=21, taps=1)
    assert "older copy" in (await phone.post("/api/restore", earlier))["message"]
    (offer,) = (await tablet.post("/api/restore", later))["offers"].values()
    assert "in the file: 4 Mar, 21:00. Here: 4 Mar, 20:00." in offer
    assert "here is: Dare! with Ann and Bo. The file’s is: Truth or Dare with Ann and Bo." in offer


async def test_a_deck_with_other_cards_is_offered_too(phone, tablet):
    async def write(cards, query=""):
        rows = "".join(f"\ndare,{card}" for card in cards.split())
        await phone.post(
            f"/api/dare/decks?filename=a.csv&name=Ours{query}", f"kind,text,level{rows}".encode()
        )
        return await phone.saved()

    await tablet.post("/api/restore", await write("Hop,kids Sit,kids Wink,kids"))
    deck = re.findall(r'data-deck="(\w+)"', (await tablet.ask("GET", "/dare/decks")).decode())[-1]
    shuffled = await write("Wink,kids Sit,kids Hop,kids", f"&replacing={deck}")
    assert "Already here" in (await tablet.post("/api/restore", shuffled))["message"]
    changed = await write("Skip,kids Kiss,steamy Sit,party Wink,kids", f"&replacing={deck}")
    ((name, offer),) = (await tablet.post("/api/restore", changed))["offers"].items()
    assert offer.endswith(
        "“Ours” has other cards. Only in the file: 2 cards, including “Skip”. "
        "Only here, and lost if you replace it: “Hop”. With other details in the file: “Sit”."
    )
    assert b"Hop" in await tablet.ask("GET", f"/dare/decks/{deck}.csv")
    await tablet.post(f"/api/restore?take={name}", changed)
    assert b"Skip" in await tablet.ask("GET", f"/dare/decks/{deck}.csv")


async def test_a_file_that_brings_nothing_back_says_why(phone, tablet, tmp_path):
    thaw(HERE / "format-2", tmp_path)
    Database(tmp_path).close()
    back_up(tmp_path, tmp_path / "backup")
    Database(tmp_path / "unused").close()
    back_up(tmp_path / "unused", tmp_path / "empty")
    private = await phone.saved(await phone.begin("after-dark"))
    await tablet.start(["dare", "truth-or-dare"])
    for file, why in (
        ((tmp_path / "backup").read_bytes(), "a backup from a computer"),
        ((tmp_path / "empty").read_bytes(), "a backup from a computer"),
        (await phone.saved(), "no game and no deck"),
        (private, "this edition of Daresay does not have"),
        (private[:-4096], "or is damaged"),
        (b"", "not saved by Daresay"),
    ):
        assert why in (await tablet.post("/api/restore", file))["message"]
    assert list((tablet.stored / "private").iterdir()) == []


@pytest.mark.parametrize("damage", ["its start", "its end", "DELETE FROM rooms"])
async def test_a_damaged_private_game_stays_listed_until_it_is_erased_or_brought_back(phone, damage):
    rooms = [await phone.begin("after-dark") for _ in range(2)]
    saved = await phone.saved(rooms[0])
    for file in (phone.stored / "private").iterdir():
        if damage.startswith("its"):
            whole = file.read_bytes()
            file.write_bytes(bytes(4096) + whole[4096:] if damage == "its start" else whole[:8192])
        else:
            phone.change(file, damage)
    await phone.start()
    assert sorted(await phone.listed()) == sorted(room["code"] for room in rooms)
    await phone.ask("POST", f"/r/{rooms[1]['code']}/forget")
    await phone.post("/api/restore", saved)
    await phone.start()
    assert [file.stem for file in (phone.stored / "private").iterdir()] == [rooms[0]["code"]]
    assert (await phone.tab(rooms[0]))[-1]["type"] == "state"


@pytest.mark.parametrize("damage", ["its start", "its tables", "one table"])
async def test_a_damaged_main_file_is_set_aside_whole_and_then_a_file_is_brought_back(phone, damage):
    room, private = await phone.begin(), await phone.begin("after-dark")
    saved, main = await phone.saved(), phone.stored / "daresay.sqlite3"
    assert await phone.post("/api/damage", {}) == {"damaged": False, "aside": False}
    start, end = {"its start": (0, 4096), "its tables": (8192, len(saved)), "one table": (8192, 12288)}[
        damage
    ]
    spoilt = bytearray(saved)
    spoilt[start:end] = bytes(len(saved[start:end]))
    main.write_bytes(spoilt)
    await phone.start()
    assert json.loads(await phone.ask("GET", "/api/damage"))["damaged"]
    assert b"backup" not in await phone.ask("GET", f"/r/{room['code']}")

    phone.is_full = True
    assert "no space" in (await phone.post("/api/damage", {}))["message"]
    assert main.read_bytes() == spoilt
    phone.is_full = False
    assert await phone.post("/api/damage", {}) == {"damaged": False, "aside": True}
    assert await phone.listed() == [private["code"]]
    await phone.post("/api/restore", saved)
    await phone.start()
    assert await phone.listed() == [room["code"], private["code"]]
    await phone.tab(room, moves=1)
    assert await phone.ask("POST", "/api/damage/saved") == spoilt
    assert not json.loads(await phone.ask("DELETE", "/api/damage"))["aside"]
    assert list(phone.stored.glob("damaged*")) == []


async def test_games_are_listed_by_their_last_move_and_only_private_ones_by_their_code(phone, monkeypatch):
    first, second, private = [await phone.begin(game) for game in ("dare", "dare", "after-dark")]
    monkeypatch.setattr(clock, "milliseconds", lambda: int(datetime(2099, 3, 4, 21, 5).timestamp() * 1000))
    await phone.tab(first, moves=1)
    assert await phone.listed() == [first["code"], second["code"], private["code"]]
    notes = re.findall(r"<small>(.*?)</small>", (await phone.ask("GET", "/")).decode())
    assert (notes[0], notes[2]) == ("4 Mar, 21:05", private["code"])


async def test_the_worker_takes_every_route_and_no_other_sites_path(phone):
    ours = re.compile(addresses.pattern(GAMES))
    for route, _ in phone._pocket._routes:
        assert ours.match(route.path.format(game="dare", code="ABCDE", deck="1")), route.path
    for path in ("/blog/", "/blog/new", "/api/weather", "/static/site.css", "/dare/notes.html"):
        assert not ours.match(path)


@pytest.mark.parametrize("game", GAMES)
async def test_no_page_mentions_other_phones(phone, game):
    others = (
        r"phones|own phone|’s phone|(?:a|the) TV|audience|\bscan|QR|Wi-Fi|server|computer|browsers|the door"
    )
    others += r"|[Tt]he host"
    for page in ("/", *(f"/{game}/{page}" for page in ("rules", "new", "decks", "cards"))):
        html = (await phone.ask("GET", page)).decode()
        assert re.findall(others, re.sub(r"<[^>]*>", "", html[html.index("<body") :])) == [], page
