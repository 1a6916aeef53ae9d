"""Plays the moves of a plain PDN game in one call, for whoever needs its positions and no tree."""

import cython
from cython.cimports.dama_engine._core.bits import Bits
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.draws import idle_after
from cython.cimports.dama_engine._core.matching import EXACT, MAX_WRITTEN, NO_FIT, Routes, Text, Written, fit
from cython.cimports.dama_engine._core.movegen import MAX_STEPS, ROUTE_SIZE, Walk, can_capture, steps, walk_captures
from cython.cimports.dama_engine._core.packed import (
    BOARD_SIZE,
    MOST_VICTIMS,
    Packed,
    is_same,
    read_board,
    read_ply,
    write_board,
    write_ply,
)

BoardTuple = tuple[int, int, int, int]


@cython.cfunc
@cython.exceptval(check=False)
def _find(board: cython.pointer[Board], written: cython.pointer[Written], ply: cython.pointer[Ply]) -> cython.bint:
    """Whether the text names exactly one legal move, which goes to ply."""
    plies = cython.declare(Ply[MAX_STEPS])
    routes = cython.declare(Routes)
    walk = cython.declare(Walk)
    i: cython.int
    if not can_capture(board, board.turn):
        if written.count == 2 and not written.has_cross:
            for i in range(steps(board, plies)):
                if plies[i].start == written.squares[0] and plies[i].end == written.squares[1]:
                    ply[0] = plies[i]
                    return True
        return False
    walk.plies = plies
    walk.routes = routes
    walk.room, walk.merges = MAX_STEPS, False
    walk_captures(board, cython.address(walk))
    if walk.found > walk.room:
        return False
    moves: cython.int = 0
    for i in range(walk.found):
        quality: cython.int = fit(written, walk.routes + i * ROUTE_SIZE, walk.most, plies[i].taken)
        if quality != NO_FIT:
            moves += not moves or plies[i].end != ply.end or plies[i].taken != ply.taken
            ply[0] = plies[i]
            if quality == EXACT:
                return True
    return moves == 1


@cython.cfunc
@cython.exceptval(check=False)
def _read_move(at: Text, written: cython.pointer[Written]) -> Text:
    """Gives the place after the move."""
    written.count = written.has_cross = written.has_dash = 0
    while written.count < MAX_WRITTEN and ord("a") <= at[0] <= ord("h") and ord("1") <= at[1] <= ord("8"):
        written.squares[written.count] = (at[1] - ord("1")) * 8 + at[0] - ord("a")
        written.count += 1
        at += 2
        if at[0] != ord("x") and at[0] != ord("-"):
            break
        written.has_cross |= at[0] == ord("x")
        written.has_dash |= at[0] == ord("-")
        at += 1
    return at


@cython.cfunc
@cython.exceptval(check=False)
def _occurrences(at: Packed, end: Packed, wanted: cython.pointer[Board]) -> cython.int:
    board = cython.declare(Board)
    child = cython.declare(Board)
    ply = cython.declare(Ply)
    at = read_board(at, cython.address(board))
    seen: cython.int = is_same(cython.address(board), wanted)
    while at < end:
        at = read_ply(at, cython.address(ply))
        play(cython.address(board), cython.address(ply), cython.address(child))
        board = child
        seen += is_same(cython.address(board), wanted)
    return seen


def play_plain(
    white: Bits, black: Bits, kings: Bits, turn: cython.int, rules: cython.int, text: bytes, first_number: cython.int
) -> tuple[bytes, int, BoardTuple, BoardTuple, int, int] | None:
    """The fields of a `pdn.plain.Played`. The text fits `pdn.grammar.PLAIN_MOVES`.

    None if a move is illegal or ambiguous or a number is unexpected: the full reader then says which.
    """
    board: Board = make_board(white, black, kings, turn)
    before: Board = board
    ply = cython.declare(Ply)
    written = cython.declare(Written)
    idle: cython.int = 0
    plies: cython.int = 0
    number: cython.int = first_number
    line = bytearray(BOARD_SIZE + MOST_VICTIMS + len(text))
    first: cython.p_uchar = line
    end: cython.p_uchar = write_board(first, cython.address(board))
    at: Text = text
    while at[0]:
        if at[0] == ord("{"):
            while at[0] and at[0] != ord("}"):
                at += 1
            if not at[0]:
                return None
        elif ord("0") <= at[0] <= ord("9"):
            stated: Bits = 0
            while ord("0") <= at[0] <= ord("9"):
                stated = stated * 10 + at[0] - ord("0")
                at += 1
            if at[0] == ord(".") and stated != cython.cast(Bits, number):
                return None
        elif ord("a") <= at[0] <= ord("h"):
            at = _read_move(at, cython.address(written))
            if written.count < 2 or not _find(cython.address(board), cython.address(written), cython.address(ply)):
                return None
            idle = idle_after(cython.address(board), cython.address(ply), idle, rules)
            number += board.turn
            before = board
            play(cython.address(before), cython.address(ply), cython.address(board))
            end = write_ply(end, cython.address(ply))
            plies += 1
        else:
            at += 1
    return (
        first[: end - first],
        plies,
        (before.side[0], before.side[1], before.kings, before.turn),
        (board.side[0], board.side[1], board.kings, board.turn),
        idle,
        _occurrences(first, end, cython.address(board)),
    )
