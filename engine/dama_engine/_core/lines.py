"""Packed main lines (see packed.pxd): making one, playing it through, and finding a position in many."""

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, count, mirror
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.packed import (
    BOARD_SIZE,
    MOST_VICTIMS,
    SQUARE,
    Packed,
    is_same,
    read_board,
    read_ply,
    write_board,
    write_ply,
)

BoardTuple = tuple[int, int, int, int]
PlyTuple = tuple[int, int, int]  # the start, the end and the victims' bits

RESULTS = 4  # a result is a number below this


def pack(start: BoardTuple, plies: list[PlyTuple]) -> bytes:
    board: Board = make_board(start[0], start[1], start[2], start[3])
    ply = cython.declare(Ply)
    written = bytearray(BOARD_SIZE + MOST_VICTIMS + 2 * len(plies))
    first: cython.p_uchar = written
    at: cython.p_uchar = write_board(first, cython.address(board))
    victims: cython.int = 0
    for ply.start, ply.end, ply.taken in plies:
        victims += count(ply.taken)
        if victims > MOST_VICTIMS:
            raise ValueError("more pieces are taken than a game has")
        at = write_ply(at, cython.address(ply))
    return first[: at - first]


def boards(line: bytes) -> list[BoardTuple]:
    """From the first on."""
    board = cython.declare(Board)
    child = cython.declare(Board)
    ply = cython.declare(Ply)
    if len(line) < BOARD_SIZE:
        return []
    at: Packed = line
    end: Packed = at + len(line)
    at = read_board(at, cython.address(board))
    found = [(board.side[0], board.side[1], board.kings, board.turn)]
    while at < end:
        at = read_ply(at, cython.address(ply))
        play(cython.address(board), cython.address(ply), cython.address(child))
        board = child
        found.append((board.side[0], board.side[1], board.kings, board.turn))
    return found


@cython.final
@cython.cclass
class Finder:
    """Finds the first time that a line is at a position or, if it `folds`, at its mirror image. For one thread."""

    wanted: Board
    mirrored: Board
    # Of the last line in which it was found:
    plies = cython.declare(cython.int, visibility="readonly")
    is_mirrored = cython.declare(cython.bint, visibility="readonly")
    rest: Packed

    def __init__(self, board: BoardTuple, folds: cython.bint) -> None:
        self.wanted = self.mirrored = make_board(board[0], board[1], board[2], board[3])
        if folds:
            self.mirrored = make_board(mirror(board[0]), mirror(board[1]), mirror(board[2]), board[3])

    def is_in(self, line: bytes) -> bool:
        at: Packed = line
        return self._find(at, at + len(line))

    def visit(
        self, lines: tuple[bytes, ...], results: bytes, among: bytes, legal: list[PlyTuple]
    ) -> tuple[bytearray, bytearray]:
        """Of the lines whose byte in `among` is set.

        Returns a byte for each line, set if it gets there; and RESULTS ints for each next move, the lines that play it
        by their result. The moves are those of `legal`, after a first place for the lines that end there.
        """
        total: cython.int = len(lines)
        choices: cython.int = len(legal)
        kinds: cython.int = RESULTS
        i: cython.int
        line: bytes
        if len(results) != total or len(among) != total:
            raise ValueError("each line needs its bytes")
        memory = bytearray(2 * total * cython.sizeof(Packed)), bytearray(choices * cython.sizeof(Ply))
        bounds: cython.pointer[Packed] = cython.cast(cython.pointer[Packed], cython.cast(cython.p_char, memory[0]))
        plies: cython.pointer[Ply] = cython.cast(cython.pointer[Ply], cython.cast(cython.p_char, memory[1]))
        size: cython.int = cython.sizeof(cython.int)
        answer = bytearray(among), bytearray((choices + 1) * kinds * size)
        is_there: cython.p_uchar = answer[0]
        counts: cython.p_int = cython.cast(cython.p_int, cython.cast(cython.p_char, answer[1]))
        result: Packed = results
        for i in range(total):
            if is_there[i]:
                line = lines[i]
                at: Packed = line
                bounds[2 * i], bounds[2 * i + 1] = at, at + len(line)
        for i in range(choices):
            plies[i].start, plies[i].end, plies[i].taken = legal[i]
        with cython.nogil:
            for i in range(total):
                is_there[i] = is_there[i] and self._find(bounds[2 * i], bounds[2 * i + 1])
                if is_there[i]:
                    next_move: cython.int = self._next_move(bounds[2 * i + 1], plies, choices)
                    counts[next_move * kinds + result[i] % kinds] += 1
        return answer

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _may_hold(self, occupied: Bits, at: Packed, end: Packed) -> cython.bint:
        """Each byte of a ply fills or empties its square, so the occupied ones can be followed without playing."""
        wanted: Bits = self.wanted.side[0] | self.wanted.side[1]
        mirrored: Bits = self.mirrored.side[0] | self.mirrored.side[1]
        while occupied != wanted and occupied != mirrored:
            if at >= end:
                return False
            occupied ^= bit(at[0] & SQUARE)
            at += 1
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find(self, at: Packed, end: Packed) -> cython.bint:
        board = cython.declare(Board)
        child = cython.declare(Board)
        ply = cython.declare(Ply)
        wanted: Board = self.wanted
        mirrored: Board = self.mirrored
        plies: cython.int = 0
        if end - at < BOARD_SIZE:
            return False
        at = read_board(at, cython.address(board))
        if not self._may_hold(board.side[0] | board.side[1], at, end):
            return False
        while not (
            is_same(cython.address(board), cython.address(wanted))
            or is_same(cython.address(board), cython.address(mirrored))
        ):
            if at >= end:
                return False
            at = read_ply(at, cython.address(ply))
            play(cython.address(board), cython.address(ply), cython.address(child))
            board = child
            plies += 1
        self.plies, self.rest = plies, at
        self.is_mirrored = not is_same(cython.address(board), cython.address(wanted))
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _next_move(self, end: Packed, legal: cython.pointer[Ply], choices: cython.int) -> cython.int:
        ply = cython.declare(Ply)
        i: cython.int
        if self.rest < end:
            read_ply(self.rest, cython.address(ply))
            if self.is_mirrored:
                ply.start, ply.end, ply.taken = ply.start ^ 7, ply.end ^ 7, mirror(ply.taken)
            for i in range(choices):
                if legal[i].start == ply.start and legal[i].end == ply.end and legal[i].taken == ply.taken:
                    return i + 1
        return 0
