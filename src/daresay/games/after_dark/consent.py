"""What each player agrees to: before the game, during it, and for another evening."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.transition import Transition
from daresay.games.after_dark import events, legal
from daresay.games.after_dark.limits import Limits, added_to
from daresay.games.after_dark.round import Round, allowed, begin_round, draw_another, give, wear
from daresay.games.after_dark.state import WORTH, Deciding, Garment, Player, Preparing, State

_HIGHLIGHTS = 3


def set_limits(round: Round, seat: int, chosen: Limits, *, added: bool = False) -> None:
    """Nothing is noted, since the partner is not told. A card that no longer fits is redrawn."""
    state, old = round.state, round.state.players[seat].limits
    if not set(chosen.topics) <= {*state.topics, *old.topics}:
        raise Refused("malformed", say("One of those topics is not in this game’s list."))
    round.change(seat, limits=added_to(old, chosen) if added else chosen)
    shown = legal.card_in_play(round.state, state.mover)
    if shown and not allowed(round.state, shown[0]):
        draw_another(round, *shown)


def dress(round: Round, seat: int, wearing: Sequence[Garment]) -> None:
    wear(round, seat, wearing)
    round.change(seat, came_in=round.state.players[seat].wearing)
    give(round, seat, sum(worth for garment, worth in WORTH.items() if garment not in wearing))


def ready(round: Round, seat: int) -> None:
    round.change(seat, step="ready")
    state = round.state
    if all(player.step == "ready" for player in state.players):
        if state.options.penalty:
            round.note(events.PenaltySettled(state.penalty is not None))
        round.note(events.Began(state.mover))
        begin_round(round)


def keep_clothes_on(round: Round) -> None:
    round.set(options=replace(round.state.options, clothes_on=True))
    round.note(events.ClothesKeptOn())
    if shown := legal.card_in_play(round.state, round.state.mover):
        # A private dare goes whatever it says, or its going would tell the partner what it was about.
        private = isinstance(round.state.phase, Deciding) and round.state.phase.hidden
        if private or not allowed(round.state, shown[0]):
            draw_another(round, *shown)


def star(round: Round, *, starred: bool) -> None:
    state, card = round.state, legal.card_both_see(round.state)
    assert card
    ids = tuple(id for id in state.starred if id != card.id)
    texts = tuple(text for text in state.highlights if text != state.read(card))
    if starred:
        ids, texts = (*ids, card.id), (*texts, state.read(card))[-_HIGHLIGHTS:]
    round.set(starred=ids, highlights=texts)


def carry_over(fresh: State, finished: State) -> State:
    """Each player starts a rematch from the limits that they had. The rest is kept only if both asked."""

    def carried(new: Player, old: Player) -> Player:
        if not finished.remembered:
            return replace(new, limits=old.limits)
        return replace(
            new,
            limits=old.limits,
            came_in=old.came_in,
            agrees_to_penalty=old.agrees_to_penalty,
            remembers=True,
        )

    return replace(
        fresh,
        players=tuple(map(carried, fresh.players, finished.players)),
        phase=Preparing(as_last_time=finished.remembered),
        starred=finished.starred if finished.remembered else (),
    )


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """After an undo, a card waits for the player who drew it. Limits, stars and thrown cards are kept."""
    was, now = (legal.card_in_play(state, state.mover) for state in (earlier, later))
    if now and now != was:
        luck.put_back(now[0], later.mover)
    round = Transition(earlier, luck)
    round.set(options=later.options, starred=later.starred, highlights=later.highlights)
    for seat, player in enumerate(later.players):
        round.change(seat, limits=player.limits, remembers=player.remembers)
    if was and (was[0].id in luck.draws.thrown or not allowed(round.state, was[0])):
        draw_another(round, *was)
    return round.state
