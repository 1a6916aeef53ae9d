"""The search at its horizon: captures and crownings are played out before a verdict."""

import cython
from cython.cimports.dama_engine._core.board import Board, Ply
from cython.cimports.dama_engine._core.movegen import can_capture, can_step, captures, crownings
from cython.cimports.dama_engine._core.path import (
    descend,
    extend_line,
    room_at,
    scaled_by_move_limit,
    static_eval_at,
    terminal_score,
)
from cython.cimports.dama_engine._core.state import NO_SCORE, WIN, Search


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def quiesce(search: cython.pointer[Search], ply: cython.int, alpha: cython.int, beta: cython.int) -> cython.int:
    best: cython.int = terminal_score(search, ply)
    if best != NO_SCORE:
        return best
    board: cython.pointer[Board] = cython.address(search.frames[ply].board)
    plies: cython.pointer[Ply] = search.frames[ply].plies
    n: cython.int = 0
    best = ply - WIN
    if can_capture(board, board.turn):
        n = captures(board, plies, room_at(search, ply))
    elif can_step(board):
        best = scaled_by_move_limit(search, ply, static_eval_at(search, ply))
        if best < beta:
            n = crownings(board, plies)

    i: cython.int
    for i in range(n):
        descend(search, ply, plies + i, n)
        score: cython.int = -quiesce(search, ply + 1, -beta, -max(alpha, best))
        if score > best:
            best = score
            if score >= beta:
                break
            if score > alpha:
                extend_line(search, ply, plies + i)
    return best
