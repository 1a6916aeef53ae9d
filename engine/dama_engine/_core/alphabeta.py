"""Principal variation search, as a row of steps. dama_engine._tuning explains each constant."""

import cython
from cython.cimports.dama_engine._core.bits import Bits, count
from cython.cimports.dama_engine._core.board import Board, Ply
from cython.cimports.dama_engine._core.claims import CLAIM_DEPTH, claim, is_claimed, release
from cython.cimports.dama_engine._core.correction import update_correction
from cython.cimports.dama_engine._core.hashtable import EXACT, LOWER, UPPER, Entry, look_up, prefetch_entry, store
from cython.cimports.dama_engine._core.horizon import SHOTS, quiesce
from cython.cimports.dama_engine._core.movegen import can_capture, captures, steps
from cython.cimports.dama_engine._core.ordering import DEFERRED, TRIED, learn_from_cut, learn_from_eval, pick, rank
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
from cython.cimports.dama_engine._core.selectivity import drop_calm_moves, gives_piece, reduction_of
from cython.cimports.dama_engine._core.state import MAX_PAST, NO_SCORE, WIN, WON, Frame, Search, Tuning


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
    """A score of beta or more for a node that stands too well to need a full search, or NO_SCORE."""
    frame: cython.pointer[Frame] = search.frames + ply
    tuning: cython.pointer[Tuning] = cython.address(search.tuning)
    score: cython.int
    margin: cython.int = tuning.reverse_futility_base + tuning.reverse_futility_margin * depth
    margin += frame.is_threatened * tuning.reverse_futility_threat
    if depth <= tuning.reverse_futility_depth and static_eval - max(0, margin) >= beta:
        return (static_eval + beta) // 2

    # Passing proves nothing for a side so small that it may be in zugzwang.
    may_pass: cython.bint = frame.code != 0 and count(frame.board.side[frame.board.turn]) >= 5
    if may_pass and not frame.is_threatened and depth >= 2 and static_eval >= beta:
        pass_turn(search, ply)
        score = -alpha_beta(search, ply + 1, depth - tuning.null_reduction - depth // 4, -beta, 1 - beta, False)
        if score >= beta:
            return score if score < WON else beta
    return NO_SCORE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _shows_eval_error(
    frame: cython.pointer[Frame], score: cython.int, bound: cython.int, best_index: cython.int
) -> cython.bint:
    """Whether score proves the static evaluation wrong, and not by a threat, a shot or the tables."""
    if frame.static_eval == NO_SCORE or frame.is_threatened or abs(score) >= 1500:
        return False
    if not bound & (LOWER if score > frame.static_eval else UPPER):
        return False
    return best_index < 0 or not gives_piece(cython.address(frame.board), frame.plies + best_index)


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
        return quiesce(search, ply, alpha, beta, SHOTS)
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
    frame.static_eval = NO_SCORE
    if n == 1 and ply:
        descend(search, ply, plies, 1)
        score = -alpha_beta(search, ply + 1, depth, -beta, -alpha, not is_principal and not expects_cut)
        if is_principal:
            extend_line(search, ply, plies)
        return score

    # The static evaluation, while the hash table's entry comes from memory.
    key: Bits = search.keys[MAX_PAST + ply]
    prefetch_entry(search.table, key)
    frame.is_threatened = is_quiet and can_capture(board, board.turn ^ 1)
    if is_quiet:
        frame.static_eval = scaled_by_move_limit(search, ply, static_eval_at(search, ply))
        learn_from_eval(search, ply)

    # The hash table.
    entry = cython.declare(Entry)
    is_known: cython.bint = look_up(search.table, key, cython.address(entry))
    choice: cython.int = entry.choice if is_known else -1
    known: cython.int = from_node(entry.score, -ply) if is_known else 0
    is_deep: cython.bint = is_known and entry.depth >= depth
    if is_deep and not is_principal and entry.flags & (LOWER if known >= beta else UPPER):
        return known
    if not ply:
        choice = search.root_choice

    # The cuts that rest on the evaluation.
    estimate: cython.int = frame.static_eval
    is_futile: cython.bint = False
    if is_quiet:
        if is_known and abs(known) < WON and entry.flags & (LOWER if known > estimate else UPPER):
            estimate = known
        if not is_principal and abs(beta) < WON:
            score = _cut_early(search, ply, depth, estimate, beta)
            if score != NO_SCORE:
                return score
        if not is_principal and not frame.is_threatened and depth <= tuning.futility_depth:
            is_futile = estimate + max(0, tuning.futility_base + tuning.futility_margin * depth) <= alpha
        n = steps(board, plies)
        if not n:
            return ply - WIN
    if choice >= n:
        choice = -1

    i: cython.int
    for i in range(n):
        plies[i].order = 0
    left: cython.int = n - (0 if ply else _ban_root_moves(search, n))
    dropped: cython.int = 0
    searched: cython.int = 0
    best: cython.int = -WIN
    best_index: cython.int = -1
    turn: cython.int = 0
    while left:
        # The hash move often cuts, so the others are ranked only after it.
        if turn == (choice >= 0):
            # Near the horizon, a move that forces nothing cannot make up a large deficit.
            if is_futile and (dropped := drop_calm_moves(frame, n)):
                best = max(best, estimate)
                left -= dropped
                if not left:
                    break
            rank(search, ply, n)
        i = choice if turn == 0 and choice >= 0 else pick(plies, n)
        move: cython.pointer[Ply] = plies + i
        descend(search, ply, move, n)
        child_key: Bits = search.keys[MAX_PAST + ply + 1]
        prefetch_entry(search.table, child_key)

        # Late moves get a shallower look first, and wait if another thread has them in hand.
        cut: cython.int = 0
        was_deferred: cython.bint = move.order <= DEFERRED
        if was_deferred:
            cut = DEFERRED - move.order
        elif searched and is_quiet:
            cut = reduction_of(search, ply, depth, move, turn + dropped // 2, is_principal, expects_cut)
        turn += 1
        claims: cython.bint = search.is_shared and searched > 0 and depth >= CLAIM_DEPTH
        if claims:
            if not was_deferred and is_claimed(search.table, child_key):
                move.order = DEFERRED - cut
                continue
            claim(search.table, child_key)
        move.order = TRIED
        left -= 1

        below: cython.int = depth - is_quiet
        if searched:
            score = -alpha_beta(search, ply + 1, below - cut, -alpha - 1, -alpha, cut > 0 or not expects_cut)
            if claims:
                release(search.table, child_key)
            if cut and score > alpha:
                is_narrow: cython.bint = cut > 1 and score < best + tuning.narrow_gain
                score = -alpha_beta(search, ply + 1, below - is_narrow, -alpha - 1, -alpha, not expects_cut)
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

    # What this node teaches.
    bound: cython.int = LOWER if best >= beta else EXACT if best_index >= 0 else UPPER
    if bound == LOWER and n > 1:
        learn_from_cut(search, ply, depth, plies + best_index, searched)
    if _shows_eval_error(frame, best, bound, best_index):
        update_correction(search, board, best - frame.static_eval, depth)
    if ply or not search.banned_count:
        store(search.table, key, from_node(best, ply), best_index, depth, bound)
    return best
