"""YAML, read from the parser's events: nothing is converted, run or expanded."""

from collections.abc import Iterator

import yaml

from daresay.core.refusal import Refused
from daresay.decks.limits import check_count, check_depth, too_deep
from daresay.decks.rows import Row
from daresay.decks.text import clean, decode
from daresay.decks.tree import Branch, tree_rows

_NULLS = ("~", "null")


def rows(data: bytes) -> Iterator[Row]:
    try:
        documents = _documents(decode(data))
    except yaml.MarkedYAMLError as error:
        if "nesting" in str(error.problem):  # the parser looks ahead, and may meet its own limit first
            raise too_deep() from None
        where = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Refused(
            "unreadable", f"The file is not valid YAML{where}: {clean(str(error.problem))}."
        ) from None
    except yaml.YAMLError:
        raise Refused("unreadable", "The file is not valid YAML: it holds control characters.") from None
    return tree_rows(documents.values[0] if len(documents.values) == 1 else documents)


def _documents(text: str) -> Branch:
    branch = Branch(None, [], [])
    outer: list[Branch] = []
    for event in iter(yaml.CBaseLoader(text).get_event, None):
        if isinstance(event, yaml.ScalarEvent):
            branch.values.append("" if event.value in _NULLS and not event.style else event.value)
            branch.lines.append(_line(event))
        elif isinstance(event, yaml.CollectionStartEvent):
            inner = Branch([] if isinstance(event, yaml.MappingStartEvent) else None, [], [])
            branch.values.append(inner)
            branch.lines.append(_line(event))
            outer.append(branch)
            branch = inner
            check_depth(len(outer))
        elif isinstance(event, yaml.CollectionEndEvent):
            if branch.keys is not None:
                _pair_up(branch)
            branch = outer.pop()
        elif isinstance(event, yaml.AliasEvent):
            raise Refused(
                "yaml_alias",
                f"Line {_line(event)} has a YAML alias, and aliases are not allowed. "
                "Write the value out, or put quotes round text that starts with *.",
            )
        check_count(len(branch.values) if branch.keys is None else len(branch.values) // 2)
    return branch


def _pair_up(mapping: Branch) -> None:
    """A mapping arrives as key, value, key, value."""
    mapping.keys = [key if isinstance(key, str) else "" for key in mapping.values[::2]]
    mapping.values, mapping.lines = mapping.values[1::2], mapping.lines[::2]


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0
