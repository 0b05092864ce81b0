"""People coming, going and saying what suits them. The room's record is the only place that knows."""

from msgspec.structs import replace

from daresay.core.history import Line
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names, same_name
from daresay.core.topics import PRIVATE
from daresay.rooms import seating
from daresay.rooms.pawns import free_pawn
from daresay.rooms.record import Member, Pawn
from daresay.rooms.state import RoomState

_MOST_EVER = 200


def join(room: RoomState, device: int, name: str, *, watching: bool = False) -> RoomState:
    """Someone who has been here before is the same person."""
    record, present = room.record, room.record.present.values()
    (name,) = player_names([name], taken=[person.name for person in present])
    if len(present) >= room.rules.most_people:
        raise full(room)
    number, taken = record.ever_called(name), [person.pawn for person in present]
    if number is None:
        if (number := len(record.people)) >= _MOST_EVER:
            raise Refused("full", say("This room has had {most} people. Make a new one.", most=_MOST_EVER))
        room = room.with_record(people=(*record.people, _newcomer(name, free_pawn(taken), device)))
    was = room.record.people[number]
    room = room.with_person(
        number,
        device=device,
        watching=watching,
        benched=was.seat is not None,
        pawn=free_pawn(taken, was.pawn),
    )
    if record.kind_of(device) == "phone" and record.people_on(device):
        room = _as_shared(room, device)
    line = Line(say("{name} joined the game.", name=was.name), number, say("You joined the game."))
    room = seating.sit(room, number)
    return (room if record.ever_called(name) is None else come_back(room, number)).telling(line)


def come_back(room: RoomState, number: int) -> RoomState:
    """Someone who has asked for their place again wants to play, so they do not go on sitting out."""
    if room.match is None or room.record.people[number].watching:
        return room
    seated = room.with_its_people()
    assert seated.match
    action = next((action for action in seated.match.actions(number) if action.comes_back), None)
    if action is None:
        return room
    match = seated.match.act(number, action)
    return seated.after(replace(match, now=replace(match.now, by=None)))  # they made no move to take back


def _newcomer(name: str, pawn: Pawn, device: int) -> Member:
    return Member(
        name=name,
        device=None,
        seat=None,
        benched=False,
        watching=False,
        pawn=pawn,
        team=None,
        child=False,
        reads=True,
        topics=(),
        topics_set_on=device,
        rung=None,
        wins=0,
        points=0,
    )


def leave(room: RoomState, number: int) -> RoomState:
    was = room.record.people[number]
    knocks = tuple(knock for knock in room.record.knocks if not knock.asks_for(was.name))
    room = room.with_person(number, device=None).with_record(knocks=knocks)
    room = room.telling(Line(say("{name} left the game.", name=was.name), number, say("You left the game.")))
    # The host's shared screen can still add players. Any other is offered the way in again.
    if was.device != room.record.host or room.record.kind_of(room.record.host) != "shared":
        room = _drop_if_empty(room, was.device)
    return room if room.match else seating.reseat(room)


def move(room: RoomState, number: int, device: int) -> RoomState:
    """Put someone on a new device, which stands in for their old one once nobody is left on that."""
    was = room.record.people[number]
    room = room.with_person(number, device=device).with_decision(uncovered={}, standing_in=())
    record = room.record
    if was.device is not None and not record.people_on(was.device) and record.kind_of(was.device) != "tv":
        room = _succeed(room, was.device, device)
    told = say("{name} is back on another device.", name=was.name)
    return room.telling(Line(told, number, say("You are back on another device.")))


def _succeed(room: RoomState, old: int, new: int) -> RoomState:
    record = room.record
    if old == record.host and record.is_elsewhere(new):  # the host's tools stay at home
        return _as_shared(room, old)
    by_id = {each.id: each for each in record.devices}
    order = dict.fromkeys(new if id == old else id for id in by_id)
    host = new if old == record.host else record.host
    return room.with_record(devices=tuple(by_id[id] for id in order), host=host)


def _as_shared(room: RoomState, device: int) -> RoomState:
    devices = (replace(each, kind="shared") if each.id == device else each for each in room.record.devices)
    return room.with_record(devices=tuple(devices))


def remove_tv(room: RoomState, tv: int) -> RoomState:
    for number in room.record.people_on(tv):
        room = leave(room, number)
    return _drop(room, tv)


def rename(room: RoomState, number: int, to: str) -> RoomState:
    record, name = room.record, room.name(number)
    (to,) = player_names([to], taken=[person.name for n, person in record.present.items() if n != number])
    if record.ever_called(to) not in (None, number):
        why = say("{name} was here earlier. If that is you, leave and join under that name.", name=to)
        raise Refused("name_taken", why)
    knocks = tuple(knock for knock in record.knocks if not knock.asks_for(name))

    def renamed(called: str) -> str:
        return to if same_name(called, name) else called

    cards = tuple(
        replace(c, writer=renamed(c.writer), meant_for=renamed(c.meant_for)) for c in record.guest_cards
    )
    return room.with_person(number, name=to).with_record(knocks=knocks, guest_cards=cards)


def mark(room: RoomState, number: int, *, child: bool | None = None, reads: bool | None = None) -> RoomState:
    """Say whether someone is a child, or whether they read. None leaves it as it is."""
    if room.rules.party is None:
        raise Refused("malformed", say("{game} has no marks for players.", game=room.rules.title))
    if child not in (None, room.record.people[number].child):
        room = room.with_person(number, child=child, rung=None)
    return room if reads is None else room.with_person(number, reads=reads)


def rule_out(room: RoomState, number: int, topics: tuple[str, ...], *, added: bool) -> RoomState:
    check_topics(topics)
    person = room.record.people[number]
    if added:
        return room.with_person(number, topics=tuple(dict.fromkeys(person.topics + topics)))
    return room.with_person(number, topics=tuple(dict.fromkeys(topics)), topics_set_on=person.device)


def check_topics(topics: tuple[str, ...]) -> None:
    if not set(topics) <= PRIVATE.keys():
        raise Refused("malformed", say("One of those topics is not in this game’s list."))


def full(room: RoomState) -> Refused:
    return Refused(
        "full",
        say("{game} seats at most {most} players.", game=room.rules.title, most=room.rules.most_people),
    )


def _drop_if_empty(room: RoomState, device: int | None) -> RoomState:
    if device is None or room.record.people_on(device) or room.record.kind_of(device) == "tv":
        return room
    return _drop(room, device)


def _drop(room: RoomState, device: int) -> RoomState:
    return room.with_record(devices=tuple(inside for inside in room.record.devices if inside.id != device))
