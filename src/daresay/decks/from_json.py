"""JSON."""

import json
from collections.abc import Iterator

from daresay.core.refusal import Refused
from daresay.decks.limits import check_count, check_depth, too_deep
from daresay.decks.rows import Row
from daresay.decks.text import decode
from daresay.decks.tree import Branch, Node, tree_rows

_WORDS: dict[object, str] = {True: "true", False: "false", None: ""}


def rows(data: bytes) -> Iterator[Row]:
    try:
        # Numbers stay text, so that 3.10 is not 3.1, and objects stay pairs, so that no repeated key is lost.
        document = json.loads(
            decode(data),
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=tuple,
            strict=False,
        )
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refused("unreadable", f"The file is not valid JSON at {where}: {error.msg}.") from None
    return tree_rows(_node(document, 1))


def _node(value: object, depth: int) -> Node:
    if not isinstance(value, list | tuple):
        return value if isinstance(value, str) else _WORDS[value]
    check_depth(depth)
    check_count(len(value))
    keys = None
    if isinstance(value, tuple):
        keys, value = [key for key, _ in value], [inner for _, inner in value]
    return Branch(keys, [inner if isinstance(inner, str) else _node(inner, depth + 1) for inner in value], [])
