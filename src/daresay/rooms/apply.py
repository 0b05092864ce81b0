"""From an accepted offer to the room's next state. Each of the room's own actions has its one home here."""

import asyncio

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.history import Line, for_all
from daresay.core.message import Message, say
from daresay.core.people import HOST, Actor
from daresay.core.refusal import Refused
from daresay.rooms import actions, clock, door, evenings, guests, lock, party, people, seating
from daresay.rooms.permissions import Presence, is_host, may_unmark_a_child, played_from
from daresay.rooms.state import RoomState, new_decision
from daresay.rooms.store import RoomStore

# With more cards than this, a draw that few of them suit could be felt at other tables.
_MOST_CARDS_ON_THE_LOOP = 5000


def play(room: RoomState, presence: Presence, device: int | None, actor: Actor, action: Action) -> RoomState:
    """One of the game's own actions."""
    assert room.match
    if action.for_all_seats and actor is not HOST and device is not None:
        others = [person for person in played_from(room, presence, device) if person != actor]
        return room.after(room.match.act_together([actor, *others], action))
    return room.after(room.match.act(actor, action))


async def perform(
    room: RoomState, store: RoomStore, presence: Presence, device: int, actor: Actor | None, action: Action
) -> RoomState | None:
    """`actor` is None for the room's own actions. After an erase there is no next state."""
    if actor is not None and room.packs.size > _MOST_CARDS_ON_THE_LOOP:
        return await asyncio.to_thread(play, room, presence, device, actor, action)
    if actor is not None:
        return play(room, presence, device, actor, action)
    decision = room.decision
    match action:
        # From game to game
        case actions.Start():
            return await _start(await store.with_decks(room, room.deck_ids), store)
        case actions.Rematch() if room.rules.evenings:
            room = evenings.ask(room, device, wanted=True)
            return await _next_evening(room, store) if evenings.all_have_asked(room) else room
        case actions.NotYet():
            return evenings.ask(room, device, wanted=False)
        case actions.Rematch():
            return await store.with_decks(party.to_the_lobby(room), room.deck_ids)
        case actions.ChooseGame(name):
            return await store.with_decks(*party.choose_game(room, *party.choices(store.games)[name]))
        case actions.SetOptions() if room.match:
            lobby = await store.with_decks(evenings.next_lobby(room), evenings.next_decks(room))
            return evenings.plan(room, await _set_options(lobby, store, device, action), store.lending)
        case actions.SetOptions():
            return await _set_options(room, store, device, action)
        case actions.SetTime(minutes) if int(minutes):
            return room.with_record(ends_at=clock.milliseconds() + int(minutes) * 60_000)
        case actions.SetTime() | actions.PlayOn():
            return room.with_record(ends_at=None)
        case actions.EndNight():
            return replace(room.with_record(night_over=True), decision=new_decision(decision))
        case actions.Erase():
            return None

        # Seats and teams
        case actions.SetTeams(count):
            return party.set_options(room, {"teams": count})
        case actions.ShuffleTeams():
            return seating.shuffle_teams(room)
        case actions.SwitchTeam(name):
            return seating.switch_team(room, room.called(name))
        case actions.MoveUp(name):
            return seating.move_up(room, room.called(name))
        case actions.Watch(name, watching):
            return seating.watch(room, room.called(name), watching)
        case actions.Restyle(name, colour, pawn):
            return seating.restyle(room, room.called(name), colour, pawn)

        # People
        case actions.AddPlayer(name):
            return people.join(room, device, name)
        case actions.RemovePlayer(name):
            return people.leave(room, room.called(name))
        case actions.Rename(name, to):
            return people.rename(room, room.called(name), to)
        case actions.Mark(name, child, reads):
            unmarks = child is False and room.record.people[room.called(name)].child
            if unmarks and not may_unmark_a_child(room, presence, device):
                raise Refused("not_yours", say("Only the host can take off a child’s mark."))
            return people.mark(room, room.called(name), child=child, reads=reads)
        case actions.RuleOut(name, topics, old):
            return people.rule_out(room, room.called(name), topics, added=old == "keep")

        # Devices and the door
        case actions.LetIn(guest):
            return door.let_in(room, guest, presence.online)
        case actions.TurnAway(guest):
            return door.turn_away(room, guest)
        case actions.SetPin(pin):
            return await lock.replace_pin(room, device, pin, presence.online)
        case actions.NotePin():
            return room.with_record(pin_is_news_to=())
        case actions.SetDoor(open):
            return room.with_record(door_closed=not open)
        case actions.HideCode(hidden):
            return room.with_record(code_hidden=hidden)
        case actions.RemoveTv(tv):
            return people.remove_tv(room, tv)
        case actions.TakeHost():
            told = say("{names} took over as host.", names=_names_on(room, device))
            line = _about(room, device, told, say("You took over as host."))
            return room.with_record(host=device).with_decision(standing_in=(), uncovered={}).telling(line)

        # The decision of the moment
        case actions.Uncover(person):
            return room.with_decision(uncovered={**decision.uncovered, device: person})
        case actions.Cover():
            return room.with_decision(
                uncovered={at: who for at, who in decision.uncovered.items() if at != device}
            )
        case actions.StandIn(absent):
            told = say("The host is playing for {name}.", name=room.name(absent))
            line = Line(told, absent, say("The host is playing for you."))
            return room.with_decision(standing_in=(*decision.standing_in, absent)).telling(line)
        case actions.AskUndo():
            return room.with_decision(undo_asked_by=room.record.people_on(device)[0])
        case actions.DeclineUndo():
            return room.with_decision(undo_asked_by=None)
        case actions.Undo():
            return _undo(room, _took_back(room, presence, device))

        # Cards
        case actions.WriteCard(kind, text, writer, whom):
            return guests.write(room, device, kind, text, writer, whom)
        case actions.VetCard(card, verdict, topics, whom):
            return guests.vet(room, card, verdict, topics, whom)
        case actions.WithdrawCard(card):
            return guests.withdraw(room, presence, device, card)
        case actions.KeepCards(name):
            return await store.keep_guest_cards(room, device, name)
        case actions.StrikeOut(nth):
            return await store.strike(room, nth)
    raise AssertionError(action)


