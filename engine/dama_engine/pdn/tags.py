"""Tags: where a game's own end, and what the known ones mean."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dama_engine._core.plain_text import plain_tags
from dama_engine._game import Rules
from dama_engine.pdn.dates import standard_date
from dama_engine.pdn.escapes import unescape_tag
from dama_engine.pdn.grammar import CLOSED_COMMENT, GAP, QUOTES, RESULTS, TAG_START, many, pattern
from dama_engine.pdn.tag_names import DOUBLE_FORFEIT, labelled_result, standard_name

DERIVED = ("GameType", "FEN", "Rules")  # a record holds these as its start and its rule set
OURS = "DamaFormat"  # marks a game whose Rules tag is Dama's own
_STANDARD = ("Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", *DERIVED)
_BY_SMALL_LETTERS = {name.lower(): name for name in _STANDARD}

_BEFORE_MOVES = r"\s*+[0-9*]"
_NOT_AS_WRITTEN = r"[\\&\r\n\ud800-\udbff]"
_QUOTED = (
    '"' + many(r'[^"\\\r\n]++', r"\\.") + '"'
    rf"|[{QUOTES}](?:(?!\[\w++ \")[^\r\n]){{0,2000}}?[{QUOTES}]"  # curled, or with bare quotes inside
    r'|"[^"\[\]]*+"'  # wrapped over lines
)
_TAG = (
    rf"\[[ \t]*+(?P<name>[^\W\d_][\w\-. ]{{0,99}}+)[:=]?\s*+(?P<quoted>{_QUOTED})\s*+\]"
    r'|\[[ \t]*+(?P<word>[^\W\d_][\w\-]{0,99}+)[:=]?(?P<bare>[^"\[\]\r\n]*+)\]'
    r"|\[[^\[\]\r\n]*+\]?"
)
_LINE_BREAK = r"[ \t]*+(?:\r\n?|\n)?[ \t]*+(?=\[(?![a-h]\d\W|\d[^\]\"]*+\]))"
_BETWEEN_TAGS = many(GAP + CLOSED_COMMENT, GAP + r"[;%][^\r\n]*+") + rf"{GAP}(?={TAG_START})"


class TagBlock(NamedTuple):
    pairs: list[tuple[str, str]]
    end: int
    broken: tuple[tuple[int, str], ...] = ()  # the place and text of what is no tag
    remarks: str = ""  # the comments between the tags
    is_plain: bool = False  # one to a line, each spelled as PDN prescribes


def tag_block(text: str, at: int) -> TagBlock:
    """The tags of one game. A repeated name begins the next, if this one was cut off before its moves."""
    pairs, end = plain_tags(text, at)
    if 0 < len(pairs) == len(dict(pairs)) and pattern(_BEFORE_MOVES).match(text, end):
        return TagBlock(pairs, end, is_plain=True)
    pairs, remarks = [], []
    broken: list[tuple[int, str]] = []
    names: dict[str, None] = {}
    end, is_apart = at, False
    gap = pattern(f"(?={TAG_START})").match(text, at)
    while gap and (tag := pattern(_TAG).match(text, gap.end())):
        name = (tag["name"] or tag["word"] or "").strip()
        is_whole = bool(name)
        name = name or tag[0][1:].partition(" ")[0]
        is_first_again = len(names) > 1 and name == next(iter(names))
        if is_whole and name in names and (is_apart or is_first_again or (broken and name == "Event")):
            break
        names[name] = None
        if is_whole:
            pairs.append((name, tag["quoted"][1:-1] if tag["name"] else tag["bare"].strip()))
        else:
            broken.append((tag.start(), tag[0]))
        remarks.append(gap[0])
        end = tag.end()
        gap = pattern(_LINE_BREAK).match(text, end)
        is_apart = not gap
        gap = gap or pattern(_BETWEEN_TAGS).match(text, end)
    return TagBlock(pairs, end, tuple(broken), "".join(remarks))


def own_tags(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    """A repeated tag keeps each of its values, joined by a semicolon."""
    tags = {_BY_SMALL_LETTERS.get(written.lower(), written): value for written, value in pairs}
    if len(tags) == len(pairs) and not pattern(_NOT_AS_WRITTEN).search("".join(tags.values())):
        return tags
    tags = {}
    repeated: dict[str, dict[str, None]] = {}
    for written, value in pairs:
        name = _BY_SMALL_LETTERS.get(written.lower(), written)
        value = unescape_tag(" ".join(value.split()) if "\n" in value or "\r" in value else value)
        if tags.setdefault(name, value) != value:
            repeated.setdefault(name, {tags[name]: None})[value] = None
    return tags | {name: "; ".join(values) for name, values in repeated.items()}


def standard_tags(own: dict[str, str]) -> dict[str, str]:
    """The tags under PDN's names, the date in its spelling. `Beyaz` keeps its name beside a `White` of its own."""
    tags: dict[str, str] = {}
    for written, value in own.items():
        # Dama writes the standard names, so any other in its files is meant as it stands.
        name = written if written in _STANDARD or OURS in own else _standard_name(written) or written
        tags[written if name in own or name in tags else name] = value
    if "Date" in tags:
        tags["Date"] = _standard_date(tags["Date"])
    return tags


_standard_name = lru_cache(maxsize=1 << 10)(standard_name)


@lru_cache(maxsize=1 << 12)
def _standard_date(text: str) -> str:
    is_standard = re.fullmatch(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", text)
    return text if is_standard else standard_date(text) or text


def settle_result(tags: dict[str, str], ending: str) -> None:
    """Result becomes the tag's or else the one after the moves. What says otherwise is kept in OriginalResult."""
    stated = {text: _result(text, tags) for text in (tags.get("Result", "*"), ending or "*")}
    tags["Result"] = next((result for result in stated.values() if result and result != "*"), "*")
    if others := [text for text, result in stated.items() if result not in (tags["Result"], "*")]:
        tags["OriginalResult"] = "; ".join(filter(None, dict.fromkeys([tags.get("OriginalResult", ""), *others])))


def _result(text: str, tags: dict[str, str]) -> str | None:
    return text if text == DOUBLE_FORFEIT else labelled_result(text, tags.get("White", ""), tags.get("Black", ""))


def shown_tags(own: dict[str, str], standard: dict[str, str]) -> dict[str, str]:
    """The file's own tags, and beside them the standard ones that they and the game's text give."""
    tags = own | standard
    if standard["Result"] == "*" and "Result" not in own:
        del tags["Result"]
    elif own.get("Result") in RESULTS[:-1] or standard["Result"] == "*":
        tags["Result"] = own["Result"]
    return tags


def strict_name(name: str) -> str:
    """The nearest name that PDN allows: a capital, then letters, digits and underscores."""
    letters = (c for c in unicodedata.normalize("NFKD", name.replace("ı", "i")) if not unicodedata.combining(c))
    name = re.sub(r"[^A-Za-z0-9_]", "_", "".join(letters))
    name = name[0].upper() + name[1:] if name[:1].isalpha() else f"X{name}"
    return _BY_SMALL_LETTERS.get(name.lower(), name)[:90]


def read_rules(text: str) -> Rules | None:
    """None for a name that is not ours: other programs use the tag too."""
    name = text.strip().lower().replace("ü", "u")
    try:
        return Rules(name or Rules.TUDAF)
    except ValueError:
        return None
