"""`daresay backup`"""

from pathlib import Path
from typing import Annotated

import typer

from daresay.cli.common import DataDir, console, default_folder
from daresay.storage.backup import back_up


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data_dir: DataDir = None
) -> None:
    """Copy every game and deck into one file. The server can go on running."""
    back_up(data_dir or default_folder(), file)
    console.print(f"Saved a copy in {file}.")
