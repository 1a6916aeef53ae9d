"""The pieces of regular expression that the splitter and the tokenizer share.

The splitter sees a code page's bytes as lone surrogates, so these classes name both forms of each character.
"""

from dama_engine import _notation


def many(*alternatives: str) -> str:
    """Any number of the alternatives, in constant memory. The atomic group avoids a fault of Python before 3.11.5."""
    return f"(?:(?>{'|'.join(alternatives)}))*+"


BLANKS = _notation.BLANKS + r"\x1a\udca0"
DASHES = _notation.DASHES + r"\udc96\udc97"
QUOTES = "\"'“”„‘’«»\udc93\udc94"
HALVES = "½\udcbd"
GAP = f"[{BLANKS}]*+"
INDENT = r"[ \t\xa0\udca0\u200e\u200f\ufeff]*+"
LINE_START = r"(?<![^\r\n\ufeff])"

TAG_NAME = r"(?:[^\W\d_]|[\udcc0-\udcff])[\w\-\udc80-\udcff]{0,99}+"
KNOWN_TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN", "Rules", "Variant")
TAG_START = rf"\[{INDENT}(?:{TAG_NAME}\s{{0,99}}+[{QUOTES}]|(?i:{'|'.join(KNOWN_TAGS)})\b)"
FEN_START = rf"{LINE_START}{INDENT}(?i:FEN:? *)?[WBwb] ?: ?[WBwb] ?(?:[Kk]?[a-hA-H]?\d|:)"

# A comment left open stops before the next game's tags, so that it spoils one game only.
_OPEN_COMMENT = many(r"[^}\r\n]++", rf"[\r\n](?!{INDENT}{TAG_START})")
COMMENT = rf"\{{(?:[^{{}}]*+\}}|{_OPEN_COMMENT}\}}?)"
LINE_COMMENT = r"%[^\r\n]*+"
REMARKS = many(f"[{BLANKS}]++", COMMENT, LINE_COMMENT)

_HALF = f"(?:1/2|0[.,]5|[{HALVES}])"
_VERSUS = f"{INDENT}[{DASHES}:]{{1,2}}{INDENT}"
SCORE = (
    rf"(?<![\w{DASHES}:/$])(?<!\d\.)(?:[012]{_VERSUS}0|0{_VERSUS}[12]|1{_VERSUS}1|{_HALF}(?:{_VERSUS}{_HALF})?)"
    rf"(?![\w{DASHES}:/]|\.\d)"
)
NUMBER = rf"(?:\(\d{{1,6}}+\)|\d{{1,6}}+{INDENT}(?:[.…)]|[:{DASHES}](?! ?\d)))"
SQUARE = r"[a-hA-H]\d"
# Enough of a move to tell it from prose; `_notation` reads the rest.
MOVE_START = rf"[KkD]?{SQUARE}[{BLANKS}{DASHES}{_notation.CROSSES}:>→\udcd7]{{0,9}}+{SQUARE}"
NUMBERED_MOVE = r"\d{1,2} ?[-x:] ?\d{1,2}(?:[x:]\d{1,2}){0,20}+(?![\d\-])"
