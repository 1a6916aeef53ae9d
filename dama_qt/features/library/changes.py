"""Moving, copying, deleting, exporting and printing games and collections, and what the player is told of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeGuard, TypeVar

from PySide6.QtCore import QObject, QTimer

from dama_engine import DamaError
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Task, Workers
from dama_qt.database.collections import MY_GAMES, ChangeReport, GameRef, StoredGame
from dama_qt.features.library.games import Games
from dama_qt.features.library.toasts import window_toast
from dama_qt.pages.collection_picker import collection_title, report_text
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import FollowRenaming, PrintGames, Send
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

MOST_FOR_MY_GAMES = 1000  # each becomes a file of its own there, and Quit waits for them all

_PATIENCE_MS = 500  # a change that takes longer is announced
_LONGEST_MS = 600_000

T = TypeVar("T")
_Result = ChangeReport | FileError


class Changes(QObject):
    """A change outlasts a window, so its answer comes here and not to the page."""

    def __init__(self, games: Games, workers: Workers, screen: Screen, send: Send) -> None:
        super().__init__()
        self._games, self._collections, self._screen, self._send = games, games.collections, screen, send
        self._were_moves: list[bool] = []  # of the changes that can be undone
        self._under_way = 0
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(self._tell_slow)
        self._print_title = ""
        self._loading = Task(workers, self)
        self._loading.advanced.connect(self._show_loading)
        self._loading.finished.connect(self._take_loaded)

    @property
    def toast(self) -> Toast:
        return window_toast(self._screen, "changing", self._stop_loading)

    @property
    def undoes_a_move(self) -> bool:
        return self._were_moves[-1:] == [True]

    def copy(self, refs: Sequence[GameRef], name: str) -> None:
        if self._has_room(refs, name):
            self._collections.copy(refs, name, self._begin(self._take_copy))

    def move(self, refs: Sequence[GameRef], name: str) -> None:
        if self._has_room(refs, name):
            self._collections.move(refs, name, self._begin(self._take_move))

    def delete(self, refs: Sequence[GameRef]) -> None:
        """Deleted games stay listed for a moment, and a second click must not ask for them again."""
        if self._games.is_current and not self._under_way:
            self._collections.delete(refs, self._begin(self._take_deletion))

    def undo(self) -> None:
        """Not during a change: that one cannot be undone yet, and the one before it is not meant."""
        if self._collections.can_undo and not self._under_way:
            self._collections.undo(self._begin(self._take_undo))

    def export(self, wanted: Sequence[GameRef] | str, path: Path) -> None:
        self._collections.export(wanted, path, self._begin(partial(self._take_export, path)))

    def print_games(self, refs: Sequence[GameRef]) -> None:
        self._print_title = self._games.collection or ""
        self._loading.start(self._collections.load(refs[: PrintGames.MOST + 1]))  # one more is enough to be refused

    def print_collection(self, name: str) -> None:
        self.print_games(self._games.stored_rows(name)[: PrintGames.MOST + 1].refs())

    def create(self, name: str) -> None:
        self._collections.create(name, self._take_name)

    def rename(self, old: str, new: str) -> None:
        self._collections.rename(old, new, partial(self._take_renaming, old))

    def delete_collection(self, name: str) -> None:
        self._collections.delete_collection(name, self._begin(self._take_collection_deletion))

    def _begin(self, take: Callable[[_Result], None]) -> Callable[[_Result], None]:
        """Returns what the change is to call when it ends."""
        self._under_way += 1
        self._slow.start()
        return partial(self._end, take)

    def _tell_slow(self) -> None:
        window_toast(self._screen, "waiting").tell(self.tr("Saving the games…"), _LONGEST_MS)

    def _end(self, take: Callable[[_Result], None], result: _Result) -> None:
        self._under_way -= 1
        if not self._under_way:
            self._slow.stop()
            window_toast(self._screen, "waiting").hide()
        take(result)

    def _has_room(self, refs: Sequence[GameRef], name: str) -> bool:
        if name == MY_GAMES and len(refs) > MOST_FOR_MY_GAMES:
            text = self.tr("My games takes {limit} games at most at a time. Keep so many in a collection.")
            open_dialog(message_box(self._screen.window, text.format(limit=MOST_FOR_MY_GAMES)))
            return False
        return True

    def _is_done(self, result: T | FileError, failure: str) -> TypeGuard[T]:
        if isinstance(result, OSError | DamaError):
            open_dialog(message_box(self._screen.window, failure.format(cause=error_text(result))))
            return False
        return True

    def _take_copy(self, result: _Result) -> None:
        if self._is_done(result, self.tr("The games were not copied: {cause}.")):
            self.toast.tell(report_text(result))

    def _take_move(self, result: _Result) -> None:
        if self._is_done(result, self.tr("The games were not moved: {cause}.")):
            self._were_moves.append(True)
            name = isolated_name(collection_title(result.collection))
            count = result.count + result.known
            moved = self.tr("Games moved to “{name}”: {count}.").format(name=name, count=count)
            self.toast.tell(f"{moved if count else ''} {report_text(replace(result, count=0))}".strip())
        self._games.show_changed(self._games.collection)

    def _take_deletion(self, result: _Result) -> None:
        if self._is_done(result, self.tr("The game was not deleted: {cause}.")):
            self._were_moves.append(False)
            if result.count > 1:
                self.toast.tell(self.tr("Games deleted: {count}.").format(count=result.count))
        self._games.show_changed(self._games.collection)

    def _take_undo(self, result: _Result) -> None:
        if self._is_done(result, self.tr("That could not be undone: {cause}.")):
            del self._were_moves[-1:]
            if result.kept:
                text = self.tr("Changed since the move, and so not taken out of their new place: {count}.")
                self.toast.tell(text.format(count=result.kept))
            else:
                self.toast.hide()
            game = result.refs[0] if result.refs else None
            shows_all = self._games.collection is None and game
            self._games.show_changed(None if shows_all else game.collection if game else result.collection, game)

    def _take_export(self, path: Path, result: _Result) -> None:
        if self._is_done(result, self.tr("The games were not exported: {cause}.")):
            text = self.tr("Games written to “{name}”: {count}.")
            left_out = report_text(ChangeReport(failed=result.failed))
            self.toast.tell(f"{text.format(name=isolated_name(path.name), count=result.count)} {left_out}".strip())

    def _take_renaming(self, old: str, result: _Result) -> None:
        if isinstance(result, ChangeReport):
            self._send(FollowRenaming(old, result.collection))
        self._take_name(result)

    def _take_name(self, result: _Result) -> None:
        if self._is_done(result, self.tr("The collection was not saved: {cause}.")):
            self._games.show_collection(result.collection)

    def _take_collection_deletion(self, result: _Result) -> None:
        if self._is_done(result, self.tr("The collection was not deleted: {cause}.")):
            self._were_moves.append(False)
            name = isolated_name(collection_title(result.collection))
            self.toast.tell(self.tr("“{name}” was deleted. “Undo delete” brings it back.").format(name=name))
            self._games.show_changed(MY_GAMES)

    def _show_loading(self, share: float) -> None:
        self.toast.show_progress(self.tr("Reading the games…"), share)

    def _stop_loading(self) -> None:
        self._loading.cancel()
        self.toast.hide()

    def _take_loaded(self, games: list[StoredGame] | FileError) -> None:
        self.toast.hide()
        if self._is_done(games, self.tr("The games cannot be printed: {cause}.")):
            for game in games:
                if game.error:  # or it would pass for a whole game
                    note = self.tr("The rest of the game cannot be read: {cause}.").format(cause=error_text(game.error))
                    game.record.end.comment = f"{game.record.end.comment} {note}".strip()
            self._send(PrintGames(tuple(game.record for game in games), self._print_title))
