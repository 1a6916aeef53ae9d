"""The compiled rules against a plain statement of them, which shares no code or method with the core."""

import os
import random

from dama_engine import Piece, Position, Side

FORWARD = {Side.WHITE: 1j, Side.BLACK: -1j}
FAR_ROW = {Side.WHITE: 7, Side.BLACK: 0}
SQUARES = {complex(square % 8, square // 8): square for square in range(64)}


def directions(piece):
    return [1, -1, 1j, -1j] if piece.is_king else [1, -1, FORWARD[piece.side]]


def empty_beyond(board, piece, place, direction):
    """The squares on which piece may stop, going from place: any number for a king, and one for a man."""
    found = []
    while (place := place + direction) in SQUARES and place not in board and (piece.is_king or not found):
        found.append(place)
    return found


def captures_from(board, piece, route, victims=(), came_by=0):
    """Every route that goes on from this one, itself included. The moving piece is off the board."""
    yield route, victims
    for direction in directions(piece):
        run_up = empty_beyond(board, piece, route[-1], direction) if piece.is_king else []
        victim = (run_up or route)[-1] + direction
        if direction != -came_by and victim in board and board[victim].side != piece.side:
            rest = {place: other for place, other in board.items() if place != victim}
            for landing in empty_beyond(rest, piece, victim, direction):
                yield from captures_from(rest, piece, (*route, landing), (*victims, victim), direction)


def legal_routes(position):
    board = {place: piece for place, square in SQUARES.items() if (piece := position.piece_at(square))}
    found = []
    for start, piece in board.items():
        if piece.side == position.turn:
            others = {place: other for place, other in board.items() if place != start}
            found += [capture for capture in captures_from(others, piece, (start,)) if capture[1]]
            found += [((start, end), ()) for way in directions(piece) for end in empty_beyond(board, piece, start, way)]
    most = max((len(victims) for _, victims in found), default=0)
    return sorted(
        (tuple(map(SQUARES.get, route)), tuple(map(SQUARES.get, victims)))
        for route, victims in found
        if len(victims) == most
    )


def played(position, route, victims):
    pieces = {square: piece for square, piece in position.pieces().items() if square not in victims}
    side, is_king = pieces.pop(route[0])
    pieces[route[-1]] = Piece(side, is_king or route[-1] // 8 == FAR_ROW[side])
    return Position(pieces, side.opponent)


def test_routes_and_their_results_are_those_of_the_rules(random_position):
    rng = random.Random(1)
    for _ in range(int(os.environ.get("DAMA_REFERENCE_POSITIONS", "1000"))):
        position = random_position(rng)
        routes = legal_routes(position)
        assert sorted(position.legal_moves()) == routes, position
        assert position.perft(1) == len({(route[0], route[-1], frozenset(taken)) for route, taken in routes}), position
        if routes:
            move = rng.choice(position.legal_moves())
            assert position.after(move) == played(position, *move), position