async def _start(room: RoomState, store: RoomStore, after: object = None) -> RoomState:
    return await asyncio.to_thread(party.start, room, *store.new_deal(room), after)


async def _next_evening(room: RoomState, store: RoomStore) -> RoomState:
    assert room.match
    lobby = await store.with_decks(evenings.next_lobby(room), evenings.next_decks(room))
    return await _start(lobby, store, after=room.match.state)


async def _set_options(
    lobby: RoomState, store: RoomStore, device: int, chosen: actions.SetOptions
) -> RoomState:
    lobby = party.set_options(lobby, chosen.options or {})
    if chosen.decks is None:
        return await store.with_decks(lobby, lobby.deck_ids, strictly=True)
    return await store.with_chosen_decks(lobby, device, chosen.decks)


def _undo(room: RoomState, line: Line) -> RoomState:
    if room.record.night_over:
        return replace(room.with_record(night_over=False), decision=new_decision(room.decision))
    if room.over:  # those who came after the end are in the game again
        room = (
            seating.seat_those_waiting(room).with_its_people().with_record(next_set_up=None, asked_again=())
        )
    room = party.knowing_the_game(room)  # even if this goes back to the first move
    assert room.match
    return replace(room, match=room.match.undo(line), decision=new_decision(room.decision))


def _took_back(room: RoomState, presence: Presence, device: int) -> Line:
    if room.rules.policy.undo_by_agreement:
        return for_all(say("You both took back a move."))
    names = _names_on(room, device)
    if is_host(room, presence, device) and room.record.kind_of(device) != "phone":
        return for_all(say("The host took back a move."))
    return _about(room, device, say("{names} took back a move.", names=names), say("You took back a move."))


def _about(room: RoomState, device: int, told: Message, to_them: Message) -> Line:
    own = room.record.people_on(device)
    return Line(told, own[0], to_them) if len(own) == 1 else for_all(told)


def _names_on(room: RoomState, device: int) -> tuple[str, ...]:
    return tuple(map(room.name, room.record.people_on(device)))
