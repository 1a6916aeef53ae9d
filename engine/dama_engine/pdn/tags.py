"""Tags: their syntax, and what the known ones mean."""

import re
import unicodedata
from collections.abc import Iterable

from dama_engine._game import Rules
from dama_engine.pdn import syntax as s
from dama_engine.pdn.escapes import unescape_tag

DERIVED = ("GameType", "FEN", "Rules")  # a record holds these as its start and its rule set
OURS = "DamaFormat"  # marks a game whose Rules tag is Dama's own
RESULTS = ("1-0", "0-1", "1/2-1/2", "*")

_STRICT = '"' + s.many(r'[^"\\\r\n]++', r"\\.") + '"'
_VALUE = (
    rf"(?:{_STRICT}"
    rf"|[{s.QUOTES}][^\r\n]*?[{s.QUOTES}]"  # curled by a word processor, or with bare quotes inside
    r'|"[^"\[\]]*+"'  # wrapped over lines
    rf'|(?![{s.QUOTES}])[^"\[\]\r\n]*+)'
)
_BROKEN = r"\[[^\r\n]*+"
_TAG = re.compile(rf"\[{s.INDENT}({s.TAG_NAME})\s*+({_VALUE})\s*+\]|({_BROKEN})")
_ANY_TAG = rf"\[{s.INDENT}{s.TAG_NAME}\s*+{_VALUE}\s*+\]|{_BROKEN}"
BLOCK = re.compile(
    rf"(?={s.TAG_START})(?:{_ANY_TAG})" + s.many(rf"{s.INDENT}(?:\r\n?|\n)?{s.INDENT}(?![\[][a-h]\d\W)(?:{_ANY_TAG})")
)
_KNOWN = {name.lower(): name for name in s.KNOWN_TAGS}
_SCORES = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1", "*": "*", "": "*", "?": "*"} | dict.fromkeys(
    ("1-1", "½-½", "½"), "1/2-1/2"
)


def tag_pairs(block: str) -> list[tuple[str, str]]:
    return [
        (name, broken or (value[1:-1] if value and value[0] in s.QUOTES else value.strip()))
        for name, value, broken in _TAG.findall(block)
    ]


def read_tags(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A repeated tag keeps each of its values, joined by a semicolon."""
    values: dict[str, dict[str, None]] = {}
    for name, value in pairs:
        if name:
            if "\n" in value or "\r" in value:
                value = " ".join(value.split())
            values.setdefault(_KNOWN.get(name.lower(), name), {})[unescape_tag(value)] = None
    return {name: "; ".join(each) for name, each in values.items()}


def strict_name(name: str) -> str:
    """The nearest name that PDN allows: a capital, then letters, digits and underscores."""
    letters = (c for c in unicodedata.normalize("NFKD", name.replace("ı", "i")) if not unicodedata.combining(c))
    name = re.sub(r"[^A-Za-z0-9_]", "_", "".join(letters))
    name = name[0].upper() + name[1:] if name[:1].isalpha() else f"X{name}"
    return _KNOWN.get(name.lower(), name)[:90]


def read_result(text: str) -> str | None:
    """One of RESULTS, or None for a score that is none of them, such as the double forfeit `0-0`."""
    if text in RESULTS:
        return text
    plain = re.sub(f"[{s.DASHES}:]+", "-", re.sub(f"[{s.BLANKS}()]+", "", text))
    return _SCORES.get(re.sub("1/2|0[.,]5", "½", plain))


def read_rules(text: str) -> Rules | None:
    """None for a name that is not ours: other programs use the tag too."""
    name = text.strip().lower().replace("ü", "u")
    try:
        return Rules(name or Rules.TUDAF)
    except ValueError:
        return None
