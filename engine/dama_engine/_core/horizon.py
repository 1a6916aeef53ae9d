"""The search at its horizon: captures are played out, and threats and crownings followed, before a verdict."""

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, far_row, shift
from cython.cimports.dama_engine._core.board import Board, Ply
from cython.cimports.dama_engine._core.movegen import can_capture, captures, count_steps, steps
from cython.cimports.dama_engine._core.path import descend, extend_line, faded, lead_at, room_at, settle
from cython.cimports.dama_engine._core.state import NO_SCORE, WIN, Search


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def quiesce(
    search: cython.pointer[Search],
    ply: cython.int,
    alpha: cython.int,
    beta: cython.int,
    threats: cython.int,
    sacrifices: cython.int,
) -> cython.int:
    """`threats` and `sacrifices` are how many more of each this path may follow."""
    best: cython.int = settle(search, ply)
    if best != NO_SCORE:
        return best
    board: cython.pointer[Board] = cython.address(search.frames[ply].board)
    plies: cython.pointer[Ply] = search.frames[ply].plies
    is_forced: cython.bint = True
    crowning: Bits = 0
    n: cython.int
    best = ply - WIN
    if can_capture(board, board.turn):
        n = captures(board, plies, room_at(search, ply))
    elif not count_steps(board):
        return best
    elif threats and can_capture(board, board.turn ^ 1):
        threats -= 1
        n = steps(board, plies)
    else:
        is_forced = False
        best = faded(search, ply, lead_at(search, ply))
        if best >= beta:
            return best
        if best + search.tuning.sacrifice_margin < alpha or (sacrifices and can_capture(board, board.turn ^ 1)):
            sacrifices = 0
        men: Bits = board.side[board.turn] & ~board.kings
        crowning = men & shift(far_row(board.turn) & ~(board.side[0] | board.side[1]), board.turn ^ 1)
        if not crowning and not sacrifices:
            return best
        n = steps(board, plies)

    i: cython.int
    for i in range(n):
        is_wanted: cython.bint = is_forced or (
            crowning & bit(plies[i].start) and far_row(board.turn) & bit(plies[i].end)
        )
        if not is_wanted and not sacrifices:
            continue
        descend(search, ply, plies + i, n)
        if not is_wanted and not can_capture(cython.address(search.frames[ply + 1].board), board.turn ^ 1):
            continue
        score: cython.int = -quiesce(search, ply + 1, -beta, -max(alpha, best), threats, sacrifices - (not is_wanted))
        if score > best:
            best = score
            if score >= beta:
                break
            if score > alpha:
                extend_line(search, ply, plies + i)
    return best
