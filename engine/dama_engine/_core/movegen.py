"""Move generation: the one statement of how pieces move and capture."""

import cython
from cython.cimports.dama_engine._core.bits import EAST, WEST, Bits, bit, count, far_row, first, last, shift, stride
from cython.cimports.dama_engine._core.board import Board, Ply
from cython.cimports.libc.string import memcpy

if not cython.compiled:
    from cython.cimports.dama_engine._core.movegen import ROUTE_SIZE, Walk, jumping_men, man_landings

RAYS = cython.declare(Bits[256])  # [way * 64 + square]


@cython.cfunc
def _fill_rays() -> cython.void:
    way: cython.int
    square: cython.int
    for way in range(4):
        for square in range(64):
            ahead: Bits = shift(bit(square), way)
            while ahead:
                RAYS[way * 64 + square] |= ahead
                ahead = shift(ahead, way)


_fill_rays()


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _nearest(bits: Bits, way: cython.int) -> cython.int:
    return last(bits) if way & 1 else first(bits)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slide(square: cython.int, way: cython.int, occupied: Bits) -> Bits:
    ray: Bits = RAYS[way * 64 + square]
    if ray & occupied:
        return (ray ^ RAYS[way * 64 + _nearest(ray & occupied, way)]) & ~occupied
    return ray


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def king_reach(square: cython.int, occupied: Bits) -> Bits:
    return (
        _slide(square, 0, occupied)
        | _slide(square, 1, occupied)
        | _slide(square, 2, occupied)
        | _slide(square, 3, occupied)
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _add_capture(walk: cython.pointer[Walk], taken: Bits, hops: cython.int) -> cython.void:
    i: cython.int
    if hops < walk.most:
        return
    if hops > walk.most:
        walk.most = hops
        walk.found = 0
    if walk.merges:
        for i in range(min(walk.found, walk.room)):
            known: cython.pointer[Ply] = walk.plies + i
            if known.taken == taken and known.start == walk.path[0] and known.end == walk.path[hops]:
                return
    if walk.found < walk.room:
        ply: cython.pointer[Ply] = walk.plies + walk.found
        ply.taken = taken
        ply.start = walk.path[0]
        ply.end = walk.path[hops]
        if walk.routes:
            memcpy(walk.routes + walk.found * ROUTE_SIZE, walk.path, ROUTE_SIZE)
    walk.found += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _man_jumps(
    walk: cython.pointer[Walk], square: cython.int, side: cython.int, foes: Bits, taken: Bits, hops: cython.int
) -> cython.void:
    # A man needs no rule against turning back: the victim behind him is gone.
    landings: Bits = man_landings(bit(square), side, foes, ~(walk.own | foes))
    walk.path[hops] = square
    if not landings:
        _add_capture(walk, taken, hops)
    while landings:
        ahead: Bits = landings & RAYS[side * 64 + square]
        end: cython.int = last(ahead if ahead else landings)
        victim: Bits = bit((square + end) >> 1)
        _man_jumps(walk, end, side, foes ^ victim, taken | victim, hops + 1)
        landings ^= bit(end)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _king_jumps(
    walk: cython.pointer[Walk], square: cython.int, back: cython.int, foes: Bits, taken: Bits, hops: cython.int
) -> cython.void:
    way: cython.int
    ended: cython.bint = True
    occupied: Bits = walk.own | foes
    walk.path[hops] = square
    for way in range(4):
        blockers: Bits = RAYS[way * 64 + square] & occupied
        if way == back or not blockers:
            continue
        victim: cython.int = _nearest(blockers, way)
        landings: Bits = _slide(victim, way, occupied) if foes & bit(victim) else 0
        while landings:
            ended = False
            _king_jumps(walk, first(landings), way ^ 1, foes ^ bit(victim), taken | bit(victim), hops + 1)
            landings &= landings - 1
    if ended and hops:
        _add_capture(walk, taken, hops)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def walk_captures(board: cython.pointer[cython.const[Board]], walk: cython.pointer[Walk]) -> cython.void:
    """Find the longest captures. Afterwards `found` may exceed `room`: those past it were not stored."""
    own: Bits = board.side[board.turn]
    foes: Bits = board.side[board.turn ^ 1]
    pieces: Bits = jumping_men(board, board.turn) | (own & board.kings)
    walk.found = 0
    walk.most = 0
    while pieces:
        square: cython.int = first(pieces)
        walk.own = own ^ bit(square)
        if board.kings & bit(square):
            _king_jumps(walk, square, -1, foes, 0, 0)
        else:
            _man_jumps(walk, square, board.turn, foes, 0, 0)
        pieces &= pieces - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def all_captures(
    board: cython.pointer[cython.const[Board]], plies: cython.pointer[Ply], room: cython.int
) -> cython.int:
    walk = cython.declare(Walk)
    walk.plies = plies
    walk.routes = cython.NULL
    walk.merges = True
    walk.room = room
    walk_captures(board, cython.address(walk))
    return min(walk.found, room)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_steps(
    plies: cython.pointer[Ply], n: cython.int, ends: Bits, start: cython.int, offset: cython.int
) -> cython.int:
    """Append a step to each of ends: from `offset` squares back for men, from `start` for a king."""
    while ends:
        plies[n].taken = 0
        plies[n].end = first(ends)
        plies[n].start = first(ends) - offset if offset else start
        n += 1
        ends &= ends - 1
    return n


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def steps(board: cython.pointer[cython.const[Board]], plies: cython.pointer[Ply]) -> cython.int:
    """Store the moves that capture nothing. plies must have room for MAX_STEPS."""
    empty: Bits = ~(board.side[0] | board.side[1])
    men: Bits = board.side[board.turn] & ~board.kings
    kings: Bits = board.side[board.turn] & board.kings
    n: cython.int = _add_steps(plies, 0, shift(men, board.turn) & empty, 0, stride(board.turn))
    n = _add_steps(plies, n, shift(men, EAST) & empty, 0, 1)
    n = _add_steps(plies, n, shift(men, WEST) & empty, 0, -1)
    while kings:
        n = _add_steps(plies, n, king_reach(first(kings), ~empty), first(kings), 0)
        kings &= kings - 1
    return n


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def crownings(board: cython.pointer[cython.const[Board]], plies: cython.pointer[Ply]) -> cython.int:
    """Store the steps that crown a man."""
    ends: Bits = shift(board.side[board.turn] & ~board.kings, board.turn) & far_row(board.turn)
    return _add_steps(plies, 0, ends & ~(board.side[0] | board.side[1]), 0, stride(board.turn))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def count_steps(board: cython.pointer[cython.const[Board]]) -> cython.int:
    empty: Bits = ~(board.side[0] | board.side[1])
    men: Bits = board.side[board.turn] & ~board.kings
    kings: Bits = board.side[board.turn] & board.kings
    n: cython.int = count((men >> 8 if board.turn else men << 8) & empty)
    n += count(shift(men, EAST) & empty) + count(shift(men, WEST) & empty)
    while kings:
        n += count(king_reach(first(kings), ~empty))
        kings &= kings - 1
    return n
