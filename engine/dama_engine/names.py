"""Text as a search, or the check for a name that is taken, compares it."""

import unicodedata

_ALIKE = str.maketrans({"ı": "i", "ـ": None, "ى": "ي", "ة": "ه"})


def fold(text: str) -> str:
    """Without case or accents, so that I, ı, İ and i are one letter and `isik` finds IŞIK on any keyboard."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
    plain = (str(unicodedata.decimal(c, c)) for c in letters if not unicodedata.combining(c))
    return "".join(plain).encode(errors="replace").decode()


def name_key(name: str) -> str:
    """The same for every spelling of a player's or an event's name that differs only in case, accents or spaces."""
    return " ".join(fold(name).split())
