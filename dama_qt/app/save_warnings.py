"""What the window says when a save fails: a message, a standing notice, and a question at Quit."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_engine import DamaError
from dama_qt.app.services import Services
from dama_qt.base.disk import FileError
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import row
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import Label, message_box, open_dialog, push_button, restyle
from dama_qt.ui.wording import error_text

_Role = QMessageBox.ButtonRole


class SaveWarnings(QWidget):
    """The notice above the page, which is shown for as long as a game is unsaved."""

    def __init__(self, services: Services) -> None:
        super().__init__(visible=False)
        self._documents = documents = services.documents
        self._small_files = services.settings, services.progress
        self._is_quitting = self._may_quit = False
        self._toast: Toast | None = None
        self.text = Label(self.tr("Not saved: Dama cannot write your last moves to your library."), wrap=True)
        self.text.setProperty("danger", True)
        save = push_button(self.tr("Save Elsewhere…"))
        save.clicked.connect(self._save_and_stay)
        row((self.text, 1), save, on=self, margins=(12, 6, 10, 0))
        documents.unsaved_changed.connect(self._show_if_unsaved)
        documents.troubled.connect(self._tell_not_kept)
        documents.diverted.connect(self._tell_diverted)
        for file in self._small_files:
            file.troubled.connect(self._tell_small_file_trouble)
        QTimer.singleShot(0, self, self._show_if_unsaved)
        QTimer.singleShot(0, self, self._tell_small_file_trouble)

    def confirm_quit(self) -> bool:
        """False while a game is unsaved: the player is asked, and their answer may close the window again."""
        if self._may_quit:
            return True
        self._is_quitting = True  # the question says what the failing save would
        if self._documents.save_now():
            return True
        text = self.tr("Your last moves are not saved, and will be lost if you quit now.")
        box = message_box(self.window(), text, self.tr("Save them in another place, such as a USB stick."))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        save = box.addButton(self.tr("Save Elsewhere…"), _Role.AcceptRole)
        restyle(save, "primary", True)
        box.setDefaultButton(save)
        box.accepted.connect(self._ask_where)
        box.addButton(self.tr("Quit Without Saving"), _Role.DestructiveRole).clicked.connect(self._quit)
        box.button(QMessageBox.StandardButton.Cancel).clicked.connect(self._stay)
        open_dialog(box)
        return False

    def _quit(self) -> None:
        self._may_quit = True
        QTimer.singleShot(0, self, self.window().close)  # once the dialog has gone

    def _stay(self) -> None:
        self._is_quitting = False

    def _save_and_stay(self) -> None:
        self._stay()
        self._ask_where()

    def _ask_where(self) -> None:
        from dama_qt.ui.file_dialogs import FileDialog

        dialog = FileDialog(self.window(), self.tr("Save the Game"), [self.tr("Draughts games (*.pdn)")])
        dialog.rejected.connect(self._stay)
        dialog.ask_to_save(self.tr("game.pdn"), "pdn", self._save_to)

    def _save_to(self, path: Path) -> None:
        try:
            self._documents.save_unsaved_to(path)
        except (OSError, DamaError) as error:
            self._stay()
            text = self.tr("“{name}” was not saved: {cause}.")
            self._warn(text.format(name=isolated_name(path.name), cause=error_text(error)))
        else:
            if self._is_quitting:
                self._quit()
            else:
                self._tell(self.tr("Saved as “{name}”.").format(name=isolated_name(path.name)))

    def _show_if_unsaved(self) -> None:
        self.setVisible(self._documents.is_unsaved)

    def _tell_not_kept(self, error: FileError) -> None:
        text = self.tr("This game could not be saved in your library: {cause}.").format(cause=error_text(error))
        advice = self.tr("Dama keeps trying. To be safe, use Save As to keep the game somewhere else.")
        self._warn(text, advice)

    def _tell_diverted(self) -> None:
        self._tell(self.tr("Another program has changed this game's file. Play goes on in a copy."))

    def _tell_small_file_trouble(self) -> None:
        for file in self._small_files:
            if self.window().isVisible() and (trouble := file.untold_trouble()):
                self._warn(trouble.text(error_text))

    def _warn(self, text: str, advice: str = "") -> None:
        if not self._is_quitting:
            open_dialog(message_box(self.window(), text, advice))

    def _tell(self, text: str) -> None:
        self._toast = self._toast or Toast(self.window())
        self._toast.tell(text)
