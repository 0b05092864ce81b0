"""Bytes to text, and text that is safe to show."""

import math
import re

from daresay.core.refusal import Refused

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Control characters but tab and newline, marks that reorder or hide text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to judge how natural the text looks, the library misreads short files and those full of symbols.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None:
        raise Refused("unreadable", "The file is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match)


def clean(text: str) -> str:
    if not text.isprintable():
        text = _UNSAFE.sub("", _COLOUR_CODE.sub("", _LINE_BREAK.sub("\n", text)))
    return text.strip()


def quoted(text: str) -> str:
    """Some of a file's own words, fit for a message."""
    words = " ".join(clean(text[:200]).split())
    return f"“{words}”" if len(words) <= 40 else f"“{words[:39]}…”"
