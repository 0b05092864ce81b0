"""From one game to the next: its set-up, its start, and what a night keeps of it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from daresay.core.chance import Dealer
from daresay.core.group_game import GroupOptions
from daresay.core.history import for_all
from daresay.core.match import begin
from daresay.core.message import say
from daresay.core.rules import AnyRules, Variant
from daresay.rooms import clock, seating, standings
from daresay.rooms.record import Deal, SetUp
from daresay.rooms.state import RoomState, new_decision

LOST_A_DECK = say("A deck that was chosen is no longer available, so it is left out.")


def to_the_lobby(room: RoomState) -> RoomState:
    """After the end of a night, a new one begins."""
    room = _after_the_game(room)
    if not room.record.night_over:
        return room
    people = tuple(replace(person, wins=0, points=0) for person in room.record.people)
    return room.with_record(people=people, most_cheered=None, awards=(), night_over=False)


def _after_the_game(room: RoomState) -> RoomState:
    """With all that outlives it put into the record."""
    rules, match = room.rules, room.match
    if match is None:
        return room
    record = knowing_the_game(room).record
    people = standings.with_result(record.people, match.outcome)
    rungs = rules.party.rungs(match.state) if rules.party else {}
    dealt = match.now.draws.guests_dealt
    record = replace(
        record,
        people=tuple(replace(person, rung=rungs.get(n, person.rung)) for n, person in enumerate(people)),
        lost_a_deck=False,
        in_lobby=True,
        ends_at=record.ends_at if (record.ends_at or 0) > clock.milliseconds() else None,
        thrown=match.now.draws.thrown,
        guest_cards=tuple(
            replace(guest, stage="played") if guest.card.id in dealt else guest
            for guest in record.guest_cards
        ),
        most_cheered=room.most_cheered_tonight,
        awards=room.awards_tonight,
    )
    decision = replace(new_decision(room.decision), most_cheered=None)
    return seating.reseat(RoomState(rules, room.packs, record, None, decision))


def knowing_the_game(room: RoomState) -> RoomState:
    """So that it is not shown how to play again."""
    return room.with_record(played=tuple(dict.fromkeys((*room.record.played, room.choice))))


def choices(games: Mapping[str, AnyRules]) -> dict[str, tuple[AnyRules, Variant | None]]:
    """What a party can play, by name."""
    found: dict[str, tuple[AnyRules, Variant | None]] = {
        n: (rules, None) for n, rules in games.items() if rules.party
    }
    return found | {variant.name: (rules, variant) for rules in games.values() for variant in rules.variants}


def choose_game(
    room: RoomState, rules: AnyRules, variant: Variant | None
) -> tuple[RoomState, tuple[str, ...]]:
    """That game's lobby, as it was last set up but with the party's level and limits; and its decks' ids."""
    room = to_the_lobby(room)
    record = room.record
    set_ups = record.set_ups | {room.choice: SetUp(_as_stored(record.options), room.deck_ids)}
    usual = SetUp(variant.usual | variant.fixed if variant else {}, room.deck_ids)
    last = set_ups.pop((variant or rules).name, usual)
    shared = {name: getattr(record.options, name) for name in GroupOptions.__struct_fields__}
    room = replace(room, rules=rules).with_record(
        options=rules.options(last.options | shared), set_ups=set_ups
    )
    return seating.reseat(room), last.decks


def _as_stored(options: Any) -> dict[str, Any]:
    return {
        name: value for name, value in asdict(options).items() if name not in GroupOptions.__struct_fields__
    }


def set_options(room: RoomState, chosen: dict[str, Any]) -> RoomState:
    changed = room.with_record(options=room.rules.options(chosen, room.record.options))
    return changed if changed.teams == room.teams else seating.split_afresh(changed)


def start(room: RoomState, deal: Deal, dealer: Dealer, after: Any = None) -> RoomState:
    """`after` is the finished state of a game that goes on from it."""
    record = replace(room.record, deal=deal, in_lobby=False)
    match = begin(room.rules, record.roster, record.options, dealer, record.thrown, after)
    room = RoomState(room.rules, dealer.packs, record, match, new_decision(room.decision))
    return room.telling(for_all(LOST_A_DECK)) if record.lost_a_deck else room
