"""Copying games into the library. The files they come from are only read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import PdnError
from dama_qt.base.jobs import Steps
from dama_qt.document.game_files import Failure, Listing, Loaded
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.library.earlier_imports import EarlierImports

_CAUSES_KEPT = 1000


@dataclass(slots=True)
class Report:
    added: int = 0
    known: int = 0  # in the library already
    failed: int = 0  # games with a fault
    ambiguous: int = 0  # games left out until the player chooses a capture
    warned: int = 0  # of those added, the ones with an odd tag or a fault in a variation
    unread_files: int = 0
    first: str = ""  # the file name of the first new game, or else of the first known one
    failures: list[Failure] = field(default_factory=list)  # the first of them
    warnings: list[Failure] = field(default_factory=list)  # likewise
    stopped_by: OSError | None = None

    def note(self, path: Path, is_new: bool) -> None:
        if not self.first or (is_new and not self.added):
            self.first = path.name
        self.added += is_new
        self.known += not is_new


def _keep(causes: list[Failure], path: Path | None, error: OSError | DamaError) -> None:
    if len(causes) < _CAUSES_KEPT:
        causes.append(Failure(path, error))


def import_games(library_folder: LibraryFolder, sources: Sequence[Path | Listing]) -> Steps[Report]:
    """A bad game is left out, and does not stop the others."""
    report, earlier = Report(), EarlierImports(library_folder)
    yield from earlier.scan()
    for done, source in enumerate(sources):
        if isinstance(source, Path):
            path = source
            try:
                source = Listing(path, library_folder.read(path))
                for _ in source.scan():
                    yield done / len(sources)
            except (OSError, DamaError) as error:
                report.unread_files += 1
                _keep(report.failures, path, error)
                continue
        for index, entry in enumerate(source.entries):
            try:
                _import_game(library_folder, earlier, source.load(index), report)
            except OSError as error:
                report.stopped_by = error
                return report
            yield (done + entry.progress) / len(sources)
    return report


def _import_game(library_folder: LibraryFolder, earlier: EarlierImports, loaded: Loaded, report: Report) -> None:
    """Raises OSError."""
    game, source = loaded.game, loaded.listing.path
    if game.error:
        report.ambiguous += bool(loaded.routes)
        report.failed += not loaded.routes
        _keep(report.failures, source, game.error)
        return
    assert game.record is not None
    try:
        known = earlier.find(game.record)
        path, is_new = (known, False) if known else library_folder.add(game.record)
    except DamaError as error:
        report.failed += 1
        _keep(report.failures, source, PdnError.at(game.number, game.line, None, error))
        return
    report.note(path, is_new)
    if is_new and game.warnings:
        report.warned += 1
        _keep(report.warnings, source, game.warnings[0])
