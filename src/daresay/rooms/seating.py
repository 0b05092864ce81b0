"""People coming, going and changing devices."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.match import Match
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names
from daresay.rooms.scene import Scene
from daresay.rooms.table import COLOURS, PAWNS, Device, Knock, Seat

_MOST_KNOCKS = 12


def arrive(scene: Scene, token_digest: str, names: Sequence[str], *, returning: bool) -> Scene:
    """A new device comes in, or knocks where somebody must agree first. With no names it is a TV."""
    table = scene.table
    device = Device(table.next_device, token_digest)
    scene = scene.with_table(next_device=device.id + 1)
    if len(names) > scene.rules.seats[-1]:
        raise _full(scene)
    knock = Knock(device, player_names(names), returning)
    if scene.rules.private:
        # Whatever the name, a stranger gets the same answer: the door must not say who is inside.
        if len(names) != 1 or not (returning or len(table.seats) < scene.rules.seats[-1]):
            raise Refused("private", "This is a private room, and it has no place for anyone else.")
        knock = replace(knock, returning=returning or table.seat_called(names[0]) is not None)
    elif returning and names:
        for name in knock.names:
            _seat(scene, name)  # refuses a name that has none
    else:
        seated = _enter(scene, knock)  # refuses now what the host could not agree to later
        if scene.match is None or not names:
            return seated
    return scene.with_table(knocks=(*table.knocks, knock)[-_MOST_KNOCKS:])


def let_in(scene: Scene, device: int) -> Scene:
    knock = next(knock for knock in scene.table.knocks if knock.device.id == device)
    scene = _enter(turn_away(scene, device), knock)
    if scene.rules.private:
        scene = scene.with_table(knocks=())
    return scene


def turn_away(scene: Scene, device: int) -> Scene:
    return scene.with_table(knocks=tuple(knock for knock in scene.table.knocks if knock.device.id != device))


def _enter(scene: Scene, knock: Knock) -> Scene:
    scene = scene.with_table(devices=(*scene.table.devices, knock.device))
    for name in knock.names:
        scene = (_move_seat if knock.returning else add_player)(scene, knock.device.id, name)
    return scene


def add_player(scene: Scene, device: int, name: str) -> Scene:
    present = scene.table.present
    (name,) = player_names([name], taken=[seat.name for seat in present])
    if len(present) == scene.rules.seats[-1]:
        raise _full(scene)
    colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in present))
    pawn = next(pawn for pawn in PAWNS if all(seat.pawn != pawn for seat in present))
    if scene.match:
        scene = _settled(scene) if scene.over else scene.after(scene.match.admit(name))
    return scene.with_table(seats=(*scene.table.seats, Seat(name, device, colour, pawn, wins=0)))


def _settled(scene: Scene) -> Scene:
    # Once the seats of a finished game have changed, an undo would reopen it with the wrong players.
    assert scene.match
    return replace(scene, match=Match(scene.rules, scene.match.dealer, scene.match.now))


def _full(scene: Scene) -> Refused:
    return Refused("full", f"{scene.rules.title} seats at most {scene.rules.seats[-1]} players.")


def _move_seat(scene: Scene, device: int, name: str) -> Scene:
    seat = _seat(scene, name)
    old = scene.table.seats[seat].device
    scene = _change(scene, seat, device=device).with_decision(uncovered={})
    if old == scene.table.host and not scene.table.seats_of(old):
        scene = scene.with_table(host=device)
    return _drop_if_idle(scene, old).telling(f"{scene.name(seat)} is back on another device.")


def remove_player(scene: Scene, name: str) -> Scene:
    seat = _seat(scene, name)
    seats = scene.table.seats
    if scene.match is None:
        scene = scene.with_table(seats=seats[:seat] + seats[seat + 1 :])
    else:
        scene = _settled(scene) if scene.over else scene.after(scene.match.remove(seat))
        scene = _change(scene, seat, device=None)
    return _drop_if_idle(scene, seats[seat].device)


def restyle(scene: Scene, name: str, colour: str, pawn: str) -> Scene:
    number = _seat(scene, name)
    own = scene.table.seats[number]
    colour, pawn = colour or own.colour, pawn or own.pawn
    if colour not in COLOURS or pawn not in PAWNS:
        raise Refused("malformed", "There is no such colour or pawn.")
    for other in scene.table.present:
        if other is not own and (other.colour == colour or other.pawn == pawn):
            raise Refused("taken", f"{other.name} has that {'colour' if other.colour == colour else 'pawn'}.")
    return _change(scene, number, colour=colour, pawn=pawn)


def _seat(scene: Scene, name: str) -> int:
    seat = scene.table.seat_called(name)
    if seat is None:
        raise Refused("no_seat", f"Nobody called {name} has a seat in this room.")
    return seat


def _change(scene: Scene, number: int, **changes: object) -> Scene:
    seats = list(scene.table.seats)
    seats[number] = replace(seats[number], **changes)
    return scene.with_table(seats=tuple(seats))


def _drop_if_idle(scene: Scene, device: int | None) -> Scene:
    table = scene.table
    if device is None or device == table.host or table.seats_of(device):
        return scene
    return scene.with_table(devices=tuple(inside for inside in table.devices if inside.id != device))
