"""Asking at the keyboard."""

from collections.abc import Sequence
from typing import Any

from daresay.cli.common import console, tell
from daresay.core.message import Message, say


def _numbers(most: int, hint: Message) -> list[int]:
    """Any number of places in a list of `most`, counted from 0."""
    while True:
        words = input(f"{tell(hint)} > ").replace(",", " ").split()
        if all(word.isdecimal() and len(word) < 9 and 1 <= int(word) <= most for word in words):
            return [int(word) - 1 for word in words]
        console.print(tell(say("Type a number from 1 to {most}.", most=most)))


def choose(labels: Sequence[str], *, dim_from: int | None = None) -> int:
    for index, label in enumerate(labels):
        console.print(
            f"{index + 1:3}  {label}", style="bold" if dim_from is None or index < dim_from else "dim"
        )
    while len(picked := _numbers(len(labels), say("Your choice"))) != 1:
        console.print(tell(say("Type one number from 1 to {most}.", most=len(labels))))
    return picked[0]


def fill(blank: dict[str, Any]) -> str | list[str]:
    """The player's answer to one of an action's blanks."""
    console.print(blank["question"], style="bold")
    choices = blank["choices"]
    if blank["takes"] == "text":
        return input("> ")
    if blank["takes"] == "one":
        return str(choices[choose([choice["label"] for choice in choices])]["value"])
    for index, choice in enumerate(choices):
        console.print(f"{index + 1:3}  [{'x' if choice['chosen'] else ' '}] {choice['label']}")
    flipped = _numbers(len(choices), say("Numbers to tick or untick, or Enter to go on"))
    ticked = [choice for index, choice in enumerate(choices) if choice["chosen"] != (index in flipped)]
    labels = tuple(choice["label"] for choice in ticked)
    summary = say("Ticked: {choices}.", choices=labels) if labels else say("Ticked: nothing.")
    console.print(tell(summary), soft_wrap=False)
    return [choice["value"] for choice in ticked]
