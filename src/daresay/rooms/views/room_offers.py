"""What a device may do about the room: starting, the door, the seats, and guests' cards."""

from daresay.core.cards import KIND_TITLES, Card
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.labels import Blank, Choice, Group, Label
from daresay.core.message import Message, say, say_count, verbatim
from daresay.rooms import actions, guests, seating
from daresay.rooms.permissions import Presence, keeps_door, may_hand_over
from daresay.rooms.record import Member
from daresay.rooms.state import RoomState
from daresay.rooms.views.lobby_offers import lobby_offers
from daresay.rooms.views.offers import Offer, offer

_OLD_TOPICS = Blank(
    "old",
    say("What you ticked before stays hidden on a shared screen."),
    "one",
    (
        Choice("keep", say("Keep it, and add these"), chosen=True),
        Choice("forget", say("Replace it with these")),
    ),
)
_TIMES = (
    *(
        Choice(str(n), say_count("{count} minute", "{count} minutes", n), n == 30)
        for n in (15, 30, 45, 60, 90)
    ),
    Choice("0", say("All the time in the world")),
)
_SET_TIME = offer(
    actions.SetTime(),
    Label(
        say("How long have you got?"),
        group=Group.OPTIONS,
        blanks=(Blank("minutes", say("You will be asked to call the last round in time."), "one", _TIMES),),
    ),
)


