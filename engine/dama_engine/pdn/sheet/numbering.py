"""Puts a game's plies in the order of their numbers, and finds the first gap."""

from itertools import pairwise

from dama_engine._errors import DamaError
from dama_engine.pdn.sheet.rows import Ply
from dama_engine.pdn.transcript import Fault

Turn = list[Ply]  # a numbered ply and the unnumbered ones after it

_LONGEST_GAP = 5  # rows; a greater jump is a slip in the number
_MOST_SLIPS = 2


def is_opening_reply(ply: Ply) -> bool:
    """Whether the move starts in Black's half, as no first move of White does."""
    return ply.text[1:2] in ("6", "7")


def in_order(plies: list[Ply], fen: str) -> tuple[list[Ply], int, Fault | None]:
    """The plies up to the first fault in their numbers, the first move's number, and that fault."""
    turns = sorted(_turns(plies), key=_number)  # a sheet may have its moves in two columns
    first = _number(turns[0]) if fen or turns[0][0].number == 0 else 1
    if _counts_plies(turns, fen):
        gap = next((index for index, turn in enumerate(turns) if _number(turn) != first + index), None)
        fault = None if gap is None else Fault(_missing(first + gap, _number(turns[gap]) - 1), turns[gap][0].at)
        return [turn[0] for turn in turns[:gap]], 1, fault
    played: list[Ply] = []
    skipped = int(fen.lstrip()[:1] in ("B", "b"))  # White's half of the first move
    previous = turns[0]
    for turn in turns:
        moves, is_blacks_turn = divmod(len(played) + skipped, 2)
        if turn[0].is_black and not is_blacks_turn and not fen and _moves_a_white_piece(turn[0], played):
            turn[0].is_black = False  # the dots after its number are only dots
        if fault := _check(turn, previous, first + moves, bool(is_blacks_turn) and bool(played), bool(is_blacks_turn)):
            sound = 2 * (min(first + moves, _number(previous) + 1) - first) - skipped
            return played[: max(sound, 0)], max(first, 1), fault
        played += turn
        previous = turn
    return played, max(first, 1), None


def with_gaps(plies: list[Ply]) -> list[Ply]:
    """Every ply, whatever is wrong with the numbers, and two empty ones for each row that they show to be missing."""
    turns = _turns(plies)
    numbers = [*map(_number, turns)]
    if sum(number < before for before, number in pairwise(numbers)) > _MOST_SLIPS:  # the moves are in two columns
        turns.sort(key=_number)
        numbers.sort()
    found = list(turns[0])
    for index, (before, number) in enumerate(pairwise(numbers), 1):
        rows = number - before - 1
        is_slip = before + 2 in numbers[index + 1 : index + 2] or before + 1 in numbers[max(0, index - 3) : index]
        if 0 < rows <= _LONGEST_GAP and len(turns[index - 1]) == 2 and not is_slip:
            found += [Ply("", turns[index][0].at)] * (2 * rows)
        found += turns[index]
    return found


def _turns(plies: list[Ply]) -> list[Turn]:
    turns: list[Turn] = []
    for ply in plies:
        if ply.number is None and turns:
            turns[-1].append(ply)
        else:
            turns.append([ply])
    return turns


def _number(turn: Turn) -> int:
    return 1 if turn[0].number is None else turn[0].number


def _moves_a_white_piece(ply: Ply, played: list[Ply]) -> bool:
    """By who last moved to its square in a game from the start, or else by the square's row."""
    square = ply.text[:2].lower()
    arrivals = (index for index in reversed(range(len(played))) if played[index].text.lower().endswith(square))
    index = next(arrivals, None)
    return square[1:] in ("2", "3") if index is None else index % 2 == 0


def _counts_plies(turns: list[Turn], fen: str) -> bool:
    """Whether each side's move has a number of its own: `1. a3-a4`, `2. h6-h5`."""
    if len(turns) < 2 or any(len(turn) > 1 for turn in turns) or len({*map(_number, turns)}) < len(turns):
        return False
    return not fen and is_opening_reply(turns[1][0])


def _check(turn: Turn, previous: Turn, expected: int, is_half_played: bool, is_blacks_turn: bool) -> Fault | None:
    number, before, at = _number(turn), _number(previous), turn[0].at
    if number == expected:
        if turn[0].is_black and len(turn) == 1 and not is_blacks_turn:
            return Fault(_half_missing(number), at)
        if not is_half_played or turn[0].is_black or (number == before and len(turn) == 1):
            return None
    if number == before and turn is not previous:
        return Fault(DamaError("move {number} is written twice", number=number), at)
    if number <= expected:
        return Fault(DamaError("move {number} has more than one move for each side", number=before), previous[0].at)
    if is_half_played:
        return Fault(_half_missing(expected), previous[0].at)
    return Fault(_missing(expected, number - 1), at)


def _half_missing(number: int) -> DamaError:
    return DamaError("one side's half of move {number} is missing", number=number)


def _missing(first: int, last: int) -> DamaError:
    if first == last:
        return DamaError("move {number} is missing", number=first)
    return DamaError("moves {first} to {last} are missing", first=first, last=last)
