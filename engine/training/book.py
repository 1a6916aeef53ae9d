"""Grow the opening book from deep searches, likeliest positions first. Run it again to go on.

python -m training.book SEARCHES.jsonl ../resources/engine/book.txt
"""

import argparse
import heapq
import json
from pathlib import Path

from dama_engine import Engine, Game, Limit, Position
from dama_engine._book import HEADER
from dama_engine._mirror import mirrored

LINES = 4
SOUND = 0.04  # men that a move of the book may give up against the best
PLY_COST = 0.03  # a position is as unlikely as the men given up to reach it, plus this for each ply

Searches = dict[str, list[tuple[str, float]]]  # the best moves and their scores, by FEN


def grow(searches: Searches, log: Path, positions: int, nodes: int) -> Searches:
    engine = Engine(hash_mb=128)
    queue = [(0.0, Position.start().fen)]
    book: Searches = {}
    while queue and len(book) < positions:
        cost, fen = heapq.heappop(queue)
        position = Position.from_fen(fen)
        if fen in book or mirrored(position).fen in book:
            continue
        if fen not in searches:
            lines = 8 if position == Position.start() else LINES
            result = engine.search(Game(position), Limit(nodes=nodes), lines=lines)
            searches[fen] = [(str(line.move), line.score) for line in (result, *result.alternatives)]
            with log.open("a") as file:
                print(json.dumps([fen, searches[fen]]), file=file)
        book[fen] = searches[fen]
        for text, score in book[fen]:
            loss = book[fen][0][1] - score
            heapq.heappush(queue, (cost + loss + PLY_COST, position.after(position.parse_move(text)).fen))
    return book


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("searches", type=Path, help="keeps every finished search")
    parser.add_argument("book", type=Path)
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=1_500_000)
    args = parser.parse_args()
    args.searches.touch()
    searches = dict(map(json.loads, args.searches.read_text().splitlines()))
    lines = [
        " ".join([fen, *(text for text, score in moves if round(moves[0][1] - score, 2) <= SOUND)])
        for fen, moves in grow(searches, args.searches, args.positions, args.nodes).items()
    ]
    args.book.write_text("\n".join([HEADER, *lines, ""]), encoding="ascii")


if __name__ == "__main__":
    main()
