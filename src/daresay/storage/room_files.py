"""A room that can be erased has a whole database to itself, so that erasing it is deleting a file."""

import asyncio
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage.connection import Change, Keep, commit, connect, create_tables, log, not_read, not_saved
from daresay.storage.damage import READ_ERRORS, damaged_game, is_damage, is_damaged
from daresay.storage.folder import cause, private_file, sync

_DRAFT = ".draft"
_SET_ASIDE = ".damaged"
_OWNERS = ".owners"  # beside a room's file, to say whose it is when that no longer can


class RoomFile:
    """Opened for each read and write, so that idle rooms hold no file open."""

    def __init__(self, path: Path, keep: Keep | None = None) -> None:
        self.path = path
        self._keep = keep

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            with closing(connect(self.path)) as connection:
                return connection.execute(query, values).fetchall()
        except READ_ERRORS as error:
            lost = is_damage(error) or self.path.with_suffix(_SET_ASIDE).exists()
            raise damaged_game() if lost else not_read(error) from None

    def damaged(self) -> bool:
        """This reads all of it. One that has been set aside is no longer under its name."""
        return not self.path.exists() or is_damaged(self.path)

    async def write(self, changes: Sequence[Change]) -> None:
        try:
            await asyncio.to_thread(self._commit, changes)
            if self._keep:
                await self._keep(self.path)
        except Exception as error:
            raise not_saved(error) from None

    def _commit(self, changes: Sequence[Change]) -> None:
        with closing(connect(self.path)) as connection:
            commit(connection, changes)


class RoomFiles:
    def __init__(self, data_folder: Path, keep: Keep | None = None) -> None:
        self._keep = keep
        self._folder = data_folder / "private"
        self._by_browser: dict[str, set[str]] | None = None

    def paths(self) -> list[Path]:
        return sorted(self._folder.glob("*.sqlite3"))

    def paths_set_aside(self) -> list[Path]:
        return sorted(self._folder.glob(f"*{_SET_ASIDE}"))

    def set_aside(self, path: Path) -> None:
        """Its room can still be found, to be called damaged and to be erased."""
        aside = path.replace(path.with_suffix(_SET_ASIDE))
        log.warning("A private game’s file is damaged. It has been set aside as %s", aside)

    def find(self, code: str) -> RoomFile | None:
        if not (code.isascii() and code.isalpha() and len(code) < 20):
            return None
        path = self._path(code)
        return RoomFile(path, self._keep) if path.exists() or path.with_suffix(_SET_ASIDE).exists() else None

    def ownerless(self, code: str) -> bool:
        """Whether a room's file is too damaged to say whose it is."""
        file = self.find(code)
        return (
            file is not None and not any(code in codes for codes in self._index().values()) and file.damaged()
        )

    def known_to(self, browser: str) -> list[RoomFile]:
        """The files of the rooms that a browser has been in."""
        return [file for code in sorted(self._index().get(browser, ())) if (file := self.find(code))]

    def note(self, browser: str, code: str) -> None:
        self._index().setdefault(browser, set()).add(code)
        self._keep_owners(code, {browser})

    async def create(self, code: str, changes: Sequence[Change]) -> None:
        try:
            await asyncio.to_thread(self.create_now, code, changes)
            if self._keep:
                await self._keep(self._path(code))
        except Exception as error:
            raise not_saved(error) from None

    def create_now(self, code: str, changes: Sequence[Change]) -> None:
        """The file appears whole or not at all."""
        draft = private_file(self._folder, code + _DRAFT)
        try:
            with closing(connect(draft)) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                create_tables(connection)
                commit(connection, changes)
            draft.replace(self._path(code))
            self._path(code).with_suffix(_SET_ASIDE).unlink(missing_ok=True)
        finally:
            draft.unlink(missing_ok=True)
        sync(self._folder)

    async def erase(self, code: str) -> None:
        try:
            await asyncio.to_thread(self._erase, code)
            if self._keep:
                await self._keep(self._path(code))
        except OSError as error:
            why = say("The game could not be erased ({cause}). It is still saved.", cause=cause(error))
            raise Refused("not_erased", why) from None

    def drop_drafts(self) -> None:
        """Remove what a crash left half made."""
        for draft in self._folder.glob(f"*{_DRAFT}"):
            draft.unlink()

    def _erase(self, code: str) -> None:
        path = self._path(code)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        path.with_suffix(_SET_ASIDE).unlink(missing_ok=True)
        path.with_suffix(_OWNERS).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
        sync(self._folder)

    def _path(self, code: str) -> Path:
        return self._folder / f"{code}.sqlite3"

    def _index(self) -> dict[str, set[str]]:
        # In memory, since a list in the main file would be a trace.
        if self._by_browser is None:
            self._by_browser = {}
            for path in self.paths():
                with suppress(Refused):
                    rows = RoomFile(path).read("SELECT browser FROM memberships")
                    for (browser,) in rows:
                        self._by_browser.setdefault(browser, set()).add(path.stem)
                    self._keep_owners(path.stem, {str(browser) for (browser,) in rows})
            for path in (*self.paths(), *self.paths_set_aside()):
                for browser in self._owners(path.stem):
                    self._by_browser.setdefault(browser, set()).add(path.stem)
        return self._by_browser

    def _owners(self, code: str) -> set[str]:
        try:
            return set(self._path(code).with_suffix(_OWNERS).read_text("ascii").split())
        except (OSError, UnicodeDecodeError):
            return set()

    def _keep_owners(self, code: str, browsers: set[str]) -> None:
        known = self._owners(code)
        if not browsers <= known and self._path(code).exists():
            with suppress(OSError, UnicodeEncodeError):  # a game goes on without it
                private_file(self._folder, code + _OWNERS).write_text("\n".join(known | browsers), "ascii")
