"""What must hold for a couple, by their frames and by what a witness of every tap knows."""

import json
from contextlib import closing, nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from unittest.mock import patch

from daresay.core.cards import ADULT_LEVELS
from daresay.core.chance import Dealer
from tests.evening import twin
from tests.evening.cards import ADULT_TOPICS, read
from tests.evening.evening import Evening

_LIMITS = ("set-limits", "change-limits")


@dataclass
class Partner:
    level: str = "sweet"
    topics: set = field(default_factory=set)
    limits_set_on: int | None = None  # the number of their own phone
    has_read: set = field(default_factory=set)  # private dares, since the pack was last shuffled


class CouplesWitness:
    def __init__(self):
        self.partners = [Partner(), Partner()]

    def note(self, screen, id, answers):
        """A tap that was accepted."""
        if id.startswith(_LIMITS):
            partner, kept = self.partners[int(id[-1])], answers.get("old") == "keep"
            partner.topics = {*answers["topics"], *(partner.topics if kept else ())}
            if answers["level"] != "same":
                partner.level = answers["level"]
                if not kept and screen.kind == "phone":
                    partner.limits_set_on = screen.number

    def check(self, evening):
        for screen in evening.inside:
            for frame in filter(lambda frame: frame["view"]["game"], screen.frames):
                self._cards_suit_both(frame)
                self._a_private_dare_has_one_reader(screen, frame)
                self._limits_show_where_they_were_set(screen, frame)
                rest = json.dumps(frame | {"view": frame["view"] | {"secret": None}})
                sealed = (frame["view"]["secret"] or {}).get("sealed", "")
                assert "[sealed" not in rest, "sealed lines are in the open"
                assert screen.kind != "phone" or f"by {frame['room']['mine'][0]}" not in sealed

    def _cards_suit_both(self, frame):
        game = frame["view"]["game"]
        if game["phase"] == "skipped":  # nobody does it
            return
        for card in map(read, filter(None, (_public_card(frame), _private_dare(frame)))):
            assert not (game["clothes_on"] and card.topic == "undressing")
            for partner in self.partners:
                assert card.topic not in partner.topics, "a card crosses a limit"
                assert ADULT_LEVELS.index(card.level) <= ADULT_LEVELS.index(partner.level)

    def _a_private_dare_has_one_reader(self, screen, frame):
        game = frame["view"]["game"]
        if game["phase"] == "preparing" or "reshuffled" in str(frame["news"]):
            for partner in self.partners:
                partner.has_read.clear()
        if dare := _private_dare(frame):
            assert game["mover"] in frame["room"]["mine"], "a private dare is on the wrong phone"
            assert screen.kind == "phone" or any(tool["id"] == "cover" for tool in frame["tools"])
            assert dare not in self.partners[1 - game["mover"]].has_read, "the other has read this dare"
            self.partners[game["mover"]].has_read.add(dare)

    def _limits_show_where_they_were_set(self, screen, frame):
        for offer in frame["actions"] + frame["tools"]:
            if offer["id"].startswith(_LIMITS):
                ticked = {c["value"] for blank in offer["blanks"] for c in blank["choices"] if c["chosen"]}
                if ticked - {"sweet", "same", "keep", "woman", "man"}:
                    assert self.partners[int(offer["id"][-1])].limits_set_on == screen.number, "limits show"


def _public_card(frame):
    game = frame["view"]["game"]
    return game.get("card", {}).get("text") or game.get("recap", {}).get("closing")


def _private_dare(frame):
    return (frame["view"]["secret"] or {}).get("card", {}).get("text")


def other_choice(screen, id, answers):
    """The answers of a twin in which this tap's private part is different, or None if it has none."""
    if id.startswith(_LIMITS):
        topics = [topic for topic in ADULT_TOPICS if topic not in answers["topics"]]
        return answers | {"topics": topics, "level": "flirty" if answers["level"] == "sweet" else "sweet"}
    game = screen.state["view"]["game"]
    dealt_a_private_dare = id == "play" and game["phase"] == "deciding" and not game["card"]["text"]
    return answers if dealt_a_private_dare else None


def _other_dares():
    number = Dealer.number
    return patch.object(
        Dealer, "number", lambda self, source, *rest: number(self, source.replace("dare", "twin"), *rest)
    )


def check_twin(seed, steps, seen, at, answers):
    """Everyone else sees the same, until they are dealt another card; and then only the card differs."""
    _, whose, id, _ = steps[at]
    with closing(Evening(seed)) as other:
        for step in steps[:at]:
            other.do(*step)
        for number, step in enumerate([("tap", whose, id, answers), *steps[at + 1 :]], at):
            if step[:2] == ("tap", whose) and step[2] not in other.screens[whose].ids:
                return
            with _other_dares() if number == at and id == "play" else nullcontext():
                other.do(*step)
            theirs = twin.frames(other)
            assert seen[number].keys() == theirs.keys()
            for screen in theirs.keys() - {whose}:
                for pair in zip(seen[number][screen], theirs[screen], strict=True):
                    if pair[0] != pair[1]:
                        _same_but_for_the_card(*pair)
                        return
            if _games(seen[number], whose) != _games(theirs, whose):
                return  # nobody else was there to see them part


def _games(frames, whose):
    return [frame["view"]["game"] for frame in frames.get(whose, ())]


def _same_but_for_the_card(ours, theirs):
    ran_out = any(
        frame["view"]["game"]["phase"] == "no_card" or "reshuffled" in str(frame["view"]["history"])
        for frame in (ours, theirs)
    )
    if not ran_out and _public_card(ours) == _public_card(theirs):
        assert _without_the_dare(ours) == _without_the_dare(theirs), "something private can be worked out"


def _without_the_dare(frame):
    frame = deepcopy(frame)
    (frame["view"]["secret"] or {}).pop("card", None)
    return frame
