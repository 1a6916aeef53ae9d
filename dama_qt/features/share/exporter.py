"""Copying and exporting the position on show, or the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu, QProgressDialog

from dama_engine import DamaError
from dama_engine.pdn import write_game
from dama_qt.app.controller import Controller
from dama_qt.app.stage import Stage
from dama_qt.app.workspace import Workspace
from dama_qt.base.atomic import write_atomically
from dama_qt.base.jobs import JobRunner
from dama_qt.base.settings import Setting
from dama_qt.board.picture import Picture, to_image, to_png
from dama_qt.document.tree import drawings_of
from dama_qt.features.share.svg import to_svg
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog, open_file_dialog
from dama_qt.ui.wording import error_text

FOLDER = Setting("export.folder", "")
MAX_GIF_PLIES = 2000
_DONE_MS = 2500


class Sharing(Controller):
    def __init__(self, workspace: Workspace, stage: Stage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = workspace.session
        self._settings = workspace.settings
        self._workers = workspace.workers
        self._stage = stage
        self.toast = Toast(window)
        self.copy_fen = self.action(self.tr("Copy the Position as &FEN"), self._copy_fen, "Ctrl+Shift+C")
        self.copy_picture = self.action(self.tr("Copy the Position as a P&icture"), self._copy_picture)
        self.copy_pdn = self.action(self.tr("&Copy the Game as PDN"), self._copy_pdn)
        self.png = self.action(self.tr("Export a Diagram as &PNG…"), partial(self._ask_diagram, "png", to_png))
        self.svg = self.action(self.tr("Export a Diagram as &SVG…"), partial(self._ask_diagram, "svg", to_svg))
        self.gif = self.action(self.tr("Export the Game as an Animated &GIF…"), self._ask_gif)
        self.button = self.action(self.tr("Share"), self.refresh, icon_name="share")
        menu = QMenu(window)
        self.fill(menu)
        self.button.setMenu(menu)
        stage.occupied.connect(self.refresh)

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.copy_fen, self.copy_picture, self.copy_pdn])
        menu.addSeparator()
        menu.addActions([self.png, self.svg, self.gif])

    def refresh(self) -> None:
        has_picture = self._picture() is not None
        for action in self.copy_fen, self.copy_picture, self.png, self.svg:
            action.setEnabled(has_picture)
        for action in self.copy_pdn, self.gif:
            action.setEnabled(self._stage.page is not None and self._stage.page.shows_the_game)

    def _picture(self) -> Picture | None:
        return self._stage.page.picture() if self._stage.page else None

    def _copy_fen(self) -> None:
        if picture := self._picture():
            QGuiApplication.clipboard().setText(picture.position.fen)
            self.toast.tell(self.tr("The FEN is copied."), _DONE_MS)

    def _copy_picture(self) -> None:
        if picture := self._picture():
            QGuiApplication.clipboard().setImage(to_image(picture))
            self.toast.tell(self.tr("The picture is copied."), _DONE_MS)

    def _copy_pdn(self) -> None:
        try:
            QGuiApplication.clipboard().setText(write_game(self._session.record))
        except DamaError as error:
            self._tell(self.tr("The game was not copied: {cause}.").format(cause=error_text(error)))
        else:
            self.toast.tell(self.tr("The game is copied."), _DONE_MS)

    def _ask_diagram(self, suffix: str, encode: Callable[[Picture], bytes]) -> None:
        if picture := self._picture():
            self._ask_path(self.tr("diagram"), suffix, lambda path: self._write(path, partial(encode, picture)))

    def _ask_gif(self) -> None:
        if len(self._session.line) - 1 > MAX_GIF_PLIES:
            text = self.tr("This game is too long for a GIF, which holds {limit} plies at most.")
            self._tell(text.format(limit=MAX_GIF_PLIES))
        elif shown := self._picture():
            pictures = [Picture(n.game.position, n.move, drawings_of(n), shown.flipped) for n in self._session.line]
            self._ask_path(self.tr("game"), "gif", partial(self._make_gif, pictures))

    def _make_gif(self, pictures: list[Picture], path: Path) -> None:
        from dama_qt.features.share.gif import to_gif  # late, to keep Pillow out of the start

        progress = QProgressDialog(self.tr("Making the GIF…"), self.tr("Cancel"), 0, len(pictures) + 1, self.window)
        progress.setWindowTitle(self.tr("Dama", "the app's name"))
        done = [0]  # the job appends and the timer reads, so that no Qt object goes to the pool
        lane, timer = JobRunner(self._workers, progress), QTimer(progress)
        timer.timeout.connect(lambda: progress.setValue(done[-1]))
        lane.answered.connect(lambda data: self._write(path, lambda: data))
        lane.answered.connect(progress.accept)
        progress.canceled.connect(progress.reject)
        progress.finished.connect(lane.cancel)
        lane.ask(partial(to_gif, pictures, done.append))
        timer.start(100)
        progress.finished.connect(progress.deleteLater)
        progress.show()  # not modal: a modal one runs the event loop inside `setValue`

    def _ask_path(self, stem: str, suffix: str, take: Callable[[Path], None]) -> None:
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        folder = next((f for f in (self._settings.get(FOLDER), pictures) if f and QDir(f).exists()), QDir.homePath())
        pattern = self.tr("{format} pictures (*.{suffix})").format(format=suffix.upper(), suffix=suffix)
        dialog = QFileDialog(self.window, self.tr("Export"), folder, pattern)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{stem}.{suffix}")
        dialog.fileSelected.connect(lambda name: take(Path(name)))
        open_file_dialog(dialog)

    def _write(self, path: Path, encode: Callable[[], bytes]) -> None:
        try:
            write_atomically(path, encode())
        except (OSError, DamaError) as error:
            self._tell(self.tr("“{name}” was not saved: {cause}.").format(name=path.name, cause=error_text(error)))
        else:
            self._settings.set(FOLDER, str(path.parent))
            self.toast.tell(self.tr("“{name}” is saved.").format(name=isolated_name(path.name)), _DONE_MS)

    def _tell(self, text: str) -> None:
        open_dialog(message_box(self.window, text))
