"""The search at its horizon: captures, crownings, short shots and escapes are played out before a verdict."""

import cython
from cython.cimports.dama_engine._core.board import Board, Ply, play
from cython.cimports.dama_engine._core.hashtable import LOWER, UPPER, Entry, look_up, prefetch_entry
from cython.cimports.dama_engine._core.movegen import can_capture, can_step, captures, crownings, steps
from cython.cimports.dama_engine._core.path import (
    descend,
    extend_line,
    from_node,
    room_at,
    scaled_by_move_limit,
    static_eval_at,
    terminal_score,
)
from cython.cimports.dama_engine._core.state import MAX_PAST, NO_SCORE, WIN, Search


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _shots(board: cython.pointer[Board], plies: cython.pointer[Ply]) -> cython.int:
    """Store the steps that give a piece and, when it is taken (in the first way, if there are several), take back."""
    offered = cython.declare(Board)
    taken = cython.declare(Board)
    reply = cython.declare(Ply)
    n: cython.int = 0
    i: cython.int
    for i in range(steps(board, plies)):
        play(board, plies + i, cython.address(offered))
        if can_capture(cython.address(offered), offered.turn):
            captures(cython.address(offered), cython.address(reply), 1)
            play(cython.address(offered), cython.address(reply), cython.address(taken))
            plies[n] = plies[i]
            n += can_capture(cython.address(taken), taken.turn)
    return n


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def quiesce(
    search: cython.pointer[Search], ply: cython.int, alpha: cython.int, beta: cython.int, shots: cython.int
) -> cython.int:
    """The score of the node at ply. `shots` is how many more this line may try; an escape uses them all."""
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
        prefetch_entry(search.table, search.keys[MAX_PAST + ply])
        best = scaled_by_move_limit(search, ply, static_eval_at(search, ply))
        entry = cython.declare(Entry)
        if beta - alpha == 1 and look_up(search.table, search.keys[MAX_PAST + ply], cython.address(entry)):
            known: cython.int = from_node(entry.score, -ply)
            if entry.flags & (LOWER if known >= beta else UPPER):
                return known
        if best < beta:
            n = crownings(board, plies)
            if shots and not n and best + search.tuning.shot_margin > alpha:
                n = _shots(board, plies)
                shots -= 1
        elif shots and best < beta + search.tuning.threat_margin and can_capture(board, board.turn ^ 1):
            n = steps(board, plies)
            best = ply - WIN
            shots = 0

    i: cython.int
    for i in range(n):
        descend(search, ply, plies + i, n)
        score: cython.int = -quiesce(search, ply + 1, -beta, -max(alpha, best), shots)
        if score > best:
            best = score
            if score >= beta:
                break
            if score > alpha:
                extend_line(search, ply, plies + i)
    return best
