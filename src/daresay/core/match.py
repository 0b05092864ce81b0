"""One game from start to end: act, undo, and a short history."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action, action_id
from daresay.core.cards import KIND_NAMES, Card
from daresay.core.chance import Dealer, Luck, Place
from daresay.core.packs import Packs
from daresay.core.refusal import Refused
from daresay.core.rules import HOST, Event, Outcome, Rules, S
from daresay.core.text_input import player_names

UNDO_STEPS = 20
HISTORY_LINES = 6


class Snapshot(Struct, Generic[S], frozen=True):
    """All that a game needs to go on from here."""

    state: S
    place: Place
    step: int  # moves since the start, less those that were undone
    by: tuple[int, ...]  # the seats whose move this was
    revealed: bool  # whether that move rolled, spun, drew or showed anything
    history: tuple[str, ...]


class Match(Struct, Generic[S], frozen=True):
    """A game at one moment. `act` and `undo` return the next moment and leave this one as it is."""

    rules: Rules[S, Any]
    dealer: Dealer
    now: Snapshot[S]
    past: tuple[Snapshot[S], ...] = ()
    # What the last move brought:
    events: Sequence[Event] = ()
    drawn: Sequence[Card] = ()
    news: Sequence[str] = ()

    @property
    def state(self) -> S:
        return self.now.state

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.now.state)

    def actions(self, seat: int) -> Sequence[Action]:
        return self.rules.actions(self.now.state, seat)

    def act(self, seat: int, action: Action) -> "Match[S]":
        """Play one of `actions(seat)`; anything else is refused."""
        legal = self.rules.actions(self.now.state, seat)
        if action not in legal and not (action.blanks and action_id(action) in map(action_id, legal)):
            raise Refused("not_now", "That move is not open to you right now.")
        return self._play((seat,), action)

    def act_together(self, seats: Sequence[int], action: Action) -> "Match[S]":
        """One vote for several seats, as a single step. Those after the deciding one are not needed."""
        match = self.act(seats[0], action)
        for seat in seats[1:]:
            if action in match.actions(seat):
                more = match._play((*match.now.by, seat), action)
                match = replace(
                    more,
                    now=replace(more.now, step=match.now.step),
                    past=match.past,
                    events=[*match.events, *more.events],
                    news=[*match.news, *more.news],
                )
        return match

    def admit(self, name: str) -> "Match[S]":
        """Give a latecomer the next seat."""
        if self.rules.arrival is None or self.outcome:
            raise Refused("closed", "This game takes no more players.")
        return self._play((HOST,), self.rules.arrival(name))

    def remove(self, seat: int) -> "Match[S]":
        """Go on without a seat. The others keep their numbers."""
        if self.rules.departure is None or self.outcome:
            raise Refused("closed", "Nobody can be removed from this game.")
        return self._play((HOST,), self.rules.departure(seat))

    def undo(self, line: str = "A move was taken back.") -> "Match[S]":
        """Go back one move, to the same place in the game's luck. `line` tells the history."""
        if not self.past:
            raise Refused("no_undo", "There is no move to take back.")
        before = replace(self.past[-1], history=self.now.history)
        return Match(self.rules, self.dealer, before, self.past[:-1]).tell(line)

    def tell(self, *lines: str) -> "Match[S]":
        """The same moment, with more in its history."""
        now = replace(self.now, history=(*self.now.history, *lines)[-HISTORY_LINES:])
        return Match(self.rules, self.dealer, now, self.past, news=lines)

    def _play(self, by: tuple[int, ...], action: Action) -> "Match[S]":
        before = self.now
        luck = Luck(self.dealer, before.place)
        state, events = self.rules.apply(before.state, by[-1], action, luck)
        news = [line for event in events if (line := self.rules.narrate(state, event))]
        for kind in luck.reshuffled:
            news.append(f"The {KIND_NAMES[kind]} ran out, so the pack was reshuffled.")
        revealed = action.reveals or luck.place is not before.place
        history = (*before.history, *news)[-HISTORY_LINES:]
        now = Snapshot(state, luck.place, before.step + 1, by, revealed, history)
        past = () if action.lasting else (*self.past[1 - UNDO_STEPS :], before)
        return Match(self.rules, self.dealer, now, past, events, luck.drawn, news)


def begin(
    rules: Rules[S, Any], names: Sequence[str], options: Struct, dealer: Dealer, thrown: tuple[str, ...] = ()
) -> Match[S]:
    """A match with this dealer's luck. Cards whose ids are in `thrown` stay out."""
    rules.check_seats(len(names))
    luck = Luck(dealer, Place({}, {}, thrown))
    state = rules.start(player_names(names), options, luck)
    return Match(rules, dealer, Snapshot(state, luck.place, 0, (), True, ()), drawn=luck.drawn)


def new_match(
    rules: Rules[S, Any],
    names: Sequence[str],
    cards: Iterable[Card],
    *,
    seed: int | None = None,
    **chosen: Any,
) -> Match[S]:
    """A match with these cards and options. The same seed gives the same luck."""
    options = rules.options(chosen)
    dealer = Dealer(
        Packs(cards, rules.selection(options)), secrets.token_hex() if seed is None else str(seed)
    )
    return begin(rules, names, options, dealer)
