"""The file of all games that are not private, and of decks. A damaged one can be set aside."""

import shutil
from contextlib import closing
from pathlib import Path

from daresay.storage.connection import Keep, NotKept, connect, not_saved
from daresay.storage.damage import READ_ERRORS, check_whole, is_damage
from daresay.storage.folder import FILE_NAME


class MainFile:
    def __init__(self, folder: Path, keep: Keep) -> None:
        self.path = folder / FILE_NAME
        self._keep = keep

    def is_damaged(self) -> bool:
        try:
            with closing(connect(self.path)) as connection:
                check_whole(connection)
        except READ_ERRORS as error:
            return is_damage(error)
        return False

    def those_set_aside(self) -> list[Path]:
        """The latest comes last."""
        return sorted(self.path.parent.glob("damaged-*.sqlite3"))

    async def set_aside(self) -> None:
        """It goes only once its copy is stored."""
        number = 1 + max((int(path.stem.partition("-")[2]) for path in self.those_set_aside()), default=0)
        await self._store(Path(shutil.copy(self.path, self.path.with_name(f"damaged-{number:03}.sqlite3"))))
        await self.delete(self.path)

    async def delete(self, path: Path) -> None:
        path.unlink()  # noqa: ASYNC240 (it is in memory)
        await self._store(path)

    async def _store(self, path: Path) -> None:
        try:
            await self._keep(path)
        except NotKept as error:
            raise not_saved(error) from None
