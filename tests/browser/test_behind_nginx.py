import io
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import segno

from tests.support.chromium import PHONE, TV
from tests.support.pages import expect, join, play_to_the_end, press
from tests.support.server import Server

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"


def documented_config(folder, port, upstream):
    block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8642", upstream)
    scratch = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    top = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    return f"{top} http {{ access_log off; {scratch} {block.replace('/etc/ssl', str(folder))} }}"


@pytest.fixture
def behind_nginx(program, tmp_path):
    """Runs the documented configuration, after `change`, and gives the public address."""

    @contextmanager
    def running(change=lambda config: config, strip=""):
        certificate = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=127.0.0.1"]
        files = ["-keyout", tmp_path / "example.org.key", "-out", tmp_path / "example.org.pem"]
        subprocess.run([program("openssl"), *certificate, *files], check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        public = f"https://127.0.0.1:{port}/daresay"
        with Server(tmp_path / "data", "--public-url", public) as server:
            (tmp_path / "nginx.conf").write_text(
                change(documented_config(tmp_path, port, server.url + strip))
            )
            with subprocess.Popen([program("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
                try:
                    while not (tmp_path / "pid").exists():
                        assert nginx.poll() is None
                        time.sleep(0.02)
                    yield public
                finally:
                    nginx.terminate()

    return running


@pytest.mark.parametrize("strip", ["", "/"], ids=["as documented", "stripping the sub-path"])
def test_a_game_over_https_under_a_sub_path(device, behind_nginx, strip):
    with behind_nginx(strip=strip) as public:
        play_at(public, device)


def test_a_proxy_that_drops_the_upgrade_is_named(device, behind_nginx):
    with behind_nginx(lambda config: config.replace("$http_upgrade", '""')) as public:
        page = device(ignore_https_errors=True)
        page.goto(f"{public}/dare/new")
        page.get_by_label("TV and phones").check()
        press(page, "Show the QR code")
        expect(page.get_by_text("blocking WebSockets")).to_be_visible()
        expect(page.get_by_text("blocking cookies")).to_be_hidden()
        page.goto("about:blank")
    page.errors[:] = [error for error in page.errors if "WebSocket" not in error]


def test_a_browser_that_keeps_no_cookie_is_told_on_each_page_and_can_still_play(device, behind_nginx):
    hiding = "proxy_hide_header Set-Cookie; proxy_http_version"
    with behind_nginx(lambda config: config.replace("proxy_http_version", hiding)) as public:
        page = device(ignore_https_errors=True)
        page.goto(public)
        expect(page.get_by_text("blocking cookies")).to_be_visible()
        press(page, "Play Dare!")
        page.get_by_label("TV and phones").check()
        expect(page.get_by_text("blocking cookies")).to_be_visible()
        press(page, "Show the QR code")
        expect(page.get_by_text("blocking cookies")).to_be_visible()
        expect(page.locator("#dock")).to_be_in_viewport(ratio=1)
        press(page, "Close")
        expect(page.get_by_text("blocking cookies")).to_be_hidden()
        page.goto("about:blank")


def play_at(public, device):
    tv, *phones = [device(size, ignore_https_errors=True) for size in (TV, PHONE, PHONE)]
    tv.goto(public)
    press(tv, "Play Dare!")
    tv.get_by_label("TV and phones").check()
    tv.get_by_text("More options").click()
    tv.get_by_label("Chip target").fill("2")
    press(tv, "Show the QR code")
    expect(tv.locator(".lobby")).to_contain_text(public)
    assert tv.url.startswith(f"{public}/r/")

    expected = io.BytesIO()
    segno.make(tv.url, micro=False).save(expected, kind="svg")
    shown = tv.request.get(tv.get_by_role("img", name="QR code").evaluate("image => image.src")).body()
    assert re.findall(rb' d="([^"]+)"', shown)[-1] == re.findall(rb' d="([^"]+)"', expected.getvalue())[-1]

    for phone, name in zip(phones, ("Ann", "Bo"), strict=True):
        join(phone, tv.url, name)
    for page in (tv, *phones):
        expect(page.locator(".gathering bdi")).to_have_count(2)
    play_to_the_end([tv, *phones])
    assert [cookie["secure"] for cookie in tv.context.cookies()] == [True]
    for page in (tv, *phones):
        page.goto("about:blank")
