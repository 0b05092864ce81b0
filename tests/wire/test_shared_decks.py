import asyncio
import shutil
from contextlib import closing

import pytest
from yarl import URL

from daresay.decks import read_deck
from daresay.library.decks import BUILT_IN, DeckLibrary
from daresay.server.address import Address
from daresay.storage import restore
from daresay.storage.backup import back_up
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from tests.support.cards import card, dare_cards
from tests.support.server import Server, run
from tests.support.uploads import keep, upload
from tests.support.wire import import_deck, party

HOP, TELL = card("dare", "Hop"), card("truth", "Tell")
ADULT = card("dare", "Smoulder", level="steamy", tags=("smoulder",), language="fi")


async def share(browser, server, deck, method="POST"):
    return await browser.request(method, f"{server.url}/api/dare/decks/{deck}/shared")


async def shared(browser, server, cards, name):
    """The id of a new deck, and the one that others know it by."""
    deck = await keep(browser, server, cards, name=name)
    (await share(browser, server, deck)).raise_for_status()
    return deck, f"shared-{deck}"


async def text(browser, server, path):
    return await (await browser.get(server.url + path)).text()


async def downloaded(browser, server, deck, query=""):
    response = await browser.get(f"{server.url}/dare/decks/{deck}.csv{query}")
    return read_deck(await response.read(), "deck.csv").cards if response.ok else None


async def test_others_can_copy_it_but_not_change_it(new_browser, server):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, server, [HOP, TELL], "Kitchen")
    assert [theirs in await text(each, server, "/dare/new") for each in (other, owner)] == [True, False]
    for id, status in ((theirs, 403), (deck, 404)):
        tries = [
            await other.delete(f"{server.url}/api/dare/decks/{id}"),
            await upload(other, server, [TELL], replacing=id),
            await share(other, server, id),
            await share(other, server, id, "DELETE"),
        ]
        assert [response.status for response in tries] == [status] * 4

    for _ in range(2):
        copy = await (await other.post(f"{server.url}/api/dare/decks/{theirs}/copy")).json()
    assert "Kitchen (copy 2)" in await text(other, server, "/dare/decks")
    assert await downloaded(other, server, copy["id"]) == [HOP, TELL]
    await keep(other, server, [card("dare", "Skip")], name="Kitchen", replacing=copy["id"])
    assert await downloaded(other, server, "Kitchen") == [card("dare", "Skip"), TELL]
    assert await downloaded(other, server, theirs) == [HOP, TELL]


async def test_nothing_that_others_see_shows_a_card_for_adults(new_browser, server):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, server, [HOP], "Mixed")
    paths = [
        f"{path}{'&' if '?' in path else '?'}adult=yes"
        for game in ("dare", "truth-or-dare", "after-dark")
        for id in (theirs, deck)
        for path in (
            *(f"/{game}/{page}" for page in ("new", "decks", f"cards?deck={id}", f"decks/{id}.csv")),
            f"/api/{game}/decks/{id}",
            "/dare/print",
        )
    ]
    before = [await text(other, server, path) for path in paths]
    await keep(owner, server, [HOP, ADULT], name="Mixed", replacing=deck)
    assert [await text(other, server, path) for path in paths] == before
    assert await downloaded(owner, server, deck, "?adult=yes") == [HOP, ADULT]

    box = await text(other, server, f"/dare/box?deck={theirs}")
    assert ("Hop" in box, "Smoulder" in box) == (True, False)
    copy = await (await other.post(f"{server.url}/api/dare/decks/{theirs}/copy?adult=yes")).json()
    assert await downloaded(other, server, copy["id"], "?adult=yes") == [HOP]
    for id in (theirs, deck, "Mixed"):
        room = {"game": "after-dark", "players": ["Ann", "Bo"], "decks": [id]}
        assert (await other.post(f"{server.url}/api/rooms", json=room)).status == 404


async def test_a_deck_with_only_cards_for_adults_is_not_shared(new_browser, server):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, server, [HOP, ADULT], "Night")
    assert await downloaded(other, server, theirs, "?adult=yes") == [HOP]
    await keep(owner, server, [ADULT], name="Night", replacing=deck)
    assert await downloaded(other, server, theirs) is None
    assert (await (await share(owner, server, deck)).json())["code"] == "adult_cards"
    await keep(owner, server, [HOP], name="Night", replacing=deck)
    assert await downloaded(other, server, theirs) is None


