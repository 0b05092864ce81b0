"""What is private cannot be worked out: the same evening again, with one private choice made another way."""

from contextlib import closing
from copy import deepcopy
from itertools import zip_longest
from operator import ne

from tests.evening.cards import TOPICS
from tests.evening.evening import Evening
from tests.evening.pages import pages


def other_choice(screen, id, answers):
    """Another tap that this phone could have made in private, if this one was private."""
    verb = id.split(":")[0]
    if screen.kind != "phone":
        return None
    if verb == "rule-out":
        return id, answers | {"topics": [topic for topic in TOPICS if topic not in answers["topics"]]}
    if verb == "write":
        return id, {"text": f"Or else {answers['text']}"}
    is_a_secret_pick = verb == "pick" and "voters" in screen.state["view"]["game"]
    if verb in ("vote", "answer", "guess") or is_a_secret_pick:
        return next(((other, {}) for other in screen.ids if other.startswith(verb) and other != id), None)
    return None


def frames(evening):
    return {screen.number: [frame for frame in screen.frames if frame["room"]] for screen in evening.inside}


def check_pages(seed, steps, at, tap):
    """Just after the step `at`: unless the rules have published a result, no page shows which tap it was."""
    with closing(Evening(seed)) as ours, closing(Evening(seed)) as twin:
        for step in steps[:at]:
            ours.do(*step)
            twin.do(*step)
        ours.do(*steps[at])
        twin.do("tap", steps[at][1], *tap)
        if not any(screen.state["over"] for screen in ours.inside + twin.inside):
            for browser in ("browser 0", f"browser {steps[at][1]}"):
                assert pages(ours, browser) == pages(twin, browser), "a page tells of a private choice"


def check_twin(seed, steps, seen, at, tap):
    """`seen` is the frames after each of `steps`. In the twin, the step `at` is this other `tap`."""
    whose = steps[at][1]
    with closing(Evening(seed)) as twin:
        for step in steps[:at]:
            twin.do(*step)
        for number, step in enumerate([("tap", whose, *tap), *steps[at + 1 :]], at):
            if number > at and not _means_the_same(step, whose, twin):
                return
            twin.do(*step)
            ours, theirs = (_others(each, whose) for each in (seen[number], frames(twin)))
            if ours != theirs:
                assert ours.keys() == theirs.keys()
                check = _CHECKS[tap[0].split(":")[0]]
                for device in ours:
                    differing = [pair for pair in zip_longest(ours[device], theirs[device]) if ne(*pair)]
                    for pair in differing[:1]:
                        check(*pair)
            if ours != theirs or _games(seen[number], whose) != _games(frames(twin), whose):
                return  # they are two different evenings from here on


def _means_the_same(step, whose, twin):
    """Someone who goes on to change their vote, or is given the same seat, knows what they chose."""
    if step[0] == "join":
        return not step[2].get("returning")
    return step[0] != "tap" or step[1] != whose or step[2] in twin.screens[whose].ids


def _others(states, whose):
    return {number: state for number, state in states.items() if number != whose}


def _games(states, whose):
    return [state["view"]["game"] for state in states.get(whose, ())]


def _cards(state):
    game = state["view"]["game"] or {"players": ()}
    return game.get("card"), [player.get("activity") for player in game["players"]]


def _same_but_for_cards(ours, theirs):
    if _cards(ours) == _cards(theirs) and ours["view"]["game"] == theirs["view"]["game"]:
        assert ours == theirs, "a limit shows, though the cards are the same"
    one, other = (state["view"]["game"] for state in (ours, theirs))
    if one.get("card") and other.get("card") and one["phase"] == other["phase"]:
        said = [[line for line in state["news"] if "reshuffled" not in line] for state in (ours, theirs)]
        assert said[0] == said[1] or one["mover"] != other["mover"], "the news tells of a limit"


def _same_but_for_the_result(ours, theirs):
    for state in (ours, theirs):
        judged = any(event["event"] == "Judged" for event in state["events"])
        assert judged or state["view"]["game"].get("totals"), "a ballot shows before the result does"
    if _verdict(ours) == _verdict(theirs):
        assert _without_totals(ours) == _without_totals(theirs), "a ballot shows beside the totals"


def _same_until_the_reveal(*pair):
    """A guess or a pick shows only in who scores by it."""
    for state in pair:
        game, happened = state["view"]["game"], {event["event"] for event in state["events"]}
        is_revealed = game.get("totals") or game["phase"] == "unmasking" or happened & {"Picked", "PickTied"}
        assert is_revealed or any(_is_settled(each) for each in pair), "a guess or a pick shows too soon"


def _is_settled(state):
    return any(event["event"] == "Picked" for event in state["events"])


def _same_until_the_guessing(*pair):
    for state in pair:
        game = state["view"]["game"]
        assert game["phase"] in ("guessing", "unmasking"), "typed words show while others still type"
        assert game.get("sayings") or not state["room"].get("is_tv"), "a TV shows words before their turn"


def _verdict(state):
    """What the rules publish beside the totals."""
    judged = [event["done"] for event in state["events"] if event["event"] == "Judged"]
    return judged, state["view"]["game"].get("guessed_right")


def _without_totals(state):
    state = deepcopy(state)
    state["view"]["game"].pop("totals", None)
    for event in state["events"]:
        if (event.get("votes_for") or 0) + (event.get("votes_against") or 0) >= 3:
            del event["votes_for"], event["votes_against"]
    return state


_CHECKS = {
    "rule-out": _same_but_for_cards,
    "vote": _same_but_for_the_result,
    "answer": _same_but_for_the_result,
    "guess": _same_until_the_reveal,
    "pick": _same_until_the_reveal,
    "write": _same_until_the_guessing,
}
