"""People taking, leaving and changing seats."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.history import Line, for_all
from daresay.core.match import Match
from daresay.core.message import say
from daresay.core.people import newcomer
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names
from daresay.rooms.record import Member, Seat
from daresay.rooms.state import RoomState

COLOURS = (
    "red",
    "sky",
    "gold",
    "green",
    "violet",
    "orange",
    "pink",
    "teal",
    "lime",
    "blue",
    "brown",
    "white",
)
PAWNS = ("star", "moon", "bolt", "heart", "crown", "ghost", "cat", "fish", "flower", "rocket", "gem", "leaf")
# Each colour with its own pawn first, and then with each other pawn.
_STYLES = [
    (colour, PAWNS[(place + shift) % len(PAWNS)])
    for shift in range(12)
    for place, colour in enumerate(COLOURS)
]


def _clash(style: tuple[str, str], others: Sequence[Seat]) -> Seat | None:
    """Colours and pawns are each one player's own until there are too few, and then only the pair is."""
    alike = all if len(others) >= len(COLOURS) else any
    return next((seat for seat in others if alike([seat.colour == style[0], seat.pawn == style[1]])), None)


def add_player(room: RoomState, device: int, name: str, *, watching: bool = False) -> RoomState:
    """Someone for whom there is no seat joins the audience, in a game that has one."""
    record = room.record
    (name,) = player_names([name], taken=[person.name for person in record.present])
    if len(record.present) >= room.rules.most_people:
        raise full(room)
    if watching and not room.rules.joining:
        raise Refused("no_audience", say("{game} has no audience. Join as a player.", game=room.rules.title))
    seat = None if watching else _seat_for_a_newcomer(room)
    if room.over:
        room = _settled(room)
    elif match := room.match:
        room = room.after(match.admit(name) if seat == len(record.seats) else match.admit_to(name, seat))
    person = Member(name, device, None, watching, child=False, reads=True, topics=())
    return _sit(room.with_record(people=(*record.people, person)), len(record.people), seat)


def _seat_for_a_newcomer(room: RoomState) -> int | None:
    record = room.record
    taken, teams = record.seats_taken, room.rules.teams(record.options)
    if len(taken) < (teams or room.rules.seats[-1]):
        return len(record.seats)
    sizes = Counter(person.seat for person in record.present)
    return min(taken, key=sizes.__getitem__) if teams else None


def _sit(room: RoomState, person: int, seat: int | None) -> RoomState:
    record = room.record
    if seat == len(record.seats):
        taken = [record.seats[other] for other in record.seats_taken]
        colour, pawn = next(style for style in _STYLES if not _clash(style, taken))
        room = room.with_record(seats=(*record.seats, Seat(colour, pawn, wins=0)))
    return change(room, person, seat=seat)


def remove_player(room: RoomState, name: str) -> RoomState:
    person = called(room, name)
    device = room.record.people[person].device
    if room.match:
        room = _settled(room) if room.over else room.after(room.match.remove(person))
    room = change(room, person, device=None)
    room = room.with_record(knocks=tuple(knock for knock in room.record.knocks if not knock.asks_for(name)))
    return _drop_if_idle(room if room.match else close_up(room), device)


def close_up(room: RoomState) -> RoomState:
    """Between games: forget those who have left, and seat those who are waiting, in the people's order."""
    room = _renumbered(room)
    for number, person in enumerate(room.record.people):
        if person.seat is None and not person.watching:
            room = _sit(room, number, _seat_for_a_newcomer(room))
    return _renumbered(room)


def _renumbered(room: RoomState) -> RoomState:
    record = room.record
    taken = list(dict.fromkeys(person.seat for person in record.present if person.seat is not None))
    people = [replace(p, seat=None if p.seat is None else taken.index(p.seat)) for p in record.present]
    return room.with_record(people=tuple(people), seats=tuple(record.seats[seat] for seat in taken))


