"""Checks the endgame tables against an independent referee, and that Hard wins what they say is won.

python benchmarks/tables.py PATH/TO/referee.py [--pieces 5] [--rules R]
"""

import argparse
import random
import runpy
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dama_engine import Engine, Game, Limit, Move, Piece, Position, Rules, Side
from dama_engine._core.endgame import Endgames
from dama_engine._core.slices import SlicedEndgames
from dama_engine.tables import LARGE, SLICED, build_five, probe_text, table_set

SAMPLE = 20_000


def positions(pieces: int, seed: int) -> Iterator[Position]:
    rng = random.Random(seed)
    while True:
        sides = [*Side, *rng.choices(list(Side), k=pieces - 2)]
        squares = zip(rng.sample(range(64), pieces), sides, strict=True)
        placed = {s: Piece(side, rng.random() < 0.5 or s // 8 == (7, 0)[side]) for s, side in squares}
        yield Position(placed, rng.choice(list(Side)))


def follows(tables: Endgames, theirs: Any) -> str:
    after = [probe_text(tables, Position.from_fen(theirs.after(move).fen)).split() for move in theirs.moves().values()]
    if wins := [int(words[1]) for words in after if words[0] == "loss"]:
        return f"win {min(wins) + 1}"
    return "draw" if ["draw"] in after else f"loss {max((int(words[1]) + 1 for words in after), default=0)}"


def resistance(tables: Endgames, game: Game, move: Move) -> tuple[int, int]:
    """A move that escapes, or else one that lasts long and leaves the winner little of the move limit."""
    after = game.after(move)
    value = tables.value(*after.position._board) or 999
    if not isinstance(tables, SlicedEndgames):
        return value, after._idle
    needed = tables.count_needed(*after.position._board)
    return (999, 0) if needed is None else (after._idle + needed, value)


def is_won_in_play(tables: Endgames, game: Game, engine: Engine) -> bool:
    winner = game.position.turn
    while not game.outcome and game.plies < 600:
        if game.position.turn == winner:
            move = engine.choose_move(game, limit=Limit(nodes=10_000)).move
        else:
            move = max(game.position.legal_moves(), key=lambda move: resistance(tables, game, move))
        game = game.after(move)
    return game.outcome is not None and game.outcome.winner == winner


def trials(tables: Endgames, rules: Rules, pieces: int, number: int) -> dict[str, list[Game]]:
    wins = [(v, p) for p in islice(positions(pieces, 2), 2 * SAMPLE) if (v := tables.value(*p._board)) and v % 2 == 0]
    if isinstance(tables, SlicedEndgames):
        possible = [(value, position) for value, position in wins if tables.count_needed(*position._board)]
        print(f"{rules}: the move limit draws {len(wins) - len(possible)} of {len(wins)} sampled wins")
        wins = possible
    longest = sorted(wins, key=lambda win: -win[0])[:number]
    print(f"{rules}: the longest wins tried have {longest[-1][0] - 1} to {longest[0][0] - 1} plies")
    found = {"wins": wins[:number], "longest wins": longest}
    games = {name: [Game(position, rules) for _, position in chosen] for name, chosen in found.items()}
    if isinstance(tables, SlicedEndgames):
        late = [Game(position, rules) for value, position in wins[number:] if value > 20][:number]
        for game in late:
            game._idle = tables.move_limit - (tables.count_needed(*game.position._board) or 0)
        games["wins with no move of the limit to spare"] = late
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("referee")
    parser.add_argument("--pieces", type=int, choices=[LARGE, SLICED], default=LARGE)
    parser.add_argument("--rules", type=Rules, choices=list(Rules))
    parser.add_argument("--wins", type=int, default=100, help="of each kind, for Hard to play out")
    args = parser.parse_args()
    referee = runpy.run_path(args.referee)["Position"]
    for rules in [args.rules] if args.rules else Rules:
        if args.pieces == SLICED:
            build_five(rules)
        tables, engine = table_set(rules).wait(), Engine()
        sample = islice(positions(args.pieces, 1), SAMPLE)
        wrong = sum(probe_text(tables, p) != follows(tables, referee.from_fen(p.fen)) for p in sample)
        print(f"{rules}: {wrong} of {SAMPLE} values do not follow from their successors")
        for name, games in trials(tables, rules, args.pieces, args.wins).items():
            missed = [game.position.fen for game in games if not is_won_in_play(tables, game, engine)]
            print(f"{rules}: of {len(games)} {name}, Hard missed {len(missed)}", *missed, flush=True)


if __name__ == "__main__":
    main()
