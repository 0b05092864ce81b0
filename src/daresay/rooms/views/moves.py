"""Each device's part in the decision of the moment: what it may do, and the secret that it may see."""

from collections.abc import Sequence
from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.group_game import CallLastRound
from daresay.core.labels import Group, Label
from daresay.core.message import say, verbatim
from daresay.core.people import HOST
from daresay.rooms import actions, clock
from daresay.rooms.permissions import may_stand_in_for, played_from
from daresay.rooms.state import RoomState
from daresay.rooms.views.menu import RoomMenu
from daresay.rooms.views.offers import Offer, offer

_STRIKES_OFFERED = 3

_UNDO = offer(actions.Undo(), Label(say("Undo the last move"), group=Group.UNDO))
_STAYS_OUT = say("The card that was replaced stays out. This takes back the move before that.")
_ASK_UNDO = offer(actions.AskUndo(), Label(say("Ask to undo the last move"), group=Group.UNDO))
_CANCEL_UNDO = offer(
    actions.DeclineUndo(), Label(say("You asked to undo the last move. Cancel"), group=Group.ASK)
)
_DECLINE_UNDO = offer(actions.DeclineUndo(), Label(say("Don’t undo"), group=Group.ASK))
_CALL_IT_NOW = Label(
    say("Call the last round"),
    tone="good",
    group=Group.ASK,
    note=say("There is no time for another round after this one."),
)
_PLAY_ON = offer(actions.PlayOn(), Label(say("Play on"), group=Group.ASK))
_COVER = offer(actions.Cover(), Label(say("Hide it again"), group=Group.MINOR))


class DeviceMoves(Struct, gc=False):
    offers: list[Offer]
    acting: int | None  # the person whom its prompt speaks to
    secret: object | None


