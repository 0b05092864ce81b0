"""From an accepted offer to the room's next state."""

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.chance import Dealer
from daresay.core.history import Line, for_all
from daresay.core.match import begin
from daresay.core.message import Message, say
from daresay.core.people import HOST, Actor
from daresay.rooms import actions, clock, door, guests, lobby, seating
from daresay.rooms.permissions import Presence, played_from
from daresay.rooms.record import Deal
from daresay.rooms.state import RoomState, new_decision


def apply(room: RoomState, presence: Presence, device: int, actor: Actor | None, action: Action) -> RoomState:
    """`actor` is None for the room's own actions."""
    if actor is None:
        return _room_action(room, device, action)
    assert room.match
    if action.for_all_seats and actor is not HOST:
        others = [person for person in played_from(room, presence, device) if person != actor]
        return room.after(room.match.act_together([actor, *others], action))
    return room.after(room.match.act(actor, action))


def _room_action(room: RoomState, device: int, action: Action) -> RoomState:
    decision = room.decision
    match action:
        case actions.SetOptions(chosen):
            return lobby.set_options(room, chosen or {})
        case actions.SetTeams(count):
            return lobby.set_options(room, {"teams": count})
        case actions.Rename(name, to):
            return lobby.rename(room, name, to)
        case actions.MoveUp(name):
            return lobby.move_up(room, name)
        case actions.SwitchTeam(name):
            return lobby.switch_team(room, name)
        case actions.Watch(name, watching):
            return lobby.watch(room, name, watching)
        case actions.SetTime(minutes) if int(minutes):
            return room.with_record(ends_at=clock.milliseconds() + int(minutes) * 60_000)
        case actions.SetTime() | actions.PlayOn():
            return room.with_record(ends_at=None)
        case actions.Uncover(person):
            return room.with_decision(uncovered={**decision.uncovered, device: person})
        case actions.Cover():
            return room.with_decision(
                uncovered={at: who for at, who in decision.uncovered.items() if at != device}
            )
        case actions.AskUndo():
            return room.with_decision(undo_asked_by=room.record.people_on(device)[0])
        case actions.DeclineUndo():
            return room.with_decision(undo_asked_by=None)
        case actions.Undo() if room.match:
            return replace(
                room, match=room.match.undo(_took_back(room, device)), decision=new_decision(decision)
            )
        case actions.StandIn(absent):
            told = say("The host is playing for {name}.", name=room.name(absent))
            line = Line(told, absent, say("The host is playing for you."))
            return room.with_decision(standing_in=(*decision.standing_in, absent)).telling(line)
        case actions.LetIn(guest):
            return door.let_in(room, guest)
        case actions.TurnAway(guest):
            return door.turn_away(room, guest)
        case actions.AddPlayer(name):
            return seating.add_player(room, device, name)
        case actions.RemovePlayer(name):
            return seating.remove_player(room, name)
        case actions.Restyle(name, colour, pawn):
            return seating.restyle(room, name, colour, pawn)
        case actions.Mark(name, child, reads):
            return seating.mark(room, name, child=child, reads=reads)
        case actions.RuleOut(name, topics, old):
            return seating.rule_out(room, name, topics, added=old == "keep")
        case actions.WriteCard(kind, text, writer):
            return guests.write(room, device, kind, text, writer)
        case actions.VetCard(card, verdict):
            return guests.vet(room, card, verdict)
        case actions.SetDoor(open):
            return room.with_record(door_open=open)
        case actions.TakeHost():
            told = say("{names} took over as host.", names=_names_on(room, device))
            line = _about(room, device, told, say("You took over as host."))
            return room.with_record(host=device).with_decision(standing_in=(), uncovered={}).telling(line)
    raise AssertionError(action)


def back_to_the_lobby(room: RoomState) -> RoomState:
    """After a game, with those who are still present. Wins add up."""
    assert room.match
    seats = tuple(replace(seat, wins=wins) for seat, wins in zip(room.record.seats, room.wins, strict=True))
    options = room.rules.options_in(room.match.state)
    ends_at = room.record.ends_at if (room.record.ends_at or 0) > clock.milliseconds() else None
    record = replace(room.record, seats=seats, options=options, in_lobby=True, ends_at=ends_at)
    decision = replace(new_decision(room.decision), most_cheered=None)
    return seating.close_up(RoomState(room.rules, room.packs, record, None, decision, finished=room.match))


def start(room: RoomState, deal: Deal, dealer: Dealer) -> RoomState:
    room = back_to_the_lobby(room) if room.match else room
    record = replace(room.record, deal=deal, in_lobby=False)
    match = begin(room.rules, record.roster, record.options, dealer, after=room.finished)
    return RoomState(room.rules, dealer.packs, record, match, new_decision(room.decision))


def _took_back(room: RoomState, device: int) -> Line:
    if room.rules.policy.undo_by_agreement:
        return for_all(say("You both took back a move."))
    names = _names_on(room, device)
    if device == room.record.host and len(names) != 1:
        return for_all(say("The host took back a move."))
    return _about(room, device, say("{names} took back a move.", names=names), say("You took back a move."))


def _about(room: RoomState, device: int, told: Message, to_them: Message) -> Line:
    own = room.record.people_on(device)
    return Line(told, own[0], to_them) if len(own) == 1 else for_all(told)


def _names_on(room: RoomState, device: int) -> tuple[str, ...]:
    return tuple(map(room.name, room.record.people_on(device)))
