"""Self-play: games of the engine against itself, kept as positions to learn from."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from dama_engine import Engine, Game, Limit, Piece, Position, Rules, Side, StopFlag
from dama_engine._game import RULES_CODES
from dama_engine._tuning import TUNING
from dama_engine._weights import read_network
from training.layout import Array

# A position without a capture to make. `score` and `chance` are the side to move's.
SAMPLE = np.dtype(
    [("white", "<u8"), ("black", "<u8"), ("kings", "<u8"), ("turn", "u1"), ("score", "<i2"), ("chance", "<f4")]
)
TRUST_IN_FUTURE = 0.8  # TD(lambda): each later search of the game corrects this one's score, by this much less
MAX_PLIES = 300
ASIDES, ASIDE_DEPTH = 3, 3  # for each position of a game

Board = tuple[int, int, int, int]
Sample = tuple[int, int, int, int, int, float]


def _start(rng: random.Random) -> Game:
    """Mostly a random opening; sometimes a thinned board or a random ending, which games reach too seldom."""
    kind = rng.random()
    if kind < 0.15:
        squares = rng.sample(range(8, 56), 16)
        count = rng.randint(2, 7)
        counts = [count, max(1, count + rng.randint(-2, 1))]
        kingly = rng.choice([0.0, 0.2, 0.5])
        pieces = {squares.pop(): Piece(side, rng.random() < kingly) for side in Side for _ in range(counts[side])}
        return Game(Position(pieces, rng.choice(list(Side))))
    pieces = Position.start().pieces()
    if kind < 0.35:
        count = rng.randint(1, 9)
        for side in Side:
            for square in rng.sample(
                [s for s, piece in pieces.items() if piece.side == side], count + rng.randint(0, 1)
            ):
                del pieces[square]
    game = Game(Position(pieces))
    for _ in range(rng.randint(3, 10)):
        moves = game.position.legal_moves()
        safe = [move for move in moves if not any(m.captured for m in game.position.after(move).legal_moves())]
        if not moves:
            break
        game = game.after(rng.choice(safe or moves))
    return game


def _play(engine: Engine, rng: random.Random, nodes: int, scale: float) -> list[Sample]:
    game = _start(rng)
    engine.clear()
    plays_out = rng.random() < 0.2
    searched = []  # board, score, whether a random move followed
    decided = level = 0
    white_chance = 0.5
    while not (outcome := game.outcome) and game.plies < MAX_PLIES and decided < 3 and level < 16:
        moves = game.position.legal_moves()
        move = moves[0]
        if len(moves) > 1:
            result = engine.search(game, Limit(nodes=nodes))
            score = round(100 * result.score)
            is_random = not move.captured and rng.random() < 0.02
            if not move.captured:
                searched.append((game.position._board, score, is_random))
            move = rng.choice(moves) if is_random else result.move
            white_chance = _chance(score if game.position.turn == Side.WHITE else -score, scale)
            decided = decided + 1 if result.plies_to_end or (abs(score) > 6 * scale and not plays_out) else 0
            is_level = abs(score) < 15 and game.plies > 40 and len(game.position.pieces()) < 9
            level = level + 1 if is_level else 0
            if engine._searchers[0].is_dead_draw:
                break
        game = game.after(move)
    if outcome or not decided:
        white_chance = 0.5 if not outcome or outcome.winner is None else 1.0 - outcome.winner

    samples: list[Sample] = []
    for board, score, is_random in reversed(searched):
        turn = board[3]
        own = _chance(-score if turn else score, scale)
        white_chance = own if is_random else own + TRUST_IN_FUTURE * (white_chance - own)
        samples.append((*board, score, 1 - white_chance if turn else white_chance))
        samples.extend(_asides(engine, rng, board, scale))
    return samples


def _asides(engine: Engine, rng: random.Random, board: Board, scale: float) -> Iterator[Sample]:
    """Positions a few careless moves from board, scored by a shallow search: most that a search meets are such."""
    searcher, endgames, stop = engine._searchers[0], engine._endgames(Rules.TUDAF), StopFlag()
    for _ in range(ASIDES):
        position, steps = Position._of(board), rng.randint(1, 4)
        while (moves := position.legal_moves()) and (steps > 0 or moves[0].captured):
            position = position._after_legal(rng.choice(moves))
            steps -= 1
        if len(moves) > 1:
            searcher.set_root([position._board], 0, RULES_CODES[Rules.TUDAF], endgames, stop)
            searcher.set_limits(3000, math.inf)
            if (found := searcher.deepen(ASIDE_DEPTH, 0, -1, [])) and not searcher.is_stopped:
                score = 0 if searcher.is_dead_draw else found[0]
                yield *position._board, score, _chance(score, scale)


def _chance(score: int, scale: float) -> float:
    return 0.5 + 0.5 * math.tanh(score / scale / 2)


def play_batch(weights: bytes, scale: float, nodes: int, games: int, path: Path) -> None:
    """Write some games' samples to path, which also seeds them. A logit is `scale` hundredths of a man."""
    rng = random.Random(f"{path.parent.name}/{path.name}")
    engine = Engine(hash_mb=1)
    engine._equip(read_network(weights), TUNING)
    samples = np.array([sample for _ in range(games) for sample in _play(engine, rng, nodes, scale)], SAMPLE)
    partial = path.with_suffix(".partial")
    samples.tofile(partial)
    partial.replace(path)


def load_samples(paths: list[Path]) -> Array:
    return np.concatenate([np.fromfile(path, SAMPLE) for path in paths])