def room_offers(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    offers = []
    keeper = keeps_door(room, presence, device)
    if len(room.record.seats_taken) in room.rules.seats:
        if room.match is None and keeper:
            offers.append(offer(actions.Start(), Label(say("Start the game"), tone="main")))
        elif room.over and (room.record.people_on(device) or keeper):
            offers.append(offer(actions.Rematch(), Label(_again(room), tone="main", group=Group.MAIN)))
    if keeper:
        offers += _door(room, presence, device)
    if room.rules.policy.hosted:
        offers += _seats(room, device) + _hosting(room, presence, device)
        if room.match is None:
            offers += lobby_offers(room, device, keeper=keeper)
    if keeper and room.rules.last_round and not room.over:
        offers.append(_SET_TIME)
    if room.rules.guest_kinds:
        offers += _writing(room, device) + _vetting(room, presence, device)
    if room.rules.policy.scrubbed:
        offers.append(_erasing(room))
    return offers


def _again(room: RoomState) -> Message:
    return (
        say("Same as last time")
        if room.match and room.rules.remembered(room.match.state)
        else say("Play again")
    )


def _door(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    offers = []
    for knock in room.record.knocks:
        names, guest = knock.names, knock.device.id
        if knock.returning and not all(may_hand_over(room, presence, device, name) for name in names):
            continue
        if knock.returning:
            names = tuple(room.name(seating.called(room, name)) for name in names)
            text = say("Move {names} to a new device", names=names)
        else:
            text = (
                say("Let {names} watch", names=names)
                if knock.watching
                else say("Let {names} join", names=names)
            )
        # A lobby cannot go on until its missing player is in; a game under way can.
        aside = room.match is not None or knock.returning
        offers.append(offer(actions.LetIn(guest), Label(text, tone="good", group=Group.ASK), aside=aside))
        offers.append(
            offer(actions.TurnAway(guest), Label(say("Turn {names} away", names=names), group=Group.ASK))
        )
    return offers


def _seats(room: RoomState, device: int) -> list[Offer]:
    offers = []
    alone = len(room.record.people_on(device)) == 1
    for person in room.record.present:
        name, own = person.name, person.device == device
        if not own and device != room.record.host:
            continue
        if own and person.seat is not None:
            text = say("Change your pawn") if alone else say("Change {name}’s pawn", name=name)
            offers.append(offer(actions.Restyle(name), Label(text, group=Group.STYLE, about=name)))
        if room.rules.update and (device == room.record.host or (own and not room.match)):
            text = say("Say what suits you") if own and alone else say("Say what suits {name}", name=name)
            offers.append(offer(actions.Mark(name), Label(text, group=Group.MARK, about=name)))
        if own and room.rules.private_topics:
            offers.append(_ruling_out(room, person, alone=alone))
        if own and alone:
            text, warning = say("Leave the game"), say("Leave this game?")
        else:
            text, warning = say("Remove {name}", name=name), say("Remove {name} from the game?", name=name)
        if own or device == room.record.host:
            offers.append(
                offer(
                    actions.RemovePlayer(name), Label(text, warning=warning, group=Group.REMOVE, about=name)
                )
            )
    return offers


def _hosting(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    if device == room.record.host:
        blank = Blank("name", say("Name of a player on this screen"), "text")
        offers = [offer(actions.AddPlayer(), Label(say("Add a player"), group=Group.ADD, blanks=(blank,)))]
        if room.rules.policy.open_door:
            is_open = room.record.door_open
            label = (
                Label(say("Close the door"), say("newcomers must ask"))
                if is_open
                else Label(say("Open the door"))
            )
            offers.append(offer(actions.SetDoor(not is_open), label))
        return offers
    if not keeps_door(room, presence, device):
        return []
    if presence.host_missing:
        return [offer(actions.TakeHost(), Label(say("The host is away. Take over"), group=Group.ASK))]
    return [offer(actions.TakeHost(), Label(say("Host from this phone"), group=Group.AWAY))]


def _erasing(room: RoomState) -> Offer:
    if room.match is None:
        return offer(actions.Erase(), Label(say("Stop"), say("and erase this room"), group=Group.STOP))
    warning = say("Erase this game for both of you? Its names, penalty and history cannot be brought back.")
    group = Group.MAIN if room.over else Group.USUAL
    return offer(actions.Erase(), Label(say("Erase this game"), warning=warning, group=group))


def _ruling_out(room: RoomState, person: Member, *, alone: bool) -> Offer:
    ticked = person.topics if alone else ()
    choices = tuple(
        Choice(topic, title, topic in ticked) for topic, title in room.rules.private_topics.items()
    )
    question = (
        say("Tick what you would rather not get. Nobody is told, but such a card on show is replaced.")
        if room.match
        else say("Tick anything that you would rather not get. Nobody else is told.")
    )
    topics = Blank("topics", question, "many", choices)
    if alone:
        label = Label(say("Rule out topics"), group=Group.MINOR, blanks=(topics,))
    else:
        label = Label(say("Rule out topics for {name}", name=person.name), blanks=(_OLD_TOPICS, topics))
    return offer(actions.RuleOut(person.name), label)


def _writing(room: RoomState, device: int) -> list[Offer]:
    names, kinds = [room.name(person) for person in room.record.people_on(device)], room.rules.guest_kinds
    if not names:
        return []
    blanks = []
    if names[1:]:
        writers = tuple(Choice(name, verbatim(name), name == names[0]) for name in names)
        blanks.append(Blank("writer", say("Who is writing? It will not come up for you."), "one", writers))
    if kinds[1:]:
        choices = tuple(Choice(kind, KIND_TITLES[kind], kind == kinds[0]) for kind in kinds)
        blanks.append(Blank("kind", say("Which kind?"), "one", choices))
    question = say("Your card. The host reads it first, and nobody is told who wrote it.")
    blanks.append(Blank("text", question, "text", longest=guests.LONGEST_CARD))
    written = 0 if names[1:] else sum(guest.writer == names[0] for guest in room.record.guest_cards)
    text = say("Write another card") if written else say("Write a card") if kinds[1:] else say("Write a dare")
    group = Group.USUAL if names[1:] and room.match else Group.MINOR
    return [offer(actions.WriteCard(kinds[0]), Label(text, group=group, blanks=tuple(blanks)))]


def _vetting(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    cards, offers = room.record.guest_cards, []
    new = next((guest.card for guest in cards if not guest.allowed), None) if cards else None
    if new and device == guests.vetter(room):
        offers += _verdicts(room, new)
    if room.over and (kept := sum(guest.allowed for guest in cards)) and keeps_door(room, presence, device):
        text = say_count(
            "Keep the guests’ {count} card as a deck", "Keep the guests’ {count} cards as a deck", kept
        )
        blank = Blank("name", say("Name of the deck"), "text", longest=60)
        offers.append(offer(actions.KeepCards(), Label(text, group=Group.MINOR, blanks=(blank,))))
    return offers


def _verdicts(room: RoomState, card: Card) -> list[Offer]:
    words = say("A guest wrote this. {kind}: “{text}”", kind=KIND_TITLES[card.kind], text=card.text)
    labels: dict[actions.Verdict, Label] = {
        "allow": Label(say("Allow it"), tone="good", group=Group.ASK, note=words)
    }
    if card.level != CHILDRENS_LEVEL and any(person.child for person in room.record.present):
        labels["children"] = Label(say("Allow it for children too"), tone="good", group=Group.ASK)
    labels["veto"] = Label(say("Veto it"), group=Group.ASK)
    return [offer(actions.VetCard(card.id, verdict), label) for verdict, label in labels.items()]
