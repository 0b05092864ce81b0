"""Cards for tests. Each holds a mark of its own, so that a search can tell exactly where it went."""

from daresay.core.cards import Card
from daresay.games import GAMES


def card(kind, text, **columns):
    usual = {
        "answer": "",
        "level": "kids",
        "tags": (),
        "seconds": None,
        "items": 1,
        "strip": 0,
        "for_": "anyone",
        "difficulty": None,
        "secret": "",
        "language": "en",
        "picture": "",
    }
    return Card(kind=kind, text=text, **usual | columns)


def dare_cards(each=30, **columns):
    return [
        card(kind, f"<{kind}-{n}>", answer=f"<answer-{kind}-{n}>" if "question" in kind else "", **columns)
        for kind in GAMES["dare"].cards.kinds
        for n in range(each)
    ]


def table_cards(each=30, **columns):
    """With `dare_cards`, all that Truth or Dare needs."""
    kinds = ("truth", "most_likely", "would_you_rather", "never_have_i")
    return [card(kind, f"<group-{kind}-{n}>", **columns) for kind in kinds for n in range(each)]


def after_dark_cards(each=30, **columns):
    return [
        card(kind, f"<{kind}-{n}>", **{"level": "sweet"} | columns)
        for kind in ("truth", "dare")
        for n in range(each)
    ]
