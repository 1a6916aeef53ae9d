"""Looking for a repertoire's study among the stored games. It reads files, so it runs in a job."""

from collections.abc import Iterator
from contextlib import suppress

from dama_engine import DamaError
from dama_qt.database.collections.reading import refs_in_my_games
from dama_qt.database.collections.values import MY_GAMES, GameRef
from dama_qt.document.collection_text import games_in
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.pages.study_identity import STUDY_TAG, Home


def stored_studies(library: LibraryFolder, study: str, first: Home) -> Iterator[tuple[GameRef, bytes]]:
    """Every game that has the study's tag, with its text."""
    tag = f'[{STUDY_TAG} "{study}"]'.encode(errors="replace")
    homes = [*map(Home, library.collections.paths()), *(Home(path=ref.key) for ref in refs_in_my_games(library))]
    for name, path, _ in sorted(homes, key=lambda home: home != first):
        with suppress(OSError, DamaError):
            data = library.collections.read(name) if name else library.read(library.folder / path)
            if tag in data and name:
                yield from ((GameRef(name, key), text) for key, text in games_in(data) if tag in text)
            elif tag in data:
                yield GameRef(MY_GAMES, path), data


def is_stored_elsewhere(library: LibraryFolder, study: str, home: Home, likeliest: Home) -> bool:
    refs = (ref for ref, _ in stored_studies(library, study, likeliest))
    return any(home != (Home(ref.collection) if ref.collection else Home(path=ref.key)) for ref in refs)
