"""Format 1 to format 2."""

import sqlite3
from collections import Counter
from contextlib import suppress
from functools import lru_cache, partial

from daresay.storage.migrations.bodies import DAMAGE, Json, body, put
from daresay.storage.migrations.format_1_deal import Deal, card_id

_BUILT_IN_VERSIONS = {
    "52dd2578241c4381264929b2b93d4760": "dare",
    "d81fef16ce7684786d96643788a86da4": "after-dark",
}
_TOPICS = (
    *("contact", "kissing", "massage", "undressing", "blindfold", "body"),
    *("fantasies", "past", "food", "props", "active", "loud"),
)

_TABLES = """
ALTER TABLE rooms RENAME TO old_rooms;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, rev INTEGER NOT NULL, stage TEXT NOT NULL,
    own_file INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE INDEX finished_rooms ON rooms (stage) WHERE stage = 'finished';
CREATE INDEX rooms_to_move ON rooms (own_file) WHERE own_file;
INSERT INTO rooms
    SELECT code, game, rev, CASE WHEN over THEN 'finished' ELSE 'playing' END, game = 'after-dark', body
    FROM old_rooms;
DROP TABLE old_rooms;
CREATE TABLE memberships (
    room TEXT NOT NULL, browser TEXT NOT NULL, device INTEGER NOT NULL, opened REAL NOT NULL,
    PRIMARY KEY (room, browser, device)
) WITHOUT ROWID;
CREATE INDEX memberships_by_browser ON memberships (browser);
INSERT INTO memberships SELECT room, browser, device, opened FROM keys;
DROP TABLE keys;
ALTER TABLE seen RENAME TO old_seen;
CREATE TABLE seen (
    room TEXT, deal INTEGER NOT NULL, browser TEXT NOT NULL, cards TEXT NOT NULL, UNIQUE (room, deal)
);
CREATE INDEX seen_by_browser ON seen (browser);
WITH RECURSIVE each_time AS (
    SELECT * FROM old_seen UNION ALL SELECT browser, room, card, times - 1 FROM each_time WHERE times > 1
) INSERT INTO seen SELECT room, 0, browser, group_concat(card, ' ') FROM each_time GROUP BY room;
DROP TABLE old_seen;
CREATE TABLE struck (
    browser TEXT NOT NULL, card TEXT NOT NULL, PRIMARY KEY (browser, card)
) WITHOUT ROWID;
CREATE INDEX decks_by_version ON decks (version);
CREATE INDEX uses_by_room ON uses (room);
INSERT OR IGNORE INTO chores VALUES ('scrub')
"""


