"""What came of bringing back a file, in words."""

from collections.abc import Iterator, Sequence

from daresay.core.cards import ADULT_LEVELS, Card
from daresay.core.language import Language
from daresay.core.message import Message, say, say_count
from daresay.decks.text import excerpt
from daresay.pocket.restoring import NewerGame, OtherDeck, Restored
from daresay.web.templating import day

_MOST_QUOTED = 3


def outcome(restored: Restored) -> Iterator[Message]:
    if restored.replaced:  # the rest was told when it was offered
        yield say("This device’s copy has been replaced by the file’s.")
        return
    if brought := _counted(len(restored.games), len(restored.decks)):
        yield say("Brought back: {things}.", things=brought)
    if same := _counted(restored.same_games, restored.same_decks):
        yield say("Already here, just as in the file: {things}.", things=same)
    if restored.older_games:
        yield say_count(
            "The file has an older copy of {count} game, so the one here stays.",
            "The file has older copies of {count} games, so those here stay.",
            restored.older_games,
        )
    if restored.not_played:
        yield say("The file holds a game that this edition of Daresay does not have.")
    if restored == Restored():
        yield say("That file holds no game and no deck.")


def comparison(offer: NewerGame | OtherDeck, language: Language) -> Iterator[Message]:
    if isinstance(offer, OtherDeck):
        yield say("The file’s copy of the deck “{name}” has other cards.", name=offer.name)
        if offer.only_theirs:
            yield say("Only in the file: {cards}.", cards=_cards(offer.only_theirs))
        if offer.only_ours:
            yield say("Only here, and lost if you replace it: {cards}.", cards=_cards(offer.only_ours))
        if offer.changed:
            yield say("With other details in the file: {cards}.", cards=_cards(offer.changed))
        return
    game, theirs, ours = offer.listed, offer.theirs, offer.ours
    if game.erasable:
        yield say("The file has a newer copy of {code}: {game}.", code=game.code, game=game.label)
    else:
        yield say("The file has a newer copy of a game. The one here is: {game}.", game=game.label)
        if offer.their_label not in (None, game.label):
            yield say("The file’s is: {game}.", game=offer.their_label)
    if theirs.moves > ours.moves:
        yield say_count(
            "The file’s copy is {count} move further on.",
            "The file’s copy is {count} moves further on.",
            theirs.moves - ours.moves,
        )
    # When a private game was played is behind its PIN.
    if theirs.played and ours.played and not game.erasable:
        yield say(
            "Last played in the file: {theirs}. Here: {ours}.",
            theirs=day(theirs.played, language),
            ours=day(ours.played, language),
        )


def _counted(games: int, decks: int) -> tuple[Message, ...]:
    return (
        *([say_count("{count} game", "{count} games", games)] if games else []),
        *([say_count("{count} deck", "{count} decks", decks)] if decks else []),
    )


def _cards(cards: Sequence[Card]) -> Message | tuple[Message, ...]:
    """Anyone may be looking at the home page, so no card for adults is quoted."""
    mild = [card for card in cards if card.level not in ADULT_LEVELS]
    quoted = tuple(say("“{words}”", words=excerpt(card.text)) for card in mild[:_MOST_QUOTED])
    if len(quoted) == len(cards):
        return quoted
    count = say_count("{count} card", "{count} cards", len(cards))
    return say("{cards}, including {some}", cards=count, some=quoted) if quoted else count
