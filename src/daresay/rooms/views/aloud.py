"""What the device that speaks says for someone who does not read: whose move it is, and the choices."""

from collections.abc import Sequence

from daresay.core.message import Message, say
from daresay.rooms.state import RoomState

_MOST_CHOICES = 6  # more are names or numbers, which have pawns or need no reading


def aloud(room: RoomState, awaited: Sequence[int]) -> Message | None:
    person = next((each for each in awaited if not room.record.people[each].reads), None)
    if person is None or room.match is None:
        return None
    rules, state, name = room.rules, room.match.state, room.name(person)
    if rules.secret(state, person) is not None:  # the whole room would hear what it leads to
        return None
    prompt = rules.wording.prompt(state, person, None)
    if name not in dict(prompt.values).values():
        prompt = say("{name}: {prompt}", name=name, prompt=prompt)
    moves = [action for action in rules.actions(state, person) if not action.aside]
    choices = tuple(rules.wording.label(state, person, move, person).text for move in moves)
    if len(choices) > _MOST_CHOICES:
        return prompt
    if choices[1:]:
        return say("{prompt} Choose: {choices:or}.", prompt=prompt, choices=choices)
    return say("{prompt} Press: {button}.", prompt=prompt, button=choices[0])
