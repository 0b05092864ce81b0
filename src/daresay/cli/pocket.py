"""`daresay pocket`"""

from pathlib import Path
from typing import Annotated

import typer

from daresay.cli.common import Family, console, games_for
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage.folder import cause


def pocket(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")], family: Family = False
) -> None:
    """Write the pocket edition: a static site that plays on one phone, with no network."""
    from daresay.pocket.build import build  # Jinja is slow to import

    console.print("Fetching Pyodide and compiling. This takes about a minute.")
    try:
        build(folder, games_for(family))
    except OSError as error:
        why = say("{folder} could not be written ({cause}).", folder=str(folder), cause=cause(error))
        raise Refused("not_built", why) from None
    console.print(f"Done. Put {folder} on any HTTPS host, and open it once on the phone.")
