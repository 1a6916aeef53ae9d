"""Looking positions up in the sliced tables.

A slice pairs a group of larger armies with a group of smaller ones (groups.py). Its streams (codes.pxd) have a code for
each numbered smaller army with each rank of the larger. A position with a capture is not stored: the
capture is played. Nor is a draw's distance or count, or any with the larger army to move: its moves are tried.
"""

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, count
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import (
    COUNTS,
    DISTANCES,
    DRAWN,
    LARGER_RESULTS,
    LOSS,
    RESULTS,
    STREAMS,
    WIN_IN_TIME,
    code_before,
    distance_before,
    distance_of_value,
    measure_of,
    value_of_distance,
)
from cython.cimports.dama_engine._core.draws import idle_limit, is_bare
from cython.cimports.dama_engine._core.endgame import UNKNOWN, Army, Endgames, Tables, army_of, mirrored, probe
from cython.cimports.dama_engine._core.groups import LARGER_KEYS, Place, larger_place, smaller_key, smaller_number
from cython.cimports.dama_engine._core.movegen import can_capture, captures, steps
from cython.cimports.dama_engine._core.runs import code_at, number_at
from cython.cimports.libc.stdint import uint8_t

if not cython.compiled:
    from cython.cimports.dama_engine._core.slices import MOST_MOVES, larger_moves, stream_index


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def stream_of(
    tables: cython.pointer[cython.const[Tables]],
    larger: cython.int,
    smaller: cython.int,
    key: cython.int,
    smaller_key: cython.int,
    stream: cython.int,
) -> cython.pointer[cython.const[uint8_t]]:
    """A larger group's slices lie together, after a list of where each stream starts."""
    slices: cython.pointer[cython.const[uint8_t]] = tables.slices[(larger * 3 + smaller) * LARGER_KEYS + key]
    return slices + number_at(slices, smaller_key * STREAMS + stream)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _stored(
    tables: cython.pointer[cython.const[Tables]], board: cython.pointer[cython.const[Board]], stream: cython.int
) -> cython.int:
    side: cython.int = board.turn ^ larger_moves(board)
    smaller: Army = army_of(board, side)
    larger: Army = army_of(board, side ^ 1)
    number: cython.longlong = smaller_number(smaller)
    place: Place = larger_place(larger if number >= 0 else mirrored(larger))
    codes: cython.pointer[cython.const[uint8_t]] = stream_of(
        tables, count(board.side[side ^ 1]), count(board.side[side]), place.key, smaller_key(smaller), stream
    )
    number = max(number, ~number)
    return code_at(codes, stream_index(count(board.side[side]), number, place.rank, place.ranks, place.men_ranks))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def stored_result(
    tables: cython.pointer[cython.const[Tables]], board: cython.pointer[cython.const[Board]]
) -> cython.int:
    """Of a position with no capture."""
    return _stored(tables, board, LARGER_RESULTS if larger_moves(board) else RESULTS)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def capture_codes(
    tables: cython.pointer[cython.const[Tables]],
    board: cython.pointer[cython.const[Board]],
    codes: cython.pointer[uint8_t],
) -> cython.bint:
    """Whether the side to move must capture. If so, codes gets the position's distance and count."""
    plies = cython.declare(Ply[MOST_MOVES])
    child = cython.declare(Board)
    total: cython.int = captures(board, plies, MOST_MOVES) if can_capture(board, board.turn) else 0
    distance: cython.int = 255
    needed: cython.int = 255
    i: cython.int
    for i in range(total):
        play(board, plies + i, cython.address(child))
        value: cython.int = probe(tables, cython.address(child))
        code: cython.int = distance_of_value(value)
        distance = min(distance, code)
        if value - 1 > idle_limit(tables.rules):
            code = _code(tables, cython.address(child), COUNTS)
        needed = min(needed, code)
        if value == 1:
            break
    codes[DISTANCES] = distance_before(distance)
    codes[COUNTS] = WIN_IN_TIME if needed < DRAWN else LOSS if needed > DRAWN else DRAWN
    return total > 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _code(
    tables: cython.pointer[cython.const[Tables]], board: cython.pointer[cython.const[Board]], stream: cython.int
) -> cython.int:
    """The distance or the count of any position of the slices."""
    codes = cython.declare(uint8_t[2])
    if not board.side[board.turn]:
        return 0
    if is_bare(board, tables.rules):
        return DRAWN
    if capture_codes(tables, board, codes):
        return codes[stream]
    result: cython.int = stored_result(tables, board)
    if result == DRAWN or (stream == COUNTS and result != LOSS and result != WIN_IN_TIME):
        return DRAWN
    if not larger_moves(board):
        return _stored(tables, board, stream)
    plies = cython.declare(Ply[MOST_MOVES])
    child = cython.declare(Board)
    best: cython.int = 0
    i: cython.int
    for i in range(steps(board, plies)):
        play(board, plies + i, cython.address(child))
        is_king: cython.bint = board.kings & bit(plies[i].start) != 0
        code: cython.int = _code(tables, cython.address(child), stream)
        best = max(best, code_before(code, is_king, measure_of(stream, tables.rules)))
    return best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def any_value(tables: cython.pointer[cython.const[Tables]], board: cython.pointer[cython.const[Board]]) -> cython.int:
    """The whole tables' byte, or what it would be. With the larger army to move the slices take far longer."""
    value: cython.int = probe(tables, board)
    if (
        value != UNKNOWN
        or count(board.side[0] | board.side[1]) > tables.sliced_pieces
        or not board.side[board.turn ^ 1]
    ):
        return value
    return value_of_distance(_code(tables, board, DISTANCES))


