"""Writing the static site."""

import json
import shutil
import tarfile
import tempfile
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from daresay import locales
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.games import GAMES
from daresay.pocket import addresses, python_files, runtime
from daresay.web.assets import static_files
from daresay.web.pages import app_manifest
from daresay.web.templating import Templates

_WORKER = "worker.js"
_FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_OURS = ("static", "app-*", "pyodide-*", "index*.html")


def build(folder: Path, games: Mapping[str, AnyRules]) -> None:
    """An earlier site in the folder is replaced."""
    is_ours = any(folder.glob("static/*/pocket/worker/serve.js"))
    if not is_ours and any(folder.glob("[!.]*")):
        why = say("{folder} already holds other files. Choose an empty or a new folder.", folder=str(folder))
        raise Refused("not_empty", why)
    with tempfile.TemporaryDirectory() as scratch:
        files = _site(_python(Path(scratch), games), games)
    for old in (path for pattern in _OURS for path in folder.glob(pattern)):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)


def _python(scratch: Path, games: Mapping[str, AnyRules]) -> dict[str, bytes]:
    node = runtime.program("node")
    pyodide, wheel = runtime.fetch(scratch)
    with tarfile.open(pyodide) as package:
        (scratch / "package").mkdir()
        for name in (*_FROM_PYODIDE, "python_stdlib.zip"):
            member = package.extractfile(f"package/{name}")
            assert member
            (scratch / "package" / name).write_bytes(member.read())
    python_files.gather(scratch / "python", wheel, GAMES.keys() - games.keys())
    compiler = str(Path(__file__).with_name("precompile.mjs"))
    runtime.run([node, compiler], scratch, say("Daresay could not be compiled for browsers"))
    files = {name: (scratch / "package" / name).read_bytes() for name in _FROM_PYODIDE}
    return files | {name: (scratch / name).read_bytes() for name in ("app.zip", "stdlib.zip")}


def _site(python: dict[str, bytes], games: Mapping[str, AnyRules]) -> dict[str, bytes]:
    """Each folder is named for what is in it, so that an update fetches only what has changed."""
    static = static_files(games)
    version = _digest(python["app.zip"], *(static[name] for name in sorted(static)))
    app, pyodide = f"app-{version}/app.zip", f"pyodide-{runtime.PYODIDE}"
    stdlib = f"{pyodide}/stdlib-{_digest(python['stdlib.zip'])}.zip"
    files = {f"static/{version}/{name}": body for name, body in static.items()}
    files |= {f"{pyodide}/{name}": python[name] for name in _FROM_PYODIDE}
    files |= {
        app: python["app.zip"],
        stdlib: python["stdlib.zip"],
        "manifest.webmanifest": app_manifest(".", version),
    }
    # Some hosts give .mjs a type that browsers will not run.
    for name in (f"{pyodide}/pyodide", f"{pyodide}/pyodide.asm"):
        files[f"{name}.js"] = files.pop(f"{name}.mjs")
    templates = Templates(root=".", static=f"./static/{version}", games=games, pocket=True)
    for tag in locales.SPOKEN:
        page = templates.render("home.html", locales.language(tag), {"saved": []})
        files["index.html" if tag == "en" else f"index.{tag}.html"] = page.encode()
    mending = {
        "script": static["pocket/mending.js"].decode(),
        "texts": [templates.render("mending-text.html", locales.language(tag), {}) for tag in locales.SPOKEN],
    }
    release = {
        "mending": templates.render("mending.html", locales.language("en"), mending),
        "addresses": addresses.pattern(games),
        "version": version,
        "games": list(games),
        "languages": locales.SPOKEN,
        "app": app,
        "pyodide": f"{pyodide}/",
        "stdlib": stdlib,
        "files": [
            [name, len(body), b64encode(sha256(body).digest()).decode()]
            for name, body in sorted(files.items())
        ],
    }
    worker = (
        f'import {{ loadPyodide }} from "./{pyodide}/pyodide.js";\n'
        f'import createPyodideModule from "./{pyodide}/pyodide.asm.js";\n'
        f'import {{ serve }} from "./static/{version}/pocket/worker/serve.js";\n'
        f"serve({json.dumps(release)}, (options) => loadPyodide({{ ...options, createPyodideModule }}));\n"
    )
    return files | {_WORKER: worker.encode(), ".nojekyll": b"", "404.html": _not_found(games)}


def _not_found(games: Mapping[str, AnyRules]) -> bytes:
    """Many hosts show this for an inner page, which exists only on a phone that has been to the home page."""
    inner = rf"/\/({'|'.join(['r', *games])})\/[^/]+$/"
    return (
        "<!doctype html><title>Daresay</title><h1>404</h1><script>"
        f'if ({inner}.test(location.pathname)) location.replace("../")</script>'
    ).encode()


def _digest(*bodies: bytes) -> str:
    return sha256(b"".join(bodies)).hexdigest()[:12]
