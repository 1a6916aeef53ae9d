"""Plays moves that fit `grammar.PLAIN_MOVES` in the core, a run of them at a time.

Whatever is wrong or in doubt gives None: the full reader then says what it is.
"""

from typing import NamedTuple

from dama_engine._core.replay import play_plain
from dama_engine._errors import MoveError
from dama_engine._notation import Board, readings
from dama_engine.pdn.errors import MAX_DEPTH, MAX_PLIES
from dama_engine.pdn.federation import Lookahead, nearest_landing
from dama_engine.pdn.grammar import pattern, split_at_brackets

_RUN = 12  # plies tried at once in the search for an open landing square


class Played(NamedTuple):
    moves: bytes  # packed, behind the first board
    plies: int
    before: Board  # the last move
    end: Board
    idle: int  # the moves towards the move limit
    seen: int  # how often the end has stood


def play(start: Board, rules: int, moves: str, number: int) -> Played | None:
    """The main line, once its variations have proved legal."""
    if "(" in moves:
        main = _checked_main_line(start, rules, moves, number)
        return None if main is None else _play(start, rules, main, number)
    if played := _play(start, rules, moves, number):
        return played
    try:
        settled = _with_landings(start, rules, moves)
    except MoveError:
        return None
    return None if settled is None else _play(start, rules, settled, number)


def _play(board: Board, rules: int, moves: str, number: int) -> Played | None:
    played = play_plain(*board, rules, moves.encode(errors="replace"), number)
    return played and Played._make(played)


def _checked_main_line(board: Board, rules: int, moves: str, number: int) -> str | None:
    main: list[str] = []
    outer: list[tuple[Board, Board, int]] = []
    before: Board | None = None  # the latest move of the line, where a variation branches off
    half_moves, plies = 2 * number + board[3], 0
    for part in split_at_brackets(moves):
        if part not in ("(", ")"):
            if not (played := _play(board, rules, part, half_moves // 2)):
                return None
            if count := played.plies:
                before, board = played.before, played.end
                half_moves, plies = half_moves + count, plies + count
            if not outer:
                main.append(part)
        elif before is None or len(outer) >= MAX_DEPTH:
            return None
        elif part == "(":
            outer.append((before, board, half_moves))
            board, half_moves = before, half_moves - 1
            before = None
        else:
            before, board, half_moves = outer.pop()
    return " ".join(main) if plies <= MAX_PLIES else None


def _with_landings(board: Board, rules: int, moves: str) -> str | None:
    """The moves with a full route for each capture whose landing square the federation's notation leaves open."""
    parts = pattern("([a-h][-x1-8a-h]++)").split("".join(split_at_brackets(moves)))
    texts = parts[1::2]
    if len(texts) > MAX_PLIES:
        return None
    lookahead, at, run = Lookahead(), 0, _RUN
    while at < len(texts):
        if played := _play(board, rules, " ".join(texts[at : at + run]), 0):
            board, at, run = played.end, at + run, min(_RUN, run + 1)
        elif run > 1:
            run //= 2
        else:
            candidates = readings(board, texts[at])
            later = (texts[index] for index in range(at + 1, len(texts)))
            move = nearest_landing(lookahead.fitting(board, candidates, later)) if len(candidates) > 1 else None
            if not move or texts[at] == str(move):
                return None
            texts[at] = str(move)
    parts[1::2] = texts
    return "".join(parts)
