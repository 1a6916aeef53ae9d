"""Grow the opening theory that the explorer shows, likeliest positions first. Run it again to go on.

python -m training.theory SEARCHES.jsonl ../resources/engine/theory.txt.gz
"""

import argparse
import gzip
import heapq
import json
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dama_engine import Engine, Game, Limit, Position, SearchResult
from dama_engine._mirror import mirrored
from dama_engine.coach.lines import LineFinder
from dama_engine.theory import HEADER, SOUND

ALL_MOVES = 64
GLANCE = Limit(depth=1)  # what a player sees who follows only the captures
TRAP_LOSS = 0.75  # men
TRAPS = 2  # of a position, at most
LONGEST_REFUTATION = 21  # plies
LONGEST_LINE = 40
NOISE = 0.1  # men by which a move that leaves the book must beat those that stay, having been searched less
MAIN_LINES, MAIN_LINE_PLIES, MAIN_LINE_ROUNDS = 250, 24, 8
WIDE_PLIES = 6  # within which another move than the best costs less
# A position's cost is the sum of those of the moves that lead to it, and the cheapest are searched.
BEST_COST, OTHER_COST, RANK_COST, LOSS_COST = 0.16, 1.0, 0.12, 4.0


class Scored(NamedTuple):
    route: str
    score: float
    refutation: str = ""


Book = dict[str, list[Scored]]  # by the lesser FEN of a position and its mirror image
Score = Callable[[Position, int], list[Scored]]  # of a position and its number in the book


def key_of(position: Position) -> str:
    return min(position.fen, mirrored(position).fen)


@cache
def _after(fen: str, route: str) -> str:
    position = Position.from_fen(fen)
    return key_of(position.after(position.parse_move(route)))


def _lines(result: SearchResult) -> tuple[SearchResult, ...]:
    return result, *result.alternatives


class Analyst:
    def __init__(self, nodes: int) -> None:
        self._nodes, self._engine, self._glancer = nodes, Engine(hash_mb=64), Engine(hash_mb=1)

    def score(self, position: Position, number: int) -> list[Scored]:
        """Every move, best first. The first positions, which everyone reaches, get up to ten times the nodes."""
        game, nodes = Game(position), int(self._nodes * max(1, 1000 / (number + 100)))
        lines = _lines(self._engine.search(game, Limit(nodes=nodes), lines=ALL_MOVES))
        moves = {line.move: Scored(str(line.move), line.score) for line in lines}
        losing = {line.move for line in lines if lines[0].score - line.score >= TRAP_LOSS and line.score <= -TRAP_LOSS}
        self._glancer.clear()
        seeming = _lines(self._glancer.search(game, GLANCE, lines=ALL_MOVES))
        tempting = [line.move for line in seeming if seeming[0].score - line.score <= SOUND and line.move in losing]
        for move in tempting[:TRAPS]:
            moves[move] = self._refute(game.after(move), moves[move])
        return sorted(moves.values(), key=lambda move: -move.score)

    def _refute(self, game: Game, move: Scored) -> Scored:
        """It is a trap only if a search of its own agrees, with a line that shows the gain on the board."""
        if game.outcome:
            return move
        reply = self._engine.search(game, Limit(nodes=self._nodes // 4))
        move = move._replace(score=-reply.score)
        if reply.score < TRAP_LOSS:
            return move
        story = LineFinder(self._engine, self._nodes // 20).follow(game, reply.line, game.position.turn, reply.score)
        is_shown = story.is_telling and len(story.line) <= LONGEST_REFUTATION
        return move._replace(refutation=" ".join(map(str, story.line))) if is_shown else move


def grow(score: Score, positions: int) -> tuple[Book, dict[str, int]]:
    """The book, and the ply at which each position was first reached."""
    queue = [(0.0, 0, key_of(Position.start()))]
    book: Book = {}
    plies: dict[str, int] = {}
    while queue and len(book) < positions:
        cost, ply, fen = heapq.heappop(queue)
        position = Position.from_fen(fen)
        if fen in book or Game(position).outcome:
            continue
        book[fen], plies[fen] = score(position, len(book)), ply
        for rank, move in enumerate(book[fen] if ply < LONGEST_LINE else ()):
            other = (OTHER_COST + RANK_COST * rank) * min(1, (ply + 1) / WIDE_PLIES)
            step = (
                other + LOSS_COST * (book[fen][0].score - move.score) if rank else BEST_COST * min(1, ply / WIDE_PLIES)
            )
            heapq.heappush(queue, (cost + step * (len(book[fen]) > 1), ply + 1, _after(fen, move.route)))
    return book, plies


def lengthen(score: Score, book: Book, plies: dict[str, int]) -> None:
    """Add the best play from each of the likeliest positions. That changes which play is best, hence the rounds."""
    for _ in range(MAIN_LINE_ROUNDS):
        ranked = back_up(book, plies)
        for fen in list(islice(book, MAIN_LINES)):
            for _ in range(MAIN_LINE_PLIES - plies[fen]):
                fen, ply = _after(fen, ranked.get(fen, book[fen])[0].route), plies[fen] + 1
                if Game(position := Position.from_fen(fen)).outcome:
                    break
                if fen not in book:
                    book[fen], plies[fen] = score(position, len(book)), ply


def back_up(book: Book, plies: dict[str, int]) -> Book:
    """A move into the book takes the score of the best reply. Sideways steps make cycles, so only later plies count."""
    done: Book = {}
    for fen in sorted(book, key=lambda fen: -plies[fen]):
        staying, leaving = [], []
        for move in book[fen]:
            child = _after(fen, move.route)
            if plies.get(child, 0) > plies[fen]:
                staying.append(move._replace(score=-done[child][0].score))
            else:
                leaving.append(move)
        best = max((move.score for move in staying), default=float("inf"))
        leaving = [move._replace(score=best) if best < move.score < best + NOISE else move for move in leaving]
        moves = sorted(staying + leaving, key=lambda move: -move.score)
        most = min(0, moves[0].score) - TRAP_LOSS
        done[fen] = [move if move.score <= most else move._replace(refutation="") for move in moves]
    return {fen: done[fen] for fen in book}


def text_of(book: Book) -> str:
    def field(move: Scored) -> str:
        return f"{move.route} {round(100 * move.score)} {move.refutation}".strip()

    return "\n".join([HEADER, *("\t".join([fen, *map(field, moves)]) for fen, moves in book.items()), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("searches", type=Path, help="keeps every finished search")
    parser.add_argument("theory", type=Path)
    parser.add_argument("--positions", type=int, default=20_000)
    parser.add_argument("--nodes", type=int, default=320_000)
    args = parser.parse_args()
    args.searches.touch()
    rows = map(json.loads, args.searches.read_text().splitlines())
    searches, analyst = {fen: [Scored(*move) for move in moves] for fen, moves in rows}, Analyst(args.nodes)

    def score(position: Position, number: int) -> list[Scored]:
        if position.fen not in searches:
            searches[position.fen] = analyst.score(position, number)
            with args.searches.open("a") as file:
                print(json.dumps([position.fen, searches[position.fen]]), file=file)
        return searches[position.fen]

    book, plies = grow(score, args.positions)
    lengthen(score, book, plies)
    args.theory.write_bytes(gzip.compress(text_of(back_up(book, plies)).encode("ascii"), mtime=0))


if __name__ == "__main__":
    main()
