"""One small driver for Firefox, WebKit and Chromium. Clicks and keys are real input, not script."""

import re
import time
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.errors import MarionetteException
from selenium.common import WebDriverException

from tests.support import launchers
from tests.support.chromium import TABLET

CONTROLS = "button, a, label, summary"
PATIENCE = 20

_VISIBLE = """
    const [css, text] = arguments;
    return [...document.querySelectorAll(css)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && each.textContent.includes(text),
    );
"""
# A button that has just changed ignores taps for a moment.
_READY = """
    const [element] = arguments;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    return !element.closest("[aria-disabled=true], :disabled");
"""
# How Firefox and Chromium each log an error that a page did not catch.
_UNCAUGHT = re.compile(r'JavaScript error: http.*|(?<=\] )"Uncaught .*')
_TAKE_ERRORS = """
    if (!window.uncaught) {
        window.uncaught = [];
        addEventListener("error", (event) => uncaught.push(`${event.message} in ${event.filename}`));
        addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
    }
    return uncaught.splice(0);
"""


@contextmanager
def launch(engine, folder, size=TABLET, *, still=True):
    """A `Browser` whose profile and log are kept in `folder`. If `still`, it asks for reduced motion."""
    log = folder / "console.log"
    launcher, driver = ENGINES[engine]
    with launcher(folder, log, still) as client:
        browser = driver(client, log)
        browser.resize(size)
        yield browser


class Browser:
    def __init__(self, client, log):
        self._client, self._log = client, log

    def open(self, url):
        self._client.get(url)

    def back(self):
        self._client.back()

    def reload(self):
        self._client.refresh()

    def run(self, script, *arguments):
        """Run the body of a function in the page. It has `arguments`, and may return a promise."""
        return self._client.execute_script(script, *arguments)

    def screenshot(self, path):
        Path(path).write_bytes(self._client.get_screenshot_as_png())

    def resize(self, size):
        """Set the size of the page inside the window. Firefox stops at 500 wide, WebKit at 447."""
        wider, taller = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._client.set_window_rect(width=size["width"] + wider, height=size["height"] + taller)

    @property
    def url(self):
        return self.run("return location.href")

    @property
    def errors(self):
        """Exceptions and rejected promises that no page has caught."""
        return _UNCAUGHT.findall(self._log.read_text(encoding="utf-8", errors="replace"))

    def all(self, css, text=""):
        """The elements now visible that match `css` and contain `text`."""
        return self.run(_VISIBLE, css, text)

    def find(self, css="body", text=""):
        """The first of `all`, once there is one."""
        return self.until(lambda: self.all(css, text), f"{css} {text}")[0]

    def text(self, css="body"):
        """The words that are visible."""
        return self.run("return arguments[0].innerText", self.find(css))

    def click(self, css=CONTROLS, text="", *, nth=0):
        def attempt():
            found = self.all(css, text)[nth:]
            if not (found and self.run(_READY, found[0])):
                return False
            found[0].click()
            return True

        self.until(attempt, f"a click on {css} {text}")

    def press(self, text):
        self.click(text=text)

    def type(self, css, words, *, nth=0):
        """Replace what is in a field."""
        field = self.until(lambda: self.all(css)[nth:], css)[0]
        field.clear()
        field.send_keys(words)

    def until(self, wanted, what="a condition"):
        """Call `wanted` until it gives something, and return that."""
        deadline, failure = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if found := wanted():
                    return found
            except (WebDriverException, MarionetteException) as error:
                failure = error  # the page was being redrawn or replaced
            time.sleep(0.05)
        shown = self.run("return document.body.innerText")
        raise AssertionError(f"Waited in vain for {what}. The page says:\n{shown}") from failure


class _Firefox(Browser):
    """Marionette has other names for a few of Selenium's methods."""

    def open(self, url):
        self._client.navigate(url)

    def back(self):
        self._client.go_back()

    def run(self, script, *arguments):
        return self._client.execute_script(script, arguments, sandbox=None)

    def screenshot(self, path):
        Path(path).write_bytes(self._client.screenshot(format="binary", full=False))


class _WebKit(Browser):
    """Its console is silent under automation, so errors are heard in the page, from the first look at it."""

    def __init__(self, client, log):
        super().__init__(client, log)
        self._errors = []

    def run(self, script, *arguments):
        self._errors += super().run(_TAKE_ERRORS)
        return super().run(script, *arguments)

    @property
    def errors(self):
        self.run("")
        return self._errors


ENGINES = {
    "firefox": (launchers.firefox, _Firefox),
    "webkit": (launchers.webkit, _WebKit),
    "chromium": (launchers.chromium, Browser),
}
