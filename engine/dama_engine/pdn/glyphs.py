"""The signs that judge a move or a position, and their numbers in PDN. A number's first sign is its usual one."""

SYMBOLS = {
    "!": 1,
    "?": 2,
    "!!": 3,
    "??": 4,
    "!?": 5,
    "?!": 6,
    "*": 7,
    "□": 7,
    "=": 10,
    "∞": 13,
    "~": 13,
    "+=": 14,
    "+/=": 14,
    "⩲": 14,
    "=+": 15,
    "=/+": 15,
    "⩱": 15,
    "+/-": 16,
    "±": 16,
    "-/+": 17,
    "∓": 17,
    "+-": 18,
    "-+": 19,
    "+--": 20,
    "++-": 20,
    "--+": 21,
    "-++": 21,
    "⨀": 22,
    "⊙": 22,
    "○": 26,
    "⟳": 32,
    "↑": 36,
    "→": 40,
    "=/∞": 44,
    "=∞": 44,
    "⯹": 44,
    "⇆": 132,
    "⇄": 132,
    "⊕": 138,
    "⨁": 138,
    "∆": 140,
    "Δ": 140,
    "∇": 141,
    "⌓": 142,
    "≥": 142,
    "≤": 143,
    "RR": 145,
    "N": 146,
    "TN": 146,
}
_DASHES = str.maketrans("−–", "--")


def glyphs_of(sign: str) -> list[int]:
    """The numbers for `$14`, `+=`, `(!)` or `!!!`."""
    if sign[0] == "$":
        return [int(sign[1:])]
    sign = sign.strip("()").translate(_DASHES)
    return [SYMBOLS[sign]] if sign in SYMBOLS else [SYMBOLS[sign[at : at + 2]] for at in range(0, len(sign), 2)]
