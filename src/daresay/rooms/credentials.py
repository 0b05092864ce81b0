"""Tokens and PINs. Only their hashes are stored."""

import hashlib
import hmac
import re
import secrets

from daresay.core.message import say
from daresay.core.refusal import Refused


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a quick hash will do."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def hash_pin(pin: str) -> str:
    """Slow on purpose, so call it on a thread."""
    if not re.fullmatch(r"[0-9]{4,8}", pin):
        raise Refused("bad_pin", say("A PIN is 4 to 8 digits."))
    return _salted(pin, secrets.token_hex(16))


def pin_matches(pin: str, stored: str) -> bool:
    return hmac.compare_digest(_salted(pin, stored.partition(":")[0]), stored)


def _salted(pin: str, salt: str) -> str:
    return f"{salt}:{hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**14, r=8, p=1, dklen=32).hex()}"
