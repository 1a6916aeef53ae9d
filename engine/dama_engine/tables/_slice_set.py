"""One rule set's sliced tables: loading them, and building those that are missing or damaged."""

import errno
import shutil
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import groupby
from pathlib import Path

from dama_engine._core.endgame import Endgames
from dama_engine._core.slices import SlicedEndgames
from dama_engine._game import RULES_CODES, Rules
from dama_engine.tables._files import check_writable
from dama_engine.tables._slice_files import SliceFile, key_of, parts

SLICED = 5  # pieces
MEGABYTES = {Rules.TUDAF: 250, Rules.CASUAL: 325}  # on disk, rounded up

Progress = Callable[[float], None]

_POLL_S = 0.2


class SliceSet:
    """Threads may share it, and processes the folder. Each method that takes `whole` needs one piece fewer in it."""

    def __init__(self, rules: Rules, where: Path, pieces: int = SLICED) -> None:
        self.endgames: SlicedEndgames | None = None  # once every file is loaded
        self._rules, self._folder, self._pieces = rules, where, pieces
        self._files = [SliceFile(rules, part, where) for part in parts(pieces)]
        self._loading = threading.Lock()
        self._loaded: dict[SliceFile, list[memoryview]] = {}

    @property
    def was_built(self) -> bool:
        """Whether a build has come to its end, whatever has happened to the files since."""
        return self._files[-1].exists()

    @property
    def share_on_disk(self) -> float:
        return self._share([file for file in self._files if file.exists()])

    def load(self, whole: Endgames, must_stop: Callable[[], bool] = lambda: False) -> bool:
        """Read and check the files. False if any is missing or damaged, or once stopped."""
        if not self.endgames and not self._load_sound_files(must_stop):
            with self._loading:
                endgames = self._endgames(whole)
                endgames.complete(self._pieces)
                self.endgames = self.endgames or endgames
        return self.endgames is not None

    def build(self, whole: Endgames, on_progress: Progress | None, must_stop: Callable[[], bool]) -> None:
        """Make what `load` lacks, or wait while another program does. Raises OSError."""
        reported = -1.0
        try:
            with closing(self._build(whole, must_stop)) as shares:
                for share in shares:
                    if must_stop():
                        return
                    if on_progress and share > reported:
                        on_progress(reported := share)
        except MemoryError:
            raise OSError(errno.ENOMEM, "the endgame tables need 1 GB of free memory to build") from None

    def _build(self, whole: Endgames, must_stop: Callable[[], bool]) -> Generator[float, None, None]:
        from filelock import FileLock, Timeout  # slow to import, and most starts need none

        if self.load(whole, must_stop) or must_stop():
            return
        check_writable(self._folder)
        with ExitStack() as held:
            while True:
                with suppress(Timeout):
                    held.enter_context(FileLock(self._folder / f"{self._rules}-slices.lock", blocking=False))
                    break
                yield min(self.share_on_disk, 0.99)
                time.sleep(_POLL_S)
            missing = self._load_sound_files(must_stop)
            if must_stop():
                return
            self._check_room(missing)
            for _, files in groupby(missing, lambda file: (file.part.larger, file.part.smaller)):
                yield from self._solve(list(files), whole)
        self.load(whole)
        yield 1.0

    def _solve(self, files: list[SliceFile], whole: Endgames) -> Iterator[float]:
        from dama_engine.tables._slice_builder import SliceBuilder  # few programs ever build

        endgames = self._endgames(whole)
        builder = SliceBuilder([file.part for file in files], endgames)
        for file in files:
            done, size = self._share(list(self._loaded)), self._share([file])
            groups: list[bytes] = []
            for share in builder.solve(file.part, groups.append):
                yield min(done + size * share, 0.999)
            file.save(groups)
            if (slices := file.load()) is None:
                raise OSError(errno.EIO, "the file does not read back as it was written", str(file.path))
            with self._loading:
                self._loaded.setdefault(file, slices)
            _add(endgames, file, slices)

    def _load_sound_files(self, must_stop: Callable[[], bool]) -> list[SliceFile]:
        """Returns the others. Reading them all can take a slow disk many seconds."""
        for file in self._files:
            if must_stop():
                break
            with self._loading:
                if file not in self._loaded and (slices := file.load()) is not None:
                    self._loaded[file] = slices
        return [file for file in self._files if file not in self._loaded]

    def _endgames(self, whole: Endgames) -> SlicedEndgames:
        endgames = SlicedEndgames(whole, RULES_CODES[self._rules])
        for file, slices in list(self._loaded.items()):
            _add(endgames, file, slices)
        return endgames

    def _share(self, files: Sequence[SliceFile]) -> float:
        return sum(file.part.positions for file in files) / sum(file.part.positions for file in self._files)

    def _check_room(self, missing: Sequence[SliceFile]) -> None:
        needed = round(MEGABYTES[self._rules] * self._share(missing))
        if (free := shutil.disk_usage(self._folder).free // 10**6) < needed:
            reason = f"the disk has {free} MB free, and the endgame tables need {needed} MB"
            raise OSError(errno.ENOSPC, reason, str(self._folder))


def _add(endgames: SlicedEndgames, file: SliceFile, slices: list[memoryview]) -> None:
    for rows, group in zip(file.part.groups, slices, strict=True):
        endgames.add(file.part.larger, file.part.smaller, key_of(rows), group)
