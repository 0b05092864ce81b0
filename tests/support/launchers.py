"""Starting Firefox, WebKit and Chromium, each with a profile of its own and no way onto the network.

Selenium drives two of them. For Firefox it would need geckodriver, which Debian lacks, so Mozilla's own
client does. Each launcher yields its client, and has the browser's output written to `log`.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.support.chromium import QUIET
from tests.support.needs import need


def _program(*names):
    return need(next(filter(None, map(shutil.which, names)), None), names[0])


@contextmanager
def firefox(folder, log, still, **more_settings):
    # Marionette's own settings turn off telemetry, updates and the captive portal.
    settings = {
        "network.dns.disabled": True,
        "ui.prefersReducedMotion": int(still),
        # On a machine with no voices, a bar that says so would push the page down.
        "media.webspeech.synth.dont_notify_on_error": True,
    }
    client = Marionette(
        bin=_program("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=settings | more_settings,
        workspace=str(folder),
        gecko_log=str(log),
    )
    try:
        client.start_session()
        yield client
    finally:
        client.cleanup()


@contextmanager
def screen():
    """The name of a new X display. WebKitGTK has no headless mode."""
    words = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "2048x1280x24", "-nolisten", "tcp"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder, log, still):
    driver = _program("WebKitWebDriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(not still)}\n")
    with screen() as display:
        environment = os.environ | {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        environment |= {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, log_output=str(log), env=environment)
        with webdriver.WebKitGTK(service=service) as client:
            yield client


@contextmanager
def chromium(folder, log, still):
    # With the driver named, Selenium does not go looking for one online.
    service = webdriver.ChromeService(_program("chromedriver"))
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("DARESAY_CHROMIUM") or _program("chromium", "google-chrome")
    for flag in (
        *QUIET,
        "--headless",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--user-data-dir={folder / 'profile'}",
        "--enable-logging",
        f"--log-file={log}",
    ):
        options.add_argument(flag)
    if still:
        options.add_argument("--force-prefers-reduced-motion")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, service) as client:
        yield client
