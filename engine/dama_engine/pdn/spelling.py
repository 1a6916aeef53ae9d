"""Compares typed words in Turkish, English and Arabic, whatever their case, accents and digits."""

import re
import unicodedata
from functools import cache

_UNSEEN = "[\u061c\u0640\u064b-\u0652\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\x1a]|\ufe0f?\u20e3"
_ALIKE = {"ı": "i", "ة": "ه", "ى": "ي", "ی": "ي", "،": ",", "؛": ";", "٫": ",", "’": "'", "−": "-", "⁄": "/"}


def visible(text: str) -> str:
    """The text without direction marks, Arabic vowel signs and the like, and with each accent on its letter."""
    return text if text.isascii() else unicodedata.normalize("NFC", re.sub(_UNSEEN, "", text))


def fold(text: str) -> str:
    """Small bare letters, ASCII digits and plain dashes. Each character keeps its place."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


@cache
def _fold_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if category := {"Pd": "-", "Zs": " "}.get(unicodedata.category(character)):
        return category
    return _ALIKE.get(character) or unicodedata.normalize("NFD", character)[0].lower()
