"""PDN's grammar, as regular expressions.

    file      = game*
    game      = comment* tag* element* result?
    tag       = [Name "value"]
    element   = number | move | null | glyph | comment | setup | "(" element* result? ")"
    comment   = {text} | ;text to the end of the line | %text to the end of the line

Anything else is a `word`. Among a game's moves it shows that the game is typed text, for the score-sheet reader.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dama_engine._notation import BLANKS, MOVE
from dama_engine.pdn.glyphs import SYMBOLS


def many(*alternatives: str) -> str:
    """Any number of the alternatives, in constant memory. The atomic group avoids a fault of Python before 3.11.5."""
    return f"(?:(?>{'|'.join(alternatives)}))*+"


GAP = rf"[{BLANKS}\x1a]*+"  # DOS ended its files with \x1a
QUOTES = "\"'“”„‘’«»"
# A name and a quote; without the quote, only the names that every program knows.
TAG_START = (
    rf"\[[ \t]*+(?:[^\W\d_][\w\-. ]{{0,99}}+[:=]?\s{{0,9}}+[{QUOTES}]|\""
    r"|(?i:Event|Site|Date|Round|White|Black|Result|GameType|FEN|Rules|Variant|Beyaz|Siyah|Tarih|Sonuç)\b)"
)
# A comment left open stops before the next game's tags, so that it spoils one game only.
CLOSED_COMMENT = r"\{[^{}]*+\}"
_COMMENT = CLOSED_COMMENT + r"|\{" + many(r"[^}\[]++", rf"(?!{TAG_START})\[") + r"\}?"
RESULTS = ("1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0", "½-½")
_SCORE = rf"(?:{'|'.join(RESULTS)}|0,5-0,5)(?![\w/:\-]|\.\d)"
_SIGNS = "|".join(
    re.escape(sign).replace(r"\-", r"[\-−–]") + r"(?!\w)" * sign.isalpha()
    for sign in sorted(SYMBOLS, key=len, reverse=True)
    if sign not in ("*", "!", "?", "!!", "??", "!?", "?!")
)
_PLAIN_MOVE = r"[a-h][1-8](?:[-x][a-h][1-8]){1,20}+"

# The first kind that fits is the token's.
_TOKENS = {
    "number": r"\d{1,6}+ ?[.…][.… ]*+(?!\d{1,2}\.\d)|\.\.\.|…",
    "move": rf"{_PLAIN_MOVE}(?=\s++[a-h\d{{])|{MOVE}",
    "comment": _COMMENT,
    "remark": r"[;%][^\r\n]*+",
    "glyph": rf"\$\d{{1,6}}+(?!\d)|[!?]{{1,9}}|\([!?]{{1,9}}\)|{_SIGNS}"
    # A star that touches a move marks it as forced, if the game goes on.
    rf"|(?<=\d)\*(?!{GAP}(?:\Z|\[|1\.[^.]))",
    "open": r"\(",
    "close": r"\)",
    "result": rf"{_SCORE}|\*(?!\**+(?:[^\W\d]| [\w ]{{1,30}}+\**+:))",  # stars also mark bold words and list items
    "tag": TAG_START,
    "numbered": r"\d{1,2} ?[-x:] ?\d{1,2}(?:[x:]\d{1,2}){0,20}+(?![\d\-])",  # a move between numbered squares
    "null": r"--|Z0|0000|@@@@|(?i:null|pass)\b",
    "setup": r"/\s*+FEN[^/]{0,1000}+/",
    "check": r"[+#]++",  # a habit from chess, which says nothing
    "word": r"[^\s(){}\[]++|\S",
}

# Nearly every game is only this, and passes without being cut into tokens. A second `1.` would begin another game.
PLAIN_MOVES = (
    rf"\s*+(?:1\.(?!\.))?(?:(?>\s*+(?:{_PLAIN_MOVE}[!?]{{0,2}}+(?=[\s)])|(?!1\.[^.])[0-9]{{1,6}}+\.(?:\.\.)?+"
    rf"|{CLOSED_COMMENT}|\$[0-9]{{1,3}}+(?=[\s)])"
    r"|\(\s*+(?:1\.(?!\.)|(?=[0-9]{1,6}+\.|\{|[a-h][1-8][-x]))|\)))){0,50000}+\s*+"
)
PLAIN_RESULT = rf"(?:\*|(?:{'|'.join(RESULTS[:-1])}))(?=[\r\n]|\Z)"


class Token(NamedTuple):
    kind: str
    text: str
    at: int

    @property
    def end(self) -> int:
        return self.at + len(self.text)


@cache
def pattern(expression: str) -> re.Pattern[str]:
    """Compiled at the first use, so that importing is quick."""
    return re.compile(expression)


_ANY_TOKEN = GAP + "(?:" + "|".join(f"(?P<{kind}>{text})" for kind, text in _TOKENS.items()) + r"|\Z)"


def tokens(text: str, start: int, end: int) -> Iterator[Token]:
    for match in pattern(_ANY_TOKEN).finditer(text, start, end):
        if kind := match.lastgroup:
            yield Token(kind, match[kind], match.start(kind))


def split_at_brackets(moves: str) -> list[str]:
    """The brackets of plain moves and the runs between them, without the comments."""
    return pattern("([()])").split(pattern(CLOSED_COMMENT).sub(" ", moves))


def move_number(token: Token) -> int | None:
    """None for dots alone."""
    digits = token.text.rstrip(".… ")
    return int(digits) if digits else None


def is_blacks(number: Token) -> bool:
    return number.text.count(".") > 1 or "…" in number.text


def skip(expression: str, text: str, at: int) -> int:
    """The place after what the expression matches there, if anything."""
    match = pattern(expression).match(text, at)
    return match.end() if match else at


def count_lines(text: str, start: int, end: int) -> int:
    returns = text.count("\r", start, end)
    return text.count("\n", start, end) + (returns and returns - text.count("\r\n", start, end))
