"""Cards that guests write. The host vets each, and nobody is told who wrote it."""

from msgspec.structs import replace

from daresay.core.cards import Kind, typed_card
from daresay.core.chance import GuestCard
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.text_input import typed
from daresay.rooms import people
from daresay.rooms.actions import Verdict
from daresay.rooms.state import RoomState

LONGEST_CARD = 240
_MOST_CARDS = 300
_MOST_UNVETTED = 10


def write(room: RoomState, device: int, kind: Kind, text: str, writer: str) -> RoomState:
    own, cards = room.record.people_on(device), room.record.guest_cards
    person = room.called(writer) if writer else own[0]
    if not room.rules.party or kind not in room.rules.party.guest_kinds or person not in own:
        raise Refused("malformed", say("That is not a card that you can write here."))
    level = room.rules.selection(room.record.options).levels[-1]
    new = GuestCard(
        typed_card(kind, typed(text, say("A card"), LONGEST_CARD), level, room.record.options.language),
        person,
        "written",
    )
    if len(cards) >= _MOST_CARDS:
        raise Refused("too_many", say("This room already has {most} guests’ cards.", most=_MOST_CARDS))
    if sum(each.stage == "written" and each.writer == person for each in cards) >= _MOST_UNVETTED:
        raise Refused(
            "too_many", say("The host has yet to read your last {most} cards.", most=_MOST_UNVETTED)
        )
    if any(each.card.id == new.card.id for each in cards):
        return room
    # In the order of their ids, so that the list does not tell who wrote when.
    return room.with_record(guest_cards=tuple(sorted((*cards, new), key=lambda each: each.card.id)))


def vet(room: RoomState, id: str, verdict: Verdict, topics: tuple[str, ...]) -> RoomState:
    people.check_topics(topics)

    def allowed(guest: GuestCard) -> GuestCard:
        level = CHILDRENS_LEVEL if verdict == "children" else guest.card.level
        return replace(guest, card=replace(guest.card, level=level, tags=topics), stage="allowed")

    cards = tuple(
        allowed(each) if each.card.id == id else each
        for each in room.record.guest_cards
        if verdict != "veto" or each.card.id != id
    )
    match = room.match and replace(room.match, dealer=room.match.dealer.with_guests(cards))
    return replace(room.with_record(guest_cards=cards), match=match)
