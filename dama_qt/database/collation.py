"""The order of names: the Turkish alphabet with q, w and x in their places, then Arabic; numbers by their value."""

import re
import unicodedata
from functools import lru_cache

from dama_engine.names import fold

_LAST = "\x7f"  # after every Latin letter
_SMALL = str.maketrans("Iİ", "ıi")
_OWN_LETTERS = str.maketrans({letter: before + _LAST for letter, before in zip("çğıöşü", "cghosu", strict=True)})
_NUMBER = re.compile(r"0*([0-9]+)")


def sort_key(text: str) -> str:
    return " ".join(map(_word_key, text.replace(",", " ").split()))


@lru_cache(maxsize=1 << 13)
def _word_key(word: str) -> str:
    letters = unicodedata.normalize("NFC", word).translate(_SMALL).lower().translate(_OWN_LETTERS)
    return _NUMBER.sub(lambda number: f"{len(number[1]):03}{number[1]}", fold(letters))
