"""JSON and YAML, parsed so that nothing is converted, run or expanded: 3.10 is not 3.1, nor No false."""

import json
import re
from collections.abc import Iterator

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.limits import MAX_DEPTH, check_count, too_deep
from daresay.decks.options import ImportOptions
from daresay.decks.rows import Row, with_comments
from daresay.decks.text import clean
from daresay.decks.tree import Item, rejoin_colons, tree_rows

_COMMENT = re.compile(r"^\s*#.*|\s# [^\"']*$")
_ALIAS = say("Aliases are not allowed. Write the value out, or put quotes round text that starts with *.")


def json_rows(text: str, options: ImportOptions) -> Iterator[Row]:
    try:  # Objects stay pairs, so that no repeated key is lost.
        document = json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=tuple, strict=False)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        reason = say("The file is not valid JSON at line {line}: {why}.", line=error.lineno, why=error.msg)
        raise Refused("unreadable", reason) from None
    return tree_rows([_json_item(None, document, 1)], options)


def _json_item(key: str | None, value: object, depth: int) -> Item:
    if isinstance(value, str):
        return Item(key, clean(value))
    if not isinstance(value, list | tuple):
        return Item(key, "" if value is None else json.dumps(value))
    if depth > MAX_DEPTH:
        raise too_deep()
    check_count(len(value))
    pairs = [(None, each) for each in value] if isinstance(value, list) else value
    return Item(key, "", [_json_item(name and clean(name), each, depth + 1) for name, each in pairs])


def yaml_rows(text: str, options: ImportOptions) -> Iterator[Row]:
    import yaml  # slow to import

    path = [Item(None, "", [])]
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            item = Item(None, "", [], event.start_mark.line + 1 if event.start_mark else 0)
            if isinstance(event, yaml.AliasEvent):
                raise Refused(
                    "yaml_alias", say("Line {line} has a YAML alias. {why}", line=item.line, why=_ALIAS)
                )
            if isinstance(event, yaml.NodeEvent):
                path[-1].inside.append(item)
                check_count(len(path[-1].inside) // 2)
            if isinstance(event, yaml.ScalarEvent):
                item.text = "" if event.value in ("~", "null") and not event.style else clean(event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                path.append(item)
            elif isinstance(event, yaml.MappingEndEvent):  # it came as key, value, key, value
                done = path.pop()
                pairs = zip(done.inside[::2], done.inside[1::2], strict=True)
                done.inside = [Item(key.text, value.text, value.inside, key.line) for key, value in pairs]
            elif isinstance(event, yaml.SequenceEndEvent):
                rejoin_colons(path.pop().inside)
            if len(path) > MAX_DEPTH + 1:
                raise too_deep()
    except yaml.YAMLError as error:
        why, mark = str(getattr(error, "problem", error)), getattr(error, "problem_mark", None)
        if "nesting" in why:  # the parser looks ahead, and may meet its own limit first
            raise too_deep() from None
        line = mark.line + 1 if mark else item.line if path[0].inside else 1
        reason = say(
            "The file is not valid YAML at line {line}: {why}.", line=line, why=why.partition("\n")[0]
        )
        raise Refused("unreadable", reason) from None
    rows = list(tree_rows(path[0].inside, options))
    return with_comments(rows, list(_comments(text, {row.number for row in rows})))


def _comments(text: str, starts: set[int]) -> Iterator[tuple[int, str]]:
    """The parser drops them. One that ends a line belongs to the row that the line is part of."""
    start = 1
    for number, line in enumerate(text.split("\n"), 1):
        start = number if number in starts else start
        if found := _COMMENT.search(line):
            yield start if found.start() else number, clean(found[0])
