"""The File menu: open, paste, import, save and quit."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QMenu, QMessageBox

from dama_engine import DamaError
from dama_engine.pdn import EncodingError
from dama_qt.app.controller import Controller, Key
from dama_qt.app.workspace import Workspace
from dama_qt.base.atomic import numbered_name
from dama_qt.base.settings import Setting
from dama_qt.features.library.drops import DropTarget, sources_in
from dama_qt.features.library.importer import Importer
from dama_qt.features.library.opener import Opener
from dama_qt.features.library.recent import forget_files, recent_files, remember_file
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.widgets import message_box, open_dialog, open_file_dialog, restyle
from dama_qt.ui.wording import error_text

FOLDER = Setting("files.folder", "")


class Files(Controller):
    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._session, self._document = workspace.session, workspace.document
        self._settings = workspace.settings
        self.importer = Importer(workspace, window)
        self.opener = Opener(workspace, self.importer, window)
        self.open_file = self.action(self.tr("&Open…"), self._ask_open, Key.Open, icon_name="open")
        self.paste = self.action(self.tr("&Paste Moves or FEN"), self._paste, Key.Paste)
        self.import_files = self.action(self.tr("&Import Games…"), self._ask_import, short=self.tr("Import…"))
        self.save = self.action(self.tr("&Save"), self._save, Key.Save, icon_name="save")
        self.save_as = self.action(self.tr("Save &As…"), self._ask_save, "Ctrl+Shift+S")
        self.quit = self.action(self.tr("&Quit"), window.close, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.recent = QMenu(self.tr("Open &Recent"), window)
        self.recent.aboutToShow.connect(self._list_recent)
        DropTarget(window).dropped.connect(self._take_sources)
        self._document.changed.connect(self._show_title)
        workspace.autosave.troubled.connect(self._tell_not_kept)
        workspace.autosave.diverted.connect(self._tell_diverted)
        self._small_files = workspace.settings, workspace.progress
        for file in self._small_files:
            file.troubled.connect(self._tell_trouble)
        QTimer.singleShot(0, self, self._tell_trouble)
        self._show_title()

    def fill(self, menu: QMenu) -> None:
        menu.addAction(self.open_file)
        menu.addMenu(self.recent)
        for group in [self.paste, self.import_files], [self.save, self.save_as]:
            menu.addActions(group)
            menu.addSeparator()
        menu.addAction(self.quit)

    def open(self, path: Path) -> None:
        """Reads in the background. The game on the board stays until there is one to take its place."""
        self.opener.open(path.absolute())

    def save_to(self, path: Path, *, may_replace: bool = True, as_utf8: bool = False) -> bool:
        try:
            self._document.save_to(path, may_replace=may_replace, as_utf8=as_utf8)
        except EncodingError:
            self._offer_utf8(path)
            return False
        except (OSError, DamaError) as error:
            name = isolated_name(path.name)
            text = self.tr("“{name}” was not saved: {cause}.").format(name=name, cause=error_text(error))
            open_dialog(message_box(self.window, text, self.tr("Use Save As to keep the game in another file.")))
            return False
        remember_file(self._settings, path)
        return True

    def _offer_utf8(self, path: Path) -> None:
        text = self.tr("“{name}” is in an older encoding that lacks some letters of this game.")
        advice = self.tr(
            "Dama can save the whole file as UTF-8, which has every letter. The other games stay the same."
        )
        box = message_box(self.window, text.format(name=isolated_name(path.name)), advice)
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        convert = box.addButton(self.tr("Save as UTF-8"), QMessageBox.ButtonRole.AcceptRole)
        restyle(convert, "primary", True)
        box.setDefaultButton(convert)
        box.accepted.connect(partial(self.save_to, path, may_replace=False, as_utf8=True))
        self._session.started.connect(box.reject)
        open_dialog(box)

    def _save(self) -> None:
        if self._document.path and self._document.is_pdn:
            self.save_to(self._document.path, may_replace=False)
        else:
            self._ask_save()

    def _paste(self) -> None:
        if sources := sources_in(QApplication.clipboard().mimeData()):
            self._take_sources(sources)
        else:
            self.opener.toast.tell(self.tr("There is nothing to paste. Copy some moves, a game or a FEN first."))

    def _take_sources(self, sources: list[Path] | str) -> None:
        if isinstance(sources, str):
            self.opener.open(sources)
        elif len(sources) == 1:
            self.open(sources[0])
        else:
            self.importer.start(sources)

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = recent_files(self._settings)
        for path in paths:
            name, folder = isolated_name(path.name), isolated_name(path.parent.name or str(path.parent))
            text = self.tr("{name} – {folder}").format(name=name, folder=folder)
            self.recent.addAction(text.replace("&", "&&")).triggered.connect(partial(self.open, path))
        self.recent.addSeparator()
        clear = self.recent.addAction(self.tr("&Clear the List"))
        clear.setEnabled(bool(paths))
        clear.triggered.connect(partial(forget_files, self._settings))

    def _ask_open(self) -> None:
        dialog = self._file_dialog(self.tr("Open a Game"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_chosen)
        open_file_dialog(dialog)

    def _ask_import(self) -> None:
        dialog = self._file_dialog(self.tr("Import Games"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(self._import_chosen)
        open_file_dialog(dialog)

    def _ask_save(self) -> None:
        title, path = self.tr("Save the Game"), self._document.path
        if path and not self._document.is_pdn:
            title = self.tr("Save the Game in a New File: “{name}” Is Not PDN").format(name=isolated_name(path.name))
            path = numbered_name(path.with_suffix(".pdn"))
        dialog = self._file_dialog(title, self.tr("Draughts games (*.pdn)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdn")
        dialog.selectFile(str(path or self.tr("game.pdn")))
        dialog.fileSelected.connect(self._save_chosen)
        self._session.started.connect(dialog.reject)  # an online rematch does not wait
        open_file_dialog(dialog)

    def _file_dialog(self, title: str, name_filter: str = "") -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self.window, title)
        dialog.setDirectory(next((f for f in (self._settings.get(FOLDER), documents) if f and QDir(f).exists()), "."))
        readable = self.tr("Games and score sheets") + " (*.pdn *.pgn *.txt *.csv *.tsv)"
        dialog.setNameFilters([name_filter or readable, self.tr("All files (*)")])
        return dialog

    def _open_chosen(self, name: str) -> None:
        self._settings.set(FOLDER, str(Path(name).parent))
        self.open(Path(name))

    def _import_chosen(self, names: list[str]) -> None:
        self._settings.set(FOLDER, str(Path(names[0]).parent))
        self.importer.start([Path(name) for name in names])

    def _save_chosen(self, name: str) -> None:
        self._settings.set(FOLDER, str(Path(name).parent))
        self.save_to(Path(name))

    def _tell_not_kept(self, error: OSError | DamaError) -> None:
        text = self.tr("This game could not be saved in your library: {cause}.").format(cause=error_text(error))
        advice = self.tr("Dama tries again with every move. To be safe, use Save As to keep the game somewhere else.")
        open_dialog(message_box(self.window, text, advice))

    def _tell_diverted(self) -> None:
        self.opener.toast.tell(self.tr("Another program has changed this game's file. Play goes on in a copy."))

    def _tell_trouble(self) -> None:
        for file in self._small_files:
            if self.window.isVisible() and (trouble := file.untold_trouble()):
                open_dialog(message_box(self.window, trouble))

    def _show_title(self) -> None:
        title = self.tr("Dama", "the app's name")
        if self._document.path:
            name = self._document.path.name + "*" * self._document.is_modified
            title = self.tr("{name} – Dama").format(name=isolated_name(name))
        self.window.setWindowTitle(title)
