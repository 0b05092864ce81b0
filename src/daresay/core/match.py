"""One game from start to end: act, undo, and a short history."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action, action_id, not_open
from daresay.core.ballots import without_ballots
from daresay.core.cards import KIND_NAMES, Card
from daresay.core.chance import NO_DRAWS, Dealer, DrawState, Luck
from daresay.core.history import HISTORY_LINES, Event, Line, for_all
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.people import HOST, Actor, People, seated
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

    def with_people(self, people: People) -> "Snapshot[S]":
        return Snapshot(replace(self.state, people=people), self.draws, self.step, self.by, self.lines)

    def for_undo(self) -> "Snapshot[S]":
        """With no people, ballots or history, since an undo brings none of them back."""
        return Snapshot(replace(without_ballots(self.state), people=()), self.draws, self.step, self.by, ())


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

    @property
    def undo_reach(self) -> int:
        """How many moves an undo would take back. It passes over the turns of people who have left."""
        party, people = self.rules.party, self.now.state.people
        for moves, snapshot in enumerate(reversed(self.past), 1):
            performer = party.performer(snapshot.state) if party else None
            if performer is None or people[performer].present:
                return moves
        return 0

    def actions(self, actor: Actor) -> Sequence[Action]:
        return self.rules.actions(self.now.state, actor)

    def act(self, actor: Actor, action: Action) -> "Match[S]":
        """Play one of `actions(actor)`; anything else is refused."""
        legal = self.rules.actions(self.now.state, actor)
        if action not in legal and not (action.blanks and action_id(action) in map(action_id, legal)):
            raise not_open()
        return self.quiet()._play(actor, action)

    def act_together(self, people: Sequence[Actor], action: Action) -> "Match[S]":
        """One tap for several people, as a single step."""
        first = match = self.act(people[0], action)
        for person in people[1:]:
            if action in match.actions(person):
                more = match._play(person, action)
                match = replace(more, now=replace(more.now, step=first.now.step), past=first.past)
        return match

    def with_people(self, people: People) -> "Match[S]":
        """Go on with everyone as they now are. That is no move, and no undo takes it back."""
        match = replace(self, now=self.now.with_people(people))
        if not self.rules.party:
            return match
        luck = Luck(self.dealer, self.now.draws)
        return match._after(*self.rules.party.adjust(match.state, luck), luck)

    def without(self, card: Card) -> "Match[S]":
        """Go on as if a card had been thrown out."""
        draws = replace(self.now.draws, thrown=(*self.now.draws.thrown, card.id))
        return replace(self, now=replace(self.now, draws=draws)).with_people(self.now.state.people)

    def undo(self, line: Line = _TAKEN_BACK) -> "Match[S]":
        """Go back one move, to the same place in the game's luck. Cards that were thrown out stay out."""
        if not (reach := self.undo_reach):
            raise Refused("no_undo", say("There is no move to take back."))
        now = self.now
        for before in reversed(self.past[-reach:]):
            luck = Luck(
                self.dealer, replace(before.draws, deferred=now.draws.deferred, thrown=now.draws.thrown)
            )
            state = self.rules.rewind(before.with_people(now.state.people).state, now.state, luck)
            now = Snapshot(state, luck.draws, before.step, before.by, now.lines)
        undone = Match(self.rules, self.dealer, now, self.past[:-reach]).tell(line)
        return undone.with_people(now.state.people)

    def tell(self, line: Line) -> "Match[S]":
        """The same moment, with one more line in its history."""
        now = replace(self.now, lines=(*self.now.lines, line)[-HISTORY_LINES:])
        return replace(self, now=now, news=[*self.news, line])

    def quiet(self) -> "Match[S]":
        """The same moment, once what its last move brought has been told."""
        return Match(self.rules, self.dealer, self.now, self.past)

    def _play(self, actor: Actor, action: Action) -> "Match[S]":
        before = self.now
        luck = Luck(self.dealer, before.draws)
        state, events = self.rules.apply(before.state, actor, action, luck)
        if action.survives_undo:
            step, by, past = before.step, before.by, self.past
        else:
            step, by = before.step + 1, None if actor is HOST else actor
            past = () if action.irreversible else (*self.past[1 - UNDO_STEPS :], before.for_undo())
        now = Snapshot(before.state, before.draws, step, None if action.reveals else by, before.lines)
        return replace(self, now=now, past=past)._after(state, events, luck)

    def _after(self, state: S, events: Sequence[Event], luck: Luck) -> "Match[S]":
        """With a new state, and with what came of it added to the news."""
        before = self.now
        news = [line for event in events if (line := self.rules.wording.narrate(state, event))]
        for kind in luck.reshuffled:
            news.append(
                for_all(say("The {cards} ran out, so the pack was reshuffled.", cards=KIND_NAMES[kind]))
            )
        lines = (*before.lines, *news)[-HISTORY_LINES:] if news else before.lines
        now = Snapshot(
            state, luck.draws, before.step, before.by if luck.draws is before.draws else None, lines
        )
        return Match(
            self.rules,
            self.dealer,
            now,
            self.past,
            [*self.events, *events],
            [*self.drawn, *luck.drawn],
            [*self.news, *news],
        )


def begin(
    rules: Rules[S, Any],
    people: People,
    options: Struct,
    dealer: Dealer,
    thrown: tuple[str, ...] = (),
    after: S | None = None,
) -> Match[S]:
    """A match with this dealer's luck, and without the cards that earlier ones have `thrown` out."""
    rules.check_seats(len({person.seat for person in people} - {None}))
    dealer.packs.borrowed(rules.selection(options), dealer.struck)
    luck = Luck(dealer, replace(NO_DRAWS, thrown=thrown))
    state = rules.start(people, options, luck)
    if after and rules.evenings:
        state = rules.evenings.carry_over(state, after)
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
