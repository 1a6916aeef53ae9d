"""Files become collections. Each is checked to its end and then stored in one step, so none is ever half imported."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError
from dama_engine.pdn import CheckedGame, check_games
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps
from dama_qt.database.collections.changes import Change
from dama_qt.database.collections.merging import merged
from dama_qt.database.collections.values import ChangeReport, GameRef
from dama_qt.database.collections.versions import Pairing, main_line, other_versions, pairing_of
from dama_qt.database.rows import Row
from dama_qt.database.summary import summarize
from dama_qt.document.collection_names import numbered_names, same_name, tidy_name
from dama_qt.document.collection_text import KnownGames, game_key, joined, text_of
from dama_qt.document.game_files import sound_game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game.wording import has_reader_notes, translate_reader_notes

_CAUSES_KEPT = 1000


class Text(NamedTuple):
    """A file that has been read already, or pasted text, which has no path."""

    path: Path | None
    data: bytes


class ImportFault(NamedTuple):
    path: Path | None
    error: FileError
    players: tuple[str, str] = ("", "")


@dataclass(slots=True)
class ImportReport:
    added: int = 0
    updated: int = 0  # in their collection already, but corrected or annotated in the file
    known: int = 0  # in their collection already
    failed: int = 0  # games of which nothing is of use
    damaged: int = 0  # of those added, the ones with a move to correct
    warned: int = 0  # of those added, the ones with an odd tag or a fault in a variation
    unread_files: int = 0
    collections: list[str] = field(default_factory=list)  # those that have the games
    failures: list[ImportFault] = field(default_factory=list)  # the first of them
    warnings: list[ImportFault] = field(default_factory=list)  # likewise
    first_damaged: GameRef | None = None
    stopped_by: FileError | None = None


@dataclass(slots=True)
class Batch:
    """The games that are to join one collection."""

    paths: list[Path | None] = field(default_factory=list)
    texts: list[bytes] = field(default_factory=list)
    warnings: dict[bytes, ImportFault] = field(default_factory=dict)  # by the game's text
    damaged: dict[bytes, ImportFault] = field(default_factory=dict)  # likewise
    rows: dict[str, Row] = field(default_factory=dict)  # by its key: for the index, which then need not read it

    def extend(self, other: "Batch") -> None:
        self.paths += other.paths
        self.texts += other.texts
        self.warnings |= other.warnings
        self.damaged |= other.damaged
        self.rows |= other.rows


class Import:
    """`read_batch` and `store` take turns. The files are only read, and a bad game does not stop the others."""

    def __init__(
        self, library: LibraryFolder, sources: Sequence[Path | Text], into: str | None, unnamed: str, reserved: str = ""
    ) -> None:
        """With no collection to go `into`, a file makes its own.

        `unnamed` is the name for pasted text, and `reserved` what the player knows My games by.
        """
        self._library, self._folder = library, library.collections
        self._sources, self._count = deque(sources), len(sources)
        self._into, self._unnamed, self._reserved = into, unnamed, reserved
        self._gathered = Batch()  # the files of one game, or all that go into one collection
        self.report = ImportReport()

    def read_batch(self) -> Steps[Batch | None]:
        """None when all is read."""
        while self._sources:
            batch, games = yield from self._read_next()
            if self._into or games == 1:
                self._gathered.extend(batch)
            elif batch.texts:
                return batch
        batch, self._gathered = self._gathered, Batch()
        return batch if batch.texts else None

    def store(self, batch: Batch, change: Change) -> ChangeReport:
        """For the collections' queue. Raises OSError or DamaError, with nothing stored."""
        name, report = self._into or self._name_for(batch), self.report
        new, updates = self._add(name, batch)
        name, known = self._folder.existing(name) or name, len(batch.texts) - len(new) - len(updates)
        change.removed.update(GameRef(name, game_key(text)) for text in updates)  # or their tabs would add them again
        if damaged := [text for text in new if text in batch.damaged]:
            report.damaged += len(damaged)
            report.failures += [batch.damaged[text] for text in damaged[: _CAUSES_KEPT - len(report.failures)]]
            report.first_damaged = report.first_damaged or GameRef(name, game_key(damaged[0]))
        warnings = [batch.warnings[text] for text in new if text in batch.warnings]
        report.added += len(new)
        report.updated += len(updates)
        report.known += known
        report.warned += len(warnings)
        report.warnings += warnings[: _CAUSES_KEPT - len(report.warnings)]
        if name not in report.collections:
            report.collections.append(name)
        return ChangeReport(name, count=len(new), known=known)

    def _add(self, name: str, batch: Batch) -> tuple[list[bytes], list[bytes]]:
        """Returns the games that are new, and the earlier forms of those that were updated, which are kept."""
        with self._folder.changing(name) as games:
            versions = dict(other_versions(games.texts, batch.texts))
            outdated = set(map(_facts, self._folder.corrected_texts() if versions else ()))
            news = ((old, text) for text, old in versions.items() if not (outdated and _facts(text) in outdated))
            updates = {old: new for old, text in news if (new := merged(old, text)) != old}
            if updates:
                self._folder.keep_deleted(name, list(updates))
                games.texts = [updates.get(text, text) for text in games.texts]
            return games.add([text for text in batch.texts if text not in versions])[1], list(updates)

    def _read_next(self) -> Steps[tuple[Batch, int]]:
        """Also returns how many games the file holds, sound or not."""
        done, source = self._count - len(self._sources), self._sources.popleft()
        path = source if isinstance(source, Path) else source.path
        batch, games = Batch([path]), 0
        try:
            for game in check_games(self._library.read(source) if isinstance(source, Path) else source.data):
                games += 1
                self._take(game, path, batch)
                yield (done + game.progress) / self._count
        except (OSError, DamaError) as cause:
            self.report.unread_files += 1
            self._keep_cause(ImportFault(path, cause.with_traceback(None)))
            return Batch(), 0
        return batch, games

    def _take(self, game: CheckedGame, path: Path | None, batch: Batch) -> None:
        line = game.main_line
        players = line.tags.get("White", ""), line.tags.get("Black", "")
        if not line.error:
            batch.texts.append(text := game.text if game.is_copied else _in_players_language(game.text))
            if game.is_copied:
                batch.rows[game_key(text)] = summarize(line)
            if line.warnings:
                batch.warnings[text] = ImportFault(path, line.warnings[0], players)
        elif game.damaged_text:
            batch.texts.append(game.damaged_text)
            batch.damaged[game.damaged_text] = ImportFault(path, line.error, players)
        else:
            self.report.failed += 1
            self._keep_cause(ImportFault(path, line.error, players))

    def _keep_cause(self, fault: ImportFault) -> None:
        if len(self.report.failures) < _CAUSES_KEPT:
            self.report.failures.append(fault)

    def _name_for(self, batch: Batch) -> str:
        """The file's name, or for several their folder's. One that is taken by other games gets a number."""
        if twin := self._twin_of(batch.texts):
            return twin
        path = batch.paths[0]
        wanted = tidy_name(path.stem if len(batch.paths) == 1 else path.parent.name) if path else ""
        names = (name for name in numbered_names(wanted or self._unnamed) if not same_name(name, [self._reserved]))
        return next(name for name in names if self._suits(name, batch.texts))

    def _suits(self, name: str, texts: Sequence[bytes]) -> bool:
        """Whether it is free, or holds an earlier form of the same file: one has most of the other's games."""
        if not (stored := self._folder.all_texts(name)):
            return True
        distinct = dict.fromkeys(texts)
        most = min(len(stored), len(distinct)) // 2 + 1
        shared = distinct.keys() & stored
        if len(shared) < most:
            shared.update(filter(KnownGames(stored).add, distinct))
        if len(shared) < most:
            shared.update(text for text, _ in other_versions(stored, texts))
        return len(shared) >= most

    def _twin_of(self, texts: Sequence[bytes]) -> str | None:
        """The collection of just these games, whatever it is called now."""
        distinct = list(dict.fromkeys(texts))
        size = sum(map(len, joined(distinct)))
        same_size = (name for name, path in self._folder.paths().items() if path.stat().st_size == size)
        return next((name for name in same_size if self._folder.all_texts(name) == distinct), None)


def _facts(text: bytes) -> tuple[Pairing, str, bytes]:
    game = main_line(text)
    return pairing_of(text), game.result, game.moves


def _in_players_language(text: bytes) -> bytes:
    if has_reader_notes(text) and (record := sound_game(text)):
        translate_reader_notes(record)
        return text_of(record)
    return text
