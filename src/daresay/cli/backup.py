"""`daresay backup`"""

from pathlib import Path
from typing import Annotated

import typer

from daresay.cli.common import DataDir, console, open_database
from daresay.core.refusal import Refused
from daresay.storage.database import FILE_NAME
from daresay.storage.folder import default_folder


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data_dir: DataDir = None
) -> None:
    """Copy every game and deck into one file. The server can go on running."""
    folder = data_dir or default_folder()
    if not (folder / FILE_NAME).exists():
        raise Refused("backup", f"There is nothing to back up in {folder}.")
    with open_database(folder) as database:
        database.back_up(file)
    console.print(f"Saved a copy in {file}.")
