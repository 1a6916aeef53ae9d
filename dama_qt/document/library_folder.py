"""The library's files: one PDN file a game. No Qt here."""

import hashlib
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from dama_engine import DamaError, Position
from dama_engine.pdn import Record, write_game
from dama_qt.base.atomic import free_name, write_atomically
from dama_qt.base.locks import Lock
from dama_qt.game.tags import ID_TAG

_IMPORTED = "imported-"


@dataclass(frozen=True, slots=True)
class LibraryFolder:
    profile: Path

    @property
    def folder(self) -> Path:
        return self.profile / "games"

    def holds(self, path: Path) -> bool:
        with suppress(OSError):
            return path.suffix == ".pdn" and path.parent.samefile(self.folder)
        return False

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.pdn"

    def is_home(self, path: Path, record: Record) -> bool:
        return path.name == f"{record.tags.get(ID_TAG)}.pdn"

    def is_imported(self, path: Path) -> bool:
        return path.name.startswith(_IMPORTED)

    def lock(self, path: Path) -> Lock | None:
        """The right to write a game's file; None while it is on the board of a running copy. Raises OSError."""
        return Lock.take(self.profile / "locks" / f"{path.name}.lock")

    def add(self, record: Record) -> tuple[Path, bool]:
        """The game's file, and whether it is new. Raises OSError or DamaError."""
        data = write_game(record).encode()
        path = self.folder / f"{_IMPORTED}{hashlib.sha256(data).hexdigest()[:20]}.pdn"
        if path.exists():
            return path, False
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        return path, True

    def set_aside(self, name: str, data: bytes) -> None:
        """Keep a game's earlier form among the deleted ones. Raises OSError."""
        write_atomically(self._place_in_bin(name), data)

    def delete(self, path: Path, *, is_locked: bool = False) -> Path:
        """Returns where the file has gone. Raises OSError or DamaError."""
        lock = None if is_locked else self.lock(path)
        if not (is_locked or lock):
            raise DamaError("it is open in another Dama window")
        try:
            return Path(shutil.move(path, self._place_in_bin(path.name)))
        finally:
            if lock:
                lock.release()

    def restore(self, deleted: Path, path: Path) -> Path:
        """Raises OSError."""
        return Path(shutil.move(deleted, free_name(path)))

    def _place_in_bin(self, name: str) -> Path:
        (self.profile / "deleted").mkdir(exist_ok=True)
        return free_name(self.profile / "deleted" / name)


def is_worth_keeping(record: Record) -> bool:
    root = record.root
    is_problem = root.game.position != Position.start()
    return bool(root.children or root.comment or root.arrows or root.marks or is_problem or record.tags.get("Event"))
