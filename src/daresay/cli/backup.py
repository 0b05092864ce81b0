"""`daresay backup`"""

from pathlib import Path
from typing import Annotated

import typer

from daresay.cli.common import DataDir, console, open_database


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data_dir: DataDir = None
) -> None:
    """Copy every game and deck into one file. The server can go on running."""
    with open_database(data_dir) as database:
        database.back_up(file)
    console.print(f"Saved a copy in {file}.")
