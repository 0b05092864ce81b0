"""Multiple choice. The choices stay with the question, since some questions make no sense without them."""

import re
from string import ascii_uppercase

from daresay.core.message import say
from daresay.decks.rows import BETWEEN, BadRow, Fields, Row
from daresay.decks.text import excerpt, without_markup

NUMBERED = say("The answer is a number. Say whether its column counts the choices from 0 or from 1.")

_WAYS = ("answer", "from_1", "from_0")  # by its text or letter, or by its number
_MARK = re.compile(  # "b)", "2" or "option 2"
    r"(?P<word>(?:answer|option|choice)[ _]?)?(?:(?P<number>[0-9]{1,2})(?:\.0)?|(?P<letter>[a-z]))[.)]?"
)


def answer_role(answers: list[str], choices: list[str], rows: list[Row]) -> str:
    """The way that fits the most rows. Alone, "2" could be a choice's text, the second or the third."""
    quizzes = [(row.text(*answers), row.values(*choices)) for row in rows if row.text(*answers)]
    fits = {way: sum(bool(_chosen(*quiz, way)) for quiz in quizzes) for way in _WAYS}
    best = [way for way in _WAYS if fits[way] == max(fits.values())]
    name = answers[0].lower()
    if "from_0" in best and "index" in name:
        return "from_0"
    if "from_1" in best and re.search(r"#|\(s\)|number", name):
        return "from_1"
    # Columns carry their own numbers. A list does not, and then the host is asked where counting starts.
    return "answer" if best == ["from_1", "from_0"] and len(choices) == 1 else best[0]


def add_choices(fields: Fields, row: Row, layout: dict[str, list[str]]) -> None:
    """Put a row's choices under its question, and its answer in words."""
    text, answer = fields["text"], fields.get("answer", "")
    if any(wrong := [*map(without_markup, row.values(*layout.get("wrong", ())))]):
        # Sorted, so that its place does not give the answer away.
        fields.update(text=_offer(text, sorted([answer, *wrong], key=str.casefold)), answer=answer)
    elif any(choices := [*map(without_markup, row.values(*layout.get("choice", ())))]):
        fields["text"] = _offer(text, choices)
        for way in _WAYS:
            if answer := without_markup(row.text(*layout.get(way, ()))):
                fields["answer"] = _chosen(answer, choices, way)
                if not fields["answer"] and way == "answer" and answer.isdigit():
                    raise BadRow(NUMBERED, "answer")
                if not fields["answer"]:
                    why = say("The answer “{word}” is not one of the choices.", word=excerpt(answer))
                    raise BadRow(why, "answer")
                if fields["answer"] == "".join(choices):  # a single choice would give it away
                    fields["text"] = text


def _offer(text: str, choices: list[str]) -> str:
    choices = [choice for choice in choices if choice]
    if len(choices) > len(ascii_uppercase):
        raise BadRow(say("A question can have at most 26 choices."))
    if {choice.lower() for choice in choices} == {"true", "false"}:
        return text if "true or false" in text.lower() else f"True or false? {text}"
    return "\n".join([text, *map("{}) {}".format, ascii_uppercase, choices)])


def _chosen(answer: str, choices: list[str], way: str) -> str:
    known = {choice.casefold() for choice in choices}
    if way == "answer" and (answer.casefold() in known or set(answer.casefold().split(BETWEEN)) <= known):
        return answer
    places = [_place(mark, way) for mark in re.split(r"[,;/]|(?<=\b\w) (?=\w)", answer.lower())]
    fit = all(0 <= place < len(choices) and choices[place] for place in places)
    return BETWEEN.join(choices[place] for place in places) if fit else ""


def _place(mark: str, way: str) -> int:
    """Counted from 0, or -1 if the mark names no choice."""
    found = _MARK.fullmatch(mark.strip())
    if not found:
        return -1
    if found["letter"]:
        return ord(found["letter"]) - ord("a")
    if way == "answer" and not found["word"]:  # a bare number does not say where counting starts
        return -1
    return int(found["number"]) - (0 if way == "from_0" else 1)
