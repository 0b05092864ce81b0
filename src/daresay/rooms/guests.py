"""Cards that guests write. The host vets each, and nobody is told who wrote it."""

from typing import Any

from msgspec.structs import replace

from daresay.core.cards import Kind, typed_card
from daresay.core.chance import GuestCard
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.text_input import LONGEST_NAME, alike, same_name, typed
from daresay.rooms import people
from daresay.rooms.actions import Verdict
from daresay.rooms.permissions import Presence
from daresay.rooms.record import RoomRecord
from daresay.rooms.state import RoomState

LONGEST_CARD = 240
SENT_IN_KINDS: tuple[Kind, ...] = ("truth", "dare", "most_likely")
_MOST_CARDS = 300
_MOST_UNVETTED = 10


def write(room: RoomState, device: int, kind: Kind, text: str, writer: str, meant_for: str) -> RoomState:
    """From a device in the room."""
    own = room.record.people_on(device)
    person = room.called(writer) if writer else own[0]
    if not room.rules.party or kind not in room.rules.party.guest_kinds or person not in own:
        raise _not_here()
    name = room.name(person)
    unread = [each for each in room.record.guest_cards if each.stage == "written" and each.writer == name]
    if len(unread) >= _MOST_UNVETTED:
        raise Refused("too_many", say("Your last {most} cards have yet to be checked.", most=_MOST_UNVETTED))
    return _add(room, kind, text, name, meant_for and room.name(room.called(meant_for)))


def send_in(room: RoomState, kind: Kind, text: str, writer: str, meant_for: str) -> RoomState:
    """By the link, which takes no seat. It never says whether a name is known here."""
    if not room.rules.party or kind not in SENT_IN_KINDS:
        raise _not_here()
    writer, meant_for = (
        typed(n, say("A name"), LONGEST_NAME) if n.strip() else "" for n in (writer, meant_for)
    )
    return _add(room, kind, text, writer, meant_for)


def _not_here() -> Refused:
    return Refused("malformed", say("That is not a card that you can write here."))


def _add(room: RoomState, kind: Kind, text: str, writer: str, meant_for: str) -> RoomState:
    options, cards = room.record.options, room.record.guest_cards
    level = room.rules.selection(options).levels[-1]
    text = typed(" ".join(text.splitlines()), say("A card"), LONGEST_CARD)
    card = typed_card(kind, text, level, options.language)
    if meant_for and same_name(meant_for, writer):
        raise Refused("malformed", say("A card never comes to its writer. Choose someone else."))
    if len(cards) >= _MOST_CARDS:
        raise Refused("too_many", say("This room already has {most} guests’ cards.", most=_MOST_CARDS))
    if any(each.card.id == card.id for each in cards):
        return room
    # In the order of their ids, so that the list does not tell who wrote when.
    cards = (*cards, GuestCard(card, writer, meant_for, "written"))
    return room.with_record(guest_cards=tuple(sorted(cards, key=lambda each: each.card.id)))


def may_be_for(record: RoomRecord[Any], guest: GuestCard) -> list[int]:
    """The people whose names are anything like the one that its writer typed."""
    if not guest.meant_for:
        return []
    exactly = record.person_called(guest.meant_for)
    if exactly is not None:
        return [exactly]
    return [number for number, person in record.present.items() if alike(person.name, guest.meant_for)]


def reader_of(record: RoomRecord[Any], presence: Presence, guest: GuestCard) -> int | None:
    """The one device that is shown a card before it is dealt. Never that of the person whom it is for."""
    theirs = [record.people[person].device for person in may_be_for(record, guest)]
    return next((device for device in presence.vetters if device not in theirs), None)


def why_one_waits(record: RoomRecord[Any], presence: Presence, writer: str | None = None) -> Message | None:
    """If a card has nobody to read it: any card, or one of this `writer`'s."""
    waiting = [
        guest
        for guest in record.guest_cards
        if guest.stage == "written" and (writer is None or same_name(guest.writer, writer))
        if reader_of(record, presence, guest) is None
    ]
    if not waiting:
        return None
    if presence.vetters:
        why = say(
            "A card for {names:or} is waiting for another adult at the host’s place to allow it, on a phone.",
            names=tuple(record.people[person].name for person in may_be_for(record, waiting[0])),
        )
    else:
        why = say("A guest’s card is waiting for someone at the host’s place to allow it, on a phone.")
    return say("{why} Cards waiting: {number}.", why=why, number=len(waiting)) if waiting[1:] else why


def vet(room: RoomState, id: str, verdict: Verdict, topics: tuple[str, ...], whom: str | None) -> RoomState:
    """`whom` is the person that it is for, if the host has picked one."""
    people.check_topics(topics)
    guest = _find(room, id)
    if verdict == "veto":
        return _put(room, guest, None)
    if whom and whom != guest.meant_for:
        whom = room.name(room.called(whom))
    card = replace(
        guest.card, tags=topics, level=CHILDRENS_LEVEL if verdict == "children" else guest.card.level
    )
    return _put(
        room, guest, GuestCard(card, guest.writer, guest.meant_for if whom is None else whom, "allowed")
    )


def withdraw(room: RoomState, presence: Presence, device: int, id: str) -> RoomState:
    guest = _find(room, id)
    if reader_of(room.record, presence, guest) != device:
        raise _gone()
    room = _put(room, guest, None)
    return room.after(room.match.without(guest.card)) if room.match else room


def _find(room: RoomState, id: str) -> GuestCard:
    for guest in room.record.guest_cards:
        if guest.card.id == id:
            return guest
    raise _gone()


def _gone() -> Refused:
    return Refused("malformed", say("That is not one of the guests’ cards."))


def _put(room: RoomState, old: GuestCard, new: GuestCard | None) -> RoomState:
    cards = tuple(filter(None, (new if each is old else each for each in room.record.guest_cards)))
    match = room.match and replace(room.match, dealer=room.match.dealer.with_guests(cards))
    return replace(room.with_record(guest_cards=cards), match=match)
