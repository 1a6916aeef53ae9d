"""A backup's collections join those that are here. One of the same name gains the games that it lacks."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from dama_engine.pdn import as_utf8
from dama_qt.base.disk import collections_queue
from dama_qt.document.collection_names import LONGEST_NAME, collection_name
from dama_qt.document.collection_text import KnownGames, game_key, games_in, portable, texts_in
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.players.backup_file import Backup, read_entry
from dama_qt.features.players.edited_games import edited_since


def restore_collection(backup: Backup, library: LibraryFolder, entry: str) -> int:
    """Returns how many games the collections have gained. Raises OSError or DamaError."""
    path, data = library.profile / entry, read_entry(backup.archive, entry)
    if path.parent == library.collections.folder:
        return collections_queue.call(partial(_join, library, collection_name(path), data))
    if not path.exists():  # a deleted one
        path.parent.mkdir(parents=True, exist_ok=True)
        library.disk.write(path, data)
    return 0


def _join(library: LibraryFolder, name: str, data: bytes) -> int:
    folder = library.collections
    with folder.locked():
        if not folder.existing(name):
            library.disk.write(folder.path(name), data)
            return len(texts_in(as_utf8(data)))
        stored = folder.all_texts(name)
        here = set(map(game_key, stored))
        saved = [text if key in here else portable(text) or text for key, text in games_in(as_utf8(data), here)]
        known = KnownGames(stored)
        versions = dict.fromkeys(edited_since(stored, saved))
        added = len(folder.add(name, [text for text in saved if text not in versions])[1])
        if others := [text for text in versions if not known.add(text)]:
            title = QCoreApplication.translate("Players", "{name} (from the backup)")
            short = name[: LONGEST_NAME - len(title.format(name=""))]
            added += len(folder.add(title.format(name=short), others)[1])
        return added
