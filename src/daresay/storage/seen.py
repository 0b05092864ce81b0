"""The cards that a browser's games have dealt, and those that it has struck out."""

from daresay.storage.connection import Change, Store

_FORGOTTEN_GAMES = 100


def put_seen(code: str, deal: int, browser: str, cards: list[str]) -> Change:
    return (
        "INSERT INTO seen VALUES (?, ?, ?, ?)"
        " ON CONFLICT (room, deal) DO UPDATE SET cards = cards || ' ' || excluded.cards",
        (code, deal, browser, " ".join(cards)),
    )


def seen_by(store: Store, browser: str, code: str, deal: int) -> list[str]:
    """A card's id for each time that it came up, in every game but this deal of this room."""
    query = "SELECT cards FROM seen WHERE browser = ? AND NOT (room IS ? AND deal = ?)"
    return [id for (cards,) in store.read(query, browser, code, deal) for id in cards.split()]


def keep_without_room(code: str) -> list[Change]:
    """Keep a room's cards from coming round again too soon, once the room has gone."""
    oldest = (
        "SELECT rowid FROM seen WHERE room IS NULL AND browser = (SELECT browser FROM seen WHERE room = ?)"
        " ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    )
    return [
        (f"DELETE FROM seen WHERE rowid IN ({oldest})", (code, _FORGOTTEN_GAMES)),
        ("UPDATE seen SET room = NULL WHERE room = ?", (code,)),
    ]


def put_struck(browser: str, card: str) -> Change:
    return "INSERT OR IGNORE INTO struck VALUES (?, ?)", (browser, card)


def drop_struck(browser: str, card: str) -> Change:
    return "DELETE FROM struck WHERE browser = ? AND card = ?", (browser, card)


def struck_by(store: Store, browser: str) -> list[str]:
    return [card for (card,) in store.read("SELECT card FROM struck WHERE browser = ?", browser)]
