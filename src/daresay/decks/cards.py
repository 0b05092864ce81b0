"""Rows become cards here, whatever format they came from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct, structs

from daresay.core.cards import KIND_NAMES, Card, Kind, Level
from daresay.core.refusal import Refused
from daresay.core.words import either
from daresay.decks.choices import Way, usual_ways, with_choices
from daresay.decks.fields import for_of, level_of, number_of, seconds_of, tags_of
from daresay.decks.layout import Layout, layout_of, text_at
from daresay.decks.limits import MAX_ANSWER, MAX_CARDS, MAX_ITEMS, MAX_STRIP, MAX_TEXT, check_count
from daresay.decks.names import KINDS, plain
from daresay.decks.reading import Problem, Reading
from daresay.decks.rows import BadRow, Row
from daresay.decks.text import quoted
from daresay.games import games_of

_QUESTIONS = ("question", "winner_question")
_KINDS = either(list(KIND_NAMES))


class _Draft(Struct, gc=False):
    """A card's text, the row around it, and the kind that its column or heading names."""

    row: Row
    layout: Layout
    text: str
    named: Kind | None


def read_rows(rows: Iterable[Row], kind: Kind | None, level: Level | None) -> Reading:
    drafts = list(islice(_drafts(rows), MAX_CARDS + 1))
    check_count(len(drafts))
    if not drafts:
        raise Refused("no_cards", "No cards were found in the file.")
    ways = usual_ways(draft.row for draft in drafts)

    cards, numbers, problems, kindless = [], [], [], []
    for draft in drafts:
        try:
            _check_text(draft)
            if its_kind := _kind(draft, kind):
                cards.append(_card(draft, its_kind, level, ways))
                numbers.append(draft.row.number)
            else:
                kindless.append(draft)
        except BadRow as bad:
            problems.append(_problem(draft.row, str(bad)))
    if kindless:
        problems += _ask_for_kind(kindless, others=bool(cards or problems))
    problems.sort(key=lambda problem: problem.row or 0)
    return Reading(cards, numbers, problems, needs_kind=bool(kindless))


def _drafts(rows: Iterable[Row]) -> Iterator[_Draft]:
    for row in rows:
        layout = layout_of(row.columns)
        blank = True
        for place, named in layout.texts:
            if text := text_at(row, place):
                blank = False
                yield _Draft(row, layout, text, _closer(named, row.under.kind))
        if blank and (row.flaw or _is_begun(row, layout)):
            yield _Draft(row, layout, "", None)


def _closer(column: Kind | None, heading: Kind | None) -> Kind | None:
    # People call any card a question, so that word gives way to another.
    return (heading or column) if column in (None, "question") else column


def _is_begun(row: Row, layout: Layout) -> bool:
    """Quiz templates come with numbers and timers filled in, and such a row is still an empty one."""
    if not layout.texts:
        return any(row.cells)
    return any(any(layout.values(row, role)) for role in ("kind", "answer", "choice", "level", "tags"))


def _check_text(draft: _Draft) -> None:
    if draft.row.flaw:
        raise BadRow(draft.row.flaw)
    if not draft.layout.texts:
        found = ", ".join(map(quoted, draft.row.columns[:5]))
        raise BadRow(f"This entry has no “text”, only {found}.")
    if not draft.text:
        raise BadRow("This card has no text.")


def _kind(draft: _Draft, given: Kind | None) -> Kind | None:
    row, layout = draft.row, draft.layout
    for word in layout.values(row, "kind"):
        if said := KINDS.get(plain(word)):
            return said
    if _is_misspelt(row, layout):
        return given
    if draft.named not in (None, "question"):
        return draft.named
    # Only an answer shows that a "question" is not a truth.
    if layout.value(row, "answer"):
        return given if given in _QUESTIONS else "question"
    for word in layout.values(row, "topic"):
        if said := KINDS.get(plain(word)):
            return said
    is_quiz = draft.named and ("answer" in layout.places or "choice" in layout.places)
    return given or ("question" if is_quiz else None)


def _is_misspelt(row: Row, layout: Layout) -> bool:
    """Other programs put all sorts of things under "type", but a word under "kind" was meant as ours."""
    return bool(layout.value(row, "kind")) and plain(row.columns[layout.places["kind"][0]]) == "kind"


def _card(draft: _Draft, kind: Kind, level: Level | None, ways: Counter[Way]) -> Card:
    row, layout = draft.row, draft.layout
    text, answer = draft.text, ""
    if kind in _QUESTIONS:
        answer = layout.value(row, "answer")
        if not answer:
            raise BadRow("This question has no answer.")
        text, answer = with_choices(text, answer, row, layout, ways)
    for what, words, limit in (("text", text, MAX_TEXT), ("answer", answer, MAX_ANSWER)):
        if len(words) > limit:
            raise BadRow(f"The {what} is {len(words):,} characters long, and the limit is {limit:,}.")
    card = Card(
        kind=kind,
        text=text,
        answer=answer,
        level=level_of(row, layout) or level,
        tags=tags_of(row, layout),
        seconds=seconds_of(layout.value(row, "seconds")),
        items=number_of(layout.value(row, "items"), "items", 1, MAX_ITEMS),
        strip=number_of(layout.value(row, "strip"), "strip", 0, MAX_STRIP),
        for_=for_of(layout.value(row, "for")),
    )
    _check_game(card)
    return card


def _check_game(card: Card) -> None:
    games = games_of(card)
    if card.strip and (card.kind != "dare" or not any(game.cards.adult for game in games)):
        raise BadRow("Only an After Dark dare (sweet, flirty or steamy) can have “strip”.")
    if not games:
        levels = [
            level for game in games_of(structs.replace(card, level=None)) for level in game.cards.levels
        ]
        raise BadRow(
            f"The level {card.level} does not go with {KIND_NAMES[card.kind]}. Use {either(levels)}."
        )


def _ask_for_kind(drafts: list[_Draft], *, others: bool) -> Iterator[Problem]:
    """One question for the whole file, but a misspelt kind among good ones is pointed out where it is."""
    silent = []
    for draft in drafts:
        word = draft.layout.value(draft.row, "kind")
        if word and (others or len(drafts) == 1):
            yield _problem(draft.row, f"{quoted(word)} is not a kind of card. Use {_KINDS}.")
        else:
            silent.append(draft.row)
    if silent and others:
        rest = f", nor do {len(silent) - 1:,} more" if len(silent) > 1 else ""
        yield _problem(silent[0], f"This card does not say what kind it is{rest}. Choose a kind: {_KINDS}.")
    elif silent:
        yield Problem(None, f"The file does not say what kind its cards are. Choose a kind: {_KINDS}.")


def _problem(row: Row, message: str) -> Problem:
    return Problem(row.number, f"Sheet {quoted(row.sheet)}: {message}" if row.sheet else message)
