"""Rows become cards here, whatever their format."""

import re
from collections.abc import Iterator

from msgspec import structs

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.decks.asks import Asks
from daresay.decks.choices import add_choices
from daresay.decks.columns import COLUMNS, NO_TEXT, card_of, check_played, is_rung
from daresay.decks.headings import ANSWERED, KINDS, QUESTIONS, category
from daresay.decks.reading import SKIP, Entry, Mapping
from daresay.decks.roles import TEXT_ROLES, Layout
from daresay.decks.rows import BETWEEN, BadRow, Fields, Row
from daresay.decks.text import clean, excerpt, plain

NO_KIND = say("This card does not say what kind it is.")
NO_COLUMNS = say("No column is known to hold the cards’ text. Say what each column is.")

_JOINERS = {"text": "\n", "tags": " "}  # where several columns have one role


class _LeftOut(Exception):
    """A row is not meant to be a card. It is raised with a `Message` that says why."""


class CardMaker:
    """Makes the entries of one file, in order."""

    def __init__(self, mapping: Mapping, layout: Layout, *, kinds_in_headings: bool) -> None:
        self.asks = Asks(mapping)
        self._mapping = mapping
        self._layout = layout
        self._kinds_in_headings = kinds_in_headings
        self._first_rows: dict[Card, int] = {}

    def entries(self, key: str, row: Row) -> Iterator[Entry]:
        """One for the row or, where kinds stand side by side, one for each."""
        fields = self._fields(row)
        roles = [role for role in fields if role in TEXT_ROLES and fields[role]]
        for place, role in enumerate(roles or ["text"]):
            own_fields = fields | {"text": fields.get(role) or row.line}
            entry = Entry(f"{key}.{place}" if place else key, row.number, row.sheet, own_fields)
            try:
                self._mend(entry, row)
                entry.card = self._card(entry, row, _kind_by_place(role, row))
                entry.fields = {}
            except BadRow as bad:
                entry.problem = bad.args[0]
            except _LeftOut as left_out:
                entry.left_out = left_out.args[0]
            yield entry

    def _fields(self, row: Row) -> Fields:
        fields = {
            role: row.text(*columns, between=_JOINERS.get(role, BETWEEN))
            for role, columns in self._layout.items()
            if role in COLUMNS or role in TEXT_ROLES
        }
        for topic in row.values(*self._layout.get("topic", ())):
            said = category(topic)
            if said.kind and said.kind != "question":
                fields["kind"] = fields.get("kind") or said.kind
            tag = plain(said.name.replace("&amp;", "&")).replace(" ", "-")[:60]
            fields["tags"] = f"{fields.get('tags', '')} {tag}".strip()
            fields["level"] = fields.get("level") or said.rating
        return fields

    def _mend(self, entry: Entry, row: Row) -> None:
        """Apply the host's changes, which overrule whatever was wrong with the row."""
        mend = self._mapping.mends.get(entry.key, {})
        if mend is None or (row.left_out and not mend):
            raise _LeftOut(row.left_out or say("You left it out."))
        try:
            self._check_row(entry.fields, row)
            add_choices(entry.fields, row, self._layout)
        except BadRow:
            if not mend:
                raise
        entry.fields |= {name: clean(cell) for name, cell in mend.items()}

    def _check_row(self, fields: Fields, row: Row) -> None:
        if row.flaw or not fields["text"]:
            fields["text"] = row.text(*row.cells, between=" | ")  # all of it, to mend from
            is_mapped = any(column in row.cells for columns in self._layout.values() for column in columns)
            raise BadRow(row.flaw or (NO_TEXT if is_mapped else NO_COLUMNS))

    def _card(self, entry: Entry, row: Row, kind_by_place: str) -> Card:
        fields = entry.fields
        word = fields.get("kind", "")
        self._part_answer(fields, KINDS.get(plain(word)) or kind_by_place)
        kind = KINDS.get(plain(word)) or self._kind(fields, row, kind_by_place)
        if kind == SKIP:
            word = excerpt(word or row.under.name)
            raise _LeftOut(say("“{word}” is not taken for a kind of card.", word=word))
        fields["kind"] = kind
        fields["language"] = fields.get("language") or self._mapping.language
        fields["level"] = self._level(entry, row)
        for name in ("text", "secret"):
            fields[name] = self.asks.with_our_placeholders(fields.get(name, ""))
        if not kind:
            raise BadRow(say("“{word}” is not a kind of card.", word=excerpt(word)) if word else NO_KIND)
        card = card_of(fields)
        check_played(card)
        self._check_new(card, row)
        return card

    def _part_answer(self, fields: Fields, kind: str) -> None:
        """Take the answer out of a text that holds both."""
        if fields.get("answer") or (kind and kind not in ANSWERED):
            return
        text, own = fields["text"], self._mapping.separator
        separator = r"(?<=\?)" if own == "?" else re.escape(own) or r"[\t|]"
        found = re.search(rf"(?<=\?) ?{separator}", text)
        # Anywhere but after a question mark, a bar may be part of the text.
        if not found and (own or (kind or self._mapping.kind) in QUESTIONS):
            found = re.search(separator, text)
        if found:
            fields["text"] = text[: found.start()].strip()
            fields["answer"] = text[found.end() :].strip()

    def _kind(self, fields: Fields, row: Row, by_place: str) -> str:
        """The kind of a card that does not name one of ours."""
        word, given = fields.get("kind", ""), self._mapping.kind or ""
        own_word = word or row.under.name
        # Other programs put all sorts of things under "type", but a word under "kind" was meant as one.
        is_meant = word and "kind" in map(plain, self._layout.get("kind", ()))
        if is_meant or self.asks.is_answered("kinds", own_word):
            return self.asks.ask("kinds", own_word, given)
        if by_place and by_place != "question":
            return by_place
        # Only answers show that a "question" is not a truth.
        if fields.get("answer"):
            return given if given in ANSWERED else "question"
        if by_place and not given and ("answer" in self._layout or "choice" in self._layout):
            return "question"
        # Beside "Truths" and "Dares", a line of text under "Summary" is not a card.
        is_prose = self._kinds_in_headings and row.line and row.under.name and not (word or by_place)
        return self.asks.ask("kinds", own_word, SKIP if is_prose else given)

    def _level(self, entry: Entry, row: Row) -> str:
        fields = entry.fields
        ratings = [fields.get("level") or row.under.rating]
        # Any difficulty but a question's rung is somebody's rating, which a mended level overrules.
        may_be_question = fields["kind"] in ("", *QUESTIONS)
        if not (may_be_question and is_rung(fields.get("difficulty", ""))):
            difficulty = fields.pop("difficulty", "")
            if not (self._mapping.mends.get(entry.key) or {}).get("level"):
                ratings.append(difficulty)
        level = self.asks.level(BETWEEN.join(filter(None, ratings)), row.under.name)
        if level == SKIP:
            raise _LeftOut(say("Cards with this rating are left out."))
        return level

    def _check_new(self, card: Card, row: Row) -> None:
        same = structs.replace(card, text=" ".join(card.text.casefold().split()))
        if same in self._first_rows:
            raise _LeftOut(say("The same card as row {row}.", row=str(self._first_rows[same])))
        self._first_rows[same] = row.number


def _kind_by_place(role: str, row: Row) -> str:
    """What a card's column or heading says that it is."""
    if role == "text":
        return row.under.kind or ""
    if role == "question":  # people call any card a question, so that word gives way to another
        return row.under.kind or role
    return role
