"""Copying games into the library. The files they come from are only read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import read_file
from dama_qt.background import Steps
from dama_qt.storage.game_files import Failure, Listing
from dama_qt.storage.shelf import Shelf

_FAILURES_KEPT = 1000


@dataclass(slots=True)
class Report:
    added: int = 0
    known: int = 0  # in the library already
    failed: int = 0
    first: str = ""  # the file name of the first new game, or else of the first known one
    failures: list[Failure] = field(default_factory=list)  # the first of them
    stopped_by: OSError | None = None

    def note(self, path: Path, is_new: bool) -> None:
        if not self.first or (is_new and not self.added):
            self.first = path.name
        self.added += is_new
        self.known += not is_new

    def fail(self, path: Path | None, error: OSError | DamaError) -> None:
        self.failed += 1
        if len(self.failures) < _FAILURES_KEPT:
            self.failures.append(Failure(path, error))


def import_games(shelf: Shelf, sources: Sequence[Path | Listing]) -> Steps[Report]:
    """A bad game is left out, and does not stop the others."""
    report = Report()
    for done, source in enumerate(sources):
        if isinstance(source, Path):
            path = source
            try:
                source = Listing(path, read_file(path))
                for _ in source.scan():
                    yield done / len(sources)
            except (OSError, DamaError) as error:
                report.fail(path, error)
                continue
        for index, entry in enumerate(source.entries):
            game = source.load(index).game
            try:
                if game.error:
                    report.fail(source.path, game.error)
                elif game.record:
                    report.note(*shelf.add(game.record))
            except DamaError as error:
                report.fail(source.path, error)
            except OSError as error:
                report.stopped_by = error
                return report
            yield (done + entry.progress) / len(sources)
    return report
