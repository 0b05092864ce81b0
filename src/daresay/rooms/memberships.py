"""Which device a browser is in each room, so that it gets back in with no token and finds its saved games."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.rooms.record import RoomRecord
from daresay.rooms.standings import best_first, with_result
from daresay.rooms.store import RoomStore, read_record, read_save
from daresay.storage import rooms as stored
from daresay.storage.connection import Store
from daresay.storage.damage import damaged_game
from daresay.storage.database import Database


class SavedGame(Struct):
    code: str
    game: str
    label: Message
    played: float  # or joined, if that was later or the game is private
    over: bool
    erasable: bool
    locks: bool  # so nothing but its code may be shown, and it is erased on its lock page


class Progress(Struct):
    played: float = 0  # when the last move was made or the lobby last used, in seconds since 1970
    moves: int = 0


def progress(rules: AnyRules, file: Store, code: str) -> Progress:
    """Nothing for a lobby that has had no tap, or a game that cannot be read."""
    with suppress(ValueError, LookupError):
        if latest := stored.snapshots(file, code, 1):
            save = read_save(rules, latest[0][2])
            return Progress(save.decision.since / 1000, save.snapshot.step)
        if row := stored.room(file, code):
            return Progress(read_record(rules, row[3]).lobby_used / 1000)
    return Progress()


def label_in(rules: AnyRules, file: Store, code: str) -> Message | None:
    """What a list of saved games would call a room, if it can be read."""
    with suppress(ValueError, LookupError):
        if row := stored.room(file, code):
            return _label(rules, read_record(rules, row[3]), file, over=row[2] != "playing")
    return None


class Memberships:
    def __init__(self, database: Database, store: RoomStore, games: Mapping[str, AnyRules]) -> None:
        self._database = database
        self._store = store
        self._games = games

    def device(self, browser: str, record: RoomRecord[Any]) -> int | None:
        """The device that a browser is in a room. Opening a TV in a second tab does not cost it its seat."""
        known = filter(
            record.expects, stored.devices_of(self._store.file_of(record.code), record.code, browser)
        )
        return min(
            known, key=lambda device: not (device == record.host or record.people_on(device)), default=None
        )

    async def keep(self, browser: str, code: str, device: int) -> None:
        file = self._store.file_of(code)
        if device in stored.devices_of(file, code, browser):
            return
        # Only a convenience: a full disk must not keep anyone from seeing the game.
        with suppress(Refused):
            await file.write([stored.put_membership(code, browser, device)])
            if file is not self._database:
                self._database.room_files.note(browser, code)

    async def drop(self, browser: str, code: str) -> None:
        await self._store.file_of(code).write([stored.drop_memberships(code, browser)])

    async def adopt_strays(self, browser: str) -> None:
        """Where there is only one browser: list the games that cannot say that they are its."""
        files = self._database.room_files
        for path in (*files.paths(), *files.paths_set_aside()):
            files.note(browser, path.stem)
        for code in stored.on_no_list(self._database):
            with suppress(ValueError, LookupError):  # a damaged one is no loss
                if row := stored.room(self._database, code):
                    await self.keep(browser, code, read_record(self._games[row[0]], row[3]).host)

    def forgotten_by_all(self, code: str) -> bool:
        """Whether a game is over, and on no browser's home page. Guests elsewhere have none."""
        row = stored.room(self._database, code)
        if row is None or row[0] not in self._games or row[2] == "playing":
            return False
        devices = stored.remembered_devices(self._database, code)
        try:
            record = read_record(self._games[row[0]], row[3])
        except ValueError:
            return not devices
        return not any(record.has(device) and not record.is_elsewhere(device) for device in devices)

    def saved_games(self, browser: str) -> list[SavedGame]:
        """A browser's games until it forgets or erases them: unfinished, private, finished; latest first."""
        games = self._games_in(self._database, browser)
        for file in self._database.room_files.known_to(browser):
            try:
                found = self._games_in(file, browser)
                if not found and file.damaged():  # some damage reads as nothing, with no error
                    raise damaged_game()
                games |= found
            except Refused as refusal:
                if refusal.code == "damaged":
                    games[file.path.stem] = _damaged(file.path.stem)
        return sorted(games.values(), key=lambda game: (1 if game.erasable else 2 * game.over, -game.played))

    def saved_game(self, browser: str, code: str) -> SavedGame | None:
        """One that this browser may remove. Anyone with its code may, if it cannot say whose it is."""
        if self._database.room_files.ownerless(code):
            return _damaged(code)
        return next((game for game in self.saved_games(browser) if game.code == code), None)

    def _games_in(self, file: Store, browser: str) -> dict[str, SavedGame]:
        return {
            code: game
            for code, opened in stored.opened_by(file, browser)
            if (game := self._saved_game(file, browser, code, opened))
        }

    def _saved_game(self, file: Store, browser: str, code: str, opened: float) -> SavedGame | None:
        row = stored.room(file, code)
        if row is None or row[0] not in self._games:
            return None
        game, _, stage, body = row
        rules, over = self._games[game], stage != "playing"
        try:
            record = read_record(rules, body)
            if not any(map(record.has, stored.devices_of(file, code, browser))):
                return None
            label, locks = _label(rules, record, file, over=over), rules.policy.locks
        except (ValueError, LookupError):
            if rules.policy.scrubbed:
                return _damaged(code)
            label, locks = say("Damaged game"), False
        played = opened if rules.policy.scrubbed else max(opened, progress(rules, file, code).played)
        return SavedGame(code, game, label, played, over, rules.policy.scrubbed, locks)


def _damaged(code: str) -> SavedGame:
    """A private one, which says nothing of when it was played or whether it is over."""
    return SavedGame(code, "", say("Damaged game"), 0, over=True, erasable=True, locks=False)


def _label(rules: AnyRules, record: RoomRecord[Any], file: Store, *, over: bool) -> Message:
    if rules.policy.discreet:
        return say("Private game")
    if not record.present:
        return say("{game} with nobody yet", game=rules.title)
    if not over:
        names = tuple(person.name for person in record.present.values())
        return say("{game} with {names}", game=rules.title, names=names)
    snapshot = read_save(rules, stored.snapshots(file, record.code, 1)[0][2]).snapshot
    people = best_first(with_result(record.people, rules.outcome(snapshot.with_people(record.roster).state)))
    scores = tuple(say("{name} ({points})", name=person.name, points=person.points) for person in people)
    return say("{game}, finished. Points: {scores}", game=rules.title, scores=scores)
