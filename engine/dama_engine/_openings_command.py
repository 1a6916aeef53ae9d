"""`dama-engine openings`."""

import json
import sys
from pathlib import Path

from dama_engine._errors import DamaError, excerpt
from dama_engine._position import Position
from dama_engine.names import name_key
from dama_engine.openings import Games, Visits
from dama_engine.pdn import read_file, read_main_lines

SIDE_TAGS = {"white": "White", "black": "Black"}


def openings(path: Path, position: Position, player: str | None, side: str | None) -> int:
    """The status is 1 if a game could not be read. It is named on standard error, and the others are counted."""
    if side and player is None:
        raise DamaError("--side is a player's side, so it needs --player")
    tags, wanted = [SIDE_TAGS[side]] if side else SIDE_TAGS.values(), name_key(player or "")
    games, results, status, has_others = [], [], 0, False
    for game in read_main_lines(read_file(path)):
        for fault in filter(None, (*game.warnings, game.error)):
            print(f"{path}: {fault}", file=sys.stderr)
        if game.error:
            status = 1
        elif player is None or any(name_key(game.tags.get(tag, "")) == wanted for tag in tags):
            games.append(game.moves)
            results.append(game.result)
        else:
            has_others = True
    visits = Visits(Games(games, results), position)
    if games and not visits.moves:
        print(f"{path}: no game goes on from this position", file=sys.stderr)
    if player is not None and has_others and not games:
        print(f"{path}: no game has “{excerpt(player)}” as {' or '.join(tags)}", file=sys.stderr)
    for played in visits.moves:
        print(json.dumps(played._asdict() | {"move": str(played.move)}))
    return status
