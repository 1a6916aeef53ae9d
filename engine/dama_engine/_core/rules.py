"""The rules as Python sees them. A board is (white, black, kings, turn); a ply is (start, end, taken)."""

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.dama_engine._core.bits import Bits, bit, check
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.draws import idle_after, idle_limit, is_bare, is_repeated_out, span_after
from cython.cimports.dama_engine._core.matching import EXACT, FITS, MAX_WRITTEN, Victims, Written, fit, list_victims
from cython.cimports.dama_engine._core.movegen import (
    MAX_STEPS,
    ROUTE_SIZE,
    Walk,
    can_capture,
    captures,
    count_steps,
    steps,
    walk_captures,
)
from cython.cimports.libc.stdlib import free, malloc

Squares = tuple[int, ...]


def capture_routes(
    white: Bits, black: Bits, kings: Bits, turn: cython.int, merges: cython.bint
) -> list[tuple[Squares, Squares]]:
    """Every legal capture route, or one for each move, with its victims."""
    board: Board = make_board(white, black, kings, turn)
    return _routes(board, merges, cython.NULL) if can_capture(cython.address(board), turn) else []


def matching_routes(
    white: Bits,
    black: Bits,
    kings: Bits,
    turn: cython.int,
    squares: Squares,
    has_cross: cython.bint,
    has_dash: cython.bint,
) -> list[tuple[Squares, Squares]]:
    """Every legal route that a written move may mean, with its victims."""
    board: Board = make_board(white, black, kings, turn)
    written = cython.declare(Written)
    plies = cython.declare(Ply[MAX_STEPS])
    i: cython.int
    if not 2 <= len(squares) <= MAX_WRITTEN:
        return []
    written.count, written.has_cross, written.has_dash = len(squares), has_cross, has_dash
    for i in range(written.count):
        written.squares[i] = squares[i]
    if can_capture(cython.address(board), turn):
        return _routes(board, False, cython.address(written))
    if written.count == 2 and not has_cross:
        for i in range(steps(cython.address(board), plies)):
            if plies[i].start == written.squares[0] and plies[i].end == written.squares[1]:
                return [(squares, ())]
    return []


@cython.cfunc
def _routes(board: Board, merges: cython.bint, written: cython.pointer[Written]) -> list[tuple[Squares, Squares]]:
    """The capture routes, or only those that fit what is written."""
    victims = cython.declare(Victims)
    walk = cython.declare(Walk)
    i: cython.int
    walk.merges = merges
    walk.found = 32
    while True:
        walk.room = walk.found
        walk.plies = cython.cast(cython.pointer[Ply], malloc(walk.room * (cython.sizeof(Ply) + ROUTE_SIZE)))
        if not walk.plies:
            raise MemoryError
        try:
            walk.routes = cython.cast(cython.p_uchar, walk.plies + walk.room)
            walk_captures(cython.address(board), cython.address(walk))
            if walk.found <= walk.room:
                routes = []
                for i in range(walk.found):
                    route: cython.p_uchar = walk.routes + i * ROUTE_SIZE
                    quality: cython.int = fit(written, route, walk.most, walk.plies[i].taken) if written else FITS
                    if quality:
                        list_victims(route, walk.most, walk.plies[i].taken, victims)
                        routes.append((tuple(route[: walk.most + 1]), tuple(victims[: walk.most])))
                        if quality == EXACT:
                            return [routes.pop()]
                return routes
        finally:
            free(walk.plies)


def step_codes(white: Bits, black: Bits, kings: Bits, turn: cython.int, starts: Bits) -> list[int]:
    """start * 64 + end of each step by a piece on starts, whether or not a capture forbids it."""
    board: Board = make_board(white, black, kings, turn)
    plies = cython.declare(Ply[MAX_STEPS])
    n: cython.int = steps(cython.address(board), plies)
    check(n <= MAX_STEPS)
    return [plies[i].start * 64 + plies[i].end for i in range(n) if starts & bit(plies[i].start)]


@cython.cfunc
def _ply(start: cython.int, end: cython.int, captured: Squares) -> Ply:
    ply = cython.declare(Ply)
    ply.start, ply.end, ply.taken, ply.order = start, end, 0, 0
    for square in captured:
        ply.taken |= bit(square)
    return ply


def board_after(
    white: Bits, black: Bits, kings: Bits, turn: cython.int, start: cython.int, end: cython.int, captured: Squares
) -> tuple[int, int, int, int]:
    board: Board = make_board(white, black, kings, turn)
    ply: Ply = _ply(start, end, captured)
    child = cython.declare(Board)
    play(cython.address(board), cython.address(ply), cython.address(child))
    return child.side[0], child.side[1], child.kings, child.turn


def counts_after(
    kings: Bits,
    start: cython.int,
    end: cython.int,
    captured: Squares,
    idle: cython.int,
    span: cython.int,
    rules: cython.int,
) -> tuple[int, int]:
    """The moves towards the move limit, and the plies that a repetition can reach back over."""
    board: Board = make_board(0, 0, kings, 0)
    ply: Ply = _ply(start, end, captured)
    return (
        idle_after(cython.address(board), cython.address(ply), idle, rules),
        span_after(cython.address(board), cython.address(ply), span),
    )


def ending(
    white: Bits, black: Bits, kings: Bits, turn: cython.int, rules: cython.int, idle: cython.int, seen: cython.int
) -> str | None:
    """Why the game is over, as a value of `Reason`. A loss outranks a draw."""
    board: Board = make_board(white, black, kings, turn)
    if not board.side[turn]:
        return "no-pieces"
    if not can_capture(cython.address(board), turn) and not count_steps(cython.address(board)):
        return "no-moves"
    if is_bare(cython.address(board), rules):
        return "one-piece-each"
    if is_repeated_out(seen, rules):
        return "repetition"
    return "move-limit" if idle >= idle_limit(rules) else None


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def _leaves(
    board: cython.pointer[Board], depth: cython.int, plies: cython.pointer[Ply], room: cython.int
) -> cython.longlong:
    n: cython.int = 0
    if can_capture(board, board.turn):
        n = captures(board, plies, room)
    elif depth == 1:
        n = count_steps(board)
    else:
        n = steps(board, plies)
    if depth == 1 and n < room:
        return n
    if depth >= 6 or room - n < MAX_STEPS:
        with cython.gil:
            PyErr_CheckSignals()
            if room - n < MAX_STEPS:
                raise MemoryError
    child = cython.declare(Board)
    total: cython.longlong = 0
    i: cython.int
    for i in range(n):
        play(board, plies + i, cython.address(child))
        total += _leaves(cython.address(child), depth - 1, plies + n, room - n)
    return total


def perft(white: Bits, black: Bits, kings: Bits, turn: cython.int, depth: cython.int) -> int:
    board: Board = make_board(white, black, kings, turn)
    room: cython.int = 1 << 18
    plies: cython.pointer[Ply] = cython.cast(cython.pointer[Ply], malloc(room * cython.sizeof(Ply)))
    if not plies:
        raise MemoryError
    total: cython.longlong = 1
    try:
        if depth > 0:
            with cython.nogil:
                total = _leaves(cython.address(board), depth, plies, room)
    finally:
        free(plies)
    return total
