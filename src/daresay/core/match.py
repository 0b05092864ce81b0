"""One game from start to end: act, undo, and a short history."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action, action_id, not_open
from daresay.core.cards import KIND_NAMES, Card
from daresay.core.chance import NO_DRAWS, Dealer, DrawState, Luck
from daresay.core.history import HISTORY_LINES, Event, Line, for_all
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.people import HOST, Actor, Person, seat_names, seated
from daresay.core.refusal import Refused
from daresay.core.rules import Outcome, Rules, S
from daresay.core.text_input import player_names

UNDO_STEPS = 20

_TAKEN_BACK = for_all(say("A move was taken back."))


class Snapshot(Struct, Generic[S], frozen=True):
    """All that a game needs to go on from here."""

    state: S
    draws: DrawState
    step: int  # moves since the start, less those that were undone
    by: int | None  # the person who may take this move back: its own, if it revealed nothing
    lines: tuple[Line, ...]

    @property
    def history(self) -> tuple[str, ...]:
        """The last few lines, in English."""
        return tuple(str(line.told) for line in self.lines)


class Match(Struct, Generic[S], frozen=True):
    """A game at one moment. `act` and `undo` return the next moment and leave this one as it is."""

    rules: Rules[S, Any]
    dealer: Dealer
    now: Snapshot[S]
    past: tuple[Snapshot[S], ...] = ()
    # What the last move brought:
    events: Sequence[Event] = ()
    drawn: Sequence[Card] = ()
    news: Sequence[Line] = ()

    @property
    def state(self) -> S:
        return self.now.state

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.now.state)

    def actions(self, actor: Actor) -> Sequence[Action]:
        return self.rules.actions(self.now.state, actor)

    def act(self, actor: Actor, action: Action) -> "Match[S]":
        """Play one of `actions(actor)`; anything else is refused."""
        legal = self.rules.actions(self.now.state, actor)
        if action not in legal and not (action.blanks and action_id(action) in map(action_id, legal)):
            raise not_open()
        return self._play(actor, action)

    def act_together(self, people: Sequence[int], action: Action) -> "Match[S]":
        """One vote for several people, as a single step. Those after the deciding one are not needed."""
        match = self.act(people[0], action)
        for person in people[1:]:
            if action in match.actions(person):
                more = match._play(person, action)
                match = replace(
                    more,
                    now=replace(more.now, step=match.now.step),
                    past=match.past,
                    events=[*match.events, *more.events],
                    drawn=[*match.drawn, *more.drawn],
                    news=[*match.news, *more.news],
                )
        return match

    def admit(self, name: str) -> "Match[S]":
        """Give a latecomer the next seat."""
        if self.rules.arrival is None or self.outcome:
            raise Refused("closed", say("This game takes no more players."))
        return self._play(HOST, self.rules.arrival(name))

    def admit_to(self, name: str, seat: int | None) -> "Match[S]":
        """Put a latecomer on a team or, with None, in the audience."""
        if self.rules.joining is None or self.outcome:
            raise Refused("closed", say("This game takes no more players."))
        return self._play(HOST, self.rules.joining(name, seat))

    def remove(self, person: int) -> "Match[S]":
        """Go on without someone. The others keep their numbers."""
        if self.rules.departure is None or self.outcome:
            raise Refused("closed", say("Nobody can be removed from this game."))
        return self._play(HOST, self.rules.departure(person))

    def update(self, number: int, person: Person) -> "Match[S]":
        """Go on with someone as they now are."""
        return self._play(HOST, self.rules.update(number, person)) if self.rules.update else self

    def undo(self, line: Line = _TAKEN_BACK) -> "Match[S]":
        """Go back one move, to the same place in the game's luck. Cards that were thrown out stay out."""
        if not self.past:
            raise Refused("no_undo", say("There is no move to take back."))
        now, before = self.now, self.past[-1]
        luck = Luck(self.dealer, replace(before.draws, deferred=now.draws.deferred, thrown=now.draws.thrown))
        state = self.rules.rewind(before.state, now.state, luck)
        before = replace(before, state=state, draws=luck.draws, lines=now.lines)
        return Match(self.rules, self.dealer, before, self.past[:-1]).tell(line)

    def tell(self, line: Line) -> "Match[S]":
        """The same moment, with one more line in its history."""
        now = replace(self.now, lines=(*self.now.lines, line)[-HISTORY_LINES:])
        return Match(self.rules, self.dealer, now, self.past, news=(line,))

    def _play(self, actor: Actor, action: Action) -> "Match[S]":
        before = self.now
        luck = Luck(self.dealer, before.draws)
        state, events = self.rules.apply(before.state, actor, action, luck)
        news = [line for event in events if (line := self.rules.narrate(state, event))]
        for kind in luck.reshuffled:
            news.append(
                for_all(say("The {cards} ran out, so the pack was reshuffled.", cards=KIND_NAMES[kind]))
            )
        lines = (*before.lines, *news)[-HISTORY_LINES:] if news else before.lines
        revealed = action.reveals or luck.draws is not before.draws
        if action.survives_undo:
            now = Snapshot(state, luck.draws, before.step, None if revealed else before.by, lines)
            return Match(self.rules, self.dealer, now, self.past, events, luck.drawn, news)
        now = Snapshot(
            state, luck.draws, before.step + 1, None if revealed or actor is HOST else actor, lines
        )
        past = () if action.irreversible else (*self.past[1 - UNDO_STEPS :], before)
        return Match(self.rules, self.dealer, now, past, events, luck.drawn, news)


def begin(
    rules: Rules[S, Any],
    people: Sequence[Person],
    options: Struct,
    dealer: Dealer,
    after: Match[S] | None = None,
) -> Match[S]:
    """A match with this dealer's luck. In a rematch `after` another, thrown and guests' cards stay out."""
    rules.check_seats(len(seat_names(people)))
    dealer.packs.borrowed(rules.selection(options), dealer.struck)
    luck = Luck(dealer, replace(after.now.draws, counts={}, dealt={}, deferred=()) if after else NO_DRAWS)
    state = rules.start(people, options, luck)
    if after:
        state = rules.carry_over(state, after.state)
    return Match(rules, dealer, Snapshot(state, luck.draws, 0, None, ()), drawn=luck.drawn)


def new_match(
    rules: Rules[S, Any],
    names: Sequence[str],
    cards: Iterable[Card],
    *,
    seed: int | None = None,
    **chosen: Any,
) -> Match[S]:
    """A match with these cards and options, and these players. The same seed gives the same luck."""
    dealer = Dealer(Packs(rules.cards, cards), secrets.token_hex() if seed is None else str(seed))
    options = rules.options(chosen)
    rules.check_people(len(names), options)
    return begin(rules, seated(player_names(names), rules.teams(options)), options, dealer)
