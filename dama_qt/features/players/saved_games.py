"""A backup's games join the library. A file that is there gives way only to the same game, played further."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import write_game
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps
from dama_qt.base.player_file import FIRST
from dama_qt.document.autosave import is_finished
from dama_qt.document.game_files import sound_game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.players.backup_file import Backup, read_entry, read_if_there
from dama_qt.features.players.saved_collections import restore_collection
from dama_qt.game.owner import PLAYER_TAG
from dama_qt.game.tags import ID_TAG

# The tag is changed as text, so that every other byte of a game stays as it was.
_PLAYER_LINE = re.compile(rf'^\[{PLAYER_TAG} "(\w+)"\]\r?\n'.encode(), re.MULTILINE)
_FORMAT_LINE = re.compile(rb'^\[DamaFormat "\d+"\](\r?\n)', re.MULTILINE)


def restore_games(backup: Backup, library: LibraryFolder, ids: dict[str, str]) -> Steps[int | FileError]:
    """Returns how many games the library has gained. `ids` gives each player's id here by the one in the backup."""
    added, total = 0, len(backup.games) + len(backup.collections)
    try:
        for done, (name, time) in enumerate(backup.games.items()):
            path, data = library.profile / name, read_entry(backup.archive, name)
            was_there = path.exists()
            if free := _place_for(library, path, data):
                free.parent.mkdir(parents=True, exist_ok=True)
                library.disk.write(free, data if library.is_imported(path) else _for_player_here(data, ids))
                with suppress(OSError, OverflowError):
                    os.utime(free, ns=(time, time))
                added += free.parent == library.folder and not (was_there and free == path)
            yield done / total
        for done, entry in enumerate(backup.collections, len(backup.games)):
            added += restore_collection(backup, library, entry)
            yield done / total
    except (OSError, DamaError) as error:
        return error
    return added


def has_own_games(library: LibraryFolder) -> bool:
    return not all(map(library.is_imported, library.folder.glob("*.pdn")))


def shares_first_players_game(backup: Backup, library: LibraryFolder) -> bool:
    """Whether some game is the first player's both there and here, which shows that the two are one person."""
    for name in backup.games:
        if (path := library.profile / name).is_file() and not library.is_imported(path):
            copies = read_if_there(path), read_entry(backup.archive, name)
            if all(f'[{ID_TAG} "{path.stem}"]'.encode() in data and not _PLAYER_LINE.search(data) for data in copies):
                return True
    return False


def _place_for(library: LibraryFolder, path: Path, data: bytes) -> Path | None:
    """None if the game is here already. One that has gone another way here gets a file beside that."""
    game = _PLAYER_LINE.sub(b"", data)
    for place in chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2))):
        if not os.path.lexists(place):
            return place
        if not place.is_file():
            continue
        here = _PLAYER_LINE.sub(b"", read_if_there(place))
        if here == game or _is_earlier_form(game, here):
            break
        if place.parent == library.folder and _is_earlier_form(here, game):
            with suppress(DamaError):  # it is open in another window
                library.delete(place)
                return place
    return None


def _is_earlier_form(data: bytes, later: bytes) -> bool:
    """Whether the first is unfinished, and the second has its moves and notes."""
    record, cut = sound_game(data), sound_game(later)
    if not (record and cut) or is_finished(record):
        return False
    for node in [cut.root, *cut.root.line()][record.end.game.plies :]:
        node.children = []
    cut.tags = record.tags
    return write_game(cut) == write_game(record)


def _for_player_here(data: bytes, ids: dict[str, str]) -> bytes:
    there = found[1].decode() if (found := _PLAYER_LINE.search(data)) else FIRST
    if (here := ids.get(there, there)) == there:
        return data
    line = b"" if here == FIRST else rf'[{PLAYER_TAG} "{here}"]\1'.encode()
    return _FORMAT_LINE.sub(rb"\g<0>" + line, _PLAYER_LINE.sub(b"", data), count=1)