def move(room: RoomState, person: int, device: int) -> RoomState:
    """Put someone on another device. The host's powers go with the last person to leave theirs."""
    was = room.record.people[person]
    room = change(room, person, device=device).with_decision(uncovered={}, standing_in=())
    if was.device == room.record.host and not room.record.people_on(room.record.host):
        room = room.with_record(host=device)
    told = say("{name} is back on another device.", name=was.name)
    return _drop_if_idle(room, was.device).telling(Line(told, person, say("You are back on another device.")))


def restyle(room: RoomState, name: str, colour: str, pawn: str) -> RoomState:
    record = room.record
    number = record.people[called(room, name)].seat
    assert number is not None
    own = record.seats[number]
    own = replace(own, colour=colour or own.colour, pawn=pawn or own.pawn)
    if own.colour not in COLOURS or own.pawn not in PAWNS:
        raise Refused("malformed", say("There is no such colour or pawn."))
    others = {record.seats[p.seat]: p.name for p in record.present if p.seat is not None and p.seat != number}
    if rival := _clash((own.colour, own.pawn), list(others)):
        if rival.colour == own.colour and len(others) < len(COLOURS):
            raise Refused("taken", say("{name} has that colour.", name=others[rival]))
        raise Refused("taken", say("{name} has that pawn.", name=others[rival]))
    return room.with_record(seats=(*record.seats[:number], own, *record.seats[number + 1 :]))


def mark(room: RoomState, name: str, *, child: bool | None = None, reads: bool | None = None) -> RoomState:
    """Say whether someone is a child, or whether they read. None leaves it as it is."""
    if room.rules.update is None:
        raise Refused("malformed", say("{game} has no marks for players.", game=room.rules.title))
    number = called(room, name)
    was = room.record.people[number]
    return change(
        room, number, child=was.child if child is None else child, reads=was.reads if reads is None else reads
    )


def rule_out(room: RoomState, name: str, topics: tuple[str, ...], *, added: bool) -> RoomState:
    if not set(topics) <= room.rules.private_topics.keys():
        raise Refused("malformed", say("One of those topics is not in this game’s list."))
    number = called(room, name)
    old = room.record.people[number].topics if added else ()
    return change(room, number, topics=tuple(dict.fromkeys(old + topics)))


def tell_the_game(before: RoomState, room: RoomState) -> RoomState:
    """Pass on to a game under way whatever has changed about its people."""
    if (
        room.record.people is before.record.people
        or not room.match
        or room.over
        or room.record.deal != before.record.deal
    ):
        return room
    was = before.record.roster
    for number, person in enumerate(room.record.roster):
        known = was[number] if number < len(was) else newcomer(person.name, person.seat)
        if person != known and room.record.people[number].device is not None and not room.over:
            assert room.match
            earlier, match = room.match, room.match.update(number, person)
            if earlier is not before.match:  # one change, whose events and news are told together
                match = replace(
                    match, events=[*earlier.events, *match.events], news=[*earlier.news, *match.news]
                )
            room = room.after(match)
    return room


def called(room: RoomState, name: str) -> int:
    person = room.record.person_called(name)
    if person is None:
        raise Refused("no_seat", say("Nobody called {name} has a seat in this room.", name=name))
    return person


def full(room: RoomState) -> Refused:
    return Refused(
        "full",
        say("{game} seats at most {most} players.", game=room.rules.title, most=room.rules.most_people),
    )


def _settled(room: RoomState) -> RoomState:
    # Once the seats of a finished game have changed, an undo would reopen it with the wrong players.
    assert room.match
    if not room.match.past:
        return room
    match = Match(room.rules, room.match.dealer, room.match.now)
    return replace(room, match=match.tell(for_all(say("The players have changed, so that result is final."))))


def change(room: RoomState, person: int, **changes: object) -> RoomState:
    people = list(room.record.people)
    people[person] = replace(people[person], **changes)
    return room.with_record(people=tuple(people))


def _drop_if_idle(room: RoomState, device: int | None) -> RoomState:
    record = room.record
    if device is None or device == record.host or record.people_on(device):
        return room
    return room.with_record(devices=tuple(inside for inside in record.devices if inside.id != device))
