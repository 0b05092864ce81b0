"""What each device may do now. A tap is accepted only if it is on this list."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from daresay.core.actions import Action, Blank, Label, action_id
from daresay.core.rules import HOST
from daresay.core.words import listed
from daresay.rooms import verbs
from daresay.rooms.scene import Scene


class Button(Struct, omit_defaults=True, gc=False):
    """An offer as a device gets it. `label` is whole; it ends with `stake`, if there is one."""

    id: str
    label: str
    stake: str = ""
    tone: str = ""
    warning: str = ""
    group: str = ""
    about: str = ""
    blanks: tuple[Blank, ...] = ()


class Offer(Struct, gc=False):
    action: Action
    seats: tuple[int, ...]
    aside: bool
    button: Button


def _offer(action: Action, label: Label, seats: tuple[int, ...] = (), *, aside: bool | None = None) -> Offer:
    id = f"{action_id(action)}@{seats[0]}" if action.personal else action_id(action)
    text = f"{label.text}: {label.stake}" if label.stake else label.text
    button = Button(id, text, label.stake, label.tone, label.warning, label.group, label.about, label.blanks)
    return Offer(action, seats, action.aside if aside is None else aside, button)


@lru_cache
def _fixed(verb: verbs.Verb, text: str, group: str = "") -> Offer:
    return _offer(verb, Label(text, group=group))


class Hand(Struct, gc=False):
    """A device's part in the decision of the moment."""

    offers: list[Offer]
    acting: int | None  # the seat that its prompt speaks to
    secret: object | None


class Play:
    """The legal actions of one scene, worked out once for all of its devices."""

    def __init__(self, scene: Scene) -> None:
        assert scene.match
        self._scene, self._match = scene, scene.match
        rules, state = scene.rules, scene.match.state
        self._legal = [
            () if seat.device is None or scene.over else rules.actions(state, number)
            for number, seat in enumerate(scene.table.seats)
        ]
        self.awaited = [seat for seat, legal in enumerate(self._legal) if legal and not legal[0].aside]

    def hand(self, device: int, own: tuple[int, ...]) -> Hand:
        scene, rules, state = self._scene, self._scene.rules, self._match.state
        is_host = device == scene.table.host and not rules.private
        seats = own + scene.decision.standing_in if is_host else own
        # One player's own phone needs no cover. Any other shows a secret only on a deliberate press.
        open_seat = own[0] if len(own) == len(seats) == 1 else scene.decision.uncovered.get(device)
        offers: dict[str, Offer] = {}
        acting = secret = None
        for seat in seats:
            legal = self._legal[seat]
            if not legal:
                continue
            if seat == open_seat:
                secret = rules.secret(state, seat)
            elif (hidden := rules.secret(state, seat)) is not None:
                # Seats that share one secret, such as a proposed dare, have all seen it once one has asked.
                seen = open_seat is not None and hidden == rules.secret(state, open_seat)
                legal = [action for action in legal if action.anytime or (seen and not action.personal)]
                if open_seat is None:
                    cover = rules.cover(state, seat)
                    offers.setdefault(cover.text, _offer(verbs.Uncover(seat), cover))
            for action in legal:
                offer = _offer(action, rules.label(state, seat, action), (seat,))
                first = offers.setdefault(offer.button.id, offer)
                if first is not offer and action.together:
                    first.seats += (seat,)
                if acting is None and not action.aside:
                    acting = seat
        listing = list(offers.values())
        if device in scene.decision.uncovered:
            listing.append(_fixed(verbs.Cover(), "Hide it again", "minor"))
        listing += self._undoing(own, is_host)
        if is_host:
            listing += self._hosting(seats)
        return Hand(listing, acting, secret)

    def _undoing(self, own: tuple[int, ...], is_host: bool) -> Sequence[Offer]:
        scene, now = self._scene, self._match.now
        if not self._match.past:
            return ()
        if not scene.rules.private:
            if is_host or (not now.revealed and now.by[0] in own):
                return (_fixed(verbs.Undo(), "Undo the last move", "undo"),)
            return ()
        asker = scene.decision.undo_asked_by
        if asker is None:
            return (_offer(verbs.AskUndo(), Label("Ask to undo the last move", group="undo"), own),)
        decline = _fixed(verbs.DeclineUndo(), "Don’t undo", "ask")
        if own == (asker,):
            return (decline,)
        agree = (
            "We both agree to undo the last move"
            if asker in own
            else f"Let {scene.name(asker)} undo the last move"
        )
        return (_offer(verbs.Undo(), Label(agree, tone="good", group="ask")), decline)

    def _hosting(self, held: tuple[int, ...]) -> list[Offer]:
        rules, state = self._scene.rules, self._match.state
        offers = [
            _offer(verbs.StandIn(seat), Label(f"Play for {self._scene.name(seat)}", group="away"))
            for seat in self.awaited
            if seat not in held
        ]
        for action in rules.actions(state, HOST):
            offers.append(_offer(action, rules.label(state, HOST, action), (HOST,)))
        return offers


def house_offers(scene: Scene, device: int, *, host_missing: bool) -> list[Offer]:
    """Those that do not change from move to move: starting, the door, the seats and the host's chair."""
    table, rules = scene.table, scene.rules
    own = table.seats_of(device)
    offers = []
    # A TV is out of reach, so when it is the host the first player can start games too.
    leads = not table.seats_of(table.host) and [seat.device for seat in table.present[:1]] == [device]
    if (scene.keeps_door(device) or leads) and len(table.present) in rules.seats:
        if scene.match is None:
            offers.append(_offer(verbs.Start(), Label("Start the game", tone="main")))
        elif scene.over:
            offers.append(_offer(verbs.Rematch(), Label("Play again", tone="main", group="main")))
    if scene.keeps_door(device):
        offers += _door(scene)
    if rules.private:
        return [*offers, _erasing(scene)]
    for number, seat in enumerate(table.seats):
        if number in own:
            offers.append(
                _offer(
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
            offers.append(_offer(verbs.RemovePlayer(seat.name), label))
    if device == table.host:
        blank = Blank("name", "Name of a player on this screen", "text")
        offers.append(_offer(verbs.AddPlayer(), Label("Add a player", group="add", blanks=(blank,))))
        if scene.match is None:
            offers.append(_fixed(verbs.SetOptions(), "Change the options", "options"))
    elif host_missing and own:
        offers.append(_fixed(verbs.TakeHost(), "The host is away. Take over", "ask"))
    return offers


def _door(scene: Scene) -> list[Offer]:
    offers = []
    for knock in scene.table.knocks:
        names = listed(knock.names)
        if knock.returning and any(scene.table.seat_called(name) is None for name in knock.names):
            continue
        text = f"Move {names} to a new device" if knock.returning else f"Let {names} join"
        # A lobby cannot go on until its missing player is in; a game under way can.
        aside = scene.match is not None or knock.returning
        offers.append(
            _offer(verbs.LetIn(knock.device.id), Label(text, tone="good", group="ask"), aside=aside)
        )
        offers.append(_offer(verbs.TurnAway(knock.device.id), Label(f"Turn {names} away", group="ask")))
    return offers


def _erasing(scene: Scene) -> Offer:
    if scene.match is None:
        return _offer(verbs.Erase(), Label("Stop", "and erase this room", group="stop"))
    warning = "Erase this game for both of you? Its names, penalty and history cannot be brought back."
    return _offer(
        verbs.Erase(), Label("Erase this game", warning=warning, group="main" if scene.over else "")
    )
