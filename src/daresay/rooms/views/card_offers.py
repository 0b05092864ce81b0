"""What a device may do about guests' cards. A TV does nothing, since everyone would read them."""

from daresay.core.cards import KIND_TITLES, Kind
from daresay.core.chance import GuestCard
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.labels import Blank, Choice, Group, Label
from daresay.core.message import Message, say, verbatim
from daresay.core.topics import PRIVATE, topics_of
from daresay.rooms import actions, guests
from daresay.rooms.permissions import Presence
from daresay.rooms.state import RoomState
from daresay.rooms.views.offers import Offer, offer


def card_offers(room: RoomState, presence: Presence, device: int, *, host: bool) -> list[Offer]:
    assert room.rules.party
    record, offers = room.record, []
    if presence.readers and record.people_on(device) and record.kind_of(device) != "tv":
        offers.append(_writing(room, presence, device, room.rules.party.guest_kinds))
    if device in presence.vetters:
        offers += _vetting(
            room, [g for g in record.guest_cards if guests.reader_of(record, presence, g) == device]
        )
        if host:
            offers += _dropping(room, presence)
    if room.over and host and (kept := len(room.guests_cards_to_keep)):
        text = say("Keep the guest’s card as a deck")
        if kept > 1:
            text = say("Keep the guests’ {count} cards as a deck", count=kept)
        blank = Blank("name", say("Name of the deck"), "text", longest=60)
        offers.append(offer(actions.KeepCards(), Label(text, group=Group.IDLE, blanks=(blank,))))
    return offers


def _writing(room: RoomState, presence: Presence, device: int, kinds: tuple[Kind, ...]) -> Offer:
    own, blanks = room.record.people_on(device), []
    if own[1:]:
        writers = tuple(Choice(room.name(each), verbatim(room.name(each)), each == own[0]) for each in own)
        blanks.append(Blank("writer", say("Who is writing? It will not come up for you."), "one", writers))
    if kinds[1:]:
        choices = tuple(Choice(kind, KIND_TITLES[kind], kind == kinds[0]) for kind in kinds)
        blanks.append(Blank("kind", say("Which kind?"), "one", choices))
    others = [person for n, person in room.record.present.items() if own[1:] or n not in own]
    # Nobody reads a card that is for them, so the only reader's would wait for ever.
    barred = tuple(person.name for person in others if presence.readers == (person.device,))
    if names := [person.name for person in others if person.name not in barred]:
        blanks.append(_whom(say("Who is it for?"), names, chosen=""))
    note = None
    if barred and room.record.devices[1:]:
        note = say(
            "It cannot be for {names:or} until another adult at the host’s place has a phone to allow it on.",
            names=barred,
        )
    question = say("Your card. It is checked first, and nobody is told who wrote it.")
    blanks.append(Blank("text", question, "text", longest=guests.LONGEST_CARD))
    is_a_phone = room.record.kind_of(device) == "phone"
    written = [g.stage for g in room.record.guest_cards if is_a_phone and g.writer == room.name(own[0])]
    if not note and (unread := written.count("written")):
        note = say("Your cards not yet checked: {number}.", number=unread)
    text = say("Write another card") if written else say("Write a card") if kinds[1:] else say("Write a dare")
    group = Group.USUAL if room.match and not is_a_phone else Group.IDLE
    return offer(actions.WriteCard(kinds[0]), Label(text, group=group, blanks=tuple(blanks), note=note))


def _whom(question: Message, names: list[str], chosen: str) -> Blank:
    choices = [Choice(name, verbatim(name), name == chosen) for name in names]
    if chosen and chosen not in names:
        choices.append(Choice(chosen, say("Nobody here: keep it until “{name}” joins", name=chosen), True))
    return Blank("whom", question, "one", (Choice("", say("Anyone"), not chosen), *choices))


def _vetting(room: RoomState, cards: list[GuestCard]) -> list[Offer]:
    new = [guest for guest in cards if guest.stage == "written"]
    offers = _verdicts(room, new[0], len(new)) if new else []
    if allowed := [guest.card for guest in cards if guest.stage != "written"]:
        choices = tuple(Choice(card.id, verbatim(card.text), card is allowed[0]) for card in allowed)
        blank = Blank("card", say("Which card? It will not be dealt."), "one", choices)
        label = Label(say("Withdraw a guest’s card"), group=Group.RARE, blanks=(blank,))
        offers.append(offer(actions.WithdrawCard(), label))
    return offers


def _dropping(room: RoomState, presence: Presence) -> list[Offer]:
    """A card that nobody can read, because it is for the host."""
    for guest in room.record.guest_cards:
        if guest.stage == "written" and guests.reader_of(room.record, presence, guest) is None:
            warning = say("Nobody has read it, and it cannot be brought back.")
            label = Label(say("Drop the waiting card"), group=Group.RARE, warning=warning)
            return [offer(actions.VetCard(guest.card.id, "veto"), label)]
    return []


def _verdicts(room: RoomState, guest: GuestCard, waiting: int) -> list[Offer]:
    card, whom, record = guest.card, guest.meant_for, room.record
    if whom:
        words = say(
            "A guest wrote this for {name}. {kind}: “{text}”",
            name=whom,
            kind=KIND_TITLES[card.kind],
            text=card.text,
        )
    else:
        words = say("A guest wrote this. {kind}: “{text}”", kind=KIND_TITLES[card.kind], text=card.text)
    if waiting > 1:
        words = say("{why} Cards waiting: {number}.", why=words, number=waiting)
    choices = tuple(Choice(topic, title, topic in topics_of(card)) for topic, title in PRIVATE.items())
    question = say("Tick what it touches on, so that it skips anyone who has ruled that out.")
    blanks: tuple[Blank, ...] = (Blank("topics", question, "many", choices),)
    if whom:
        # Someone who has yet to come gets it if they join under the name that was typed.
        likely = next((room.name(person) for person in guests.may_be_for(record, guest)), whom)
        names = [person.name for person in record.present.values()]
        blanks = (_whom(say("Who is “{name}”?", name=whom), names, likely), *blanks)
    labels: dict[actions.Verdict, Label] = {
        "allow": Label(say("Allow it"), tone="good", group=Group.ASK, note=words, blanks=blanks)
    }
    if card.level != CHILDRENS_LEVEL and any(person.child for person in room.record.present.values()):
        text = say("Allow it for children too")
        labels["children"] = Label(text, tone="good", group=Group.ASK, note=words, blanks=blanks)
    labels["veto"] = Label(say("Veto it"), group=Group.ASK)
    return [offer(actions.VetCard(card.id, verdict), label) for verdict, label in labels.items()]
