"""Under the made-up language, with names and cards that have no Latin letter either."""

import json

import aiohttp
import pytest

from tests.support.cards import dare_cards
from tests.support.languages import english_in, made_up, made_up_cards, speaking_eo
from tests.support.server import Server
from tests.support.wire import Device, import_deck, party

# Fields that hold names for programs, which nobody is shown.
FOR_PROGRAMS = {
    *("type", "id", "tone", "group", "picture", "code", "game", "colour", "pawn", "options", "phase", "kind"),
    *("event", "garment", "wearing", "pick", "step", "status", "reason", "takes", "value", "language"),
}


def shown(value, key=""):
    if isinstance(value, dict) and key != "options":
        skipped = {"name"} if "takes" in value else set()
        return [words for name, part in value.items() if name not in skipped for words in shown(part, name)]
    if isinstance(value, list):
        return [words for part in value for words in shown(part, key)]
    return [value] if isinstance(value, str) and (key not in FOR_PROGRAMS or " " in value) else []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eo")
    with Server(folder / "data", environment=speaking_eo(folder)) as running:
        yield running


@pytest.mark.parametrize(
    ("game", "options"),
    [("dare", {"home_made": True, "target": 5}), ("after-dark", {"penalty": "Чай"}), ("truth-or-dare", {})],
)
@pytest.mark.parametrize(
    "devices", [[["Аня"], ["Боря"]], [["Аня", "Боря"]]], ids=["a phone each", "one phone"]
)
async def test_no_frame_holds_english_and_another_device_in_the_room_gets_its_own_language(
    http, server, game, options, devices
):
    decks = await import_deck(server, f"{game}{len(devices)}", made_up_cards())
    table = await party(http, server, *devices, game=game, options=options, decks=decks, start=False)
    english = table[0]
    speakers = [await Device(table, device.token).connect(language="eo-UK") for device in table.devices]
    table.devices = [*speakers, english]
    await table[0].act("start")
    await table.finish()
    await table[0].tap("roll")
    await table[0].refusal()
    for device in speakers:
        assert (
            english_in(" ".join(words for frame in device.frames for words in shown(json.loads(frame)))) == []
        )
    prompts = [device.state["view"]["prompt"] for device in (english, speakers[0])]
    assert english_in(prompts[0])
    # A list is joined by the language's own word.
    assert made_up(prompts[0]) == prompts[1].replace(" kaj ", made_up(" and "))


async def cards_met(table):
    await table.play_until(lambda: table.game and "card" in table.game)
    return table.game["card"].get("language", "en")


@pytest.mark.parametrize(
    ("browser", "options", "cards"),
    [
        ("de-AT,en;q=0.5", {}, "de"),
        ("de", {"language": "es-MX"}, "es"),
        ("eo", {}, "en"),
        ("", {"language": "eo"}, "en"),
    ],
)
async def test_the_cards_are_in_the_hosts_language_unless_the_option_says_otherwise(
    server, browser, options, cards
):
    async with aiohttp.ClientSession(headers={"Accept-Language": browser}) as http:
        assert await cards_met(await party(http, server, ["Ann", "Bo"], options=options)) == cards


async def test_the_lobby_can_change_it_and_warns_of_a_deck_in_another(http, server):
    decks = [*await import_deck(server, "English", dare_cards(1)), "dare"]
    table = await party(http, server, ["Ann", "Bo"], decks=decks, start=False)
    assert "another language" not in str(table[0].state["room"]["summary"])
    await table[0].tap("set-options", options={"language": "no such"})
    assert "not a language’s tag" in (await table[0].refusal())["message"]
    await table[0].act("set-options", options={"language": "de"})
    assert table[0].state["room"]["summary"][-1].endswith("another language: English")
    set_up = {"game": "dare", "players": 2, "decks": decks, "options": {"language": "es"}}
    assert "English" in (await (await http.post(f"{server.url}/api/estimate", json=set_up)).json())["note"]
