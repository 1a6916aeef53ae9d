"""The wins in a library from before there were ticks."""

from contextlib import suppress

from dama_engine import DamaError, Position, Side, StopFlag
from dama_engine.pdn import read_games
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game.emblems import Tick
from dama_qt.game.help_used import HELP_TAG
from dama_qt.game.owner import PLAYER_TAG
from dama_qt.game.tags import ID_TAG, read_ending, read_setup


def earlier_wins(library: LibraryFolder, stop: StopFlag) -> set[tuple[int, Tick]] | None:
    """A job. Each level that was beaten, or None if no game was played here.

    They are the wins that the record in Games counts. One in a game's second file came after a take-back.
    """
    paths = {path.stem: path for path in library.folder.glob("*.pdn") if not library.is_imported(path)}
    wins = set[tuple[int, Tick]]()
    for name, path in paths.items():
        if stop.is_set():
            break
        with suppress(OSError, DamaError):
            data = library.read(path)
            if b"Level " not in data or HELP_TAG.encode() in data or PLAYER_TAG.encode() in data:
                continue  # far quicker than reading its moves
            game = next(read_games(data), None)
            if not game or not (record := game.record) or record.root.game.position != Position.start():
                continue
            ending, first_file = read_ending(record), record.tags.get(ID_TAG)
            for side, seat in zip(Side, read_setup(record).seats, strict=True):
                if seat.level and ending and ending.winner == side.opponent and first_file in paths:
                    wins.add((seat.level, Tick.UNAIDED if first_file == name else Tick.HELPED))
    return wins if paths else None
