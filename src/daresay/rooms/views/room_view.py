"""What every device is told alike about the room: who is there, and how the night stands."""

from contextlib import suppress

from msgspec import Raw, Struct

from daresay.core.cards import KIND_NAMES
from daresay.core.message import Message, say, say_count
from daresay.core.people import team_name
from daresay.core.refusal import Refused
from daresay.rooms import party, seating, standings
from daresay.rooms.permissions import Presence
from daresay.rooms.record import Member
from daresay.rooms.sharing import SharingView
from daresay.rooms.state import RoomState
from daresay.rooms.views.offers import Button


class PersonView(Struct, omit_defaults=True):
    name: str
    here: bool
    host: bool
    child: bool
    reads: bool
    elsewhere: bool = False


class SeatView(Struct, omit_defaults=True):
    name: str | Message
    colour: str
    pawn: str
    wins: int
    here: bool
    left: bool
    host: bool
    child: bool
    reads: bool
    members: list[PersonView] | None = None  # of a team
    elsewhere: bool = False


class Standing(Struct):
    name: str
    points: int
    colour: str
    pawn: str


class RoomView(Struct, omit_defaults=True):
    code: str  # empty for a device elsewhere
    game: str
    discreet: bool
    locks: bool
    has_pin: bool
    options: object | None  # for the host to change, in the lobby
    summary: list[Message]
    seats: list[SeatView] | Raw
    mine: list[int]
    speaker: bool  # whether this device makes the noise: one at home does, and each one elsewhere
    tools: list[Button]
    you: str | None = None  # on a person's own phone, their name
    tv: bool = False  # whether one is connected, where this device can see it
    is_tv: bool = False
    audience: list[PersonView] | None = None
    ends_at: int | None = None
    variant: str | None = None  # such as all-play
    code_hidden: bool = False
    standings: list[Standing] | Raw | None = None
    champions: tuple[str, ...] | None = None  # once the night has ended
    sharing: SharingView | None = None  # for the host and TVs
    card_waits: Message | None = None  # why nobody can allow a guest's card, for the host and its writer


def room_view(room: RoomState, presence: Presence, *, tv: bool) -> RoomView:
    record, policy = room.record, room.rules.policy
    people = standings.with_result(record.people, room.outcome)
    audience = [_person(room, presence, p) for p in record.present.values() if p.plays_at is None]
    view = RoomView(
        code=record.code,
        game=room.rules.name,
        discreet=policy.discreet,
        locks=policy.locks,
        has_pin=record.pin is not None,
        options=record.options if policy.hosted and not room.match else None,
        summary=_summary(room),
        seats=[_seat(room, presence, seat, people) for seat in range(record.seat_count)],
        mine=[],
        speaker=False,
        tools=[],
        tv=tv,
        audience=audience or None,
        ends_at=record.ends_at,
        variant=None if room.choice == room.rules.name else room.choice,
        code_hidden=record.code_hidden,
    )
    if room.rules.party:
        ranked = standings.best_first(people)
        view.standings = [
            Standing(each.name, each.points, each.pawn.colour, each.pawn.shape) for each in ranked
        ]
        view.champions = standings.champions(people) if record.night_over else None
    return view


def _person(room: RoomState, presence: Presence, person: Member) -> PersonView:
    host = room.rules.policy.hosted and person.device == presence.host
    here, elsewhere = person.device in presence.online, room.record.is_elsewhere(person.device)
    return PersonView(person.name, here, host, person.child, person.reads, elsewhere)


def _seat(room: RoomState, presence: Presence, seat: int, scored: tuple[Member, ...]) -> SeatView:
    members = room.record.at(seat)
    people = [_person(room, presence, person) for person in members if person.plays_at == seat]
    pawn = seating.pawn_of(room, members[0])
    return SeatView(
        name=team_name(members[0].name) if room.teams else members[0].name,
        colour=pawn.colour,
        pawn=pawn.shape,
        wins=min(person.wins for person in scored if person.seat == seat),
        here=any(person.here for person in people),
        left=not people,
        host=any(person.host for person in people),
        child=any(person.child for person in people),
        reads=any(person.reads for person in people),
        members=people if room.teams else None,
        elsewhere=any(person.elsewhere for person in people),
    )


def _summary(room: RoomState) -> list[Message]:
    record = room.record
    summary = room.rules.wording.describe(record.options)
    if room.teams and (teams := len(record.seats_taken)) > 1:
        summary.append(say_count("{count} team", "{count} teams", teams))
    if room.match:
        return summary
    selection = room.rules.selection(record.options)
    if room.packs.own_are_too_bold(selection):
        summary.append(say("Your own cards are all bolder than this level"))
    with suppress(Refused):  # Start says what is lacking
        if borrowed := room.packs.borrowed(selection):
            summary.append(say("Built-in {kinds}", kinds=tuple(KIND_NAMES[kind] for kind in borrowed)))
    if left_out := room.packs.left_out(selection):
        summary.append(say("No {kinds:or}", kinds=tuple(KIND_NAMES[kind] for kind in left_out)))
    if room.rules.party:
        waiting = room.rules.party.lobby_notes(record.options, record.roster)
        summary += [why for kind, why in waiting.items() if kind not in left_out]
    notes = (room.packs.mismatch(record.options.language), party.LOST_A_DECK if record.lost_a_deck else None)
    return [*summary, *filter(None, notes)]