@cython.cclass
class SlicedEndgames(Endgames):  # type: ignore[misc]
    """The whole tables, and the slices that have been added. It answers for up to `sliced_pieces` pieces.

    The whole tables must reach one piece less. Whoever raises `sliced_pieces` must have added every slice up to it.
    """

    def __init__(self, whole: Endgames, rules: cython.int) -> None:
        super().__init__(whole.tables.pieces, whole.buffers)
        self.whole = whole
        index: Buffer = Buffer(16 * LARGER_KEYS * cython.sizeof(cython.p_uchar))
        self.index, self.slices = index, list[memoryview]()
        self.tables.slices = cython.cast(cython.pointer[cython.pointer[cython.const[uint8_t]]], index.data)
        self.tables.rules = rules

    def add(self, larger: cython.int, smaller: cython.int, key: cython.int, slices: memoryview) -> None:
        """All the slices of one larger group."""
        data: cython.const[cython.uchar][::1] = slices  # type: ignore[valid-type]
        self.slices.append(slices)
        self.tables.slices[(larger * 3 + smaller) * LARGER_KEYS + key] = cython.address(data[0])

    def complete(self, pieces: cython.int) -> None:
        self.tables.sliced_pieces = pieces

    @property
    def move_limit(self) -> int:
        return idle_limit(self.tables.rules)

    def up_to(self, pieces: cython.int) -> Endgames:
        """Of the whole tables alone."""
        return self.whole.up_to(pieces)

    def value(self, white: Bits, black: Bits, kings: Bits, turn: cython.int) -> int | None:
        board: Board = make_board(white, black, kings, turn)
        with cython.nogil:
            value: cython.int = any_value(cython.address(self.tables), cython.address(board))
        return None if value == UNKNOWN else value

    def count_needed(self, white: Bits, black: Bits, kings: Bits, turn: cython.int) -> int | None:
        """How much of the move limit the position's win needs. None for a draw, and where all of it is too little."""
        board: Board = make_board(white, black, kings, turn)
        if count(white | black) > self.tables.sliced_pieces or not board.side[turn ^ 1]:
            raise ValueError("the position is beyond the tables")
        with cython.nogil:
            needed: cython.int = _code(cython.address(self.tables), cython.address(board), COUNTS)
        return None if needed == DRAWN else min(needed, 255 - needed)
