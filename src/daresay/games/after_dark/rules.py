"""The rules of After Dark."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action, not_open
from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.message import say
from daresay.core.people import HOST, Actor, Person
from daresay.core.refusal import Refused
from daresay.core.rules import Outcome
from daresay.core.topics import UNDRESSING, topics_of
from daresay.core.transition import Transition
from daresay.games.after_dark import actions as do
from daresay.games.after_dark import events, legal, limits
from daresay.games.after_dark.options import Options
from daresay.games.after_dark.round import Round, begin_round, draw, end_game, end_round, give, take_off, wear
from daresay.games.after_dark.selector import WHEEL
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    WORTH,
    Choosing,
    Deciding,
    Doing,
    Garment,
    Over,
    Pick,
    Player,
    Preparing,
    Skipped,
    State,
    Stripping,
    partner,
)


def start(people: Sequence[Person], options: Options, luck: Luck) -> State:
    players = tuple(
        Player(person.name, "age", limits.UNSET, False, tuple(WORTH), options.extra_tokens, False)
        for person in people
    )
    phase = Preparing(limits.topics_to_offer(luck.packs))
    return State(options, players, mover=luck.pick("first player", 2), counter=1, rounds=0, phase=phase)


def carry_over(fresh: State, finished: State) -> State:
    """Each player starts a rematch from the limits that they had."""
    pairs = zip(fresh.players, finished.players, strict=True)
    return replace(fresh, players=tuple(replace(new, limits=old.limits) for new, old in pairs))


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    if not isinstance(phase, Over):
        return None
    return Outcome(() if phase.loser is None else (partner(phase.loser),), phase.reason)


def apply(state: State, seat: Actor, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    assert seat is not HOST
    round = Transition(state, luck)
    match action, state.phase:
        case do.ConfirmAdult(), _:
            round.change(seat, step="limits")
        case do.SetLimits(level, topics, fits), Preparing(known):
            if not set(topics) <= {*known, *state.players[seat].limits.topics}:
                raise Refused("malformed", say("One of those topics is not in this game’s list."))
            round.change(seat, step="wardrobe", limits=limits.Limits(level, topics, fits))
        case do.Dress(wearing), _:
            _dress(round, seat, wearing)
        case do.AnswerPenalty(agree), _:
            round.change(seat, agrees_to_penalty=agree)
            _ready(round, seat)
        case do.Choose(pick), _:
            round.enter(Choosing(pick))
        case do.Play(), Choosing(pick) if pick:
            _play(round, pick)
        case do.TellTruth(), Deciding(card, times):
            round.note(events.WentThrough(seat, "truth"))
            round.enter(Doing(card, times, seat, taken=()))
        case do.Announce(), Deciding(card, times):
            round.note(events.Announced(seat))
            round.enter(Deciding(card, times, partner(seat), announced=True, short=False))
        case do.Accept(), Deciding(card, times):
            round.note(events.WentThrough(seat, "dare"))
            _strip(round, Stripping(seat, card.strip, Doing(card, times, seat, taken=())))
        case do.Skip(), Deciding() as offer:
            _skip(round, offer)
        case do.Lose(), _:
            end_game(round, seat, "tokens")
        case do.Remove(garment), Stripping() as strip:
            take_off(round, seat, garment, tokens=0)
            dare = strip.dare and replace(strip.dare, taken=(*strip.dare.taken, garment))
            _strip(round, Stripping(seat, strip.owed - 1, dare))
        case do.EndRound(), _:
            end_round(round)
        case do.Trade(garment), _:
            take_off(round, seat, garment, tokens=WORTH[garment])
        case do.DrawAnother(), _ if shown := legal.card_in_play(state, seat):
            luck.throw_out(shown[0])
            _draw_another(round, *shown)
        case do.KeepClothesOn(), _:
            _keep_clothes_on(round)
        case do.Stop(), _:
            end_game(round, None, "stopped")
        case _:
            raise not_open()
    return round.state, round.events


def _dress(round: Round, seat: int, wearing: Sequence[Garment]) -> None:
    wear(round, seat, wearing)
    give(round, seat, sum(worth for garment, worth in WORTH.items() if garment not in wearing))
    if round.state.options.penalty:
        round.change(seat, step="penalty")
    else:
        _ready(round, seat)


def _ready(round: Round, seat: int) -> None:
    round.change(seat, step="ready")
    if all(player.step == "ready" for player in round.state.players):
        round.note(events.Began(round.state.mover))
        begin_round(round)


def _play(round: Round, pick: Pick) -> None:
    state = round.state
    round.set(rounds=state.rounds + 1)
    round.change(state.mover, named_last=pick != "selector")
    if pick != "selector":
        round.note(events.Named(state.mover, pick))
        draw(round, pick, times=1)
        return
    stop = round.luck.pick("selector", len(WHEEL))
    round.note(events.Spun(state.mover, stop))
    result = WHEEL[stop]
    counter = state.counter + result.times - 1
    if result.kind == "strip":
        _strip(round, Stripping(state.mover, 1, None))
    elif counter > HIGHEST_COUNT:
        end_game(round, state.mover, "counter")
    else:
        round.set(counter=counter)
        draw(round, result.kind, result.times)


def _strip(round: Round, strip: Stripping) -> None:
    if strip.owed > len(round.state.players[strip.seat].wearing):
        end_game(round, strip.seat, "strip")
    elif strip.owed:
        round.enter(strip)
    elif strip.dare:
        round.enter(strip.dare)
    else:
        end_round(round)


def _skip(round: Round, offer: Deciding) -> None:
    if round.state.players[offer.seat].tokens < offer.price:
        round.enter(replace(offer, short=True))
        return
    give(round, offer.seat, -offer.price)
    give(round, partner(offer.seat), offer.price)
    round.note(events.Paid(offer.seat, offer.price))
    if offer.card.kind == "dare":
        round.enter(Skipped(offer.card, offer.times, offer.seat))
    else:
        end_round(round)


def _draw_another(round: Round, card: Card, times: int) -> None:
    match round.state.phase:
        case Doing(seat=doer, taken=taken) | Stripping(dare=Doing(seat=doer, taken=taken)):
            wear(round, doer, (*round.state.players[doer].wearing, *taken))
    round.note(events.Redrawn())
    draw(round, "truth" if card.kind == "truth" else "dare", times)


def _keep_clothes_on(round: Round) -> None:
    round.set(options=replace(round.state.options, clothes_on=True))
    round.note(events.ClothesKeptOn())
    if shown := legal.card_in_play(round.state, round.state.mover):
        # A private dare goes whatever it says, or its going would tell the partner what it was about.
        private = isinstance(round.state.phase, Deciding) and round.state.phase.hidden
        if private or UNDRESSING in topics_of(shown[0]):
            _draw_another(round, *shown)


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """After an undo, a card waits for the player who drew it. Clothes stay on, and thrown cards stay out."""
    was, now = (legal.card_in_play(state, state.mover) for state in (earlier, later))
    if now and now != was:
        luck.put_back(now[0], later.mover)
    round = Transition(replace(earlier, options=later.options), luck)
    if was and (
        was[0].id in luck.draws.thrown or (later.options.clothes_on and UNDRESSING in topics_of(was[0]))
    ):
        _draw_another(round, *was)
    return round.state
