"""A made-up language, `eo`, in which none of our sentences has a Latin letter."""

import io
import os
import re
import shutil
import string
import subprocess
import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from msgspec.structs import replace

import daresay
from tests.support.cards import after_dark_cards, dare_cards, table_cards

PROJECT = Path(__file__).parents[2]

_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_SWAP = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(\{[\w:]*\}|%\(\w+\)s|<[^>]+>|&\w+;|Daresay)")


@cache
def sentences():
    """What `scripts/sentences` finds."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    template = subprocess.check_output([PROJECT / "scripts/sentences"], env=os.environ | {"PATH": path})
    return read_po(io.BytesIO(template))


def made_up(sentence):
    """A sentence in `eo`, with its blanks and markup as they were."""
    parts = _KEPT.split(sentence)
    parts[::2] = [part.translate(_SWAP) for part in parts[::2]]
    return "".join(parts)


def made_up_cards():
    return [
        replace(card, text=made_up(card.text[1:-1]), answer=made_up(card.answer[1:-1]))
        for card in dare_cards() + after_dark_cards() + table_cards()
    ]


def write_catalogue(folder):
    catalogue = Catalog("eo", fuzzy=False)
    for entry in sentences():
        if entry.id:
            translated = tuple(map(made_up, entry.id)) if entry.pluralizable else made_up(entry.id)
            catalogue.add(entry.id, translated, entry.locations)
    with (folder / "eo.po").open("wb") as file:
        write_po(file, catalogue)


def speaking_eo(folder):
    """Copy the package into `folder`, add the catalogue, and return the environment that runs the copy."""
    package = shutil.copytree(Path(daresay.__file__).parent, folder / "daresay")
    write_catalogue(package / "locales")
    return os.environ | {"PYTHONPATH": str(folder)}


def english_in(text):
    """The words in Latin letters, other than the app's name and Babel's word for “and”."""
    return [word for word in re.findall(r"[A-Za-z]+", text) if word.lower() not in ("daresay", "kaj")]
