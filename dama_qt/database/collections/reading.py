"""Stored games as records, or as text for another file. These run in a job."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import read_games
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps
from dama_qt.database.collections.values import MY_GAMES, GameRef, StoredGame
from dama_qt.document.collection_text import games_in
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game.wording import translate_reader_notes


def keys_by_collection(refs: Iterable[GameRef]) -> dict[str, list[str]]:
    keys = defaultdict(list)
    for ref in refs:
        keys[ref.collection].append(ref.key)
    return keys


def path_in_my_games(library: LibraryFolder, key: str) -> Path:
    return library.folder / Path(key).name


def read_texts(library: LibraryFolder, refs: Sequence[GameRef]) -> dict[GameRef, bytes]:
    """Of the games that are still there. Raises OSError or DamaError."""
    texts = {}
    for name, keys in keys_by_collection(refs).items():
        if name == MY_GAMES:
            for key in keys:
                with suppress(FileNotFoundError):
                    texts[GameRef(name, key)] = library.read(path_in_my_games(library, key))
        else:
            found = library.collections.texts(name, keys)
            texts.update((ref, found[ref.key]) for ref in refs if ref.collection == name and ref.key in found)
    if refs and not texts:
        raise DamaError("the game has been changed or removed meanwhile")
    return texts


def refs_in_my_games(library: LibraryFolder) -> list[GameRef]:
    return [GameRef(MY_GAMES, path.name) for path in sorted(library.folder.glob("*.pdn"))]


def load_games(library: LibraryFolder, wanted: Sequence[GameRef] | str) -> Steps[list[StoredGame] | FileError]:
    """Those games, or all of that collection. One of which nothing can be read is left out."""
    try:
        if isinstance(wanted, str) and wanted != MY_GAMES:
            texts = []
            for key, text in games_in(library.collections.read(wanted)):
                texts.append((GameRef(wanted, key), text))
                yield 0
        else:
            refs = refs_in_my_games(library) if isinstance(wanted, str) else wanted
            found = read_texts(library, refs)
            texts = [(ref, found[ref]) for ref in refs if ref in found]
    except (OSError, DamaError) as error:
        return error
    games, fault = [], None
    for done, (ref, text) in enumerate(texts, 1):
        game = next(read_games(text))
        if game.record:
            translate_reader_notes(game.record)
            games.append(StoredGame(ref, game.record, text, game.error))
        fault = fault or game.error
        yield done / len(texts)
    return fault if fault and not games else games
