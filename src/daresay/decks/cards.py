"""Rows become cards here, whatever their format."""

import re
from collections import Counter
from hashlib import blake2b

from msgspec import structs

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.decks.asks import Asks
from daresay.decks.choices import add_choices
from daresay.decks.columns import NO_TEXT, card_of, check_card, is_rung
from daresay.decks.headings import adult_sign, exact_heading, marked, noted
from daresay.decks.options import SKIP, WITH_ANSWER, ImportOptions
from daresay.decks.outcome import Entry
from daresay.decks.roles import TEXT_ROLES, Layout
from daresay.decks.rows import BETWEEN, HEADING, NOTE, SIGN, BadRow, Fields, LeftOut, Row
from daresay.decks.text import clean, excerpt, plain
from daresay.decks.vocabulary import ANSWERED, KINDS, LEVELS, QUESTIONS

NO_KIND = say("This card does not say what kind it is.")
NO_COLUMNS = say("No column is known to hold the cards’ text. Say what each column is.")


class CardMaker:
    """Makes the cards of one file, in order."""

    def __init__(self, options: ImportOptions, layout: Layout, rows: list[Row], language: str) -> None:
        self.asks = Asks(options)
        self.unused: dict[str, str] = {}  # by column, the first value that a card had no use for
        self.took_language = False
        self._options, self._layout, self._language = options, layout, language
        self._headed_kinds = {row.under.kind for row in rows}
        self._is_barred = 2 * sum("|" in row.line for row in rows) > len(rows)
        self._first_rows: dict[Card, int] = {}
        self._keys = Counter[str]()
        separator = r"(?<=\?)" if options.separator == "?" else re.escape(options.separator) or r"[\t|]"
        self._separator, self._after_question = re.compile(separator), re.compile(rf"(?<=\?) ?{separator}")

    def entry(self, fields: Fields, row: Row) -> Entry:
        """An entry is known by its words, so that a mend stays with it when other rows come and go."""
        words = "".join((row.text(*row.cells) or row.line).split())
        self._keys[key := blake2b(words.encode(), digest_size=5).hexdigest()] += 1
        entry = Entry(f"{key}-{self._keys[key]}", row.number, row.sheet, fields)
        try:
            entry.card = self._card(fields, row, self._options.mends.get(entry.key, {}))
            entry.fields = {}
        except BadRow as bad:
            entry.problem, entry.field = bad.why, bad.field
        except LeftOut as left_out:
            entry.left_out = left_out.args[0]
        return entry

    def _card(self, fields: Fields, row: Row, mend: Fields | None) -> Card:
        """The host's changes overrule whatever was wrong with the row."""
        if mend is None or (row.left_out and not mend):
            is_sign = row.left_out in (HEADING, NOTE) and noted(row.line, is_header=False)
            raise LeftOut(SIGN if is_sign else row.left_out or say("You left it out."))
        try:
            self._check_row(fields, row)
            if "choice" in self._layout or "wrong" in self._layout:
                add_choices(fields, row, self._layout)
        except BadRow:
            if not mend:
                raise
        word = mend.get("kind") or fields.get("kind", "")
        has_answer = mend.get("answer") or fields.get("answer") or self._parted(fields, row, None)
        kind = self._kind(word, fields, row, has_answer=bool(has_answer))
        if kind == SKIP:
            word = excerpt(word or row.under.name)
            raise LeftOut(say("“{word}” is not taken for a kind of card.", word=word))
        fields |= self._parted(fields, row, kind)
        if mend:
            fields |= {name: clean(cell) for name, cell in mend.items()}
            fields |= self._parted(fields, row, kind) if kind in QUESTIONS else {}
        fields["kind"] = kind
        fields["level"] = self._level(fields, row, is_mended=bool(mend.get("level")))
        self.took_language |= not (own := fields.get("language") or row.under.language)
        fields["language"] = own or self._language
        for name in filter(fields.get, ("text", "secret")):
            fields[name] = self.asks.with_our_placeholders(fields[name])
        if not kind:
            why = say("“{word}” is not a kind of card.", word=excerpt(word)) if word else NO_KIND
            raise BadRow(why, "kind")
        check_card(card := card_of(fields))
        if not card.answer:
            self._leave_out("answer", fields.get("answer", ""))
        same = structs.replace(card, text=" ".join(card.text.casefold().split()))
        if same in self._first_rows:
            raise LeftOut(say("The same card as row {row}.", row=str(self._first_rows[same])))
        self._first_rows[same] = row.number
        return card

    def _leave_out(self, role: str, value: str) -> None:
        if value:
            self.unused.setdefault(self._layout.get(role, ["|"])[0], excerpt(value))

    def _check_row(self, fields: Fields, row: Row) -> None:
        if row.flaw or not fields["text"]:
            fields["text"] = row.text(*row.cells, between=" | ")  # all of it, to mend from
            raise BadRow(row.flaw or (NO_TEXT if self._layout.keys() & TEXT_ROLES else NO_COLUMNS))

    def _parted(self, fields: Fields, row: Row, kind: str | None) -> Fields:
        """The halves of a text that holds an answer or a note too. With no kind yet, only plain ones."""
        text, own = fields["text"], self._options.separator
        if fields.get("answer") or not self._separator.search(text):
            return {}
        # Anywhere but after a question mark, a bar may be part of the text.
        if kind is None or kind in ANSWERED:
            may_part, anywhere = own or row.line or "answer" not in self._layout, own or kind in QUESTIONS
        else:
            may_part, anywhere = kind and row.line and not own, self._is_barred
        found = may_part and (
            self._after_question.search(text) or (anywhere and self._separator.search(text))
        )
        rest = found and text[found.end() :].strip()
        return {"text": text[: found.start()].strip(), "answer": rest} if found and rest else {}

    def _kind(self, word: str, fields: Fields, row: Row, *, has_answer: bool) -> str:
        given, placed, name = self._options.kind or "", row.under.kind, word or row.under.name
        if placed and not name:  # the host may have spoken of its heading
            name = next((own for own in self._options.kinds if KINDS.get(plain(own)) == placed), "")
        if name and self.asks.answer("kinds", name):
            return self.asks.ask("kinds", name)
        if (said := exact_heading(word)) and said.kind:
            return said.kind
        # Other programs put all sorts of things under "type", but a word under "kind" was meant as one.
        if word and "kind" in map(plain, self._layout.get("kind", ())):
            return self.asks.ask("kinds", word, given)
        if placed or has_answer:
            self._leave_out("kind", word)
        # Headings that tell the cards apart give each its own kind. People call any card a question.
        if placed and placed != "question" and (len(self._headed_kinds) > 1 or not given):
            return placed
        if has_answer or (placed == "question" and self._layout.keys() & {"answer", "choice"}):
            return self.asks.ask("kinds", WITH_ANSWER, given or "question")
        return self.asks.ask("kinds", name, SKIP if not word and self.is_prose(fields, row) else given)

    def is_prose(self, fields: Fields, row: Row) -> bool:
        """Beside "Truths" and "Dares", a line under "Summary" is no card, and "**Total**: 2" never is."""
        if not (row.line and row.under.name and any(self._headed_kinds)) or row.under.kind:
            return False
        is_a_card = fields.get("kind") or fields.get("answer") or self._parted(fields, row, None)
        is_given = self._options.kind and "**:" not in row.line
        return not (is_a_card or is_given or self.asks.answer("kinds", row.under.name))

    def _level(self, fields: Fields, row: Row, *, is_mended: bool) -> str:
        own, sign = fields.get("level", ""), row.under.adult
        # Any difficulty but a question's rung is somebody's rating, which a mended level overrules.
        is_a_rung = fields["kind"] in ("", *QUESTIONS) and is_rung(fields.get("difficulty", ""))
        difficulty = "" if is_a_rung else fields.pop("difficulty", "")
        if is_mended or LEVELS.get(plain(own)) == "party":
            sign = ""
        elif plain(own) not in LEVELS:  # or a card's own words would stop its export from coming back
            note = "" if fields["kind"] in QUESTIONS else fields.get("answer", "")
            sign = sign or adult_sign(f"{fields.get('tags', '')} {note}") or marked(fields["text"])
        rating = own if is_mended else BETWEEN.join(filter(None, [own or row.under.rating, difficulty]))
        if (level := self.asks.level(rating, sign, row.under.name)) == SKIP:
            raise LeftOut(say("Cards with this rating are left out."))
        return level
