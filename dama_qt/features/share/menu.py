"""Copying and exporting the position on show, or the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QProgressDialog
from shiboken6 import isValid

from dama_engine import DamaError
from dama_engine.pdn import write_game
from dama_qt.base.disk import Disk, FileError
from dama_qt.base.jobs import JobRunner, Workers
from dama_qt.base.settings import Setting, Settings
from dama_qt.board.picture import Picture
from dama_qt.document.tree import drawings_of
from dama_qt.features.share.image import to_image, to_png
from dama_qt.features.share.svg import to_svg
from dama_qt.pages.page import Screen
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

FOLDER = Setting("export.folder", "")
MAX_GIF_PLIES = 2000
_DONE_MS = 2500


class ShareMenu(QMenu):
    def __init__(self, workers: Workers, settings: Settings, screen: Screen) -> None:
        super().__init__(screen.window)
        self._workers, self._settings, self._screen = workers, settings, screen
        self.toast = Toast(screen.window)
        self.setTitle(self.tr("S&hare"))
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | Qt.Key.Key_C
        self._of_position = [
            command(self, self.tr("Copy the Position as &FEN"), self._copy_fen, keys),
            command(self, self.tr("Copy the Position as a P&icture"), self._copy_picture),
            command(self, self.tr("Export a Diagram as &PNG…"), partial(self._export_diagram, "png", to_png)),
            command(self, self.tr("Export a Diagram as &SVG…"), partial(self._export_diagram, "svg", to_svg)),
        ]
        self._of_game = [
            command(self, self.tr("&Copy the Game as PDN"), self._copy_pdn),
            command(self, self.tr("Export the Game as an Animated &GIF…"), self._export_gif),
        ]
        self.addActions(self._of_position + self._of_game)
        self.insertSeparator(self._of_game[0])
        screen.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        page = self._screen.page
        for actions, shown in (self._of_position, page.picture()), (self._of_game, page.document()):
            for action in actions:
                action.setEnabled(shown is not None)

    def _copy_fen(self) -> None:
        if picture := self._screen.page.picture():
            QGuiApplication.clipboard().setText(picture.position.fen)
            self.toast.tell(self.tr("The FEN is copied."), _DONE_MS)

    def _copy_picture(self) -> None:
        if picture := self._screen.page.picture():
            QGuiApplication.clipboard().setImage(to_image(picture))
            self.toast.tell(self.tr("The picture is copied."), _DONE_MS)

    def _copy_pdn(self) -> None:
        if document := self._screen.page.document():
            try:
                QGuiApplication.clipboard().setText(write_game(document.record_to_save()))
            except DamaError as error:
                self._tell(self.tr("The game was not copied: {cause}.").format(cause=error_text(error)))
            else:
                self.toast.tell(self.tr("The game is copied."), _DONE_MS)

    def _export_gif(self) -> None:
        if not (document := self._screen.page.document()):
            return
        nodes = [document.record.root, *document.record.root.line()]
        if len(nodes) - 1 > MAX_GIF_PLIES:
            text = self.tr("This game is too long for a GIF, which holds {limit} plies at most.")
            self._tell(text.format(limit=MAX_GIF_PLIES))
        else:
            pictures = [Picture(n.game.position, n.move, drawings_of(n), document.is_flipped) for n in nodes]
            self._ask_path(self.tr("game"), "gif", partial(self._make_gif, pictures))

    def _export_diagram(self, suffix: str, encode: Callable[[Picture], bytes]) -> None:
        if picture := self._screen.page.picture():
            self._ask_path(self.tr("diagram"), suffix, lambda path: self._write(path, encode(picture)))

    def _make_gif(self, pictures: list[Picture], path: Path) -> None:
        from dama_qt.features.share.gif import to_gif  # late, since it brings Pillow

        window = self._screen.window
        progress = QProgressDialog(self.tr("Making the GIF…"), self.tr("Cancel"), 0, len(pictures) + 1, window)
        progress.setWindowTitle(self.tr("Dama", "the app's name"))
        runner = JobRunner(self._workers, progress)
        runner.reported.connect(progress.setValue)
        runner.answered.connect(partial(self._write, path))
        runner.answered.connect(progress.accept)
        progress.canceled.connect(progress.reject)
        progress.finished.connect(runner.cancel)
        progress.finished.connect(progress.deleteLater)
        runner.follow(partial(to_gif, pictures))
        progress.show()  # not modal: a modal one runs the event loop inside `setValue`

    def _ask_path(self, stem: str, suffix: str, take: Callable[[Path], None]) -> None:
        from dama_qt.ui.file_dialogs import FileDialog, Location

        kind = self.tr("{format} pictures (*.{suffix})").format(format=suffix.upper(), suffix=suffix)
        folder = self._settings.get(FOLDER)
        dialog = FileDialog(self._screen.window, self.tr("Export"), [kind], folder, Location.PicturesLocation)
        dialog.ask_to_save(f"{stem}.{suffix}", suffix, take)

    def _write(self, path: Path, data: bytes) -> None:
        disk = Disk(self._settings.path.parent)
        disk.queue(path).submit(partial(disk.write, path, data), partial(self._take_result, path))

    def _take_result(self, path: Path, error: FileError | None) -> None:
        name = isolated_name(path.name)
        if not isValid(self):  # the window has gone meanwhile
            return
        if error:
            self._tell(self.tr("“{name}” was not saved: {cause}.").format(name=name, cause=error_text(error)))
        else:
            self._settings.set(FOLDER, str(path.parent))
            self.toast.tell(self.tr("“{name}” is saved.").format(name=name), _DONE_MS)

    def _tell(self, text: str) -> None:
        open_dialog(message_box(self._screen.window, text))
