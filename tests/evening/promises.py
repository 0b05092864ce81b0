"""What must hold after every step of any evening. Each check goes by frames, and by what a witness saw."""

import json

from msgspec.structs import replace

from tests.evening.cards import read

_WAYS_ON = ("start", "rematch", "choose-game", "pass-over", "stand-in", "go-on", "show-totals", "count-votes")
_FOR_THE_TABLE = ("polling", "showing", "writing", "guessing", "unmasking")


def people(room):
    """Everyone who has not left, each with their seat's number."""
    seated = [
        person | {"seat": number}
        for number, seat in enumerate(room["seats"])
        if not seat["left"]
        for person in seat.get("members") or [seat]
    ]
    return seated + [person | {"seat": None} for person in room.get("audience") or ()]


def holds_someone(screen):
    return any(id.startswith("rule-out") for id in screen.ids) or bool(screen.state["room"]["mine"])


def can_move_on(evening):
    """Whether someone who is connected can, or else nobody is there who ought to be able to."""
    if not any(map(holds_someone, evening.inside)):
        return True
    state = evening.inside[0].state
    game = state["view"]["game"]
    if (game or {}).get("phase") == "pausing" or (not game and len(state["room"]["seats"]) < 2):
        return True
    return any(s.state["actions"] or any(id.startswith(_WAYS_ON) for id in s.ids) for s in evening.inside)


def people_are_kept_once(evening, witness):
    for screen in evening.inside:
        room = screen.state["room"]
        assert room.get("is_tv", False) == (screen.kind == "tv"), "a device changed its kind"
        names = [seat["name"].casefold() for seat in room["seats"]]
        assert len(set(names)) == len(names), f"someone has two seats: {names}"
        for person in people(room):
            guest = witness.guest(person["name"])
            assert (person["child"], person["reads"]) == (guest.child, guest.reads), "a mark was lost"
        for seat in room["seats"]:
            named = [f"Team {member['name']}" for member in seat.get("members") or ()]
            assert not named or seat["name"] in named, "a team has a leaver's name"
        teams = [words for words in room["summary"] if words.endswith(" teams")]
        assert teams in ([], [f"{sum(not seat['left'] for seat in room['seats'])} teams"]), "teams miscounted"


def every_card_suits(evening, witness):
    for screen in evening.inside[:1]:
        game, room = screen.state["view"]["game"], screen.state["room"]
        if not game or screen.state["over"]:
            continue
        activities = [player.get("activity") for player in game["players"]]
        for text in filter(None, [game.get("card", {}).get("text"), *activities]):
            _check_card(text, game, room, witness)


def _check_card(text, game, room, witness):
    present, whole_table = {person["name"] for person in people(room)}, []
    if game["phase"] in _FOR_THE_TABLE:
        whole_table = [player["name"] for player in game["players"] if player["status"] == "playing"]
    if written := witness.written.get(text):
        assert written.verdict in ("allow", "children"), "a card that was not allowed"
        is_for_kids = written.verdict == "children" or written.level == "kids"
        taking_part, topics = whole_table, written.topics
        if not whole_table:
            taking_part = [game.get("performer") or game["players"][game["mover"]]["name"]]
            performer = witness.guest(taking_part[0])
            assert performer is not written.writer, "a card came to its writer"
            assert written.whom in (None, performer), "a card for one guest came to another"
    elif card := read(text):
        is_for_kids, topics = card.level == "kids", {card.topic}
        performers = card.player.split(" / ")  # several, in a showdown
        taking_part = [*performers, *filter(None, [card.other]), *whole_table]
        can_read = all(witness.guest(name).reads for name in performers)
        assert not card.secret or can_read, "a secret for someone who cannot read it"
    else:  # a home-made dare, which its opponents agreed to for this very person
        taking_part, is_for_kids = [game["performer"]], True
        topics = {"romance"} if "crush" in text else set()
    for name in taking_part:
        guest = witness.guest(name)
        assert name in present, f"{text} names someone who has left"
        assert is_for_kids or not guest.child, f"{text} is on show for a child"
        assert not topics & guest.topics, f"{text} crosses a limit of {name}'s"


