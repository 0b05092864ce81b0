"""Format 2 to format 3, in which people are in a room's record alone."""

import sqlite3
from contextlib import suppress
from typing import Any

from daresay.storage.migrations.bodies import DAMAGE, Json, body, put
from daresay.storage.migrations.format_1_deal import card_id
from daresay.storage.migrations.reworded import reworded

_SLOTS = 21
_FIRST_RUNGS = {"kids": 1, "family": 3, "party": 4}
_COLOURS = "red sky gold green violet orange pink teal lime blue brown white"
_SHAPES = "star moon bolt heart crown ghost cat fish flower rocket gem leaf"


def to_format_3(database: sqlite3.Connection) -> None:
    for (version,) in database.execute("SELECT id FROM versions").fetchall():
        with suppress(*DAMAGE):
            put(
                database, "versions", "id", version, _with_pictures(body(database, "versions", "id", version))
            )
    for code, game in database.execute("SELECT code, game FROM rooms").fetchall():
        with suppress(*DAMAGE):
            _room(database, code, game)
    for browser, card in database.execute("SELECT browser, card FROM struck").fetchall():
        for id in reworded([card]):
            database.execute("INSERT OR IGNORE INTO struck VALUES (?, ?)", (browser, id))
    for row, cards in database.execute("SELECT rowid, cards FROM seen").fetchall():
        with suppress(*DAMAGE):
            if new := reworded(cards.split()):
                database.execute("UPDATE seen SET cards = ? WHERE rowid = ?", (" ".join([cards, *new]), row))


def _with_pictures(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_with_pictures, value))
    if not isinstance(value, dict):
        return value
    if "difficulty" in value:
        return value | {"picture": ""}
    return {name: _with_pictures(each) for name, each in value.items()}


def _room(database: sqlite3.Connection, code: str, game: str) -> None:
    old = _with_pictures(body(database, "rooms", "code", code))
    rows = database.execute(
        "SELECT rowid, slot FROM snapshots WHERE room = ? ORDER BY rev DESC", (code,)
    ).fetchall()
    latest = body(database, "snapshots", "rowid", rows[0][0]) if rows else None
    record, reached = _record(old, game), set()
    if latest and old["in_lobby"]:
        _keep_from_the_game_before(record, latest["snapshot"], game)
    elif latest:
        step = latest["snapshot"]["step"]
        reached = {each % _SLOTS for each in range(step - latest["undoable"], step + 1)}
    for row, slot in rows:
        if slot in reached:
            save = _with_pictures(body(database, "snapshots", "rowid", row))
            # Format 2 did not note who had read a card that was thrown out.
            save["decision"]["after_a_throw"] &= game != "after-dark"
            save["decision"]["thrown_read_by"] = None
            _snapshot(save["snapshot"], game, record, is_latest=row == rows[0][0])
            put(database, "snapshots", "rowid", row, save)
        else:
            database.execute("DELETE FROM snapshots WHERE rowid = ?", (row,))
    put(database, "rooms", "code", code, record)


def _record(old: Json, game: str) -> Json:
    people = old["people"]

    def with_kind(device: Json, held: int) -> Json:
        return device | {"kind": ("tv", "phone", "shared")[min(held, 2)], "elsewhere": False}

    def guest_card(guest: Json) -> Json:
        stage = "allowed" if guest["allowed"] else "written"
        return {"card": guest["card"], "writer": guest["writer"], "meant_for": "", "stage": stage}

    if game == "truth-or-dare":
        old["options"]["table_rounds"] = "some"
    kept = {name: value for name, value in old.items() if name not in ("seats", "door_open")}
    return kept | {
        "devices": [
            with_kind(d, sum(person["device"] == d["id"] for person in people)) for d in old["devices"]
        ],
        "people": _with_earlier_limits(_people(old)),
        "knocks": [
            knock | {"device": with_kind(knock["device"], len(knock["names"]))} for knock in old["knocks"]
        ],
        "door_closed": game == "truth-or-dare" and not old["door_open"],
        "code_hidden": False,
        "lost_a_deck": False,
        "lobby_used": 0,
        "set_ups": {},
        "played": [game] if old["deal"] and (old["deal"]["number"] or old["in_lobby"]) else [],
        "thrown": [],
        "guest_cards": list(map(guest_card, old["guest_cards"])),
        "most_cheered": None,
        "awards": [],
        "night_over": False,
        "wrong_guesses": [],
        "struck": [],
        "next_set_up": None,
        "pin_is_news_to": [],
        "asked_again": [],
    }


def _people(old: Json) -> list[Json]:
    """Pawns were seats'. Those who had none of their own get one that is free."""
    colours, shapes, in_teams = _COLOURS.split(), _SHAPES.split(), bool(old["options"].get("teams"))
    pawns = [{"colour": seat["colour"], "shape": seat["pawn"]} for seat in old["seats"]]
    spare = (
        pawn
        for shift in range(12)
        for place, colour in enumerate(colours)
        if (pawn := {"colour": colour, "shape": shapes[(place + shift) % 12]}) not in pawns or in_teams
    )
    return [
        person
        | {
            "benched": False,
            "pawn": next(spare, pawns[0]) if seat is None or in_teams else pawns[seat],
            "team": pawns[seat] if seat is not None and in_teams else None,
            "topics_set_on": person["device"],
            "rung": None,
            "wins": 0 if seat is None else old["seats"][seat]["wins"],
            "points": 0,
        }
        for person in old["people"]
        for seat in [person["seat"]]
    ]


