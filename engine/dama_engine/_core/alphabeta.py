"""Principal variation search, as a row of steps. dama_engine._tuning explains each constant."""

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, count, far_row, shift
from cython.cimports.dama_engine._core.board import Board, Ply
from cython.cimports.dama_engine._core.hashtable import EXACT, LOWER, UPPER, Entry, look_up, prefetch_entry, store
from cython.cimports.dama_engine._core.horizon import quiesce
from cython.cimports.dama_engine._core.movegen import can_capture, captures, steps
from cython.cimports.dama_engine._core.ordering import TRIED, code_of, pick, rank, update_histories
from cython.cimports.dama_engine._core.path import (
    descend,
    extend_line,
    from_node,
    pass_turn,
    room_at,
    scaled_by_move_limit,
    static_eval_at,
    terminal_score,
)
from cython.cimports.dama_engine._core.state import MAX_PAST, NO_SCORE, WIN, WON, Frame, Search, Tuning


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_advanced(board: cython.pointer[Board], move: cython.pointer[Ply]) -> cython.bint:
    """Whether move takes a man forward onto the last two rows."""
    rows: Bits = far_row(board.turn) | shift(far_row(board.turn), board.turn ^ 1)
    return bool(rows & bit(move.end)) and (move.start ^ move.end) >= 8 and not board.kings & bit(move.start)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ban_root_moves(search: cython.pointer[Search], n: cython.int) -> cython.int:
    """Mark as tried the root moves that earlier lines have taken, and return how many they are."""
    banned: cython.int = 0
    i: cython.int
    j: cython.int
    for i in range(n):
        move: cython.pointer[Ply] = search.frames[0].plies + i
        for j in range(search.banned_count):
            other: cython.pointer[Ply] = search.banned + j
            if move.start == other.start and move.end == other.end and move.taken == other.taken:
                move.order = TRIED
                banned += 1
                break
    return banned


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _cut_early(
    search: cython.pointer[Search], ply: cython.int, depth: cython.int, static_eval: cython.int, beta: cython.int
) -> cython.int:
    """A score of beta or more for an unthreatened node that stands too well to need a full search, or NO_SCORE."""
    frame: cython.pointer[Frame] = search.frames + ply
    tuning: cython.pointer[Tuning] = cython.address(search.tuning)
    score: cython.int
    if depth <= tuning.reverse_futility_depth and static_eval - tuning.reverse_futility_margin * depth >= beta:
        return (static_eval + beta) // 2

    # Passing proves nothing for a side so small that it may be in zugzwang.
    may_pass: cython.bint = frame.code != 0 and count(frame.board.side[frame.board.turn]) >= 5
    if may_pass and depth >= 2 and static_eval >= beta:
        pass_turn(search, ply)
        score = -alpha_beta(search, ply + 1, depth - tuning.null_reduction - depth // 4, -beta, 1 - beta, False)
        if score >= beta:
            return score if score < WON else beta
    return NO_SCORE


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def alpha_beta(
    search: cython.pointer[Search],
    ply: cython.int,
    depth: cython.int,
    alpha: cython.int,
    beta: cython.int,
    expects_cut: cython.bint,
) -> cython.int:
    """The score of the node at ply for its side to move. It means nothing once the search is stopped."""
    tuning: cython.pointer[Tuning] = cython.address(search.tuning)
    if depth <= 0:
        return quiesce(search, ply, alpha, beta)
    frame: cython.pointer[Frame] = search.frames + ply
    board: cython.pointer[Board] = cython.address(frame.board)
    plies: cython.pointer[Ply] = frame.plies
    is_principal: cython.bint = beta - alpha > 1
    score: cython.int

    # The rules, and no win can be quicker than one already found.
    if ply:
        score = terminal_score(search, ply)
        if score != NO_SCORE:
            return score
        alpha = max(alpha, ply - WIN)
        beta = min(beta, WIN - ply - 1)
        if alpha >= beta:
            return alpha

    # A capture costs no depth, so that a chain of sacrifices is seen to its end.
    n: cython.int = captures(board, plies, room_at(search, ply)) if can_capture(board, board.turn) else 0
    is_quiet: cython.bint = n == 0
    if n == 1 and ply:
        descend(search, ply, plies, 1)
        score = -alpha_beta(search, ply + 1, depth, -beta, -alpha, not is_principal and not expects_cut)
        if is_principal:
            extend_line(search, ply, plies)
        return score

    # The hash table.
    key: Bits = search.keys[MAX_PAST + ply]
    entry = cython.declare(Entry)
    is_known: cython.bint = look_up(search.table, key, cython.address(entry))
    choice: cython.int = entry.choice if is_known else -1
    known: cython.int = from_node(entry.score, -ply) if is_known else 0
    is_deep: cython.bint = is_known and entry.depth >= depth
    if is_deep and not is_principal and entry.flags & (LOWER if known >= beta else UPPER):
        return known
    if not ply:
        choice = search.root_choice

    # The static evaluation, and the cuts that rest on it.
    is_threatened: cython.bint = is_quiet and can_capture(board, board.turn ^ 1)
    static_eval: cython.int = NO_SCORE
    estimate: cython.int = 0
    if is_quiet:
        static_eval = entry.static_eval if is_known and entry.static_eval != NO_SCORE else static_eval_at(search, ply)
        estimate = scaled_by_move_limit(search, ply, static_eval)
        if is_known and abs(known) < WON and entry.flags & (LOWER if known > estimate else UPPER):
            estimate = known
        if not is_principal and not is_threatened and abs(beta) < WON:
            score = _cut_early(search, ply, depth, estimate, beta)
            if score != NO_SCORE:
                return score
        n = steps(board, plies)
        if not n:
            return ply - WIN
    if choice >= n:
        choice = -1

    i: cython.int
    for i in range(n):
        plies[i].order = 0
    left: cython.int = n - (0 if ply else _ban_root_moves(search, n))
    searched: cython.int = 0
    best: cython.int = -WIN
    best_index: cython.int = -1
    turn: cython.int
    for turn in range(left):
        # The hash move often cuts, so the others are ranked only after it.
        if turn == (choice >= 0):
            rank(search, ply, n, is_threatened)
        i = choice if turn == 0 and choice >= 0 else pick(plies, n)
        move: cython.pointer[Ply] = plies + i
        history: cython.int = move.order
        move.order = TRIED
        descend(search, ply, move, n)
        gives_piece: cython.bint = can_capture(cython.address(frame[1].board), board.turn ^ 1)
        is_plain: cython.bint = is_quiet and not _is_advanced(board, move)

        # Near the horizon, a move that forces nothing cannot make up a large deficit.
        is_calm: cython.bint = is_plain and not gives_piece and not is_threatened
        futility_score: cython.int = estimate + tuning.futility_base + tuning.futility_margin * depth
        if is_calm and not is_principal and best > -WON and depth <= tuning.futility_depth and futility_score <= alpha:
            continue
        if depth > 1 and not gives_piece:
            prefetch_entry(search.table, search.keys[MAX_PAST + ply + 1])

        # Late moves get a shallower look first.
        below: cython.int = depth - is_quiet
        if searched:
            cut: cython.int = 0
            if is_plain and depth >= 2:
                cut = (
                    search.reductions[min(depth, 63) * 64 + min(turn, 63)] - history * tuning.reduction_history // 16384
                )
                cut += expects_cut * tuning.reduction_cut - is_principal * 100
                cut = max(0, min(cut // 100, below - 1))
            score = -alpha_beta(search, ply + 1, below - cut, -alpha - 1, -alpha, cut > 0 or not expects_cut)
            if cut and score > alpha:
                score = -alpha_beta(search, ply + 1, below, -alpha - 1, -alpha, not expects_cut)
        if not searched or (is_principal and score > alpha):
            score = -alpha_beta(search, ply + 1, below, -beta, -alpha, not is_principal and not expects_cut)
        if search.is_stopped:
            return 0

        if score > best:
            best = score
            if score > alpha:
                alpha = score
                best_index = i
                if is_principal:
                    extend_line(search, ply, move)
                if not ply:
                    search.root_choice = i
                    search.root_score = score
                if score >= beta:
                    break
        if searched < 32:
            frame.tried[searched] = frame[1].code
        searched += 1

    # Remember what refuted the opponent's move, and what did not.
    if best >= beta and n > 1:
        bonus: cython.int = min(160 * depth - 80, 1600)
        frame.killer = code_of(board, plies + best_index)
        update_histories(search, ply, frame.killer, is_threatened, bonus)
        for i in range(min(searched, 32)):
            update_histories(search, ply, frame.tried[i], is_threatened, -bonus)
    if ply or not search.banned_count:
        bound: cython.int = LOWER if best >= beta else EXACT if best_index >= 0 else UPPER
        store(search.table, key, from_node(best, ply), static_eval, best_index, depth, bound)
    return best
