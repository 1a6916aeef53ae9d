"""The tokens of one game's moves."""

import re
from collections.abc import Iterator

from dama_engine._notation import MOVE
from dama_engine.pdn import syntax as s

Token = re.Match[str]  # its kind is `lastgroup`, and that group holds its text

SYMBOLS = {
    "!": 1,
    "?": 2,
    "!!": 3,
    "??": 4,
    "!?": 5,
    "?!": 6,
    "*": 7,
    "=": 10,
    "∞": 13,
    "+=": 14,
    "=+": 15,
    "+/-": 16,
    "±": 16,
    "-/+": 17,
    "∓": 17,
    "+-": 18,
    "-+": 19,
}
_SYMBOL = "|".join(map(re.escape, sorted(SYMBOLS, key=len, reverse=True)))
_FILLER = s.many(
    rf'[{s.BLANKS}.…,،|>`#_•"]++', r"/(?=\s)(?!\s*+FEN)", rf"[{s.DASHES}](?![+/])", r"\+(?![=/\-])", "={2,}"
)
_WORDS = r"[^\W\d_]{2}"
_VERDICT = r"(?=\w)[^\d{}()]{0,30}?(?i:wins|won|resign|draw|kazan|terk|berabere|gayy)[^\d{}()]{0,30}+\Z"
_NO_SQUARE = s.many(rf"(?!{s.SQUARE})[^(){{}}\r\n]")
_TOKEN = re.compile(
    # The first branch is only a short cut for clean files.
    r"\s*+(?:[0-9]{1,6}+\.\s*+)?(?P<plain>[a-h][1-8](?:[-x][a-h][1-8]){1,20}+)(?=\s++[a-h\d{]|\Z)"
    rf"|{_FILLER}(?:(?P<move>{MOVE})"
    rf"|(?P<comment>{s.COMMENT})"
    rf"|%(?P<remark>[^\r\n]*+)"
    rf"|(?P<skip>{s.SCORE}|{s.NUMBER}|\d{{1,6}}+(?=[\s|,;]*+{s.SQUARE})|\*\Z|\*(?={s.GAP}\))|\Z"
    rf"|;(?=\s*+(?:\d|{s.MOVE_START}|\Z)))"
    rf"|;(?P<note>[^\r\n{{]*+)"
    rf"|(?P<glyph>\$[0-9]{{1,6}}(?!\d)|{_SYMBOL}|\([!?]{{1,9}}\))"
    rf"|(?P<aside>\((?=[^(){{}}\r\n]*?(?:{_WORDS}|\d:\d\d)){_NO_SQUARE}\)|{_VERDICT})"
    r"|(?P<open>\()|(?P<close>\))"
    r"|/\s*+FEN\s*+(?P<setup>[^/]*+)/"
    rf"|(?P<word>{s.NUMBERED_MOVE}|[^\s(){{}}]++|\S))"
)
_PROSE_LINE = s.many(rf"(?!{s.SQUARE})[^{{}}\x00-\x08\x0a-\x1f]")
_PROSE = re.compile(rf"(?P<prose>(?=[^\r\n]*?{_WORDS}){_PROSE_LINE})(?![^\r\n{{])")


def tokens(text: str, at: int = 0) -> Iterator[Token]:
    """Kinds: plain and move; comment, remark, note, aside and prose; glyph, open, close, setup, word and skip."""
    while True:
        for token in _TOKEN.finditer(text, at):
            if token.lastgroup == "word" and (prose := _prose(text, token.start("word"))):
                yield prose
                at = prose.end()
                break
            yield token
        else:
            return


def _prose(text: str, at: int) -> Token | None:
    """Words with no square among them, on a line of their own."""
    before = text[max(0, at - 100) : at].rstrip(" \t#>-=_|")
    return _PROSE.match(text, at) if before.endswith(("\n", "\r")) else None
