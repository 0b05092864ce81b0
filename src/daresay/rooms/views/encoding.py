"""The last step before the wire, where messages become words."""

import msgspec
from msgspec import Raw, Struct

from daresay.core.language import Language
from daresay.core.message import Message, words

_encode = msgspec.json.Encoder().encode
# JSON escapes every quote inside a string, so nobody's own text can hold this.
_SIGN_OF_A_MESSAGE = b',"plural":'


def encode(view: object, language: Language) -> Raw:
    """As JSON, with each `Message` in it put into words."""
    encoded = _encode(view)
    return Raw(_encode(_in_words(view, language)) if _SIGN_OF_A_MESSAGE in encoded else encoded)


def _in_words(value: object, language: Language) -> object:
    if isinstance(value, Message):
        return words(value, language)
    if isinstance(value, Struct):
        fields = {name: _in_words(getattr(value, name), language) for name in value.__struct_fields__}
        return msgspec.structs.replace(value, **fields)
    if isinstance(value, list | tuple) and value:
        return [_in_words(item, language) for item in value]
    if isinstance(value, dict):
        return {key: _in_words(item, language) for key, item in value.items()}
    return value
