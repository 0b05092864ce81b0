"""A TV of 2022, worked with its remote alone."""

import json
import os
import subprocess
import time
from collections import deque
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import need

_SYSTEM_PYTHON = "/usr/bin/python3"
_PATIENCE = 20
_FOCUSED = "[...document.querySelectorAll('*')].indexOf(document.activeElement)"


@contextmanager
def old_tv():
    trial = [_SYSTEM_PYTHON, "-c", "import PyQt5.QtWebEngineWidgets"]
    need(Path(_SYSTEM_PYTHON).exists() and not subprocess.run(trial).returncode, "Qt WebEngine 5")
    flags = "--disable-gpu" + (" --no-sandbox" if os.geteuid() == 0 else "")
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": flags,
    }
    words = [_SYSTEM_PYTHON, "-I", Path(__file__).with_name("tv_browser.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, env=environment, text=True, **pipes) as process:
        try:
            yield OldTv(process)
        finally:
            process.kill()


class OldTv:
    def __init__(self, process):
        self._process, self.errors = process, []

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        self.errors = answer["errors"]
        return answer["value"]

    def open(self, url):
        self.run("window.left = true")
        self._ask("open", url)
        self.until("!window.left && document.readyState === 'complete'")

    def run(self, expression):
        return self._ask("run", expression)

    def screenshot(self, path):
        self._ask("picture", str(path))

    def until(self, expression):
        deadline = time.monotonic() + _PATIENCE
        while not (found := self.run(expression)):
            assert time.monotonic() < deadline, (expression, self.errors, self.run("document.body.innerText"))
            time.sleep(0.05)
        return found

    def sees(self, css):
        return self.until(f"document.querySelector({css!r})?.getClientRects().length")

    def key(self, name):
        self.run("window.heard = false; addEventListener('keyup', () => heard = true, { once: true })")
        self._ask("key", name)
        self.until("window.heard !== false")

    def choose(self, css):
        """Find a way to a control with the arrows, and press OK on it."""
        self.sees(css)
        if self.run("document.activeElement === document.body"):
            self.key("Down")
        start = int(self.run(_FOCUSED))
        ahead, met = deque([start]), {start}
        while not self.run(f"document.activeElement.matches({css!r})"):
            assert ahead, f"The arrows do not reach {css}"
            place = ahead.popleft()
            for arrow in ("Down", "Right", "Up", "Left"):
                self.run(f"document.querySelectorAll('*')[{place}].focus()")  # a place already reached
                self.key(arrow)
                if self.run(f"document.activeElement.matches({css!r})"):
                    break
                if (reached := int(self.run(_FOCUSED))) not in met:
                    met.add(reached)
                    ahead.append(reached)
        self.until("!document.activeElement.hasAttribute('aria-disabled')")
        self.key("Return")
