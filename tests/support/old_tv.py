"""A TV of 2022, worked with its remote alone."""

import os
from collections import deque
from contextlib import contextmanager

from tests.support.puppet import Puppet

_FOCUSED = "[...document.querySelectorAll('*')].indexOf(document.activeElement)"


@contextmanager
def old_tv():
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu" + (" --no-sandbox" if os.geteuid() == 0 else ""),
    }
    tv = OldTv("tv_browser.py", "import PyQt5.QtWebEngineWidgets", environment)
    try:
        yield tv
    finally:
        tv.kill()


class OldTv(Puppet):
    def screenshot(self, path):
        self.ask("picture", str(path))

    def key(self, name):
        self.run("window.heard = false; addEventListener('keyup', () => heard = true, { once: true })")
        self.ask("key", name)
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
