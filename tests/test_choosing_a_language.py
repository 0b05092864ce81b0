import os
import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest

import daresay
from daresay import locales
from daresay.cli.common import speech
from daresay.web.templating import Templates
from tests.support.cards import card
from tests.support.server import Server
from tests.support.uploads import upload


@pytest.mark.parametrize(
    ("settings", "tag"),
    [
        ({"LANGUAGE": "es", "LC_ALL": "de_DE", "LC_MESSAGES": "de_DE.UTF-8"}, "es"),
        ({"LANGUAGE": "fr:de", "LANG": "es_ES"}, "de"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANGUAGE": "", "LC_ALL": "de_AT.UTF-8@euro", "LC_MESSAGES": "es"}, "de"),
        ({"LC_MESSAGES": "es_MX.UTF-8", "LANG": "de_DE"}, "es"),
        ({"LC_ALL": "C.UTF-8", "LANG": "de_DE"}, "en"),
        ({}, "en"),
    ],
)
def test_the_terminal_goes_by_gettexts_variables(monkeypatch, settings, tag):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert speech().tag == tag


async def test_catalogues_named_as_gettext_names_them(http, tmp_path):
    folder = shutil.copytree(Path(daresay.__file__).parent, tmp_path / "daresay") / "locales"
    for name in ("pt_BR", "pt_PT", "zh_CN", "sr@latin", "fr_XK", "messages", "._de"):
        (folder / f"{name}.po").write_text(f'msgid "Play"\nmsgstr "<{name}>"\n')
    wanted = {
        "pt-br": "pt-BR",
        "pt-PT": "pt-PT",
        "pt,de": "pt-BR",
        "zh": "zh-CN",
        "sr": "sr-Latn",
        "fr": "fr-XK",
    }
    with Server(tmp_path / "data", environment=os.environ | {"PYTHONPATH": str(tmp_path)}) as server:
        for asked, tag in wanted.items():
            page = await (await http.get(server.url, headers={"Accept-Language": asked})).text()
            assert re.search('<html lang="(.*?)"', page)[1] == tag
        assert "Português (BR)" in page
        page = await (await http.get(f"{server.url}/dare/decks", headers={"Accept-Language": "pt"})).text()
        assert "<pt_BR>" in page
        assert (await upload(http, server, [card("dare", "Pula", language="Portuguese")])).status == 201


@pytest.mark.parametrize(("tag", "day"), [("en", "31 Dec"), ("es", "31 dic"), ("de", "31. Dez.")])
def test_a_date_is_written_as_its_language_writes_it(tag, day):
    written = Templates().environment(locales.language(tag)).filters["day"]
    assert written(datetime(2026, 12, 31, 19, 5).timestamp()) == f"{day}, 19:05"
