"""What a device may do about the room: the next game, the door, and its screens."""

from collections.abc import Mapping

from daresay.core.labels import Blank, Choice, Group, Label
from daresay.core.message import say, say_count
from daresay.core.rules import AnyRules
from daresay.rooms import actions, door, evenings, party
from daresay.rooms.permissions import Presence, is_a_childs, is_host, keeps_door, may_hand_over
from daresay.rooms.state import RoomState
from daresay.rooms.views.card_offers import card_offers
from daresay.rooms.views.offers import Offer, offer
from daresay.rooms.views.people_offers import people_offers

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
        group=Group.TIME,
        blanks=(Blank("minutes", say("You will be asked to call the last round in time."), "one", _TIMES),),
    ),
)
_SET_PIN = offer(
    actions.SetPin(),
    Label(
        say("Set a new PIN"),
        blanks=(Blank("pin", say("PIN, 4 to 8 digits"), "text", longest=8),),
        note=say("It replaces the old one for you both, so tell your partner what it is."),
    ),
)
_NOTE_PIN = offer(
    actions.NotePin(),
    Label(say("OK"), group=Group.ASK, note=say("Your partner has set a new PIN. Ask them for it.")),
)
_NEW_NIGHT = say("Start a new night? Everyone’s points go back to 0.")


def room_offers(
    room: RoomState, presence: Presence, device: int, games: Mapping[str, AnyRules]
) -> list[Offer]:
    keeper, host = keeps_door(room, presence, device), is_host(room, presence, device)
    offers = _starting(room, device, keeper=keeper, host=host)
    if host and room.rules.party and (room.match is None or room.over):
        offers += _next_game(room, games)
    if keeper:
        offers += _door(room, presence, device)
    if room.rules.policy.hosted:
        offers += people_offers(room, device, host=host)
    if host:
        offers += _hosting(room, device)
    if room.rules.policy.hosted and presence.maker_missing and _could_host(room, device):
        offers.append(offer(actions.TakeHost(), Label(say("The host is away. Take over"))))
    if room.rules.party:
        offers += card_offers(room, presence, device, host=host)
    if room.record.pin and room.match:
        offers.append(_SET_PIN)
    if set(room.record.pin_is_news_to) & set(room.record.people_on(device)):
        offers.append(_NOTE_PIN)
    if room.rules.policy.scrubbed:
        offers.append(_erasing(room))
    return offers


def _starting(room: RoomState, device: int, *, keeper: bool, host: bool) -> list[Offer]:
    record = room.record
    if record.night_over:
        label = Label(say("Play again"), warning=_NEW_NIGHT, group=Group.NEXT, picture=room.choice)
        return [offer(actions.Rematch(), label)] if host else []
    if room.match is None:
        is_ready = keeper and len(record.seats_taken) in room.rules.seats
        return [offer(actions.Start(), Label(say("Start the game"), tone="main"))] if is_ready else []
    if not room.over or not (keeper or record.people_on(device)):
        return []
    if room.rules.party and not host:  # the host's next tap is awaited, so this must not invite one
        return [offer(actions.Rematch(), Label(say("Play again")))]
    if room.rules.party:
        return [offer(actions.Rematch(), Label(say("Play again"), group=Group.NEXT, picture=room.choice))]
    if room.rules.evenings:
        return _next_evening(room, device, remembered=room.rules.evenings.remembered(room.match.state))
    return [offer(actions.Rematch(), Label(say("Play again"), tone="main", group=Group.MAIN))]


def _next_evening(room: RoomState, device: int, *, remembered: bool) -> list[Offer]:
    record = room.record
    change = Label(say("Change the options for next time"), group=Group.NEXT_OPTIONS)
    options = offer(actions.SetOptions(), change)
    others = tuple(map(room.name, (n for n in record.present if n not in record.asked_again)))
    if set(record.people_on(device)) <= set(record.asked_again):
        label = Label(say("Not yet"), say("waiting for {names}", names=others), group=Group.MAIN)
        return [offer(actions.NotYet(), label), options]
    stake = say("{name} is ready", name=room.name(record.asked_again[0])) if record.asked_again else None
    if changes := evenings.changes(room):  # whoever presses this must see what the other has chosen
        stake = say("what changes: {changes}", changes=changes)
    text = say("Same as last time") if remembered and not changes else say("Play again")
    return [offer(actions.Rematch(), Label(text, stake, "main", group=Group.MAIN)), options]


