"""Bytes to text, and text that is safe to show."""

import html
import re
from functools import lru_cache
from unicodedata import normalize

from daresay.core.message import say
from daresay.core.refusal import Refused

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Control characters but tab and newline, marks that reorder or hide text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_BREAK = re.compile(r"(?i) ?<br ?/?> ?")
_STYLE = re.compile(r"(?is)<([biup]|em|strong|span|su[bp])(?: [^<>]*)?>(.{0,1000}?)</\1>")
_ENTITY = re.compile(r"&#?\w{2,8};")
# Where words run together: "doubleDare", "ADULTDares", "XRated", and two signs that are in no other word.
_JOINT = re.compile(
    r"(?i:nsfw|xxx(?![ivxl]))|(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=[RX])(?=Rated)"
)
_WORD = re.compile(r"[^\W\d_]+|\d+|[+🔞🌶]")  # those signs are ratings
_FOLDS = str.maketrans("‘’ʼ´“”„«»–—", '\'\'\'\'"""""--') | dict.fromkeys(range(0x300, 0x370))


def decode(data: bytes, encoding: str) -> tuple[str, str]:
    """The text and its encoding, which is found from the bytes unless it is given."""
    from chardet import EncodingEra, detect

    rare = ["mac-cyrillic", "mac-greek", "mac-iceland", "mac-latin2", "mac-turkish"]
    era, most = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_MAC, len(data) + 1
    found = detect(data, encoding_era=era, exclude_encodings=rare, prefer_superset=True, max_bytes=most)
    encoding = encoding or found["encoding"] or "utf-8"
    try:
        return data.decode(encoding).removeprefix("\ufeff"), "" if data.isascii() else encoding
    except (ValueError, LookupError):
        raise Refused("unreadable", say("That is not text in {name}.", name=excerpt(encoding))) from None


def clean(text: str) -> str:
    if not text.isprintable():
        text = _UNSAFE.sub("", _COLOUR_CODE.sub("", _LINE_BREAK.sub("\n", text)))
        if text.count("\xa0") > text.count(" "):  # copied from a web page, and it would never wrap
            text = text.replace("\xa0", " ")
    return text.strip()


def without_markup(cell: str) -> str:
    """Other programs write HTML in cells. An answer that is only "<br>" stays."""
    if "<" not in cell and "&" not in cell:
        return cell
    text = _BREAK.sub("\n", _STYLE.sub(r"\2", _STYLE.sub(r"\2", cell)))
    return clean(_ENTITY.sub(lambda found: html.unescape(found[0]), text)) or cell


def excerpt(text: str, longest: int = 40) -> str:
    """Some of a file's own words, fit for a message."""
    words = " ".join(clean(text[: longest * 5]).split())
    return words if len(words) <= longest else f"{words[: longest - 1]}…"


def folded(text: str) -> str:
    """Text without what people do not trouble to type: capitals, accents and curly quotes."""
    text = text.casefold()
    return text if text.isascii() else normalize("NFKD", text.translate(_FOLDS)).translate(_FOLDS)


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without its punctuation either: `doubleDare`, `DOUBLE_DARE` and `Double dare!` are one."""
    return " ".join(_WORD.findall(folded(_JOINT.sub(r" \g<0> ", name[:1000]))))
