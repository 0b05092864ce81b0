"""From an accepted offer to the next scene."""

import secrets

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.match import begin
from daresay.core.words import listed
from daresay.rooms import seating, verbs
from daresay.rooms.archive import Archive
from daresay.rooms.scene import Scene, new_decision
from daresay.rooms.table import Deal


def step(scene: Scene, device: int, seat: int | None, action: Action, archive: Archive) -> Scene:
    if seat is not None:
        return scene.play(device, seat, action)
    match action:
        case verbs.Start() | verbs.Rematch():
            return start(scene, archive)
        case verbs.SetOptions(chosen):
            scene = scene.with_table(options=scene.rules.options(chosen or {}, scene.table.options))
            archive.packs(scene.rules, scene.table)  # refuses options that leave out a kind of card
            return scene
        case verbs.Uncover(covered):
            return scene.with_decision(uncovered={**scene.decision.uncovered, device: covered})
        case verbs.Cover():
            return scene.with_decision(
                uncovered={at: s for at, s in scene.decision.uncovered.items() if at != device}
            )
        case verbs.AskUndo():
            return scene.with_decision(undo_asked_by=scene.table.seats_of(device)[0])
        case verbs.DeclineUndo():
            return scene.with_decision(undo_asked_by=None)
        case verbs.Undo() if scene.match:
            who = "You both" if scene.rules.private else _who(scene, device)
            return replace(
                scene,
                match=scene.match.undo(f"{who} took back a move."),
                decision=new_decision(scene.decision),
            )
        case verbs.StandIn(absent):
            scene = scene.with_decision(standing_in=(*scene.decision.standing_in, absent))
            return scene.telling(f"The host is playing for {scene.name(absent)}.")
        case verbs.LetIn(guest):
            return seating.let_in(scene, guest)
        case verbs.TurnAway(guest):
            return seating.turn_away(scene, guest)
        case verbs.AddPlayer(name):
            return seating.add_player(scene, device, name)
        case verbs.RemovePlayer(name):
            return seating.remove_player(scene, name)
        case verbs.Restyle(name, colour, pawn):
            return seating.restyle(scene, name, colour, pawn)
        case verbs.TakeHost():
            line = f"{_who(scene, device)} took over as host."
            return scene.with_table(host=device).with_decision(standing_in=(), uncovered={}).telling(line)
    raise AssertionError(action)


def start(scene: Scene, archive: Archive) -> Scene:
    """A new game for those who are present. After a rematch, wins add up and thrown cards stay out."""
    table = scene.table
    outcome = scene.match.outcome if scene.match else None
    seats = tuple(
        replace(seat, wins=seat.wins + (outcome is not None and outcome.winner == number))
        for number, seat in enumerate(table.seats)
        if seat.device is not None
    )
    if scene.match:
        table = replace(table, options=scene.rules.options_in(scene.match.state))
    table = replace(table, seats=seats, deal=Deal(secrets.token_hex(16), archive.seen(scene.rules, table)))
    thrown = scene.match.now.place.thrown if scene.match else ()
    dealer = archive.dealer(scene.rules, table)
    match = begin(scene.rules, [seat.name for seat in seats], table.options, dealer, thrown)
    return Scene(scene.rules, table, match, new_decision(scene.decision))


def _who(scene: Scene, device: int) -> str:
    names = [scene.name(seat) for seat in scene.table.seats_of(device)]
    return "The host" if device == scene.table.host and len(names) != 1 else listed(names)
