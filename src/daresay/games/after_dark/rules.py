"""The rules of After Dark."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action, not_open
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.people import HOST, Actor, People
from daresay.core.rules import Outcome
from daresay.core.transition import Transition
from daresay.games.after_dark import actions as do
from daresay.games.after_dark import consent, events, legal, limits, memory
from daresay.games.after_dark.options import Options
from daresay.games.after_dark.round import (
    Round,
    credit,
    draw,
    draw_another,
    draw_another_closing,
    end_game,
    end_round,
    give,
    take_off,
)
from daresay.games.after_dark.selector import WHEEL
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    WORTH,
    Choosing,
    Deciding,
    Doing,
    Over,
    Pick,
    Player,
    Preparing,
    Skipped,
    State,
    Stripping,
    Tally,
    partner,
)


def start(people: People, options: Options, luck: Luck) -> State:
    return State(
        people=people,
        options=options,
        players=tuple(_newcomer(person.name, options) for person in people),
        mover=luck.pick("first player", 2),
        counter=1,
        rounds=0,
        phase=Preparing(as_last_time=False, asked_again=()),
        topics=limits.topics_to_offer(luck.packs),
        starred=(),
        highlights=(),
    )


def _newcomer(name: str, options: Options) -> Player:
    return Player(
        name=name,
        step="age",
        limits=limits.UNSET,
        limits_set_on=None,
        agrees_to_penalty=False,
        wearing=tuple(WORTH),
        tokens=options.extra_tokens,
        named_last=False,
        last_pick=None,
        came_in=tuple(WORTH),
        record=Tally(0, 0, 0),
        remembers=False,
        sealed="",
    )


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    if not isinstance(phase, Over):
        return None
    return Outcome(() if phase.loser is None else (partner(phase.loser),), phase.reason)


def apply(state: State, seat: Actor, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    assert seat is not HOST
    round = Transition(state, luck)
    if action.aside:
        _aside(round, seat, action)
    elif isinstance(state.phase, Preparing):
        _prepare(round, seat, action, state.phase)
    else:
        _move(round, seat, action)
    return round.state, round.events


def _prepare(round: Round, seat: int, action: Action, phase: Preparing) -> None:
    match action:
        case do.ConfirmAdult():
            round.change(partner(seat), sealed="")
            consent.go_to(round, seat, "limits")
        case do.SameAsLastTime():
            round.change(partner(seat), sealed="")
            consent.as_last_time(round, seat, phase)
        case do.SetLimits():
            consent.set_limits(round, seat, action)
            consent.go_to(round, seat, "wardrobe")
        case do.Dress(wearing):
            consent.dress(round, seat, wearing)
            consent.go_to(round, seat, "penalty" if round.state.options.penalty else "ready")
        case do.AnswerPenalty(agree):
            round.change(seat, agrees_to_penalty=agree)
            consent.go_to(round, seat, "ready")
        case _:
            raise not_open()


def _move(round: Round, seat: int, action: Action) -> None:
    match action, round.state.phase:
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
        case do.EndRound(), Doing(card):
            credit(round, seat, "truths" if card.kind == "truth" else "dares")
            end_round(round)
        case do.EndRound(), _:
            end_round(round)
        case _:
            raise not_open()


def _aside(round: Round, seat: int, action: Action) -> None:
    match action:
        case do.Trade(garment):
            take_off(round, seat, garment, tokens=WORTH[garment])
        case do.DrawAnother() if shown := legal.card_in_play(round.state, seat):
            round.luck.throw_out(shown[0])
            draw_another(round, *shown)
        case do.DrawAnother() if isinstance(round.state.phase, Over) and round.state.phase.closing:
            round.luck.throw_out(round.state.phase.closing)
            draw_another_closing(round)
        case do.ChangeLimits():
            consent.set_limits(round, seat, action)
        case do.Star(starred):
            memory.star(round, starred=starred)
        case do.Seal(text):
            memory.seal(round, seat, text)
        case do.TearUp():
            round.change(seat, sealed="")
        case do.Remember(remember):
            round.change(seat, remembers=remember)
        case do.KeepClothesOn():
            consent.keep_clothes_on(round)
        case do.Stop():
            end_game(round, None, "stopped")
        case _:
            raise not_open()


def _play(round: Round, pick: Pick) -> None:
    state = round.state
    round.set(rounds=state.rounds + 1)
    round.change(state.mover, named_last=pick != "selector", last_pick=pick)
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
    credit(round, offer.seat, "skips")
    round.note(events.Paid(offer.seat, offer.price))
    if offer.card.kind == "dare":
        round.enter(Skipped(offer.card, offer.times, offer.seat))
    else:
        end_round(round)
