"""What each player agrees to, before the game and during it."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.transition import Transition
from daresay.games.after_dark import events, legal
from daresay.games.after_dark.actions import ChooseLimits
from daresay.games.after_dark.limits import Limits, added_to
from daresay.games.after_dark.round import Round, allowed, begin_round, draw_another, give, wear
from daresay.games.after_dark.state import WORTH, Deciding, Garment, NoCard, Preparing, State, Step


def set_limits(round: Round, seat: int, chosen: ChooseLimits) -> None:
    """Nothing is noted, since the partner is not told."""
    state, player = round.state, round.state.players[seat]
    old = player.limits
    if not set(chosen.topics or ()) <= {*state.topics, *(old.topics if state.may_show_limits(seat) else ())}:
        raise Refused("malformed", say("One of those topics is not in this game’s list."))
    new = Limits(
        old.level if chosen.level == "same" else chosen.level,
        old.topics if chosen.topics is None else chosen.topics,
        old.fits if chosen.fits is None else chosen.fits,
    )
    round.change(seat, limits=added_to(old, new) if chosen.old == "keep" else new)
    is_afresh = chosen.old == "forget" and chosen.level != "same" and None not in (chosen.topics, chosen.fits)
    if is_afresh or player.limits_set_on is None:
        round.change(seat, limits_set_on=state.people[seat].device)
    _after_a_change(round)


def keep_clothes_on(round: Round) -> None:
    round.set(options=replace(round.state.options, clothes_on=True))
    round.note(events.ClothesKeptOn())
    _after_a_change(round)


def _after_a_change(round: Round) -> None:
    """What only one has read goes whether it fits or not, or its going would tell each about the other."""
    state, luck = round.state, round.luck
    for id, _ in luck.draws.deferred:
        if card := luck.packs.find(id):
            luck.put_back(card, None)
    if shown := legal.card_in_play(state, state.mover):
        is_private = isinstance(state.phase, Deciding) and state.phase.hidden
        if is_private or not allowed(state, shown[0]):
            luck.put_back(shown[0], None)  # so that no undo deals it to the other
            draw_another(round, *shown)


def dress(round: Round, seat: int, wearing: Sequence[Garment]) -> None:
    wear(round, seat, wearing)
    round.change(seat, came_in=round.state.players[seat].wearing)
    give(round, seat, sum(worth for garment, worth in WORTH.items() if garment not in wearing))


def as_last_time(round: Round, seat: int, phase: Preparing) -> None:
    """Straight to the first step that a changed option calls for, if any does."""
    player = round.state.players[seat]
    if "wardrobe" not in phase.asked_again:
        dress(round, seat, tuple(WORTH) if round.state.options.clothes_on else player.came_in)
    go_to(round, seat, next(iter(phase.asked_again), "ready"))


def go_to(round: Round, seat: int, step: Step) -> None:
    round.change(seat, step=step)
    state = round.state
    if all(player.step == "ready" for player in state.players):
        if state.options.penalty:
            round.note(events.PenaltySettled(state.penalty is not None))
        round.note(events.Began(state.mover))
        begin_round(round)


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """After an undo, a card waits for the player who drew it, and one that was replaced stays away."""
    was, now = (legal.card_in_play(state, state.mover) for state in (earlier, later))
    if now and now != was:
        luck.put_back(now[0], later.mover)
    round = Transition(earlier, luck)
    round.set(options=later.options, starred=later.starred, highlights=later.highlights)
    for seat, player in enumerate(later.players):
        round.change(
            seat,
            limits=player.limits,
            limits_set_on=player.limits_set_on,
            remembers=player.remembers,
            sealed=player.sealed,
        )
    is_replaced = now != was if now else isinstance(later.phase, NoCard)
    if was and (is_replaced or was[0].id in luck.draws.thrown or not allowed(round.state, was[0])):
        draw_another(round, *was)
    return round.state
