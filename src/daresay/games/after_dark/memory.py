"""What a couple keeps for their next evening."""

from msgspec.structs import replace

from daresay.core.message import say
from daresay.core.text_input import typed
from daresay.games.after_dark import legal
from daresay.games.after_dark.round import Round
from daresay.games.after_dark.state import LONGEST_SEALED, Player, Preparing, State, Step

_HIGHLIGHTS = 3


def star(round: Round, *, starred: bool) -> None:
    state, card = round.state, legal.card_both_see(round.state)
    assert card
    ids = tuple(id for id in state.starred if id != card.id)
    texts = tuple(text for text in state.highlights if text != state.read(card))
    if starred:
        ids, texts = (*ids, card.id), (*texts, state.read(card))[-_HIGHLIGHTS:]
    round.set(starred=ids, highlights=texts)


def seal(round: Round, seat: int, text: str) -> None:
    lines = text.strip().expandtabs(1).splitlines()
    typed(" ".join(lines), say("What you seal"), LONGEST_SEALED)
    round.change(seat, sealed="\n".join(lines))


def carry_over(fresh: State, finished: State) -> State:
    """Limits and sealed lines always go on to the next evening. The rest does only if both asked."""
    is_remembered, was, now = finished.remembered, finished.options, fresh.options

    def carried(new: Player, old: Player) -> Player:
        new = replace(new, limits=old.limits, limits_set_on=old.limits_set_on, sealed=old.sealed)
        if not is_remembered:
            return new
        agrees = old.agrees_to_penalty and now.penalty == was.penalty
        return replace(new, came_in=old.came_in, agrees_to_penalty=agrees, remembers=True)

    asked_again: list[Step] = []
    if was.clothes_on and not now.clothes_on:
        asked_again.append("wardrobe")
    if now.penalty not in ("", was.penalty):
        asked_again.append("penalty")
    return replace(
        fresh,
        players=tuple(map(carried, fresh.players, finished.players)),
        phase=Preparing(is_remembered, tuple(asked_again)),
        starred=finished.starred if is_remembered else (),
    )
