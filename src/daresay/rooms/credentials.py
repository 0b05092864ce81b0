"""Tokens and PINs. Only their hashes are stored."""

import asyncio
import hashlib
import hmac
import re
import secrets
import sys

from daresay.core.message import say
from daresay.core.refusal import Refused

_ROUNDS = 210_000


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a quick hash will do."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def hash_pin(pin: str) -> str:
    if not re.fullmatch(r"[0-9]{4,8}", pin):
        raise Refused("bad_pin", say("A PIN is 4 to 8 digits."))
    return await _salted(pin, secrets.token_hex(16))


async def pin_matches(pin: str, stored: str) -> bool:
    return hmac.compare_digest(await _salted(pin, stored.partition(":")[0]), stored)


async def _salted(pin: str, salt: str) -> str:
    return f"{salt}:{(await _stretched(pin.encode(errors='replace'), salt.encode())).hex()}"


async def _stretched(pin: bytes, salt: bytes) -> bytes:
    """PBKDF2, because it is the one slow hash that both Python and browsers have."""
    if sys.platform == "emscripten":  # whose hashlib lacks it
        from js import crypto
        from pyodide.ffi import to_js

        key = await crypto.subtle.importKey("raw", to_js(pin), "PBKDF2", False, to_js(["deriveBits"]))
        how = to_js({"name": "PBKDF2", "hash": "SHA-512", "salt": salt, "iterations": _ROUNDS})
        return (await crypto.subtle.deriveBits(how, key, 256)).to_bytes()
    return await asyncio.to_thread(hashlib.pbkdf2_hmac, "sha512", pin, salt, _ROUNDS, 32)
