"""The `daresay` command. Each command is a module here."""

import io
import sys
from importlib.metadata import version

import typer

from daresay.cli import backup, deck, play, pocket, serve, simulate
from daresay.cli.common import tell
from daresay.core.refusal import Refused

app = typer.Typer(
    help="Truth-or-dare nights on one screen, or on phones around a TV. With no command, it serves.",
    epilog=(
        "daresay --family   serves without anything for adults.\n\n"
        "daresay --share    also lets guests in from the internet. It needs cloudflared.\n\n"
        "daresay --version  says which Daresay this is.\n\n"
        "daresay serve --help lists the server’s other options."
    ),
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.add_typer(deck.app, name="deck")
app.command()(backup.backup)
app.command()(pocket.pocket)


def main() -> None:
    words = sys.argv[1:]
    if words == ["--version"]:
        print(f"Daresay {version('daresay')}")
        return
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["serve", *words]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old terminal cannot show every name
    try:
        app(words, prog_name="daresay")
    except Refused as refusal:
        sys.exit(tell(refusal.reason))
