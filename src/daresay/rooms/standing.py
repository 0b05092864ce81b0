"""A device's place in the room: who else is there, and what it may do about the seats and the door."""

from collections.abc import Collection

import msgspec
from msgspec import Raw, Struct

from daresay.core.actions import Blank, Label
from daresay.core.words import listed
from daresay.rooms import verbs
from daresay.rooms.offers import Offer, offer
from daresay.rooms.scene import Scene


class SeatView(Struct):
    name: str
    colour: str
    pawn: str
    wins: int
    here: bool
    left: bool
    host: bool


class RoomView(Struct):
    code: str
    game: str
    private: bool
    options: object | None  # in the lobby of a game that is not private
    summary: list[str]
    seats: list[SeatView]
    mine: tuple[int, ...]
    speaker: bool  # whether this is the one device that makes the noise
    tools: list[Raw]


class Standing(Struct):
    """It changes far less often than the game does, so a room keeps it from move to move."""

    seats: tuple[int, ...]
    offers: list[Offer]
    actions: list[Raw]
    room: Raw


def standing(scene: Scene, device: int, online: Collection[int], *, host_missing: bool) -> Standing:
    table, rules = scene.table, scene.rules
    outcome = scene.match.outcome if scene.match else None
    winner = outcome.winner if outcome else None
    offers = _offers(scene, device, online, host_missing=host_missing)
    room = RoomView(
        code=table.code,
        game=rules.name,
        private=rules.private,
        options=None if scene.match or rules.private else table.options,
        summary=rules.describe(table.options),
        seats=[
            SeatView(
                name=seat.name,
                colour=seat.colour,
                pawn=seat.pawn,
                wins=seat.wins + (number == winner),
                here=seat.device in online,
                left=seat.device is None,
                host=seat.device == table.host and not rules.private,
            )
            for number, seat in enumerate(table.seats)
        ],
        mine=table.seats_of(device),
        speaker=device == _speaker(scene, online),
        tools=[each.button for each in offers if each.aside],
    )
    return Standing(
        room.mine, offers, [each.button for each in offers if not each.aside], Raw(msgspec.json.encode(room))
    )


def _speaker(scene: Scene, online: Collection[int]) -> int | None:
    table = scene.table
    awake = [device.id for device in table.devices if device.id in online]
    return min(awake, key=lambda device: (bool(table.seats_of(device)), device != table.host), default=None)


def _offers(scene: Scene, device: int, online: Collection[int], *, host_missing: bool) -> list[Offer]:
    table, rules = scene.table, scene.rules
    own = table.seats_of(device)
    offers = []
    keeps_door = scene.keeps_door(device)
    if len(table.present) in rules.seats:
        if scene.match is None and keeps_door:
            offers.append(offer(verbs.Start(), Label("Start the game", tone="main")))
        elif scene.over and (own or keeps_door):
            offers.append(offer(verbs.Rematch(), Label("Play again", tone="main", group="main")))
    if keeps_door:
        offers += _door(scene, device, online)
    if rules.private:
        return [*offers, _erasing(scene)]
    for number, seat in enumerate(table.seats):
        if number in own:
            offers.append(
                offer(
                    verbs.Restyle(seat.name),
                    Label(f"Change {seat.name}’s pawn", group="style", about=seat.name),
                )
            )
        if number in own or (seat.device is not None and device == table.host):
            label = Label(
                f"Remove {seat.name}",
                warning=f"Remove {seat.name} from the game?",
                group="remove",
                about=seat.name,
            )
            offers.append(offer(verbs.RemovePlayer(seat.name), label))
    if device == table.host:
        blank = Blank("name", "Name of a player on this screen", "text")
        offers.append(offer(verbs.AddPlayer(), Label("Add a player", group="add", blanks=(blank,))))
        if scene.match is None:
            offers.append(offer(verbs.SetOptions(), Label("Change the options", group="options")))
    elif host_missing and own:
        offers.append(offer(verbs.TakeHost(), Label("The host is away. Take over", group="ask")))
    elif keeps_door:
        offers.append(offer(verbs.TakeHost(), Label("Host from this phone", group="away")))
    return offers


def _door(scene: Scene, device: int, online: Collection[int]) -> list[Offer]:
    offers = []
    for knock in scene.table.knocks:
        names = listed(knock.names)
        if knock.returning and not all(_may_hand_over(scene, name, device, online) for name in knock.names):
            continue
        text = f"Move {names} to a new device" if knock.returning else f"Let {names} join"
        # A lobby cannot go on until its missing player is in; a game under way can.
        aside = scene.match is not None or knock.returning
        offers.append(offer(verbs.LetIn(knock.device.id), Label(text, tone="good", group="ask"), aside=aside))
        offers.append(offer(verbs.TurnAway(knock.device.id), Label(f"Turn {names} away", group="ask")))
    return offers


def _may_hand_over(scene: Scene, name: str, device: int, online: Collection[int]) -> bool:
    seat = scene.table.seat_called(name)
    if seat is None:
        return False
    # In a private room, nobody gives away the seat of a partner who is there to answer for it.
    holder = scene.table.seats[seat].device
    return not scene.rules.private or holder == device or holder not in online


def _erasing(scene: Scene) -> Offer:
    if scene.match is None:
        return offer(verbs.Erase(), Label("Stop", "and erase this room", group="stop"))
    warning = "Erase this game for both of you? Its names, penalty and history cannot be brought back."
    return offer(verbs.Erase(), Label("Erase this game", warning=warning, group="main" if scene.over else ""))