def _next_game(room: RoomState, games: Mapping[str, AnyRules]) -> list[Offer]:
    warning = _NEW_NIGHT if room.record.night_over else None
    offers = []
    has_phones = any(device.kind != "shared" for device in room.record.devices)
    for name, (rules, variant) in party.choices(games).items():
        suits_the_screens = has_phones or not variant or name == room.choice
        if suits_the_screens and len(room.record.present) <= rules.most_people:
            # At the end of a game, "Play again" stands for choosing it again.
            group = (
                Group.NEXT if (room.over or room.record.night_over) and name != room.choice else Group.GAMES
            )
            label = Label((variant or rules).title, warning=warning, group=group, picture=name)
            offers.append(offer(actions.ChooseGame(name), label))
    if room.record.night_over:
        offers.append(offer(actions.Undo(), Label(say("Undo the last move"), group=Group.UNDO)))
    elif room.over or any(person.points for person in room.record.people):
        group = Group.NEXT if room.over else Group.USUAL
        offers.append(offer(actions.EndNight(), Label(say("End the night"), group=group)))
    return offers


def _door(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    offers = []
    for knock in room.record.knocks:
        names, guest = knock.names, knock.device.id
        if knock.device.elsewhere and not is_host(room, presence, device):
            continue
        if knock.returning and not all(may_hand_over(room, presence, device, name) for name in names):
            continue
        if knock.returning:
            names = door.moving(room, knock, presence.online)
            text = say("Move {names} to a new device", names=names)
        elif knock.watching:
            text = say("Let {names} watch", names=names)
        else:
            text = say("Let {names} join", names=names)
        # A lobby cannot go on until its missing player is in; a game under way can.
        aside = room.match is not None or knock.returning
        whence = say("from elsewhere") if knock.device.elsewhere else None
        offers.append(offer(actions.LetIn(guest), Label(text, whence, "good", group=Group.ASK), aside=aside))
        offers.append(
            offer(actions.TurnAway(guest), Label(say("Turn {names} away", names=names), group=Group.ASK))
        )
    return offers


def _hosting(room: RoomState, device: int) -> list[Offer]:
    record = room.record
    blank = Blank("name", say("Name of a player on this screen"), "text")
    offers = [offer(actions.AddPlayer(), Label(say("Add a player"), group=Group.ADD, blanks=(blank,)))]
    if room.match is None:
        offers.append(offer(actions.SetOptions(), Label(say("Change the options"), group=Group.OPTIONS)))
    if room.rules.party and not room.over:
        offers.append(_SET_TIME)
    if record.door_closed:
        offers.append(offer(actions.SetDoor(open=True), Label(say("Open the door"))))
    elif room.rules.policy.open_door:
        label = Label(say("Close the door"), say("newcomers must ask"), group=Group.RARE)
        offers.append(offer(actions.SetDoor(open=False), label))
    if record.code_hidden:
        offers.append(offer(actions.HideCode(hidden=False), Label(say("Show the room’s code"))))
    elif any(each.kind != "shared" for each in record.devices):
        label = Label(say("Hide the room’s code"), group=Group.RARE)
        offers.append(offer(actions.HideCode(hidden=True), label))
    tvs = [each.id for each in record.devices if each.kind == "tv"]
    for number, tv in enumerate(tvs, 1):
        text = say("Remove TV {number}", number=number) if tvs[1:] else say("Remove the TV")
        warning = say("Take this TV out of the room? Anyone who plays from it leaves too.")
        if tv != device:
            offers.append(offer(actions.RemoveTv(tv), Label(text, warning=warning, group=Group.RARE)))
    return offers


def _could_host(room: RoomState, device: int) -> bool:
    record = room.record
    return not (record.kind_of(device) == "tv" or record.is_elsewhere(device) or is_a_childs(record, device))


def _erasing(room: RoomState) -> Offer:
    if room.match is None:
        return offer(actions.Erase(), Label(say("Stop"), say("and erase this room"), group=Group.STOP))
    warning = say("Erase this game for both of you? Its names, penalty and history cannot be brought back.")
    return offer(actions.Erase(), Label(say("Erase this game"), warning=warning))
