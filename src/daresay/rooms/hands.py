"""Each device's part in the decision of the moment: what it may do, and the secret that it may see."""

from collections.abc import Sequence

from msgspec import Struct

from daresay.core.actions import Action, Label
from daresay.core.rules import HOST
from daresay.rooms import verbs
from daresay.rooms.offers import Offer, offer
from daresay.rooms.scene import Scene

_UNDO = offer(verbs.Undo(), Label("Undo the last move", group="undo"))
_DECLINE_UNDO = offer(verbs.DeclineUndo(), Label("Don’t undo", group="ask"))
_COVER = offer(verbs.Cover(), Label("Hide it again", group="minor"))


class Hand(Struct, gc=False):
    offers: list[Offer]
    acting: int | None  # the seat that its prompt speaks to
    secret: object | None


class Hands:
    """The legal actions of one scene, worked out once for all of its devices."""

    def __init__(self, scene: Scene) -> None:
        assert scene.match
        self._scene, self._match = scene, scene.match
        self._rules, self._state = rules, state = scene.rules, scene.match.now.state
        self._private = rules.private
        self._legal: dict[int, Sequence[Action]] = {}
        self.awaited = []
        for seat in range(0 if scene.over else len(scene.table.seats)):
            if legal := rules.actions(state, seat):
                self._legal[seat] = legal
                if not legal[0].aside:
                    self.awaited.append(seat)

    def of(self, device: int, own: tuple[int, ...]) -> Hand:
        scene = self._scene
        is_host = device == scene.table.host and not self._private
        seats = scene.held_by(device) if is_host and scene.decision.standing_in else own
        # One player's own phone needs no cover. Any other shows a secret only on a deliberate press.
        hand = self._alone(own[0]) if len(own) == len(seats) == 1 else self._shared(device, seats)
        if self._match.past:
            now = self._match.now
            if self._private:
                hand.offers += self._undoing_together(own)
            elif is_host or (not now.revealed and now.by[0] in own):
                hand.offers.append(_UNDO)
        if is_host:
            self._add_host_tools(hand.offers, seats)
        return hand

    def _alone(self, seat: int) -> Hand:
        if seat not in self._legal:
            return Hand([], None, None)
        label, state, offers = self._rules.label, self._state, []
        for action in self._legal[seat]:
            offers.append(offer(action, label(state, seat, action), seat))
        return Hand(offers, seat if seat in self.awaited else None, self._rules.secret(state, seat))

    def _shared(self, device: int, seats: tuple[int, ...]) -> Hand:
        rules, state = self._rules, self._state
        uncovered = self._scene.decision.uncovered.get(device)
        shown = None if uncovered is None else rules.secret(state, uncovered)
        offers: dict[str, Offer] = {}
        acting = None
        for seat in filter(self._legal.__contains__, seats):
            own = self._alone(seat)
            if own.secret is not None and seat != uncovered:
                # Seats that share one secret, such as a proposed dare, have all seen it once one has asked.
                seen = own.secret == shown
                own.offers = [o for o in own.offers if o.action.anytime or (seen and not o.action.personal)]
                if uncovered is None:
                    cover = rules.cover(state, seat)
                    offers.setdefault(cover.text, offer(verbs.Uncover(seat), cover))
            for each in own.offers:
                offers.setdefault(each.id, each)
                if acting is None and not each.aside:
                    acting = seat
        return Hand([*offers.values(), *([] if uncovered is None else [_COVER])], acting, shown)

    def _undoing_together(self, own: tuple[int, ...]) -> list[Offer]:
        asker = self._scene.decision.undo_asked_by
        if asker is None:
            return [offer(verbs.AskUndo(), Label("Ask to undo the last move", group="undo"))]
        if own == (asker,):
            return [offer(verbs.DeclineUndo(), Label("You asked to undo the last move. Cancel", group="ask"))]
        who = "We both agree to" if asker in own else f"Let {self._scene.name(asker)}"
        return [
            offer(verbs.Undo(), Label(f"{who} undo the last move", tone="good", group="ask")),
            _DECLINE_UNDO,
        ]

    def _add_host_tools(self, offers: list[Offer], held: tuple[int, ...]) -> None:
        rules, state, seats = self._rules, self._state, self._scene.table.seats
        for seat in self.awaited:
            if seat not in held:
                offers.append(offer(verbs.StandIn(seat), Label(f"Play for {seats[seat].name}", group="away")))
        for action in rules.actions(state, HOST):
            offers.append(offer(action, rules.label(state, HOST, action), HOST))
