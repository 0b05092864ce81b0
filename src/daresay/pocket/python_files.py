"""The Python that goes into a phone: Daresay, and as little of its libraries as it needs."""

import pickle
import shutil
import zipfile
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path

from babel import Locale

from daresay.core.language import main_tag
from daresay.locales import SPOKEN
from daresay.web.script_sentences import list_sentences

_LIBRARIES = (
    "daresay",
    "babel",
    "chardet",
    "emoji",
    "et_xmlfile",
    "jinja2",
    "markupsafe",
    "openpyxl",
    "yaml",
)
_NOT_FOR_A_BROWSER = (
    "__pycache__",
    "*.so",
    "*.pyd",
    "*.c",
    "*.pyi",
    "*.js",
    "*.css",
    "*.png",
    "*.svg",
    "emoji_*.json",  # their names in other languages
    "*frontend.py",  # Babel's own commands
    "cli",
    "server",
)
_WHOLE_LOCALES = ("root", "en_001", "en_GB", *SPOKEN)
_WITH_REGIONS = {main_tag(tag) for tag in SPOKEN if "-" in tag}  # a region builds on others
_NEVER_SHOWN = ("currency_", "time_zones", "meta_zones", "unit_", "compound_unit_")


def gather(target: Path, msgspec_wheel: Path, left_out: Collection[str]) -> None:
    """`left_out` has the names of the games that are not wanted. Their pages and cards stay behind."""
    for name in _LIBRARIES:
        spec = find_spec(name)
        assert spec
        assert spec.origin
        ignored = shutil.ignore_patterns(
            *_NOT_FOR_A_BROWSER, "locale-data", *left_out, *(["adult-*"] if left_out else [])
        )
        shutil.copytree(Path(spec.origin).parent, target / name, ignore=ignored)
        if name == "babel":
            _locales(Path(spec.origin).parent / "locale-data", target / name / "locale-data")
    list_sentences(target / "daresay/web")
    with zipfile.ZipFile(msgspec_wheel) as wheel:
        wheel.extractall(target)


def _locales(source: Path, target: Path) -> None:
    """Babel has 30 MB of these. Of a language that cards may merely be in, its own name is enough."""
    target.mkdir()
    for file in source.glob("*.dat"):
        if file.stem in _WHOLE_LOCALES or file.stem.partition("_")[0] in _WITH_REGIONS:
            data = pickle.loads(file.read_bytes())
            unused = [name for name in data if name.startswith(_NEVER_SHOWN)]
            (target / file.name).write_bytes(pickle.dumps(data | {name: {} for name in unused}))
        elif "_" not in file.stem:
            name = Locale(file.stem).language_name or file.stem
            (target / file.name).write_bytes(pickle.dumps({"languages": {file.stem: name}}))
