"""What a move wins or loses by the forced captures that follow it. Only the rules decide, never the network."""

from dama_engine._core import rules as core
from dama_engine._position import Position
from dama_engine._values import Move

_GAME = 99  # worth more than any number of men
_LONGEST_RUN = 10  # plies; among many kings a run of captures has too many branches to follow further


def can_capture(position: Position) -> bool:
    return bool(core.capture_routes(*position._board, True))


def lead_of(position: Position) -> int:
    """Of the side to move, in men, a king counting two."""
    white, black, kings, turn = position._board
    lead = white.bit_count() + (white & kings).bit_count() - black.bit_count() - (black & kings).bit_count()
    return -lead if turn else lead


def gain_of(position: Position, move: Move) -> int:
    """The change in the lead, from before the move until neither side has a capture."""
    return -_settled_lead(position._after_legal(move), -_GAME, _GAME, _LONGEST_RUN) - lead_of(position)


def safest_moves(position: Position) -> list[Move]:
    """Those that lose nothing or, where every move loses something, the least."""
    gains = {move: min(0, gain_of(position, move)) for move in position._moves()}
    best = max(gains.values())
    return [move for move, gain in gains.items() if gain == best]


def takes_back(line: tuple[Move, ...]) -> bool:
    """Whether the side that begins the line captures in one of its next three moves."""
    return any(move.captured for move in line[2:7:2])


def is_trade(position: Position, move: Move) -> bool:
    """Whether a step starts a run of captures that ends even."""
    return not move.captured and can_capture(position._after_legal(move)) and gain_of(position, move) == 0


def sets_trap(position: Position, move: Move) -> bool:
    """Whether a quiet move attacks nothing, yet threatens to give a piece away and win back more."""
    after = position._after_legal(move)
    white, black, kings, turn = after._board
    again = Position._of((white, black, kings, 1 - turn))
    if move.captured or can_capture(after) or can_capture(again):
        return False
    return any(can_capture(again._after_legal(step)) and gain_of(again, step) > 0 for step in again._moves())


def _settled_lead(position: Position, alpha: int, beta: int, plies: int) -> int:
    if not position.count(position.turn):
        return -_GAME
    routes = core.capture_routes(*position._board, True)
    if not routes or not plies:
        return lead_of(position)
    for route in routes:
        alpha = max(alpha, -_settled_lead(position._after_legal(Move(*route)), -beta, -alpha, plies - 1))
        if alpha >= beta:
            break
    return alpha
