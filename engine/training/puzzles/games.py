"""A quick game of the engine against itself, watched for the moves that would allow a combination."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from dama_engine import Game, Move, Position
from dama_engine._core import rules as core
from training.puzzles.scout import Glance, Scout

LONG = 4  # solver's moves
_OPENING_PLIES = 10  # played at random, though never leaving a piece to be taken
_MOST_PLIES = 110
_SHARE_HURRIED = 0.25  # of the games, since few reach an ending otherwise
_PIECES_AFTER_HURRY = (10, 10, 12, 14, 18, 24)
_EVEN = 0.3  # men
_FEWEST_PIECES = 5
_DECIDED = 2.0  # men
_NOISES = (0.1, 0.2, 0.3)  # men by which a game's players misjudge each move


class Slip(NamedTuple):
    """A move that leaves nothing to take, and yet seems to lose to a combination of so many moves."""

    before: Position
    move: Move
    glance: Glance  # after the move
    length: int


def slips(scout: Scout, rng: random.Random) -> Iterator[Slip]:
    """The players glance at every move and play the one that looks best; the slips are among the others."""
    game, noise = _opening(rng), rng.choice(_NOISES)
    if rng.random() < _SHARE_HURRIED:
        game = _hurried(scout, rng, game, rng.choice(_PIECES_AFTER_HURRY))
    last_ply = game.plies + _MOST_PLIES
    while not game.outcome and game.plies < last_ply and len(game.position.pieces()) >= _FEWEST_PIECES:
        position = game.position
        glances = {move: scout.glance(position._after_legal(move)) for move in position._moves()}
        if abs(min(glance.score for glance in glances.values())) >= _DECIDED:
            return
        for move, glance in glances.items():
            if slip := _slip(position, move, glance):
                yield slip
                if slip.length >= LONG - 1 and game.previous:
                    yield from _cousins(scout, game.previous.position, move, position)
        game = game.after(min(glances, key=lambda move: glances[move].score + rng.gauss(0, noise)))


def _opening(rng: random.Random) -> Game:
    game = Game()
    while game.plies < _OPENING_PLIES:
        moves = game.position._moves()
        game = game.after(rng.choice([move for move in moves if _is_calm(game.position._after_legal(move))] or moves))
    return game


def _hurried(scout: Scout, rng: random.Random, game: Game, pieces: int) -> Game:
    """Played on unwatched until so many pieces are left, by moves that keep it level, and exchanges above all."""
    while not game.outcome and game.plies < 2 * _MOST_PLIES and len(game.position.pieces()) > pieces:
        position, moves = game.position, game.position._moves()
        rng.shuffle(moves)
        moves.sort(key=lambda move: _is_calm(position._after_legal(move)))
        misses = {}
        for move in moves:
            misses[move] = abs(scout.glance(position._after_legal(move)).score)
            if misses[move] <= _EVEN:
                break
        game = game.after(min(misses, key=misses.__getitem__))
    return game


def _slip(before: Position, move: Move, glance: Glance) -> Slip | None:
    length = glance.moves_to_payoff if _is_calm(glance.position) else 0
    return Slip(before, move, glance, length) if length > 1 else None


def _cousins(scout: Scout, earlier: Position, move: Move, played: Position) -> Iterator[Slip]:
    """The same slip, had the winner's last move been another: long combinations are rare, and most have two ways."""
    for other in earlier._moves():
        before = earlier._after_legal(other)
        if before != played and move in before._moves():
            slip = _slip(before, move, scout.glance(before._after_legal(move)))
            if slip and slip.length >= LONG:
                yield slip


def _is_calm(position: Position) -> bool:
    return not core.capture_routes(*position._board, True)
