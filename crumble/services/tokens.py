"""Secrets that a browser holds. Only their hashes are stored."""

import re
import secrets
from hashlib import sha256

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
