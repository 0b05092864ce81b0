"""The other tests here prove little unless the driver taps as a person does, and hears of errors."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.engines import launch

PAGE = """<!doctype html>
<p hidden>Unseen</p>
<input value="old"> <a href="?next">Next</a>
<div aria-disabled="true"><button id="tap">Tap</button></div>
<button onclick="Promise.reject(new Error('rejected')); throw new Error('thrown')">Fail</button>
<script>
  tap.onclick = (event) => tap.append(` real=${event.isTrusted} disabled=${tap.parentNode.ariaDisabled}`);
</script>
"""


@pytest.fixture
def address(tmp_path):
    (tmp_path / "index.html").write_text(PAGE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_the_driver_waits_taps_types_and_hears_of_errors(engine, address, tmp_path):
    with launch(engine, tmp_path, {"width": 600, "height": 700}) as browser:
        browser.open(address)
        assert browser.until(lambda: browser.run("return innerWidth === 600 && innerHeight === 700"))
        assert "Unseen" not in browser.text()
        browser.type("input", "new")
        assert browser.run("return document.querySelector('input').value") == "new"

        browser.run("setTimeout(() => { tap.parentNode.ariaDisabled = 'false' }, 500)")
        browser.press("Tap")
        assert browser.text("#tap") == "Tap real=true disabled=false"

        browser.press("Fail")
        browser.until(lambda: len(browser.errors) == 2, "both errors")
        assert all(word in str(browser.errors) for word in ("thrown", "rejected"))

        browser.press("Next")
        browser.until(lambda: browser.url.endswith("?next"))
        browser.back()
        assert browser.url == address
