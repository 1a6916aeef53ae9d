"""Checks the four-piece tables against an independent referee, and that Hard wins what they say is won.

python benchmarks/tables.py PATH/TO/referee.py
"""

import argparse
import random
import runpy
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dama_engine import Engine, Game, Limit, Piece, Position, Rules, Side
from dama_engine._core.endgame import Endgames
from dama_engine.tables import probe_text, table_set


def positions(seed: int) -> Iterator[Position]:
    rng = random.Random(seed)
    while True:
        sides = [*Side, *rng.choices(list(Side), k=2)]
        squares = zip(rng.sample(range(64), 4), sides, strict=True)
        pieces = {s: Piece(side, rng.random() < 0.5 or s // 8 == (7, 0)[side]) for s, side in squares}
        yield Position(pieces, rng.choice(list(Side)))


def follows(tables: Endgames, theirs: Any) -> str:
    after = [probe_text(tables, Position.from_fen(theirs.after(move).fen)).split() for move in theirs.moves().values()]
    if wins := [int(words[1]) for words in after if words[0] == "loss"]:
        return f"win {min(wins) + 1}"
    return "draw" if ["draw"] in after else f"loss {max((int(words[1]) + 1 for words in after), default=0)}"


def is_won_in_play(tables: Endgames, game: Game, engine: Engine) -> bool:
    """Against the defence that lasts longest, with king moves where it has the choice."""
    winner = game.position.turn
    while not game.outcome and game.plies < 400:
        position = game.position
        if position.turn == winner:
            move = engine.choose_move(game, limit=Limit(nodes=100_000)).move
        else:
            kings = {square for square, piece in position.pieces().items() if piece.is_king}
            move = max(
                position.legal_moves(), key=lambda m: (tables.value(*position.after(m)._board) or 999, m.start in kings)
            )
        game = game.after(move)
    return game.outcome is not None and game.outcome.winner == winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("referee")
    referee = runpy.run_path(parser.parse_args().referee)["Position"]
    for rules in Rules:
        tables, engine = table_set(rules).wait(), Engine()
        sample = list(islice(positions(1), 20_000))
        wrong = sum(probe_text(tables, p) != follows(tables, referee.from_fen(p.fen)) for p in sample)
        print(f"{rules}: {wrong} of {len(sample)} values do not follow from their successors")
        wins = [
            (int(v.split()[1]), p) for p in islice(positions(2), 200_000) if (v := probe_text(tables, p))[:3] == "win"
        ]
        trials = wins[:300] + sorted(wins, key=lambda win: -win[0])[:100]
        missed = [(n, p.fen) for n, p in trials if not is_won_in_play(tables, Game(p, rules), engine)]
        print(f"{rules}: of {len(trials)} wins, up to {trials[300][0]} plies long, Hard missed {len(missed)}", *missed)


if __name__ == "__main__":
    main()
