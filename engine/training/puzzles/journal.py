"""The miner's work so far: a line of JSON for each game, so that a run can be stopped at any time and go on."""

import json
from pathlib import Path

from dama_engine.coach.puzzles import Puzzle
from training.puzzles.miner import Find
from training.puzzles.ratings import Effort

_VERSION = 1
_OPENING = f'{{"version": {_VERSION},'

Mined = dict[tuple[int, int], list[Find]]  # by seed and the game's number


def read_journal(path: Path) -> Mined:
    mined: Mined = {}
    for line in path.read_text(encoding="ascii", errors="replace").splitlines() if path.exists() else ():
        if _OPENING.startswith(line[: len(_OPENING)]) and not line.endswith("}"):
            continue  # cut short by a kill; that game is mined again
        try:
            entry = json.loads(line)
            if entry["version"] != _VERSION:
                raise ValueError
            finds = [Find(Puzzle.from_row(row), Effort(*effort)) for row, effort in entry["finds"]]
            mined[entry["seed"], entry["game"]] = finds
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError(f"{path} is not a journal of this miner") from None
    return mined


def add_to_journal(path: Path, seed: int, number: int, finds: list[Find]) -> None:
    rows = [(find.puzzle.row, find.effort) for find in finds]
    with path.open("a", encoding="ascii") as file:
        # The line break comes first, so that an entry never continues one that was cut short.
        file.write("\n" + json.dumps({"version": _VERSION, "seed": seed, "game": number, "finds": rows}))
