"""The collections' files: one plain PDN file each, which is only ever replaced whole."""

import os
import re
import sys
import time
from array import array
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError
from dama_engine.names import name_key
from dama_engine.pdn import PdnError, as_utf8, check_size, split_parts
from dama_qt.base.disk import Disk, collections_queue, naming_file_in_use
from dama_qt.base.locks import Locks
from dama_qt.document.collection_names import collection_name, file_name, numbered_names, same_name
from dama_qt.document.collection_text import GameTexts, game_key, games_in, joined, texts_in
from dama_qt.document.file_parts import placed_parts, read_parts

VERSION = 1
_LOCK = "collections"
_LOCK_WAIT_S = 20
_FEW = 20  # games that are read from their places, not with the whole file
_DELETED = re.compile(r"v1-(?P<time>\d{4}-\d\d-\d\d-\d{6})-[0-9a-f]{6}-(?P<kind>games|fixed|whole)-(?P<name>.+\.pdn)")
_TIME = "%Y-%m-%d-%H%M%S"


class Deleted(NamedTuple):
    """A collection, or some games of one, that can be brought back."""

    path: Path
    name: str
    time: datetime
    is_whole: bool


class _Places(NamedTuple):
    """Where a file's games stood when it was last read."""

    keys: bytes  # eight bytes a game
    bounds: "array[int]"  # two numbers a game