def to_format_2(database: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        database.execute(statement)
    for (version,) in database.execute("SELECT id FROM versions").fetchall():
        with suppress(*DAMAGE):
            put(
                database,
                "versions",
                "id",
                version,
                list(map(_card, body(database, "versions", "id", version))),
            )
    cards_of = lru_cache(maxsize=8)(partial(_cards, database))
    decks = dict(database.execute("SELECT id, version FROM decks"))
    deck_ids = {version: id for id, version in decks.items()} | _BUILT_IN_VERSIONS
    for code, game in database.execute("SELECT code, game FROM rooms").fetchall():
        with suppress(*DAMAGE):
            table = body(database, "rooms", "code", code)
            if table["deal"]:
                _snapshots(
                    database, code, game, Deal(game, table, (c for v in table["decks"] for c in cards_of(v)))
                )
            put(database, "rooms", "code", code, _record(table, deck_ids))
    for id, version in decks.items():
        with suppress(*DAMAGE):
            put(database, "decks", "id", id, _deck(body(database, "decks", "id", id), cards_of(version)))


def _cards(database: sqlite3.Connection, version: str) -> list[tuple[str, Json]]:
    return [(card_id(card), card) for card in body(database, "versions", "id", version)]


def _card(card: Json) -> Json:
    return card | {"difficulty": None, "secret": "", "language": "en"}


def _deck(deck: Json, cards: list[tuple[str, Json]]) -> Json:
    groups: dict[tuple[str, str], list[Json]] = {}
    for _, card in cards:
        groups.setdefault((card["kind"], card["level"]), []).append(card)
    contents = [
        {
            "kind": kind,
            "level": level,
            "count": len(group),
            "tags": dict(Counter(tag for card in group for tag in card["tags"]).most_common(20)),
        }
        for (kind, level), group in groups.items()
    ]
    return {name: deck[name] for name in ("id", "name", "owner", "version")} | {
        "contents": contents,
        "languages": ["en"],
    }


def _record(table: Json, deck_ids: dict[str, str]) -> Json:
    def device(old: Json) -> Json:
        return {"id": old["id"], "token_digests": [old["token_digest"]]}

    seats = table["seats"]
    return table | {
        "options": _options(table["options"]),
        "decks": [
            {"id": deck_ids.get(each, ""), "version": each, "source": _source(each)}
            for each in table["decks"]
        ],
        "devices": [device(old) for old in table["devices"]],
        "people": [
            {
                "name": seat["name"],
                "device": seat["device"],
                "seat": n,
                "watching": False,
                "child": False,
                "reads": True,
                "topics": [],
            }
            for n, seat in enumerate(seats)
        ],
        "seats": [{name: seat[name] for name in ("colour", "pawn", "wins")} for seat in seats],
        "knocks": [
            old | {"device": device(old["device"]), "browser": "", "watching": False, "knows_pin": False}
            for old in table["knocks"]
        ],
        "deal": table["deal"] and {"seed": table["deal"]["seed"], "number": 0},
        "in_lobby": not table["deal"],
        "ends_at": None,
        "pin": None,
        "door_open": False,
        "guest_cards": [],
    }


def _source(version: str) -> str:
    return "built_in" if version in _BUILT_IN_VERSIONS else "own"


def _options(options: Json) -> Json:
    options = options | {"language": "en"}
    if "penalty" in options:
        return options | {"penalty": options["penalty"].strip(), "warm_up": True, "length": "open"}
    return options | {"same_questions": False, "teams": 0}


def _snapshots(database: sqlite3.Connection, code: str, game: str, deal: Deal) -> None:
    for (row,) in database.execute("SELECT rowid FROM snapshots WHERE room = ?", (code,)).fetchall():
        # Slots beyond an undo's reach may be from before a rematch, and need not fit this deal.
        with suppress(*DAMAGE):
            save = body(database, "snapshots", "rowid", row)
            old, state = save["snapshot"], save["snapshot"]["state"]
            place = old["place"]
            save["decision"] |= {"after_a_throw": False, "cheers": 0, "most_cheered": None}
            save["snapshot"] = {
                "state": (_dare if game == "dare" else _after_dark)(
                    state | {"options": _options(state["options"])}
                ),
                "draws": {
                    "counts": place["counts"],
                    "dealt": deal.dealt(place),
                    "deferred": [],
                    "guests_dealt": [],
                    "thrown": place["thrown"],
                },
                "step": old["step"],
                "by": None if old["revealed"] or old["by"][0] < 0 else old["by"][0],
                "lines": [
                    [{"text": "{text}", "plural": "", "values": [["text", line]]}, None, None]
                    for line in old["history"]
                ],
            }
            put(database, "snapshots", "rowid", row, save)


def _phase(phase: Json) -> Json:
    if phase.get("dare"):
        return phase | {"dare": _phase(phase["dare"])}
    return phase | {"card": _card(phase["card"])} if "card" in phase else phase


def _dare(state: Json) -> Json:
    phase, players = _phase(state["phase"]), state["players"]
    if phase["type"] == "judging":
        # Format 1 kept only the totals, so they are shared out among those who no longer had to vote.
        others = [seat for seat in range(len(players)) if seat not in (state["mover"], *phase["waiting"])]
        ballots = dict(zip(others, [True] * phase["done"] + [False] * phase["not_done"], strict=False))
        voters = sorted([*ballots, *phase["waiting"]])
        phase = {"type": "judging", "card": phase["card"], "voters": voters, "ballots": ballots}
    elif phase["type"] == "plotting":
        phase["passed_over"] = []
    elif phase["type"] == "asking":
        phase |= {"shown": False, "calls": {}}
    elif phase["type"] == "over":
        phase["winners"] = [] if phase["winner"] is None else [phase["winner"]]
    rung = {"kids": 1, "family": 3, "party": 4}[state["options"]["level"]]
    records = [[*player.pop("record").values(), 0, rung] for player in players]
    for seat, player in enumerate(players):
        player["activity"] = player["activity"] and _card(player["activity"])
        player["up"] = seat
        player["other"] = state["reader"] if seat == state["mover"] else (seat + 1) % len(players)
    return state | {
        "phase": phase,
        "people": [[player["name"], seat, False, True, True, []] for seat, player in enumerate(players)],
        "records": records,
        "gone": [seat for seat, player in enumerate(players) if player["left"]],
        "players": [list(player.values()) for player in players],
        # Format 1 did not keep who began. This is exact unless someone came or went.
        "first": (state["mover"] - state["turns"]) % len(players),
        "last_round": False,
    }


def _after_dark(state: Json) -> Json:
    phase = _phase(state["phase"])
    topics = phase.pop("topics", _TOPICS)
    if phase["type"] == "preparing":
        phase["as_last_time"] = False
    elif phase["type"] == "over":
        phase["closing"] = None
    for player in state["players"]:
        if player["step"] in ("age", "limits"):
            player["limits"]["fits"] = ["woman", "man"]
        record = {"truths": 0, "dares": 0, "skips": 0}
        player |= {"last_pick": None, "came_in": player["wearing"], "record": record, "remembers": False}
    return state | {"phase": phase, "topics": topics, "starred": [], "highlights": []}
