"""Invitation codes: four digits that name a mailbox, then six secret ones."""

import secrets
import unicodedata

from dama_engine.online.problems import OnlineError, Problem

DIGITS = 10
NAMEPLATE_DIGITS = 4
_IGNORED = ("Zs", "Pd", "Cf", "Cc")  # spaces, dashes, and the direction marks that come with pasted Arabic


def new_code() -> str:
    lowest = 10 ** (DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def parse_code(text: str) -> str:
    """The ten ASCII digits of a code typed in the digits of any script."""
    kept = [c for c in text[:200] if unicodedata.category(c) not in _IGNORED]
    if len(text) > 200 or len(kept) != DIGITS or not all(c.isdecimal() for c in kept):
        raise OnlineError(Problem.BAD_CODE)
    return "".join(str(int(c)) for c in kept)


def format_code(code: str) -> str:
    """Grouped by dashes: groups parted by spaces would swap places inside right-to-left text."""
    return f"{code[:4]}-{code[4:7]}-{code[7:]}"
