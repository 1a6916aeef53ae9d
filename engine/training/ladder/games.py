"""Pairs of games between two levels."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from dama_engine import Engine, Game, Level, Limit, Move, Side
from dama_engine._exchanges import lead_of
from dama_engine._levels import Handicap
from training.ladder.figures import GIFTS, STYLE_FIGURES, Figure, Turn
from training.match import MAX_PLIES, opening
from training.players import HubPlayer

# A weak level's scores cannot be trusted, and it throws away smaller leads and the tables' wins, so only this ends a
# game early.
WON_LEAD = 8  # men, a king counting two, at two turns in a row with nothing to capture


class Rival(NamedTuple):
    """A level of another program."""

    command: str
    level: int


class Hard(NamedTuple):
    nodes: int


Contestant = Handicap | Rival | Hard


class Measure(StrEnum):
    POINTS = "points"
    STYLE = "style"  # the first contestant's
    GIFTS = "gifts"


class Pairing(NamedTuple):
    first: Contestant
    second: Contestant
    measure: Measure = Measure.POINTS


class Pair(NamedTuple):
    """The samples of the measure from one opening, played with both colours."""

    first: list[float]
    second: list[float]


def play_pair(pairing: Pairing, seed: int) -> Pair:
    start, figure, pair = opening(seed), _figure(pairing), Pair([], [])
    for side in Side:
        first, second = (_player(each, 4 * seed + 2 * side + number) for number, each in enumerate(pairing[:2]))
        turns = _play(start, {side: first, side.opponent: second}, figure.is_counted)
        pair.first.extend(figure.samples(turns, side))
        pair.second.extend(figure.samples(turns, side.opponent))
    return pair


def _play(game: Game, players: dict[Side, Callable[[Game], Move]], is_over: Callable[[list[Turn]], bool]) -> list[Turn]:
    turns: list[Turn] = []
    while not game.outcome and len(turns) < MAX_PLIES and not (turns and is_over(turns)):
        legal = game.position._moves()
        move = players[game.position.turn](game) if len(legal) > 1 else legal[0]
        turns.append(Turn(game, move))
        game = game.after(move)
        if move.captured:
            game = Game(game.position)  # no rule looks back past a capture, and a rival is sent fewer moves
    return turns


def _far_ahead(turns: list[Turn]) -> Side | None:
    last = turns[-2:]
    if len(last) < 2 or any(move.captured for _, move in last):
        return None
    position = last[-1].before.position
    lead = lead_of(position)
    return None if abs(lead) < WON_LEAD else position.turn if lead > 0 else position.turn.opponent


def _points(turns: list[Turn], side: Side) -> list[float]:
    game, move = turns[-1]
    winner = outcome.winner if (outcome := game.after(move).outcome) else _far_ahead(turns)
    return [0.5 if winner is None else float(winner == side)]


def _figure(pairing: Pairing) -> Figure:
    if pairing.measure == Measure.STYLE:
        assert isinstance(pairing.first, Handicap)
        return STYLE_FIGURES[pairing.first.style]
    if pairing.measure == Measure.GIFTS:
        return GIFTS
    return Figure("points", _points, lambda turns: _far_ahead(turns) is not None)


def _player(contestant: Contestant, seed: int) -> Callable[[Game], Move]:
    if isinstance(contestant, Rival):
        rival = _started(contestant)
        rival.new_game()
        return lambda game: rival.move(game, Limit(seconds=1))
    if isinstance(contestant, Hard):
        full, limit = Engine(), Limit(nodes=contestant.nodes)
        return lambda game: full.choose_move(game, Level.HARD, limit=limit, book=False).move
    engine, limit = Engine(hash_mb=1, seed=seed), contestant.limit(Limit())
    return lambda game: engine._begin_weak(game, contestant, limit).run().move


@cache
def _started(rival: Rival) -> HubPlayer:
    return HubPlayer(rival.command, {"strength": str(rival.level), "hash": "1"})
