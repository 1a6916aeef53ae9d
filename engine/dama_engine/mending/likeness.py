"""How far a written move is from a legal one, counted in slips of the pen."""

import re
from difflib import SequenceMatcher

from dama_engine._values import SQUARE_NAMES, Move

_NEIGHBOUR = 0.8  # the next file or row, which is the commonest slip
_TURNED_ROUND = 1.0  # the end before the start
_OTHER_SIDE = 1.5  # the squares counted from the wrong corner
_WRONG_SIGN = 0.3
_CORNERS = (7, 56, 63)


def slips(text: str, move: Move) -> float:
    """To the nearest of the move's spellings: in full, by its ends, or by its victims."""
    plain = text[:100].lower()
    letters = re.sub(r"[\W_x]", "", plain)
    spellings = {move.route, (move.start, move.end)}
    if move.captured:
        spellings.add((move.start, *move.captured))
    costs = [_distance(letters, _names(squares)) for squares in spellings]
    costs += [_TURNED_ROUND for squares in spellings if letters == _names(squares[::-1])]
    turned = (tuple(square ^ corner for square in squares) for squares in spellings for corner in _CORNERS)
    costs += [_OTHER_SIDE for squares in turned if letters == _names(squares)]
    has_wrong_sign = ("x" not in plain and "-" in plain) if move.captured else "x" in plain
    return min(costs) + _WRONG_SIGN * has_wrong_sign


def _names(squares: tuple[int, ...]) -> str:
    return "".join([SQUARE_NAMES[square] for square in squares])


def _distance(one: str, other: str) -> float:
    if len(one) == len(other):
        return sum(_NEIGHBOUR if abs(ord(a) - ord(b)) == 1 else 1 for a, b in zip(one, other, strict=True) if a != b)
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return max(len(one), len(other)) - shared
