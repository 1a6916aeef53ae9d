"""From a file or pasted text to a game on the board, and what the player is told on the way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from dama_engine import DamaError, Move
from dama_qt.app.workspace import Workspace
from dama_qt.base.jobs import Steps, Task
from dama_qt.base.journal import Journal
from dama_qt.document.game_files import Failure, Listing, Loaded, load
from dama_qt.features.library.game_picker import GamePicker
from dama_qt.features.library.importer import Importer
from dama_qt.features.library.recent import remember_file
from dama_qt.features.library.route_picker import RoutePicker
from dama_qt.features.online.leaving import ask_before_leaving
from dama_qt.pages.notation import next_number
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

_WARNING_MS = 15_000


def _load(journal: Journal, source: Path | str) -> Steps[Loaded | Listing | Failure]:
    journal.wait()  # the file may be the game that has just left the board
    return (yield from load(source))


def _load_listed(listing: Listing, index: int, choices: tuple[Move, ...] = ()) -> Steps[Loaded]:
    yield 1
    return listing.load(index, choices)


class Opener(QObject):
    def __init__(self, workspace: Workspace, importer: Importer, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._importer, self._window = workspace, importer, window
        self._path: Path | None = None
        self._reading: Callable[[], Steps[Loaded | Listing | Failure]] | None = None
        self._task = Task(workspace.workers, self)
        self._task.advanced.connect(self._show_progress)
        self._task.finished.connect(self._take)
        self.toast = Toast(window)
        self.toast.cancelled.connect(self.cancel)
        workspace.session.started.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._task.is_busy

    @property
    def unfinished(self) -> Path | None:
        return self._path if self._reading else None

    def open(self, source: Path | str) -> None:
        """A string is the text of a game."""
        self._path = source if isinstance(source, Path) else None
        self._read(partial(_load, self._workspace.autosave.journal, source))

    def cancel(self) -> None:
        self._reading = None
        self._task.cancel()
        self.toast.hide()

    def _read(self, reading: Callable[[], Steps[Loaded | Listing | Failure]]) -> None:
        self._reading = reading
        self._task.start(reading())

    def _read_again(self) -> None:
        """The dialog may have saved over the file."""
        if self._reading:
            self._read(self._reading)

    @property
    def _name(self) -> str:
        return isolated_name(self._path.name or str(self._path)) if self._path else self.tr("Pasted text")

    def _show_progress(self, share: float) -> None:
        self.toast.show_progress(self.tr("Opening “{name}”…").format(name=self._name), share)

    def _take(self, found: Loaded | Listing | Failure) -> None:
        dialogs = [each for each in self._window.findChildren(QDialog) if each.isVisible() and each.isModal()]
        if dialogs:  # which must act on the game that they were opened for
            dialogs[0].finished.connect(self._read_again, Qt.ConnectionType.QueuedConnection)
            self._show_progress(1)
            return
        self._reading = None
        self.toast.hide()
        if isinstance(found, Failure):
            self._tell_unreadable(found.error)
        elif isinstance(found, Listing):
            picker = GamePicker(found, self._name, self._workspace.workers, self._window)
            picker.picked.connect(self._open_listed)
            picker.import_chosen.connect(self._import)
            open_dialog(picker)
        elif found.game.error is None:
            self._show(found)
        elif found.routes:
            self._ask_route(found)
        elif found.game.record is None or not found.game.record.root.children:
            self._tell_unreadable(found.game.error)
        else:
            self._offer_part(found, found.game.error)

    def _open_listed(self, listing: Listing, index: int) -> None:
        self._path = listing.path
        self._read(partial(_load_listed, listing, index))

    def _ask_route(self, loaded: Loaded) -> None:
        record, theme = loaded.game.record, self._workspace.appearance.theme
        assert record is not None
        game = record.end.game
        number = next_number(game, record.first_move_number)
        picker = RoutePicker(game.position, loaded.routes, number, theme, self._window)
        picker.picked.connect(partial(self._read_on, loaded))
        open_dialog(picker)

    def _read_on(self, loaded: Loaded, choice: Move) -> None:
        self._path = loaded.listing.path
        self._read(partial(_load_listed, loaded.listing, loaded.index, (*loaded.choices, choice)))

    def _import(self, listing: Listing) -> None:
        self._importer.start([listing])

    def _show(self, loaded: Loaded) -> None:
        ask_before_leaving(self._workspace.session, self._window, partial(self._put_on_board, loaded))

    def _put_on_board(self, loaded: Loaded) -> None:
        workspace, path = self._workspace, loaded.listing.path
        workspace.document.open(loaded)
        if path and not workspace.library_folder.holds(path):
            remember_file(workspace.settings, path)
        elif path and not (loaded.game.error or workspace.autosave.path or workspace.document.path):
            self.toast.tell(self.tr("This game is in use elsewhere. Your changes will be kept as a copy."))
            return
        if warnings := loaded.game.warnings:
            text = self.tr("The game is open. Something beside its moves was not understood ({cause}).")
            lines = [text.format(cause=error_text(warnings[0]))]
            if len(warnings) > 1:
                lines.append(self.tr("Other such places: {count}.").format(count=len(warnings) - 1))
            self.toast.tell(" ".join(lines), _WARNING_MS)

    def _offer_part(self, loaded: Loaded, error: DamaError) -> None:
        text = self.tr("Part of “{name}” cannot be read: {cause}.")
        box = message_box(self._window, text.format(name=self._name, cause=error_text(error)))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(box.addButton(self.tr("Open Up to There"), QMessageBox.ButtonRole.AcceptRole))
        box.accepted.connect(partial(self._show, loaded))
        open_dialog(box)

    def _tell_unreadable(self, error: OSError | DamaError) -> None:
        text = self.tr("“{name}” cannot be opened: {cause}.").format(name=self._name, cause=error_text(error))
        open_dialog(message_box(self._window, text))