class Moves:
    """The legal actions of one moment, worked out once for all of its devices."""

    def __init__(self, room: RoomState) -> None:
        assert room.match
        self._room, self._match = room, room.match
        self._rules, self._state = rules, state = room.rules, room.match.now.state
        self._by_menu: dict[RoomMenu, DeviceMoves] = {}
        self._for_the_host = rules.actions(state, HOST) if rules.policy.hosted else ()
        self._undo_reach = room.match.undo_reach
        self._legal: list[Sequence[Action]] = []
        self.awaited: list[int] = []
        for person in range(len(room.record.people)):
            legal = rules.actions(state, person)
            self._legal.append(legal)
            if legal and not legal[0].aside:
                self.awaited.append(person)

    def of(self, device: int, menu: RoomMenu) -> DeviceMoves:
        """Worked out once, whether it is first needed to check a tap or to tell the device."""
        moves = self._by_menu.get(menu)
        if moves is None:
            moves = self._by_menu[menu] = self._work_out(device, menu)
        return moves

    def _work_out(self, device: int, menu: RoomMenu) -> DeviceMoves:
        room, people = self._room, menu.people
        if menu.is_host and room.decision.standing_in:
            people = played_from(room, menu.presence, device)
        # One player's own phone needs no cover. A shared screen shows a secret only on a deliberate press.
        if menu.kind == "tv":
            moves = self._tv(people)
        elif menu.you is not None and len(people) == 1:
            moves = self._own_phone(menu.you)
        else:
            moves = self._shared_screen(people, menu.people, room.decision.uncovered.get(device))
        if moves.offers and not menu.keeps_door and not menu.here.isdisjoint(self.awaited):
            moves.offers = [each for each in moves.offers if not each.action.passes_over]
        moves.offers += self._undoing(menu)
        if menu.is_host and room.record.ends_at:
            moves.offers += self._winding_down(room.record.ends_at)
        if menu.is_host:
            own = {each.id for each in moves.offers}
            moves.offers += [tool for tool in self._host_tools(menu, people) if tool.id not in own]
        if menu.presence.vetters[:1] == (device,):
            moves.offers += self._hosts(menu, vets=True)
        if self._match.now.draws.thrown and (menu.is_host or not self._rules.policy.hosted):
            moves.offers += self._striking(device, menu)
        if len(menu.here) < len(room.record.people) and all(each.aside for each in moves.offers):
            moves.offers = self._round_the_absent(moves.offers, menu.here)
        return moves

    def _round_the_absent(self, offers: list[Offer], here: frozenset[int]) -> list[Offer]:
        """While the table waits for someone who is away, the ways round them come out of the menu."""
        ways = [each for each in offers if each.label.group is Group.AWAY]
        absent = {person.name for number, person in enumerate(self._room.record.people) if number not in here}
        if here.issuperset(self.awaited) and not any(way.label.about in absent for way in ways):
            return offers
        # Passing over someone who is here stays where no stray tap finds it.
        return [
            offer(each.action, replace(each.label, group=Group.MINOR), each.actor)
            if each in ways and (not each.label.about or each.label.about in absent)
            else each
            for each in offers
        ]

    def _offers(self, person: int, you: int | None) -> list[Offer]:
        label, state = self._rules.wording.label, self._state
        return [offer(action, label(state, person, action, you), person) for action in self._legal[person]]

    def _own_phone(self, person: int) -> DeviceMoves:
        offers = self._offers(person, person) if self._legal[person] else []
        acting = person if person in self.awaited else None
        return DeviceMoves(offers, acting, self._rules.secret(self._state, person))

    def _tv(self, people: tuple[int, ...]) -> DeviceMoves:
        """Everyone sees it, so it has no secret. The rules ask none of those who play from it."""
        offers: dict[str, Offer] = {}
        for person in people:
            for each in self._offers(person, you=None):
                offers.setdefault(each.id, each)
        return DeviceMoves([*offers.values()], next((p for p in people if p in self.awaited), None), None)

    def _shared_screen(
        self, people: tuple[int, ...], own: tuple[int, ...], uncovered: int | None
    ) -> DeviceMoves:
        """It shows the secret of one person, who has asked, or of nobody."""
        if uncovered not in people:
            uncovered = None
        shown = None if uncovered is None else self._rules.secret(self._state, uncovered)
        offers: dict[object, Offer] = {}
        for person in people:
            for each in self._offers_in_company(person, uncovered, shown):
                # For someone who is away, the host makes their moves and nothing more.
                if each.aside and person not in own:
                    continue
                # People who share a secret, such as a proposed dare, share one cover too.
                offers.setdefault(each.label if type(each.action) is actions.Uncover else each.id, each)
        acting = next((o.actor for o in offers.values() if isinstance(o.actor, int) and not o.aside), None)
        return DeviceMoves([*offers.values(), *([] if uncovered is None else [_COVER])], acting, shown)

    def _offers_in_company(self, person: int, uncovered: int | None, shown: object | None) -> list[Offer]:
        offers, secret = self._offers(person, you=None), self._rules.secret(self._state, person)
        if secret is None or person == uncovered:
            return offers
        harmless = [each for each in offers if each.action.anytime or each.action.needs_no_secret]
        if uncovered is None:
            return [self._uncovering(person), *harmless]
        if secret == shown:
            return [each for each in offers if each.action.anytime or not each.action.personal]
        return harmless

    def _uncovering(self, person: int) -> Offer:
        label = self._rules.wording.cover(self._state, person)
        if person in self.awaited:
            return offer(actions.Uncover(person), label)
        return offer(actions.Uncover(person), Label(label.text, group=Group.MINOR), aside=True)

    def _undoing(self, menu: RoomMenu) -> list[Offer]:
        if not self._undo_reach or self._room.record.night_over:
            return []
        past_a_throw = _STAYS_OUT if self._room.decision.after_a_throw else None
        if not self._rules.policy.undo_by_agreement:
            is_their_own = self._undo_reach == 1 and self._match.now.by in menu.people
            if not (menu.is_host or is_their_own):
                return []
            warning = self._rules.wording.undo_warning(self._state) or past_a_throw
            return [offer(actions.Undo(), replace(_UNDO.label, warning=warning)) if warning else _UNDO]
        asker = self._room.decision.undo_asked_by
        if asker is None:
            return [_ASK_UNDO]
        if menu.people == (asker,):
            return [_CANCEL_UNDO]
        if asker in menu.people:
            text = say("We both agree to undo the last move")
        else:
            text = say("Let {name} undo the last move", name=self._room.name(asker))
        label = Label(text, tone="good", group=Group.ASK, note=past_a_throw)
        return [offer(actions.Undo(), label), _DECLINE_UNDO]

    def _winding_down(self, ends_at: int) -> list[Offer]:
        """Asks for the last round once another would not fit after this one."""
        left = self._rules.party.time_left(self._state) if self._rules.party else None
        if left is None or clock.milliseconds() + (left.this_round + left.a_round) * 1000 < ends_at:
            return []
        return [offer(CallLastRound(), _CALL_IT_NOW, HOST), _PLAY_ON]

    def _saw_the_thrown_card(self, device: int, menu: RoomMenu) -> bool:
        reader = self._room.decision.thrown_read_by
        if reader is None or reader == menu.you:
            return True
        # On a shared screen it is behind the reader's cover, while they have one.
        is_uncovered = self._room.decision.uncovered.get(device) == reader
        return reader in menu.people and (is_uncovered or self._rules.secret(self._state, reader) is None)

    def _striking(self, device: int, menu: RoomMenu) -> list[Offer]:
        saw_the_last = self._room.decision.after_a_throw and self._saw_the_thrown_card(device, menu)
        thrown, offers = self._match.now.draws.thrown, []
        of_this_game = range(len(self._room.record.thrown), len(thrown))
        for nth in reversed(of_this_game[-_STRIKES_OFFERED:]):
            card = self._room.packs.find(thrown[nth])
            if card is None or card.id in self._match.dealer.struck:
                continue
            if saw_the_last and nth == len(thrown) - 1:
                label = Label(say("Never deal that last card again"), group=Group.MINOR)
            elif self._rules.policy.discreet:
                continue  # its words may have been for one player alone
            else:
                words = verbatim(shorten(card.read("…", "…"), 70, placeholder="…"))
                label = Label(say("Never deal again"), words, group=Group.RARE)
            offers.append(offer(actions.StrikeOut(nth), label))
        return offers

    def _hosts(self, menu: RoomMenu, *, vets: bool) -> list[Offer]:
        label, state = self._rules.wording.label, self._state
        legal = self._for_the_host
        return [offer(each, label(state, HOST, each, menu.you), HOST) for each in legal if each.vets is vets]

    def _host_tools(self, menu: RoomMenu, playing: tuple[int, ...]) -> list[Offer]:
        tools = self._hosts(menu, vets=False)
        if menu.kind == "tv" or not menu.here.isdisjoint(self.awaited):
            return tools
        if any(action.closes_a_ballot for action in self._for_the_host):
            return tools
        # One at a time, and only once nobody who is here could go on instead.
        absent = [
            p for p in self.awaited if p not in playing and may_stand_in_for(self._room, menu.presence, p)
        ]
        if absent and absent == self.awaited:
            name = self._room.name(absent[0])
            label = Label(say("Play for {name}", name=name), group=Group.AWAY, about=name)
            tools.insert(0, offer(actions.StandIn(absent[0]), label))
        return tools
