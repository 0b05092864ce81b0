"""Daresay with one more game: two folders and one line, added to a copy of the package."""

import os
import shutil
from pathlib import Path

import daresay

GAME = Path(__file__).parents[1] / "third_game"


def with_hot_seat(folder):
    """The environment that runs the copy."""
    package = shutil.copytree(Path(daresay.__file__).parent, folder / "daresay")
    shutil.copytree(GAME / "rules", package / "games", dirs_exist_ok=True)
    shutil.copytree(GAME / "web", package / "web/games", dirs_exist_ok=True)
    registry = package / "games/__init__.py"
    listed = registry.read_text(encoding="utf-8")
    registry.write_text(listed.replace('    "dare",\n', '    "dare",\n    "hot_seat",\n'), encoding="utf-8")
    return os.environ | {"PYTHONPATH": str(folder)}
