"""Self-play: games of the engine against itself, kept as positions to learn from.

    python -m training.selfplay FOLDER --games 300000

That plays the shipped network. Stop it at any time and run it again to go on.
"""

import argparse
import math
import multiprocessing
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from dama_engine import Engine, Limit, Position, Rules, Side, StopFlag
from dama_engine._game import RULES_CODES
from dama_engine._tuning import TUNING
from dama_engine._weights import read_network, shipped_weights
from dama_engine.pdn import write_file
from training.layout import Array
from training.openings import varied_opening

# A position without a capture to make. `score` and `chance` are the side to move's.
SAMPLE = np.dtype(
    [("white", "<u8"), ("black", "<u8"), ("kings", "<u8"), ("turn", "u1"), ("score", "<i2"), ("chance", "<f4")]
)
TRUST_IN_FUTURE = 0.8  # TD(lambda): each later search of the game corrects this one's score, by this much less
MAX_PLIES = 300
BATCH_GAMES = 200
TRAINED_SCALE = 75.0  # hundredths of a man to a logit, which a weights file does not keep: fitted to 400 games
ASIDES, ASIDE_DEPTH = 4, 3  # for each position of a game

Board = tuple[int, int, int, int]
Sample = tuple[int, int, int, int, int, float]


def _play(engine: Engine, rng: random.Random, nodes: int, scale: float) -> list[Sample]:
    engine.clear()
    game = varied_opening(rng, engine)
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
            white_chance = chance_of(score if game.position.turn == Side.WHITE else -score, scale)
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
        own = chance_of(-score if turn else score, scale)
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
                yield *position._board, score, chance_of(score, scale)


def chance_of(score: int, scale: float) -> float:
    return 0.5 + 0.5 * math.tanh(score / scale / 2)


def play_batch(weights: bytes, scale: float, nodes: int, games: int, path: Path) -> None:
    """Write some games' samples to path, which also seeds them. A logit is `scale` hundredths of a man."""
    rng = random.Random(f"{path.parent.name}/{path.name}")
    engine = Engine(hash_mb=1)
    engine._equip(read_network(weights), TUNING)
    samples = np.array([sample for _ in range(games) for sample in _play(engine, rng, nodes, scale)], SAMPLE)
    write_file(path, samples.tobytes())


def play_games(folder: Path, weights: bytes, scale: float, nodes: int, games: int, cores: int) -> None:
    """Play the batches that folder still lacks."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{batch}.samples" for batch in range(-(-games // BATCH_GAMES))]
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        jobs = [(weights, scale, nodes, BATCH_GAMES, path) for path in paths if not path.exists()]
        pool.starmap(play_batch, jobs, chunksize=1)


def load_samples(paths: list[Path]) -> Array:
    return np.concatenate([np.fromfile(path, SAMPLE) for path in paths])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--nodes", type=int, default=3000, help="for each move")
    parser.add_argument("--cores", type=int, default=2)
    args = parser.parse_args()
    play_games(args.folder, shipped_weights(), TRAINED_SCALE, args.nodes, args.games, args.cores)


if __name__ == "__main__":
    main()
