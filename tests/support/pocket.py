"""The pocket edition on a plain static server, and phones that can be killed."""

import json
import os
import shutil
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
from playwright.sync_api import Error, sync_playwright

from tests.support.chromium import PHONE, QUIET
from tests.support.launchers import screen
from tests.support.needs import need
from tests.support.puppet import Puppet, Scripted, kill_with_children
from tests.support.server import run

PIN = "2468"
PATIENCE = 60_000  # milliseconds, since almost any step may have to start Python
_TAP = """(() => {
    const now = performance.now.bind(performance);
    window.skipped ??= (performance.now = () => now() + skipped.time, { time: 0 });
    skipped.time += 4000;  // as if it had been read
    const control = document.querySelector(%s);
    // On a slow machine the page may have given up on the worker for a moment.
    if (!control || control.closest("[data-early]") || document.querySelector("#reconnecting:not([hidden])"))
        return false;
    control.click();
    return true;
})()"""
REV = "Number(document.getElementById('inside')?.dataset.rev ?? 0)"
# In the page, since a whole game is hundreds of moves, and each question to a browser takes longer than one.
_PLAY_UNTIL = f"""(() => {{
    let playedAt = 0;
    const playing = setInterval(() => {{
        if (document.querySelector(%s)) return clearInterval(playing);
        const rev = {REV};
        if (rev <= playedAt || !{_TAP % '"[data-action]"'}) return;
        {_TAP % '"[data-confirm]"'};
        playedAt = rev;
    }}, 5);
}})()"""
# What lucky.py is to a server. It runs as soon as the worker has imported Daresay.
_LUCKY = """
function lucky(pyodide) {
    const { pyimport } = pyodide;
    pyodide.pyimport = (name) => {
        const module = pyimport(name);
        pyodide.runPython(`
import types
from daresay.rooms import seating, store
seating.secrets = store.secrets = types.SimpleNamespace(token_hex=lambda _=None: "%s")`);
        return module;
    };
    return pyodide;
}
"""
EMPTY_CACHES = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


def build(folder, *options):
    """A site whose every game has the same dice and cards."""
    need(shutil.which("npm"), "npm")
    result = run("pocket", folder / "daresay", *options, timeout=300)
    assert result.returncode == 0, result.stderr
    worker, seed = folder / "daresay/worker.js", sha256(os.environ.get("DARESAY_LUCK", "").encode())
    before, after = worker.read_text(encoding="utf-8").split("createPyodideModule })")
    lucky = _LUCKY % seed.hexdigest()[:32]
    worker.write_text(f"{before}createPyodideModule }}).then(lucky){after}{lucky}", encoding="utf-8")


class StaticHost:
    """Serves a folder's `daresay/`, and notes every path that is asked for."""

    is_down = False
    slow = None  # the name of a file that takes ten seconds
    stalls = False  # so that the slow file does not end at all

    def __init__(self, folder):
        self.asked, host = [], self

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                host.asked.append(self.path)

            def handle(self):
                with suppress(ConnectionError):
                    if not host.is_down:
                        super().handle()

            def copyfile(self, source, target):
                body = source.read()
                step, name = len(body) // 50 + 1, self.path.split("/")[-1]
                while name == host.slow and (len(body) > step or host.stalls):
                    piece = step if len(body) > step else 0
                    target.write(body[:piece])
                    body = body[piece:]
                    time.sleep(0.2)
                target.write(body)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self._server.server_port}/daresay/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self.slow = None
        self._server.shutdown()
        self._server.server_close()


class Phone(Scripted):
    def tap(self, css):
        self.until(_TAP % json.dumps(css))

    def tap_if_there(self, css):
        self.run(_TAP % json.dumps(css))

    def fill(self, css, *texts):
        self.sees(css)
        self.run(
            f"{json.dumps(texts)}.forEach((text, n) => document.querySelectorAll({css!r})[n].value = text)"
        )

    def awaited(self, expression):
        self.run(f"window.result = null; Promise.resolve({expression}).then((value) => result = [value]); 0")
        return self.until("window.result")[0]

    def home(self, url):
        self.open(url)
        self.sees("#pocket-tools")

    def begin(self, url, game, *choices, **fields):
        self.open(f"{url}{game}/new")
        self.fill("[name=player]", "Quillon", "Zephyrine")
        if game == "after-dark":
            self.fill("[name=pin]", PIN)
        for name, text in fields.items():
            self.fill(f"[name={name}]", text)
        for choice in (*choices, ".go button"):
            self.tap(choice)
        self.until(REV)

    def move(self):
        before = self.until(REV)
        self.tap("[data-action]")
        self.tap_if_there("[data-confirm]")
        self.until(f"{REV} > {before}")

    def play_until(self, css):
        self.run(_PLAY_UNTIL % json.dumps(css))
        there, rev = f"Boolean(document.querySelector({css!r}))", 0
        while not self.run(there):
            time.sleep(0.5)
            rev = self.until(f"({there} || {REV} > {rev}) && {REV}")


class WebKitPhone(Puppet, Phone):
    pass


class ChromiumPhone(Phone):
    def __init__(self, playwright, profile, **settings):
        self._profile, self.errors = profile, []
        names = ("chromium-headless-shell", "chromium")  # the shell is much less work
        program = os.environ.get("DARESAY_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=need(program, "Chromium"),
            args=QUIET,
            viewport=PHONE,
            reduced_motion="reduce",
            **settings,
        )
        self.context.on("weberror", lambda error: self.errors.append(error.error.message))
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.pages[0]

    def load(self, url):
        self.page.goto(url)

    def run(self, expression):
        with suppress(Error):  # the page was being replaced
            return self.page.evaluate(expression)

    def stop_worker(self):
        tools = self.context.new_cdp_session(self.page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")

    def empty_http_cache(self):
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def kill(self):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={self._profile}" in " ".join(process.cmdline()):
                    return kill_with_children(process)
        return None


@contextmanager
def phones(engine, profile):
    """Gives a function that switches the same phone on, each time with its storage as it was left."""
    started = []
    with sync_playwright() if engine == "chromium" else screen() as means:

        def switch_on(**settings):
            if engine == "chromium":
                started.append(ChromiumPhone(means, profile, **settings))
            else:
                environment = os.environ | {"DISPLAY": means, "GDK_BACKEND": "x11"}
                needs = "import gi; gi.require_version('WebKit2', '4.1')"
                started.append(WebKitPhone("webkit_browser.py", needs, environment, profile))
            return started[-1]

        try:
            yield switch_on
        finally:
            for phone in started:
                with suppress(psutil.NoSuchProcess):
                    phone.kill()
    assert [error for phone in started for error in phone.errors] == []
