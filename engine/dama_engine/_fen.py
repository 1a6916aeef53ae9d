"""PDN's FEN: `W:Wa2,b2,Kc4:Bd6,Ke8`."""

import re
from collections.abc import Mapping

from dama_engine._errors import PositionError, excerpt
from dama_engine._notation import BLANKS, DASHES, Board
from dama_engine._values import SQUARE_NAMES, SQUARES, Piece, Side, square_name, squares_of

MAX_FEN_LENGTH = 1000
_SIDES = {"w": Side.WHITE, "b": Side.BLACK}
_WRAPPING = re.compile(r"""^\[?(?:fen[:=]?)?["'“”‘]?|[.;]?["'“”’]?\]?$""")
_COUNTERS = re.compile(r"(?::[hf]\d+)+$")  # the move counts that some sites append
_BETWEEN_PIECES = re.compile(r"[,;،]|(?<=\d)(?=[a-hk])")


def parse_fen(fen: str) -> tuple[dict[int, Piece], Side]:
    """Takes either side first, any case and spacing, ranges such as `a2-h3`, and a whole `[FEN "…"]` tag."""
    if len(fen) > MAX_FEN_LENGTH:
        raise PositionError("a FEN has {limit} characters at most", limit=MAX_FEN_LENGTH)
    text = _WRAPPING.sub("", re.sub(f"[{BLANKS}]+", "", fen).lower())
    turn, *lists = _COUNTERS.sub("", text).split(":")
    if turn not in _SIDES or sorted(listed[:1] for listed in lists) != ["b", "w"]:
        raise PositionError("“{text}” is not a FEN such as W:Wa2,Kc4:Bd6,e7", text=excerpt(fen))
    pieces: dict[int, Piece] = {}
    for listed in lists:
        for word in filter(None, _BETWEEN_PIECES.split(listed[1:])):
            for square in _squares(word):
                if square in pieces:
                    raise PositionError("the FEN puts two pieces on {square}", square=square_name(square))
                pieces[square] = Piece(_SIDES[listed[0]], word[0] == "k")
    return pieces, _SIDES[turn]


def _squares(word: str) -> range:
    ends = [SQUARES.get(name, -1) for name in re.split(f"[{DASHES}]", word.removeprefix("k"))]
    if len(ends) > 2 or not 0 <= ends[0] <= ends[-1]:
        raise PositionError("“{text}” in the FEN is not a square from a1 to h8", text=excerpt(word))
    return range(ends[0], ends[-1] + 1)


def format_fen(pieces: Mapping[int, Piece], turn: Side) -> str:
    """Takes any pieces, even those that no game can hold."""
    white, black = (sum(1 << square for square, piece in pieces.items() if piece.side == side) for side in Side)
    return board_fen((white, black, sum(piece.is_king << square for square, piece in pieces.items()), turn))


def board_fen(board: Board) -> str:
    kings, turn = board[2:]
    white, black = (
        ",".join(["K" * (kings >> s & 1) + SQUARE_NAMES[s] for s in squares_of(bits)]) for bits in board[:2]
    )
    return f"{'WB'[turn]}:W{white}:B{black}"
