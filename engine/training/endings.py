"""Random five-piece endings as samples to learn from, labelled by the tables, which it builds if they are missing.

python -m training.endings FOLDER --positions 300000
"""

import argparse
import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from dama_engine import Piece, Position, Rules, Side, tables
from dama_engine._core.endgame import Endgames
from dama_engine.pdn import write_file
from training.selfplay import SAMPLE, TRAINED_SCALE, Sample, chance_of

QUICKEST_WIN, SLOWEST_WIN, PLY_COST = 750, 250, 8  # hundredths of a man: a nearer win scores more, so that play gets on


def labelled_endings(rng: random.Random, endgames: Endgames, pieces: int) -> Iterator[Sample]:
    """Positions with no capture to make. Two against the rest is the commonest, as it is the hardest to judge."""
    while True:
        fewer, kingly = rng.choices([1, 2], [1, 7])[0], rng.choice([0.0, 0.25, 0.5, 0.8])
        placed: dict[int, Piece] = {}
        while len(placed) < pieces:
            is_king = rng.random() < kingly
            square = rng.randrange(64) if is_king else rng.randrange(8, 56)
            placed.setdefault(square, Piece(Side(len(placed) < fewer), is_king))
        position = Position(placed, rng.choice(list(Side)))
        moves = position.legal_moves()
        if moves and not moves[0].captured and (value := endgames.value(*position._board)) is not None:
            score = max(QUICKEST_WIN - PLY_COST * value, SLOWEST_WIN) * (-1 if value % 2 else 1) if value else 0
            yield *position._board, score, chance_of(score, TRAINED_SCALE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--positions", type=int, default=300_000)
    args = parser.parse_args()
    tables.build_five(Rules.TUDAF)
    endings = labelled_endings(random.Random(0), tables.table_set(Rules.TUDAF).wait(), 5)
    args.folder.mkdir(parents=True, exist_ok=True)
    write_file(args.folder / "endings.samples", np.array(list(islice(endings, args.positions)), SAMPLE).tobytes())


if __name__ == "__main__":
    main()
