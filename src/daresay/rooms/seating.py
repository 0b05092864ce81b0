"""Who sits where in the present game, on which team, and as which pawn."""

import secrets
from collections import Counter
from random import Random

from msgspec.structs import replace

from daresay.rooms.pawns import check_pawn, free_pawn
from daresay.rooms.record import Member, Pawn
from daresay.rooms.state import RoomState


def seat_for(room: RoomState, person: Member) -> int | None:
    """The one that was kept for them, a new one, or a place on the smallest team."""
    record = room.record
    taken, most = record.seats_taken, room.rules.seats[-1]
    if person.seat is not None:
        return person.seat if person.seat in taken or len(taken) < most else None
    if len(taken) < (room.teams or most):
        return record.seat_count
    sizes = Counter(other.plays_at for other in record.people)
    return min(taken, key=sizes.__getitem__) if room.teams else None


def sit(room: RoomState, number: int) -> RoomState:
    """Seat someone who wants to play, if there is a place. A game that is over takes no newcomer."""
    person = room.record.people[number]
    if room.match is None:
        return reseat(room)
    if not _wants_to_play(room, person) or (room.over and person.seat is None):
        return room
    return _sit(room, number)


def seat_those_waiting(room: RoomState) -> RoomState:
    for number, person in room.record.present.items():
        if person.plays_at is None and _wants_to_play(room, person):
            room = _sit(room, number)
    return room


def reseat(room: RoomState) -> RoomState:
    """Between games: close up the seats, keeping the order of play and the teams."""
    people = room.record.people
    players = [number for number, person in room.record.present.items() if _wants_to_play(room, person)]
    players.sort(key=lambda number: (people[number].seat is None, people[number].seat))
    if room.teams:
        teams = list(dict.fromkeys(filter(None, (people[number].team for number in players))))[: room.teams]
        seats = {n: teams.index(team) for n in players if (team := people[n].team) in teams}
    else:
        seats = {number: seat for seat, number in enumerate(players[: room.rules.seats[-1]])}
    people = tuple(replace(person, seat=seats.get(n), benched=False) for n, person in enumerate(people))
    return seat_those_waiting(room.with_record(people=people))


def split_afresh(room: RoomState) -> RoomState:
    people = tuple(replace(person, seat=None, team=None) for person in room.record.people)
    return reseat(room.with_record(people=people))


def shuffle_teams(room: RoomState) -> RoomState:
    """Into teams of even size, and other than they were if that can be."""
    record, random = room.record, Random(secrets.token_hex())
    players = [number for number, person in record.present.items() if person.seat is not None]
    count = min(room.teams, len(players))
    before = {frozenset(n for n in players if record.people[n].seat == seat) for seat in record.seats_taken}
    for _ in range(20):
        random.shuffle(players)
        if {frozenset(players[seat::count]) for seat in range(count)} != before:
            break
    for place, number in enumerate(players):
        room = _put(room, number, place % count)
    return room


def switch_team(room: RoomState, number: int) -> RoomState:
    return _put(room, number, ((room.record.people[number].seat or 0) + 1) % room.record.seat_count)


def move_up(room: RoomState, number: int) -> RoomState:
    """Someone who had no seat takes that of the last who had one."""
    record = room.record
    seat = record.people[number].seat
    ahead = (record.seat_count if seat is None else seat) - 1
    passed = next(other for other, person in record.present.items() if person.seat == ahead)
    return room.with_person(number, seat=ahead).with_person(passed, seat=seat)


def watch(room: RoomState, number: int, watching: bool) -> RoomState:
    return sit(room.with_person(number, watching=watching), number)


def restyle(room: RoomState, number: int, colour: str, shape: str) -> RoomState:
    """A person's own pawn or, in teams, their team's."""
    record, own = room.record, room.record.people[number]
    was = pawn_of(room, own)
    pawn = Pawn(colour or was.colour, shape or was.shape)
    rivals = [p for p in record.present.values() if p.plays_at not in (None, own.seat)]
    check_pawn(pawn, {pawn_of(room, rival): rival.name for rival in reversed(rivals)})
    if room.teams:
        return room.with_record(
            people=tuple(replace(p, team=pawn) if p.team == was else p for p in record.people)
        )
    room = room.with_person(number, pawn=pawn)
    # The audience's pawns are not on show, so they give way.
    for other in [other for other, person in record.present.items() if person.plays_at is None]:
        taken = [person.pawn for each, person in room.record.present.items() if each != other]
        room = room.with_person(other, pawn=free_pawn(taken, record.people[other].pawn))
    return room


def pawn_of(room: RoomState, person: Member) -> Pawn:
    """The one that they play with."""
    return person.team if room.teams and person.team else person.pawn


def _wants_to_play(room: RoomState, person: Member) -> bool:
    return not (person.watching and room.rules.has_audience)


def _sit(room: RoomState, number: int) -> RoomState:
    seat = seat_for(room, room.record.people[number])
    return room if seat is None else _put(room, number, seat)


def _put(room: RoomState, number: int, seat: int) -> RoomState:
    person = room.record.people[number]
    if not room.teams:
        return room.with_person(number, seat=seat, benched=False)
    teams = {each.seat: each.team for each in room.record.people if each.team and each.seat is not None}
    team = teams.get(seat) or free_pawn(teams.values(), person.pawn)
    return room.with_person(number, seat=seat, benched=False, team=team)
