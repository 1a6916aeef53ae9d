"""The library's files: one PDN file a game."""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dama_engine import DamaError
from dama_engine.pdn import Record, write_game
from dama_qt.base.disk import Disk, free_name, naming_file_in_use, profile_queue
from dama_qt.base.jobs import Steps
from dama_qt.base.locks import Locks
from dama_qt.document.game_files import Failure, Listing, Loaded, digest, load
from dama_qt.game.tags import is_new_game_position, read_setup

if TYPE_CHECKING:
    from dama_qt.document.collection_folder import CollectionFolder

SET_UP_TAG = "DamaSetUp"  # a position that is still being set up
ENTRY_TAG = "DamaEntry"  # a score sheet that is still being entered
_IMPORTED = "imported-"


class LibraryFile(NamedTuple):
    path: Path
    data: bytes  # as last read or written; none while there is no such file


class LibraryFolder:
    """`read`, `add`, `delete` and `restore` wait for the saves before them, so call them from a job.

    They raise OSError or DamaError.
    """

    def __init__(self, profile: Path) -> None:
        self.profile = profile
        self.folder = profile / "games"
        self.deleted = profile / "deleted"
        self.disk = Disk(profile)
        self.locks = Locks(profile)  # by file name: the games that this copy has open

    @cached_property
    def collections(self) -> "CollectionFolder":
        from dama_qt.document.collection_folder import CollectionFolder

        return CollectionFolder(self.disk, self.locks)

    def holds(self, path: Path) -> bool:
        with suppress(OSError):
            return path.suffix == ".pdn" and (path.parent == self.folder or path.parent.samefile(self.folder))
        return False

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.pdn"

    def is_imported(self, path: Path) -> bool:
        return path.name.startswith(_IMPORTED)

    def is_as_imported(self, path: Path) -> bool:
        return path.exists() and path.name == _imported_name(self.read(path))

    def unlock_after_saves(self, path: Path) -> None:
        profile_queue.submit(lambda: self.locks.release(path.name))

    def read(self, path: Path) -> bytes:
        return self.disk.read(path)

    def load(self, source: Path | str) -> Steps[Loaded | Listing | Failure]:
        """Steps for a Task. A string is the text of a game."""
        is_stored = isinstance(source, Path) and self.holds(source)
        return load(self.disk, self.folder / Path(source).name if is_stored else source)

    def add(self, record: Record) -> tuple[Path, bool]:
        """Import a game. Returns its file, and whether that is new."""
        data = write_game(record).encode()
        path = self.folder / _imported_name(data)
        if path.exists():
            return path, False
        self.folder.mkdir(parents=True, exist_ok=True)
        self.disk.write(path, data)
        return path, True

    def delete(self, path: Path) -> Path:
        """Returns where the file has gone."""
        with self.locks.holding(path.name) as is_held:
            if not is_held:
                raise DamaError("it is open in another Dama window")
            return profile_queue.call(lambda: _move(path, self.deleted / path.name))

    def restore(self, deleted: Path, path: Path) -> Path:
        return profile_queue.call(lambda: _move(deleted, path))


def _imported_name(data: bytes) -> str:
    return f"{_IMPORTED}{digest(data)[:20]}.pdn"


def _move(path: Path, target: Path) -> Path:
    target.parent.mkdir(exist_ok=True)
    target = free_name(target)
    try:
        with naming_file_in_use(path):
            return Path(shutil.move(path, target))
    except (OSError, DamaError):
        if path.exists():  # shutil copies a file that it cannot rename
            target.unlink(missing_ok=True)
        raise


def is_worth_keeping(record: Record) -> bool:
    is_bare_set_up = SET_UP_TAG in record.tags and not (record.root.children or record.root.comment)
    if is_bare_set_up or ENTRY_TAG in record.tags:
        return False
    root, setup = record.root, read_setup(record)
    if setup.match and any(setup.score):  # even before its first move, it is the way to go on with the match
        return True
    is_problem = not is_new_game_position(record)
    return bool(root.children or root.comment or root.arrows or root.marks or is_problem or record.tags.get("Event"))