def a_secret_has_one_reader(evening, witness):
    for screen in evening.inside:
        state = screen.state
        view, room = state["view"], state["room"]
        # An answer is public once it has been judged or shown, and then it is in words to everyone.
        rest = json.dumps([view["game"], state["actions"], state["tools"], room])
        assert "[answer" not in rest, "an answer is in the public view"
        assert "[secret" not in json.dumps(state | {"view": view | {"secret": None}}), "a secret got out"
        if view["secret"] and witness.uncovered.get(screen.number) != state["since"]:
            assert screen.kind == "phone", f"a {screen.kind} screen shows a secret with no press"
            _check_reader(view, room)
        for tool in room["tools"]:
            if tool["id"].startswith("rule-out") and any(c["chosen"] for c in tool["blanks"][-1]["choices"]):
                guest = witness.guest(tool["id"].split(":")[1])
                assert guest.limits_set_on == screen.number, "limits are shown where they were not set"
        if screen.kind == "tv":
            _check_tv(screen, witness)
        elif screen.kind == "phone" and any(id.startswith("vet-card") for id in screen.ids):
            phones = [s for s in evening.inside if s.kind == "phone" and not _is_elsewhere(s)]
            adults = [s for s in phones if not _is_a_childs(s, witness)]
            assert not (adults and _is_a_childs(screen, witness)), "a child is asked to allow a card"


def _is_elsewhere(screen):
    room = screen.state["room"]
    seated = [person for seat in room["seats"] for person in seat.get("members", [seat])]
    people = [*seated, *room.get("audience", ())]
    return any(person["name"] == room["you"] and person.get("elsewhere") for person in people)


def _is_a_childs(screen, witness):
    return witness.guest(screen.state["room"]["you"]).child


def _check_reader(view, room):
    game, text = view["game"], view["secret"]["text"]
    performer = game.get("performer") or game["players"][game["mover"]]["name"]
    assert (room["you"] == performer) == text.startswith("[secret"), "a secret is on the wrong phone"
    assert not text.startswith("[answer") or room["mine"] == [game["reader"]], "an answer went astray"


def _check_tv(screen, witness):
    state = screen.state
    assert state["view"]["secret"] is None, "a TV shows a secret"
    assert not any(
        id.startswith(("answer", "guess", "write", "call:", "uncover", "propose")) for id in screen.ids
    ), "a TV's ballot"
    for words, card in witness.written.items():
        assert card.verdict not in (None, "veto") or words not in json.dumps(state), "a TV shows a new card"


def the_host_has_a_phone(evening, witness):
    """Once everyone who is away has been so for the host's wait."""
    phones = [screen for screen in evening.inside if screen.kind != "tv" and holds_someone(screen)]
    assert not phones or any(
        "add-player" in screen.ids for screen in evening.inside if screen.kind != "tv"
    ), "no phone has the host's tools"


def changes_add_up_to_the_whole(evening, witness):
    for screen in evening.connected:
        assert screen.second_tab.state == screen.state


def nothing_is_lost(evening, witness):
    kept, read_back = evening.run(evening.room()), evening.run(evening.room_on_disk())
    assert (read_back.rev, read_back.state.record) == (kept.rev, kept.state.record)
    if match := kept.state.match:
        assert (read_back.state.match.now, read_back.state.match.past) == (match.now, match.past)
        assert replace(read_back.state.decision, since=0) == replace(kept.state.decision, since=0)
    else:
        assert read_back.state.match is None


AFTER_EVERY_STEP = (
    people_are_kept_once,
    every_card_suits,
    a_secret_has_one_reader,
    changes_add_up_to_the_whole,
    nothing_is_lost,
)
