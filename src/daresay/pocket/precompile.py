"""Run inside Pyodide while the site is built, so that a phone compiles nothing as it starts."""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# Read as a file is brought in, and not worth their size in bytecode.
_RARELY_USED = ("openpyxl", "et_xmlfile", "yaml", "chardet", "emoji")
_NEVER_USED = (
    "_pyrepl",
    "unittest",
    "multiprocessing",
    "xmlrpc",
    "wsgiref",
    "pydoc",
    "pdb",
    "doctest",
    "mailbox",
    "imaplib",
    "smtplib",
    "poplib",
    "pickletools",
    "pstats",
    "bdb",
    "tarfile",
    "optparse",
    "_pyio",
    "_pydatetime",
)


def precompile(source: Path, stdlib: Path, target: Path) -> None:
    from daresay.web.templating import compile_templates

    compile_templates(source / "daresay/web/compiled")
    for module in ("daresay.pocket.app", "daresay.web.games.dare.routes", "encodings.utf_8_sig"):
        importlib.import_module(module)
    with zipfile.ZipFile(target / "app.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for file in sorted(source.rglob("*")):
            name = file.relative_to(source)
            if file.is_file() and "__pycache__" not in name.parts:
                _add(packed, name.as_posix(), file.read_bytes(), compiled=name.parts[0] not in _RARELY_USED)
    files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with (
        zipfile.ZipFile(stdlib) as old,
        zipfile.ZipFile(target / "stdlib.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed,
    ):
        used = {file.partition(".zip/")[2] for file in files if file}
        for entry in old.namelist():
            if entry in used or not entry.startswith(_NEVER_USED):
                _add(packed, entry, old.read(entry), compiled=entry in used)


def _add(packed: zipfile.ZipFile, name: str, body: bytes, *, compiled: bool) -> None:
    if compiled and name.endswith(".py"):
        scratch = Path("/tmp/module.py")
        scratch.write_bytes(body)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(
            str(scratch), f"{scratch}c", name, doraise=True, optimize=2, invalidation_mode=unchecked
        )
        name, body = f"{name}c", Path(f"{scratch}c").read_bytes()
    # With no date, the same files make the same archive.
    packed.writestr(zipfile.ZipInfo(name), body, zipfile.ZIP_DEFLATED, 9)
