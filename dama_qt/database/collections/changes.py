"""Each change to the collections, as one job for their queue.

A game is written to its new place before it leaves the old one, so a kill can leave it in both, but never in neither.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError
from dama_engine.pdn import PdnError, check_games, check_size, write_game
from dama_qt.database.collections.reading import keys_by_collection, path_in_my_games, read_texts, refs_in_my_games
from dama_qt.database.collections.values import MY_GAMES, ChangeReport, GameRef, StoredGame
from dama_qt.document.collection_folder import Deleted, rename
from dama_qt.document.collection_names import LONGEST_NAME, collection_name, file_name, same_name, tidy_name
from dama_qt.document.collection_text import game_key, games_in, joined, portable, text_of
from dama_qt.document.game_files import sound_game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.document.source_file import check_outside
from dama_qt.document.tree import without_standing

# The record against the computer, a match and a rematch online are all read from My games.
_STANDING_TAGS = (b"[DamaWhiteLevel ", b"[DamaBlackLevel ", b"[DamaSeries ", b"[DamaOnline ")


class UndoStep(NamedTuple):
    run: Callable[[str], ChangeReport]  # is given the collection's name, which may have changed since
    collection: str = MY_GAMES
    is_whole: bool = False  # it brings the collection back


def name_fault(name: str, others: Sequence[str]) -> DamaError | None:
    if not tidy_name(name):
        return DamaError("a collection needs a name")
    if len(tidy_name(name)) > LONGEST_NAME:
        return DamaError("a name has {limit} letters at most", limit=LONGEST_NAME)
    if taken := same_name(name, others):
        return DamaError("there is a collection “{name}” already", name=taken)
    return None


class Change:
    """Its methods raise OSError or DamaError. What was done up to then is noted here all the same."""

    def __init__(self, library: LibraryFolder) -> None:
        self._library, self._folder = library, library.collections
        self.undo_steps: list[UndoStep] = []  # to be run from the last
        self.removed: set[GameRef] = set()

    def create(self, name: str) -> ChangeReport:
        if fault := name_fault(name, list(self._folder.paths())):
            raise fault
        return self.add(name, [])

    def rename(self, old: str, new: str) -> ChangeReport:
        if fault := name_fault(new, [name for name in self._folder.paths() if name != old]):
            raise fault
        rename(self._folder.path(old), self._folder.folder / file_name(tidy_name(new)))
        return ChangeReport(tidy_name(new))

    def delete_collection(self, name: str) -> ChangeReport:
        restore = partial(self._restore_collection, self._folder.delete(name))
        self.undo_steps.append(UndoStep(restore, name, is_whole=True))
        return ChangeReport(name)

    def add(self, name: str, texts: Sequence[bytes]) -> ChangeReport:
        return self._add(name, texts)[0]

    def correct(self, damaged: GameRef, text: bytes) -> ChangeReport:
        """What was written at first joins the deleted games."""
        if name := self._folder.existing(damaged.collection):
            with self._folder.changing(name) as games:
                (place,) = games.find([damaged.key])
                if place is not None:
                    self._folder.keep_deleted(name, [games.texts[place]])
                    games.texts[place] = text
                    return ChangeReport(name, (GameRef(name, game_key(text)),), 1)
        return self.add(damaged.collection, [text])

    def replace(self, games: Sequence[StoredGame]) -> ChangeReport:
        """A game that was not read whole stays as it is, and so does one that has changed since it was read."""
        refs = []
        sound = {game.ref: game for game in games if not game.error}
        for name, keys in keys_by_collection(sound).items():
            if name == MY_GAMES:
                refs += [GameRef(name, key) for key in keys if self._replace_file(sound[GameRef(name, key)])]
            elif self._folder.existing(name):
                with self._folder.changing(name) as stored:
                    for key, place in zip(keys, stored.find(keys), strict=True):
                        if place is not None:
                            stored.texts[place] = text = text_of(sound[GameRef(name, key)].record)
                            refs.append(GameRef(name, game_key(text)))
        return ChangeReport(
            refs[0].collection if refs else MY_GAMES, tuple(refs), len(refs), failed=len(games) - len(refs)
        )

    def copy(self, refs: Sequence[GameRef], name: str) -> ChangeReport:
        texts = self._portable_texts(refs, must_be_sound=name == MY_GAMES)
        report = self.add(name, [text for each in texts.values() for text in each])
        return replace(report, failed=len(set(refs)) - len(texts))

    def move(self, refs: Sequence[GameRef], name: str) -> ChangeReport:
        name = self._folder.existing(name) or name
        refs = [ref for ref in refs if ref.collection != name]
        texts = self._portable_texts(refs, must_be_sound=name == MY_GAMES)
        report, added = self._add(name, [text for each in texts.values() for text in each])
        self.undo_steps.append(UndoStep(partial(self._take_out, [ref.key for ref in added]), report.collection))
        kept = {ref for ref in texts if ref.collection == MY_GAMES and self._has_standing(ref.key)}
        report = replace(report, kept=len(kept), failed=len(set(refs)) - len(texts))
        leaving = [ref for ref in refs if ref in texts and ref not in kept]
        del texts  # their collection is read again, and may be large
        self._remove(leaving, keep_copies=False)
        return report

    def delete(self, refs: Sequence[GameRef]) -> ChangeReport:
        count = self._remove(refs, keep_copies=True)
        if refs and not count:
            raise DamaError("the game has been changed or removed meanwhile")
        return ChangeReport(refs[0].collection if refs else MY_GAMES, count=count, failed=len(refs) - count)

    def undo(self, steps: list[UndoStep]) -> ChangeReport:
        """A step leaves the list once it is done, so that a failed undo can be tried again."""
        reports = []
        while steps:
            reports.append(steps[-1].run(steps[-1].collection))
            steps.pop()
        refs = tuple(ref for report in reversed(reports) for ref in report.refs)
        kept = sum(report.kept for report in reports)
        return ChangeReport(reports[0].collection if reports else MY_GAMES, refs, len(refs), kept=kept)

    def bring_back(self, deleted: Deleted) -> ChangeReport:
        if deleted.is_whole:
            return self._restore_collection(deleted.path, deleted.name)
        texts = [portable(text) or text for _, text in games_in(self._library.read(deleted.path))]
        report = self.add(deleted.name, texts)
        deleted.path.unlink()
        return report

    def export(self, wanted: Sequence[GameRef] | str, path: Path) -> ChangeReport:
        check_outside(self._library, path)
        if isinstance(wanted, str) and wanted != MY_GAMES:
            found = [portable(text) for each in self._folder.all_texts(wanted) for _, text in games_in(each)]
            texts, failed = list(filter(None, found)), found.count(b"")
        else:
            refs = refs_in_my_games(self._library) if isinstance(wanted, str) else wanted
            by_ref = self._portable_texts(refs)
            texts, failed = [text for each in by_ref.values() for text in each], len(set(refs)) - len(by_ref)
        check_size(sum(map(len, parts := joined(texts))))
        self._library.disk.write(path, *parts)
        return ChangeReport(count=len(texts), failed=failed)

    def _add(self, name: str, texts: Sequence[bytes]) -> tuple[ChangeReport, list[GameRef]]:
        """Also returns the games that are new."""
        if name == MY_GAMES:
            files = [self._library.add(without_standing(record)) for record in filter(None, map(sound_game, texts))]
            refs = [GameRef(name, path.name) for path, _ in files]
            added = [GameRef(name, path.name) for path, is_new in files if is_new]
        else:
            if not self._folder.existing(name) and (fault := name_fault(name, [])):
                raise fault
            name = self._folder.existing(name) or tidy_name(name)
            stored, new = self._folder.add(name, texts)
            refs = [GameRef(name, sys.intern(game_key(text))) for text in stored]  # the index has the same keys
            added = refs if len(new) == len(stored) else [GameRef(name, game_key(text)) for text in new]
        return ChangeReport(name, tuple(refs), len(added), len(refs) - len(added)), added

    def _portable_texts(self, refs: Sequence[GameRef], *, must_be_sound: bool = False) -> dict[GameRef, list[bytes]]:
        """In the order asked for, without the games that cannot be carried whole. A file may hold several."""
        stored, texts = read_texts(self._library, refs), {}
        for ref in filter(stored.__contains__, refs):
            with suppress(PdnError):
                text = stored[ref]
                is_checked = must_be_sound or ref.collection == MY_GAMES
                if all(each := [game.text for game in check_games(text)] if is_checked else [portable(text)]):
                    texts[ref] = each
        return texts

    def _has_standing(self, key: str) -> bool:
        path = path_in_my_games(self._library, key)
        return not self._library.is_imported(path) and any(map(self._library.read(path).__contains__, _STANDING_TAGS))

    def _replace_file(self, game: StoredGame) -> bool:
        library, path = self._library, path_in_my_games(self._library, game.ref.key)
        with library.locks.holding(path.name) as is_held:
            if not (is_held and path.exists() and library.read(path) == game.text and sound_game(game.text)):
                return False
            library.disk.write(path, write_game(game.record, private=True).encode())
        return True

    def _remove(self, refs: Sequence[GameRef], *, keep_copies: bool) -> int:
        count = 0
        for name, keys in keys_by_collection(refs).items():
            if name == MY_GAMES:
                count += sum(map(self._remove_file, keys))
            elif self._folder.existing(name):
                count += self._remove_games(name, keys, keep_copies=keep_copies)
                self.removed.update(ref for ref in refs if ref.collection == name)
        return count

    def _remove_file(self, key: str) -> bool:
        path = path_in_my_games(self._library, key)
        try:
            self.undo_steps.append(UndoStep(partial(self._restore_file, self._library.delete(path), path)))
        except FileNotFoundError:
            return False
        self.removed.add(GameRef(MY_GAMES, key))
        return True

    def _remove_games(self, name: str, keys: Sequence[str], *, keep_copies: bool) -> int:
        with self._folder.changing(name) as games:
            places = sorted(place for place in games.find(keys) if place is not None)
            removed = {place: games.texts[place] for place in places}
            copy = self._folder.keep_deleted(name, list(removed.values())) if keep_copies and removed else None
            games.texts = [text for place, text in enumerate(games.texts) if place not in removed]
        twins = set(removed.values()).intersection(games.texts)
        self.undo_steps.append(UndoStep(partial(self._restore_games, removed, twins, copy), name))
        return len(removed)

    def _take_out(self, keys: Sequence[str], name: str) -> ChangeReport:
        """A game that has been edited since stays."""
        library = self._library
        refs = [GameRef(name, key) for key in keys if name or library.is_as_imported(path_in_my_games(library, key))]
        return ChangeReport(kept=len(keys) - Change(library)._remove(refs, keep_copies=False))

    def _restore_file(self, deleted: Path, path: Path, _name: str) -> ChangeReport:
        return ChangeReport(refs=(GameRef(MY_GAMES, self._library.restore(deleted, path).name),))

    def _restore_games(
        self, removed: dict[int, bytes], twins: set[bytes], copy: Path | None, name: str
    ) -> ChangeReport:
        """`twins` stood in the file more than once, so finding one there does not mean that it has come back."""
        with self._folder.changing(name) as games:
            present = set(games.texts) - twins
            for place, text in removed.items():
                if text not in present:
                    games.insert(place, text)
        if copy:
            with suppress(OSError):
                copy.unlink()
        return ChangeReport(name, tuple(GameRef(name, game_key(text)) for text in removed.values()))

    def _restore_collection(self, deleted: Path, name: str) -> ChangeReport:
        return ChangeReport(collection_name(rename(deleted, self._folder.path(self._folder.free_name(name)))))
