"""Decks, uploaded as the decks page does it."""

import json

from daresay.decks import write_csv


async def upload(browser, server, cards, path="", mapping=None, **details):
    data = cards if isinstance(cards, bytes) else write_csv(cards).encode()
    said = json.dumps(mapping or {}).encode()
    details = {"filename": "deck.csv", "name": "Ours", "mapping_bytes": len(said)} | details
    return await browser.post(f"{server.url}/api/dare/decks{path}", params=details, data=said + data)


async def keep(browser, server, cards, **details):
    response = await upload(browser, server, cards, **details)
    assert response.status == 201, await response.text()
    return (await response.json())["id"]
