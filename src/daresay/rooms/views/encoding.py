"""The last step before the wire, where messages become words."""

from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from daresay.core.language import Language
from daresay.core.message import Message, words

_encode = msgspec.json.Encoder().encode
_WORDLESS = frozenset({str, int, bool, float, type(None), Raw})


def encode(view: object, language: Language) -> Raw:
    """As JSON, with each `Message` in it put into words."""
    return Raw(_encode(_in_words(view, language)))


def _in_words(value: Any, language: Language) -> object:
    if type(value) is Message:
        return words(value, language)
    if isinstance(value, Struct):
        fields = astuple(value)
        if _WORDLESS.issuperset(map(type, fields)):
            return value
        named = zip(value.__struct_fields__, fields, strict=True)
        return replace(
            value, **{name: _in_words(it, language) for name, it in named if type(it) not in _WORDLESS}
        )
    if isinstance(value, list | tuple) and value:  # an empty one must stay the default that is left out
        return [item if type(item) in _WORDLESS else _in_words(item, language) for item in value]
    if isinstance(value, dict):
        return {key: _in_words(item, language) for key, item in value.items()}
    return value
