"""From the end of one evening to the start of the next, in a room with no host and no lobby between them."""

from msgspec.structs import asdict, replace

from daresay.core.history import for_all
from daresay.core.message import Message, say
from daresay.core.rules import GameOptions
from daresay.library.lending import Lending
from daresay.rooms import party
from daresay.rooms.record import NextSetUp
from daresay.rooms.state import RoomState, new_decision


def next_options(room: RoomState) -> GameOptions:
    """A finished evening keeps its own options and decks, since an undo can still go back into it."""
    rules, record = room.rules, room.record
    options: GameOptions = record.options
    if record.next_set_up:
        options = rules.options(record.next_set_up.options)
    elif room.match and rules.evenings:
        options = rules.evenings.options_in(room.match.state)
    return options


def next_decks(room: RoomState) -> tuple[str, ...]:
    return room.record.next_set_up.decks if room.record.next_set_up else room.deck_ids


def next_lobby(room: RoomState) -> RoomState:
    """With the next evening's options. Its decks are still to be lent."""
    return party.to_the_lobby(room).with_record(options=next_options(room), next_set_up=None, asked_again=())


def plan(room: RoomState, lobby: RoomState, lending: Lending) -> RoomState:
    """Set the next evening up as `lobby` is. A tap that asked for it as it was no longer counts."""
    was, now, options = room.deck_ids, lobby.deck_ids, lobby.record.options
    names = lending.names(room.rules, (*was, *now), options.language)
    added = tuple(name for id, name in names.items() if id in now and id not in was)
    set_up = NextSetUp(asdict(options), now, added, tuple(names.get(id) for id in was if id not in now))
    room = room.with_record(next_set_up=set_up, asked_again=())
    room = replace(room, decision=new_decision(room.decision))
    return room.telling(for_all(say("The options for next time were changed.")))


def changes(room: RoomState) -> tuple[Message, ...]:
    """How the next evening is to differ from the one that has ended."""
    set_up, evenings = room.record.next_set_up, room.rules.evenings
    if not (set_up and evenings and room.match):
        return ()
    decks = [say("With the deck “{name}”", name=name) for name in set_up.added]
    decks += [
        say("Without the deck “{name}”", name=name)
        if name
        else say("Without a deck that is no longer available")
        for name in set_up.dropped
    ]
    return tuple(evenings.changes(evenings.options_in(room.match.state), next_options(room), decks))


def ask(room: RoomState, device: int, *, wanted: bool) -> RoomState:
    asked, own = set(room.record.asked_again), set(room.record.people_on(device))
    return room.with_record(asked_again=tuple(sorted(asked | own if wanted else asked - own)))


def all_have_asked(room: RoomState) -> bool:
    return room.record.present.keys() <= set(room.record.asked_again)
