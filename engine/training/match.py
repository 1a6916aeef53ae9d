"""A match between two engines: each opening with both colours, on several cores, with an optional SPRT.

python -m training.match --first window=30 --nodes 20000 --uneven --adjudicate --sprt 0 15
python -m training.match --first-command "new/bin/dama-engine hub" --second-command "old/bin/dama-engine hub" --clock 2
"""

import argparse
import multiprocessing
import random
import time
from dataclasses import replace
from functools import partial

from dama_engine import Engine, Game, Limit
from training.adjudication import Adjudicator
from training.openings import uneven_opening
from training.players import Contestant, Player
from training.sprt import BOUND, Tally

MAX_PLIES = 400  # men may step sideways for ever

_players: list[Player] = []  # of this worker process


def opening(seed: int) -> Game:
    """Six to eight random steps after which nothing is taken or about to be."""
    rng = random.Random(seed)
    judge = Engine(hash_mb=1)
    while True:
        game = Game()
        for _ in range(rng.randint(6, 8)):
            game = game.after(rng.choice(game.position.legal_moves()))
        if len(game.position.pieces()) == 32 and abs(judge.search(game, Limit(nodes=3000)).score) < 0.6:
            return Game(game.position)


def play(game: Game, players: list[Player], limit: Limit, adjudicate: bool) -> tuple[float, bool]:
    """White's score, and whether a flag fell."""
    clocks = [limit.clock or 0.0] * 2
    adjudicator = Adjudicator()
    for player in players:
        player.new_game()
    while not (outcome := game.outcome) and game.plies < MAX_PLIES:
        turn = game.position.turn
        if adjudicate and (result := adjudicator.result(game)) is not None:
            return result, False
        began = time.perf_counter()
        move = players[turn].move(game, limit if limit.clock is None else replace(limit, clock=clocks[turn]))
        clocks[turn] -= time.perf_counter() - began
        if limit.clock is not None and clocks[turn] < 0:
            return float(turn), True
        clocks[turn] += limit.increment
        adjudicator.hear(game, players[turn].score)
        game = game.after(move)
    return 0.5 if not outcome or outcome.winner is None else 1.0 - outcome.winner, False


def play_pair(game: Game, players: list[Player], limit: Limit, adjudicate: bool) -> tuple[float, float, int]:
    """The first player's scores with White and with Black, and how many flags fell."""
    (one, late_one), (two, late_two) = (play(game, order, limit, adjudicate) for order in (players, players[::-1]))
    return one, 1 - two, late_one + late_two


def _play_seed(
    contestants: list[Contestant], limit: Limit, adjudicate: bool, uneven: bool, seed: int
) -> tuple[float, float, int]:
    if not _players:
        _players.extend(contestant.start() for contestant in contestants)
    return play_pair(uneven_opening(seed) if uneven else opening(seed), _players, limit, adjudicate)


def match(
    contestants: list[Contestant],
    limit: Limit,
    games: int,
    *,
    cores: int = 2,
    seed: int = 0,
    adjudicate: bool = False,
    uneven: bool = False,
    sprt: tuple[float, float] | None = None,
) -> Tally:
    tally = Tally()
    seeds = range(seed << 20, (seed << 20) + games // 2)
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        for one, two, late in pool.imap(partial(_play_seed, contestants, limit, adjudicate, uneven), seeds):
            tally.pairs.append((one, two))
            tally.losses_on_time += late
            if sprt and abs(tally.log_likelihood_ratio(*sprt)) >= BOUND:
                break
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for which in ("first", "second"):
        parser.add_argument(f"--{which}", nargs="*", default=[], metavar="NAME=VALUE", help=Contestant.__doc__)
        parser.add_argument(f"--{which}-command", default="", help="a Hub engine, in place of this build")
    pace = parser.add_mutually_exclusive_group(required=True)
    pace.add_argument("--nodes", type=int, help="for each move")
    pace.add_argument("--seconds", type=float, help="for each move")
    pace.add_argument("--clock", type=float, help="seconds for each side's game")
    parser.add_argument("--increment", type=float, default=0.0)
    parser.add_argument("--games", type=int, default=1000, help="at most")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--adjudicate", action="store_true", help="let the tables or agreed scores end a game")
    parser.add_argument("--uneven", action="store_true", help="begin from openings in which one side leads")
    parser.add_argument("--sprt", type=float, nargs=2, metavar=("LOW", "HIGH"), help="stop when one Elo lead is shown")
    args = parser.parse_args()
    contestants = [
        Contestant(command, dict(setting.split("=", 1) for setting in settings))
        for command, settings in ((args.first_command, args.first), (args.second_command, args.second))
    ]
    limit = Limit(nodes=args.nodes, seconds=args.seconds, clock=args.clock, increment=args.increment)
    tally = match(
        contestants,
        limit,
        args.games,
        cores=args.cores,
        seed=args.seed,
        adjudicate=args.adjudicate,
        uneven=args.uneven,
        sprt=args.sprt,
    )
    verdict = ""
    if args.sprt:
        ratio = tally.log_likelihood_ratio(*args.sprt)
        verdict = f" llr={ratio:+.2f} {'passed' if ratio >= BOUND else 'failed' if ratio <= -BOUND else 'undecided'}"
    print(f"{tally}{verdict}")


if __name__ == "__main__":
    main()
