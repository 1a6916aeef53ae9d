"""Pairs of games between two levels, and what is counted in them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dama_engine import Engine, Game, Level, Limit, Move, Side
from dama_engine._levels import Handicap
from training.ladder.figures import FIGURES, STYLE_PLIES, is_gift
from training.match import MAX_PLIES, opening
from training.players import HubPlayer


class Rival(NamedTuple):
    """A level of another program."""

    command: str
    level: int


class Hard(NamedTuple):
    nodes: int


Contestant = Handicap | Rival | Hard


class Pairing(NamedTuple):
    first: Contestant
    second: Contestant
    counts: str = ""  # besides the points: `style` or `gifts`


class Pair(NamedTuple):
    """One opening, played with both colours. Each field has the first contestant's value, then the second's."""

    points: list[list[float]]  # by game
    moves: list[int]  # those with a choice
    counted: list[float]


def play_pair(pairing: Pairing, seed: int) -> Pair:
    start, points = opening(seed), list[list[float]]()
    moves, counted = [0, 0], [0.0, 0.0]
    judge = Engine(hash_mb=1, seed=seed)
    for first_side in Side:
        players = [_player(each, 4 * seed + 2 * first_side + number) for number, each in enumerate(pairing[:2])]
        game, plies = start, 0
        while not (outcome := game.outcome) and plies < (STYLE_PLIES if pairing.counts == "style" else MAX_PLIES):
            who, legal = int(game.position.turn != first_side), game.position._moves()
            move = players[who](game) if len(legal) > 1 else legal[0]
            if len(legal) > 1:
                moves[who] += 1
                counted[who] += _count(pairing, judge, game, move)
            game, plies = game.after(move), plies + 1
            if move.captured:
                game = Game(game.position)  # no rule looks back past a capture, and a rival is sent fewer moves
        won = 0.5 if not outcome or outcome.winner is None else float(outcome.winner == first_side)
        points.append([won, 1 - won])
    return Pair(points, moves, counted)


def _count(pairing: Pairing, judge: Engine, game: Game, move: Move) -> float:
    if pairing.counts == "style":
        assert isinstance(pairing.first, Handicap)
        return FIGURES[pairing.first.style].at_move(game, move)
    return pairing.counts == "gifts" and is_gift(judge, game, move)


def _player(contestant: Contestant, seed: int) -> Callable[[Game], Move]:
    if isinstance(contestant, Rival):
        rival = _started(contestant)
        rival.new_game()
        return lambda game: rival.move(game, Limit(seconds=1))
    if isinstance(contestant, Hard):
        full, limit = Engine(), Limit(nodes=contestant.nodes)
        return lambda game: full.choose_move(game, Level.HARD, limit=limit, book=False).move
    engine, limit = Engine(hash_mb=1, seed=seed), Limit(depth=contestant.sight, nodes=contestant.nodes)
    return lambda game: engine._begin_weak(game, contestant, limit).run().move


@cache
def _started(rival: Rival) -> HubPlayer:
    return HubPlayer(rival.command, {"strength": str(rival.level), "hash": "1"})
