"""Rows become cards here, whatever their format. A word that we do not know is asked about, never guessed."""

import re
from collections.abc import Iterator

from msgspec import structs

from daresay.core.cards import RUNGS, Card
from daresay.core.message import Message, say
from daresay.decks.choices import add_choices
from daresay.decks.columns import COLUMNS, card_of, check_played
from daresay.decks.headings import KINDS, LEVELS, QUESTIONS, category
from daresay.decks.reading import SKIP, Ask, Entry, Mapping
from daresay.decks.roles import TEXT_ROLES
from daresay.decks.rows import BadRow, Row
from daresay.decks.text import clean, excerpt, plain

NO_KIND = say("This card does not say what kind it is.")
NO_COLUMNS = say("No column is known to hold the cards’ text. Say what each column is.")

_PERSON = r"(?:player|partner|person|name|user|target|other)"
_PLACEHOLDER = rf"\$?\{{\{{?[\w ]{{1,30}}\}}\}}?|[\[<%]\w{{0,12}}{_PERSON}[\w ]{{0,9}}[\]>%]|[$@]{_PERSON}\w*"


class CardMaker:
    """Makes the entries of one file in order, and gathers its `asks`."""

    def __init__(self, mapping: Mapping, layout: dict[str, list[str]], *, kinds_in_headings: bool) -> None:
        self._mapping, self._layout, self._kinds_in_headings = mapping, layout, kinds_in_headings
        self._said: dict[tuple[str, str], str] = {
            (about, word.lower()): answer
            for about in ("kinds", "ratings", "placeholders")
            for word, answer in getattr(mapping, about).items()
        }
        own = [re.escape(word) for word in sorted(mapping.placeholders, key=len, reverse=True) if word]
        self._placeholders = re.compile("|".join([*own, _PLACEHOLDER]), re.IGNORECASE)
        self._first_rows: dict[Card, int] = {}
        self.asks: dict[tuple[str, str], Ask] = {}

    def entries(self, key: str, row: Row) -> Iterator[Entry]:
        """One for the row or, where kinds stand side by side, one for each."""
        fields = self._fields(row)
        texts = {role: fields[role] for role in fields if role in TEXT_ROLES and fields[role]}
        for place, (role, text) in enumerate(texts.items() or [("text", row.line)]):
            entry = Entry(f"{key}.{place}" if place else key, row.number, row.sheet, fields | {"text": text})
            try:
                entry.left_out = self._finish(entry, row, role)
            except BadRow as bad:
                entry.problem = bad.args[0]
            yield entry

    def _fields(self, row: Row) -> dict[str, str]:
        fields = {}
        for role, columns in self._layout.items():
            if role in COLUMNS or role in TEXT_ROLES:
                fields[role] = row.text(*columns, between={"text": "\n", "tags": " "}.get(role, " / "))
        if fields.get("difficulty", "") not in ("", *map(str, RUNGS)):
            fields["level"] = fields.get("level") or fields["difficulty"]
            fields["difficulty"] = ""
        for topic in row.values(*self._layout.get("topic", ())):
            said = category(topic)
            fields["kind"] = fields.get("kind") or (said.kind or "").removeprefix("question")
            fields["level"] = fields.get("level") or said.rating
            tag = plain(said.name.replace("&amp;", "&")).replace(" ", "-")[:60]
            fields["tags"] = f"{fields.get('tags', '')} {tag}".strip()
        return fields

    def _finish(self, entry: Entry, row: Row, role: str) -> Message | None:
        """Give the entry its card, or say why it is left out."""
        fields, mend = entry.fields, self._mapping.mends.get(entry.key, {})
        if mend is None or (row.left_out and not mend):
            return row.left_out or say("You left it out.")
        try:
            self._check_row(fields, row)
        except BadRow:
            if not mend:
                raise
        fields |= {name: clean(cell) for name, cell in mend.items()}
        # People call any card a question, so that word gives way to another.
        named = role if role not in ("text", "question") else row.under.kind or role.removeprefix("text")
        self._part_answer(fields, KINDS.get(plain(fields.get("kind", ""))) or named)
        word, kind = fields.get("kind"), self._kind(fields, named, row)
        if kind == SKIP:
            return say("“{word}” is not taken for a kind of card.", word=excerpt(word or row.under.name))
        if (level := self._level(fields.get("level") or row.under.rating, row.under.name)) == SKIP:
            return say("Cards with this rating are left out.")
        fields.update(kind=kind, level=level, text=self._placeholders.sub(self._placeholder, fields["text"]))
        if not kind:
            raise BadRow(say("“{word}” is not a kind of card.", word=excerpt(word)) if word else NO_KIND)
        card = card_of(fields)
        check_played(card)
        same = structs.replace(card, text=" ".join(card.text.casefold().split()))
        if same in self._first_rows:
            return say("The same card as row {row}.", row=str(self._first_rows[same]))
        self._first_rows[same], entry.card, entry.fields = row.number, card, {}
        return None

    def _check_row(self, fields: dict[str, str], row: Row) -> None:
        if row.flaw or not fields["text"]:
            fields["text"] = row.text(*row.cells, between=" | ")  # all of it, to mend from
            has_columns = any(column in row.cells for columns in self._layout.values() for column in columns)
            raise BadRow(row.flaw or (say("This card has no text.") if has_columns else NO_COLUMNS))
        add_choices(fields, row, self._layout)

    def _part_answer(self, fields: dict[str, str], kind: str) -> None:
        if fields.get("answer") or (kind and kind not in QUESTIONS):
            return
        text, own = fields["text"], self._mapping.separator
        mark = r"(?<=\?)" if own == "?" else re.escape(own) or r"[\t|]|Answer:"
        found = re.search(rf"(?<=\?) ?(?:{mark})", text)
        if not found and (own or (kind or self._mapping.kind) in QUESTIONS):
            found = re.search(mark, text)
        if found:
            fields.update(text=text[: found.start()].strip(), answer=text[found.end() :].strip())

    def _kind(self, fields: dict[str, str], named: str, row: Row) -> str:
        word, heading, given = fields.get("kind", ""), row.under.name, self._mapping.kind or ""
        if plain(word) in KINDS:
            return KINDS[plain(word)]
        # Other programs put all sorts of things under "type", but a word under "kind" was meant as one.
        is_meant = word and "kind" in map(plain, self._layout.get("kind", ()))
        if not (is_meant or ("kinds", (word or heading).lower()) in self._said):
            if named not in ("", "question"):
                return named
            # Only an answer shows that a "question" is not a truth.
            if fields.get("answer") or (named and not given and self._layout.keys() & {"answer", "choice"}):
                return given if given in QUESTIONS else "question"
        # Beside "Truths" and "Dares", a line of text under "Summary" is not a card.
        is_prose = row.line and heading and self._kinds_in_headings and not (word or named)
        return self._ask("kinds", word or heading, SKIP if is_prose else given)

    def _level(self, rating: str, heading: str) -> str:
        if rating:
            ours = LEVELS.keys() & rating.lower().split(" / ")  # as with "kids" beside a difficulty
            return ours.pop() if len(ours) == 1 else self._ask("ratings", rating, "")
        said = heading and self._ask("ratings", heading, "", needed=False)
        return said or self._ask("ratings", "", self._mapping.level or "")

    def _placeholder(self, found: re.Match[str]) -> str:
        if (word := found[0]) in ("{player}", "{other}"):
            return word
        # Braces are plain text, but "{active_player}" is too like a name to go by without a question.
        answer = self._ask("placeholders", word, "" if re.search(_PERSON, word.lower()) else SKIP)
        return word if answer in ("", SKIP) else f"{{{answer}}}"

    def _ask(self, about: str, word: str, default: str, *, needed: bool = True) -> str:
        key = (about, word.lower())
        answer = self._said.get(key, default)
        ask = self.asks.setdefault(key, Ask(about, word, answer, needed and not answer))
        ask.cards += 1
        return answer