def _with_earlier_limits(people: list[Json]) -> list[Json]:
    """Someone who came back was listed afresh, without their mark or limits."""
    last: dict[str, Json] = {}
    for person in people:
        if was := last.get(person["name"].casefold()):
            person["child"] = person["child"] or was["child"]
            if lost := [topic for topic in was["topics"] if topic not in person["topics"]]:
                person.update(topics=person["topics"] + lost, topics_set_on=None)
        last[person["name"].casefold()] = person
    return people


def _keep_from_the_game_before(record: Json, snapshot: Json, game: str) -> None:
    draws, state = snapshot["draws"], snapshot["state"]
    record["thrown"] = [*reworded(draws["thrown"]), *draws["thrown"]]
    for guest in record["guest_cards"]:
        if card_id(guest["card"]) in draws["guests_dealt"]:
            guest["stage"] = "played"
    if game == "dare":
        rungs = {(p[0], p[2]): deeds[4] for p, deeds in zip(state["people"], state["records"], strict=True)}
        for person in record["people"]:
            person["rung"] = rungs.get((person["name"], person["child"]))


def _snapshot(snapshot: Json, game: str, record: Json, *, is_latest: bool) -> None:
    draws, state = snapshot["draws"], snapshot["state"]
    draws["thrown"] = [*reworded(draws["thrown"]), *draws["thrown"]]
    if game == "dare":
        _dare(state)
        draws["deferred"] = [waiting for waiting in draws["deferred"] if waiting[1] is not None]
    elif game == "truth-or-dare":
        _truth_or_dare(state)
    else:
        _after_dark(state, record)
    state["people"] = []
    if not is_latest and "ballots" in state["phase"]:
        state["phase"] |= {"ballots": {}, "mixed_up": []} if game == "truth-or-dare" else {"ballots": {}}


def _after_dark(state: Json, record: Json) -> None:
    state["starred"] += reworded(state["starred"])
    if state["phase"]["type"] == "preparing":
        state["phase"]["asked_again"] = []
    for player, person in zip(state["players"], record["people"], strict=True):
        has_limits = record["deal"]["number"] or player["step"] not in ("age", "limits")
        player |= {"limits_set_on": person["device"] if has_limits else None, "sealed": ""}


def _places(scores: dict[int, Any]) -> dict[int, int]:
    return {who: 1 + sum(other > score for other in scores.values()) for who, score in scores.items()}


def _dare(state: Json) -> None:
    people, players, phase, gone = state["people"], state["players"], state["phase"], state.pop("gone")
    del state["tasks"]
    first_rung = _FIRST_RUNGS[state["options"]["level"]]
    state["deeds"] = [
        [*counts, rung - (1 if person[2] else first_rung)]
        for person, (*counts, rung) in zip(people, state.pop("records"), strict=True)
    ]
    if phase["type"] == "judging":
        del phase["voters"]
        phase["ballots"] = {voter: int(done) for voter, done in phase["ballots"].items()}
    elif phase["type"] == "over":
        ranked = _places(
            {seat: (seat in phase["winners"], p[1]) for seat, p in enumerate(players) if not p[5]}
        )
        phase["places"] = {n: ranked[p[1]] for n, p in enumerate(people) if p[1] in ranked and n not in gone}
    state["players"] = [[*player[:5], *player[6:]] for player in players]


def _truth_or_dare(state: Json) -> None:
    players, phase = state["players"], state["phase"]
    if phase["type"] == "polling":
        # Only the totals were kept, so they are shared out among those who no longer had to answer.
        voters, waiting, totals = phase.pop("voters"), phase.pop("waiting"), phase.pop("totals")
        choices = [int(choice) for choice, count in totals.items() for _ in range(count)]
        answered = sorted(set(voters) - set(waiting), key=lambda voter: players[voter][3] != "playing")
        phase["ballots"] = dict(zip(answered, choices, strict=False))
        phase |= {"guesses": {}, "mixed_up": list(phase["ballots"])}
    elif phase["type"] == "showing":
        phase["guessed_right"] = []
    elif phase["type"] == "over":
        here = {number: player for number, player in enumerate(players) if player[3] != "left"}
        is_last_lap = state["last_lap"] or state["laps"] + 1 == state["options"]["turns"]
        all_went = all(number in state["been"] for number, player in here.items() if player[3] == "playing")
        phase["places"] = _places({number: player[1] for number, player in here.items()})
        phase["called_off"] = not (is_last_lap and all_went)
    state["players"] = [
        [score, score - 2 * dares, dares, 0, status == "sitting_out"] for _, score, dares, status in players
    ]
    state["options"]["table_rounds"] = "some"
    state |= {"turns": [], "table_rounds": state["rounds"] // 4}
