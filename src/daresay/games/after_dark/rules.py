"""The rules of After Dark."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.chance import Luck
from daresay.core.refusal import Refused
from daresay.core.rules import Event, Outcome
from daresay.games.after_dark import actions as do
from daresay.games.after_dark import events, legal, limits
from daresay.games.after_dark.options import Options
from daresay.games.after_dark.round import Round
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


def start(names: Sequence[str], options: Options, luck: Luck) -> State:
    unset = limits.Limits("sweet", (), ())
    players = tuple(
        Player(name, "age", unset, False, tuple(WORTH), options.extra_tokens, False) for name in names
    )
    topics = (*limits.TOPICS, *sorted(luck.packs.tags - limits.TOPICS.keys()))
    return State(
        options, players, mover=luck.pick("first player", 2), counter=1, rounds=0, phase=Preparing(topics)
    )


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    if not isinstance(phase, Over):
        return None
    return Outcome(None if phase.loser is None else partner(phase.loser), phase.reason)


def apply(state: State, seat: int, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    round = Round(state, luck)
    match action, state.phase:
        case do.ConfirmAdult(), _:
            round.change(seat, step="limits")
        case do.SetLimits(level, topics, fits), Preparing(known):
            if not set(topics) <= set(known):
                raise Refused("malformed", "One of those topics is not in this game’s list.")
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
            round.end_game(seat, "tokens")
        case do.Remove(garment), Stripping() as strip:
            round.take_off(seat, garment, tokens=0)
            dare = strip.dare and replace(strip.dare, taken=(*strip.dare.taken, garment))
            _strip(round, Stripping(seat, strip.owed - 1, dare))
        case do.EndRound(), _:
            round.end()
        case do.Trade(garment), _:
            round.take_off(seat, garment, tokens=WORTH[garment])
        case do.DrawAnother(), _:
            _draw_another(round)
        case do.KeepClothesOn(), _:
            _keep_clothes_on(round)
        case do.Stop(), _:
            round.end_game(None, "stopped")
        case _:
            raise Refused("not_now", "That move is not open to you right now.")
    return round.state, round.events


def _dress(round: Round, seat: int, wearing: Sequence[Garment]) -> None:
    round.wear(seat, wearing)
    round.give(seat, sum(worth for garment, worth in WORTH.items() if garment not in wearing))
    if round.state.options.penalty:
        round.change(seat, step="penalty")
    else:
        _ready(round, seat)


def _ready(round: Round, seat: int) -> None:
    round.change(seat, step="ready")
    if all(player.step == "ready" for player in round.state.players):
        round.note(events.Began(round.state.mover))
        round.begin()


def _play(round: Round, pick: Pick) -> None:
    state = round.state
    round.set(rounds=state.rounds + 1)
    round.change(state.mover, named_last=pick != "selector")
    if pick != "selector":
        round.note(events.Named(state.mover, pick))
        round.draw(pick, times=1)
        return
    stop = round.luck.pick("selector", len(WHEEL))
    round.note(events.Spun(state.mover, stop))
    result = WHEEL[stop]
    counter = state.counter + result.times - 1
    if result.kind == "strip":
        _strip(round, Stripping(state.mover, 1, None))
    elif counter > HIGHEST_COUNT:
        round.end_game(state.mover, "counter")
    else:
        round.set(counter=counter)
        round.draw(result.kind, result.times)


def _strip(round: Round, strip: Stripping) -> None:
    if strip.owed > len(round.state.players[strip.seat].wearing):
        round.end_game(strip.seat, "strip")
    elif strip.owed:
        round.enter(strip)
    elif strip.dare:
        round.enter(strip.dare)
    else:
        round.end()


def _skip(round: Round, offer: Deciding) -> None:
    if round.state.players[offer.seat].tokens < offer.price:
        round.enter(replace(offer, short=True))
        return
    round.give(offer.seat, -offer.price)
    round.give(partner(offer.seat), offer.price)
    round.note(events.Paid(offer.seat, offer.price))
    if offer.card.kind == "dare":
        round.enter(Skipped(offer.card, offer.times, offer.seat))
    else:
        round.end()


def _draw_another(round: Round) -> None:
    match round.state.phase:
        case Doing(seat=doer, taken=taken) | Stripping(dare=Doing(seat=doer, taken=taken)):
            round.wear(doer, (*round.state.players[doer].wearing, *taken))
    if shown := legal.card_in_play(round.state, round.state.mover):
        card, times = shown
        round.luck.throw_out(card)
        round.note(events.Redrawn())
        round.draw("truth" if card.kind == "truth" else "dare", times)


def _keep_clothes_on(round: Round) -> None:
    round.set(options=replace(round.state.options, clothes_on=True))
    round.note(events.ClothesKeptOn())
    shown = legal.card_in_play(round.state, round.state.mover)
    if shown and not limits.allowed(shown[0], (), clothes_on=True):
        _draw_another(round)