class CollectionFolder:
    """Call it from a job; what writes, only on `collections_queue` and inside `locked`. Raises OSError or DamaError."""

    def __init__(self, disk: Disk, locks: Locks) -> None:
        self.folder = disk.profile / "collections"
        self.deleted_folder = disk.profile / "deleted" / "collections"
        self._disk, self._locks = disk, locks
        self._places: dict[Path, _Places] = {}
        # The keys that a change here has taken out of each file. To look for one would mean reading every game.
        self._gone: dict[Path, frozenset[str]] = {}

    def paths(self) -> dict[str, Path]:
        """By name, in the alphabet's order."""
        paths = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError, UnicodeError):
                    if entry.name.lower().encode().endswith(b".pdn") and entry.name[0] != "." and entry.is_file():
                        paths[collection_name(Path(entry.path))] = Path(entry.path)
        return dict(sorted(paths.items(), key=lambda item: (name_key(item[0]), item[0])))

    def existing(self, name: str) -> str | None:
        return same_name(name, self.paths())

    def free_name(self, name: str) -> str:
        return next(each for each in numbered_names(name) if not self.existing(each))

    def path(self, name: str) -> Path:
        """Where it is, or would be."""
        return self.paths().get(self.existing(name) or "") or self.folder / file_name(name)

    def read(self, name: str) -> bytes:
        """In UTF-8. A collection that is not there has no games."""
        try:
            return as_utf8(self._disk.read(self.path(name)))
        except FileNotFoundError:
            return b""

    def all_texts(self, name: str) -> list[bytes]:
        """As `texts_in` cuts them."""
        return self._read_texts(self.path(name))[0]

    def texts(self, name: str, keys: Sequence[str]) -> dict[str, bytes]:
        """Of those games that the collection has."""
        path, wanted = self.path(name), set(keys)
        gone = self._gone.get(path, frozenset())
        if len(wanted) <= _FEW:
            found = collections_queue.call(lambda: self._read_at_places(path, wanted))
            if len(found) == len(wanted):
                return found
        found = {}
        all_keys, bounds = bytearray(), array("I")
        with suppress(FileNotFoundError):
            for offset, part in self._parts_in_utf8(name):
                for start, end in split_parts(part):
                    if (key := game_key(text := part[start:end])) in wanted:
                        found[sys.intern(key)] = text
                    all_keys += bytes.fromhex(key)
                    bounds.extend((offset + start, offset + end))
        self._places[path] = _Places(bytes(all_keys), bounds)
        if wanted - found.keys() - gone:  # another program's file
            found |= {key: text for key, text in games_in(self.read(name), found) if key in wanted}
        return found

    def holder_of(self, key: str) -> str | None:
        """The first collection that has the game."""
        return next((name for name in self.paths() if self.texts(name, [key])), None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Against other running copies."""
        deadline = time.monotonic() + _LOCK_WAIT_S
        while not self._locks.take(_LOCK):
            if time.monotonic() > deadline:
                raise DamaError("another Dama window is changing the collections")
            time.sleep(0.02)
        try:
            self._check_version()
            yield
        finally:
            self._locks.release(_LOCK)

    @contextmanager
    def changing(self, name: str) -> Iterator[GameTexts]:
        """The file is written if the games have changed, or if there was none."""
        path = self.path(name)
        stamp = _stamp(path)
        gone = self._gone.get(path, frozenset())
        before, unconverted = self._read_texts(path)
        games = GameTexts(before, gone)
        yield games
        if games.texts != before or not stamp:
            parts = games.parts()
            try:
                check_size(sum(map(len, parts)))
            except PdnError as error:
                limit = error.values["limit"]
                raise DamaError("a collection holds {limit} MB at most, so use another one", limit=limit) from None
            with ExitStack() as on_failure:
                if unconverted:  # its encoding was a guess, and a wrong one would garble the only copy
                    self._disk.write(copy := self._deleted_path(name, "whole"), unconverted)
                    on_failure.callback(copy.unlink)  # or each further try would leave one more
                if _stamp(path) != stamp:
                    raise DamaError("another program is changing this collection")
                self._disk.write(path, *parts)
                on_failure.pop_all()
            left = map(game_key, set(before).difference(games.texts))
            come = map(game_key, set(games.texts).difference(before) if gone else ())
            self._gone[path] = gone.union(map(sys.intern, left)).difference(come)

    def add(self, name: str, texts: Sequence[bytes]) -> tuple[list[bytes], list[bytes]]:
        """See `GameTexts.add`."""
        with self.changing(name) as games:
            return games.add(texts)

    def keep_deleted(self, name: str, texts: Sequence[bytes], *, is_corrected: bool = False) -> Path:
        self._disk.write(path := self._deleted_path(name, "fixed" if is_corrected else "games"), *joined(texts))
        return path

    def corrected_texts(self) -> list[bytes]:
        """Games as they were before the player corrected them. An import must not bring these forms back."""
        paths = self.deleted_folder.glob("v1-????-??-??-??????-??????-fixed-*.pdn")
        return [text for path in paths for text in texts_in(self._disk.read(path))]

    def delete(self, name: str) -> Path:
        """Returns where the file has gone."""
        return rename(self.path(name), self._deleted_path(name, "whole"))

    def deleted(self) -> list[Deleted]:
        """The latest first."""
        found = []
        for path in sorted(self.deleted_folder.glob("*.pdn"), reverse=True):
            with suppress(ValueError):
                if parts := _DELETED.fullmatch(path.name):
                    name, when = collection_name(Path(parts["name"])), datetime.strptime(parts["time"], _TIME)
                    found.append(Deleted(path, name, when, parts["kind"] == "whole"))
        return found

    def _deleted_path(self, name: str, kind: str) -> Path:
        self.deleted_folder.mkdir(parents=True, exist_ok=True)
        short = file_name(next(iter(numbered_names(name))))
        return self.deleted_folder / f"v1-{datetime.now():{_TIME}}-{os.urandom(3).hex()}-{kind}-{short}"

    def _check_version(self) -> None:
        marker = self.folder / "version.txt"
        if not marker.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._disk.write(marker, f"{VERSION}\n".encode())
        elif (stated := self._disk.read(marker).strip()[:9]).isdigit() and int(stated) > VERSION:
            raise DamaError("a newer Dama keeps these collections")

    def _parts_in_utf8(self, name: str) -> Iterator[tuple[int, bytes]]:
        for offset, part in placed_parts(self.path(name)):
            if as_utf8(part) is not part:  # its encoding is judged from all of it
                yield 0, self.read(name)
                return
            yield offset, part

    def _read_texts(self, path: Path) -> tuple[list[bytes], bytes]:
        """In UTF-8. Also returns the file's own bytes, if they are in another encoding."""
        texts = []
        try:
            for part in read_parts(path):
                if as_utf8(part) is not part:
                    converted = as_utf8(data := self._disk.read(path))
                    return texts_in(converted), b"" if converted == data else data
                texts += texts_in(part)
        except FileNotFoundError:
            return [], b""
        return texts, b""

    def _read_at_places(self, path: Path, keys: set[str]) -> dict[str, bytes]:
        found = {}
        if places := self._places.get(path):
            with suppress(OSError, ValueError), path.open("rb") as file:
                for key in keys:
                    place = places.keys.index(bytes.fromhex(key)) // 8
                    start, end = places.bounds[2 * place : 2 * place + 2]
                    file.seek(start)
                    if game_key(text := file.read(end - start)) == key:
                        found[key] = text
        return found


def rename(path: Path, target: Path) -> Path:
    with naming_file_in_use(path):
        return path.rename(target)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        stat = path.stat()
    except FileNotFoundError:
        return None
    return stat.st_mtime_ns, stat.st_size
