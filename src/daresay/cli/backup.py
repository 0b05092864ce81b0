"""`daresay backup`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from daresay.cli.common import DataDir, console, default_folder, tell
from daresay.storage.backup import back_up

_INCOMPLETE = 3  # 1 is a refusal, and 2 a mistake in the command


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data_dir: DataDir = None
) -> None:
    """Copy every game and deck into one file. The server can go on running."""
    left_out = back_up(data_dir or default_folder(), file)
    console.print(f"Saved a copy in {file}.")
    for why in left_out:
        print(tell(why), file=sys.stderr)
    if left_out:
        raise typer.Exit(_INCOMPLETE)