async def test_a_copy_made_outside_after_dark_has_none_of_its_cards(new_browser, server):
    browser = new_browser()
    await import_deck(server, "Everyones", [HOP, ADULT])
    copy = await (await browser.post(f"{server.url}/api/dare/decks/Everyones/copy?adult=yes")).json()
    assert await downloaded(browser, server, copy["id"], "?adult=yes") == [HOP]


@pytest.mark.parametrize("ending", ["/shared", ""], ids=["unshared", "deleted"])
async def test_a_game_keeps_it_to_the_end_and_the_next_is_without_it(new_browser, own_server, ending):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, own_server, dare_cards(3), "Lent")
    table = await party(other, own_server, ["Ann", "Bo"], decks=[theirs])
    (await owner.delete(f"{own_server.url}/api/dare/decks/{deck}{ending}")).raise_for_status()
    assert "Lent" not in await text(other, own_server, "/dare/new")
    own_server.restart()
    await table[0].connect()
    await table.play_until(lambda: (table.game.get("card") or {}).get("text"))
    assert table.game["card"]["text"].startswith("<")
    await table[0].act("call-off")
    await table[0].act("rematch")
    assert "is no longer available" in table[0].room["summary"][-1]


async def test_a_room_lists_it_once_and_with_its_owners_changes(new_browser, server):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, server, [HOP], "Before")
    await keep(owner, server, [HOP, card("dare", "Skip")], name="After", replacing=deck)
    for browser, id in ((owner, deck), (other, theirs)):
        table = await party(browser, server, ["Ann"], start=False)
        url = f"{server.url}/api/rooms/{table.code}/set-up"
        page = (await (await browser.post(url, json={"token": table[0].token})).json())["page"]
        assert (page.count(">After"), f'value="{id}"' in page, "Before" in page) == (1, True, False)


async def test_a_backup_keeps_it_and_the_servers_keeper_can_stop_it(new_browser, own_server, tmp_path):
    owner, other = new_browser(), new_browser()
    deck, theirs = await shared(owner, own_server, [HOP, ADULT], "Kept")
    back_up(own_server.data_dir, tmp_path / "backup")
    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "backup", tmp_path / "restored" / FILE_NAME)
    with Server(tmp_path / "restored", "--family") as family:
        assert await downloaded(other, family, theirs, "?adult=yes") == [HOP]
        removal = await asyncio.to_thread(run, "deck", "remove", "Kept", data_dir=family.data_dir)
        assert "“Kept” is no longer shared" in removal.stdout
        assert await downloaded(other, family, theirs) is None
        assert await downloaded(owner, family, deck) == [HOP]
        (await share(owner, family, deck)).raise_for_status()
        assert await downloaded(other, family, theirs, "?adult=yes") == [HOP]


async def test_bringing_a_file_back_as_the_pocket_edition_does_shares_nothing(tmp_path):
    with closing(Database(tmp_path / "old")) as old, closing(Database(tmp_path / "new")) as new:
        deck = await DeckLibrary(old).put("phone", "Mine", [HOP])
        await DeckLibrary(old).share("phone", deck.id, 1)
        await restore.copy(old, new, "phone", (), [deck.id, deck.shared_id])
        library = DeckLibrary(new)
        assert [each for each in library.decks("phone") if each.owner != BUILT_IN] == [deck]
        assert not library.is_shared(deck)


@pytest.mark.parametrize(
    ("limit", "codes"), [((), ["not_allowed"] * 2), (("--limit", "shared_decks=1"), [None, "too_many"])]
)
async def test_a_public_server_shares_only_as_many_as_its_keeper_says(new_browser, tmp_path, limit, codes):
    owner = new_browser()
    with Server(tmp_path, "--public-url", "https://example.org", *limit) as server:
        decks = [await keep(owner, server, [HOP], name=name) for name in "AB"]
        assert [(await (await share(owner, server, deck)).json()).get("code") for deck in decks] == codes


@pytest.mark.parametrize("name", ["192.168.1.20", "nas", "nas.local", "nas.fritz.box"])
def test_an_address_at_home_does_not_make_a_server_public(name):
    assert not Address("127.0.0.1", 0, URL(f"http://{name}:8642")).is_on_the_internet
