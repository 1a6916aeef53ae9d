"""`dama-engine review` and `dama-engine solve`."""

import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dama_engine._engine import Engine
from dama_engine._game import Game, Rules
from dama_engine._position import Position
from dama_engine._values import Side
from dama_engine.coach.judgement import Judgement, accuracy_of, judge
from dama_engine.coach.marks import annotate
from dama_engine.coach.problems import Solutions, check_problem
from dama_engine.pdn import Record, write_game
from dama_engine.pdn.commands import print_games
from dama_engine.tables._commands import wait_with_progress

_MOST_THREADS = 8


def review(path: Path, rules: Rules | None) -> int:
    own = threading.local()

    def judge_last_move(game: Game) -> Judgement:
        if not hasattr(own, "engine"):
            own.engine = Engine()
        assert game.previous and game.last_move
        return judge(own.engine, game.previous, game.last_move)

    def render(record: Record, _tags: object) -> str:
        wait_with_progress(record.root.game.rules)
        nodes = list(record.root.line())
        judgements = list(pool.map(judge_last_move, [node.game for node in nodes]))
        annotate(record, judgements)
        for side in Side:
            if (share := accuracy_of(judgements, side)) is not None:
                record.tags[f"{side.name.title()}Accuracy"] = f"{share:.0f}"
        return write_game(record)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        return print_games(path, rules, render, between="\n")


def solve(fen: str, seconds: float, rules: Rules) -> int:
    check = check_problem(Engine(), Position.from_fen(fen), rules, seconds=seconds)
    if check.verdict is Solutions.UNDECIDED:
        print("dama-engine: the time ran out before the problem was tested: give more --seconds", file=sys.stderr)
        return 1
    fields = {
        "verdict": check.verdict,
        "proven": check.is_proven,
        "line": [str(move) for move in check.line],
        "others": [{"ply": other.ply, "move": str(other.move)} for other in check.others],
    }
    print(json.dumps(fields))
    return 0
