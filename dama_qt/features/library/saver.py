"""Save and Save As, and what the player is asked on the way."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMessageBox

from dama_engine.pdn import EncodingError
from dama_qt.base.disk import FileError, free_name
from dama_qt.base.settings import Settings
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.library.file_dialogs import ask_to_save
from dama_qt.features.library.recent import remember_file
from dama_qt.pages.page import Screen
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog, restyle
from dama_qt.ui.wording import error_text


class Saver(QObject):
    def __init__(self, documents: OpenDocuments, settings: Settings, screen: Screen) -> None:
        super().__init__(screen.window)
        self._documents, self._settings, self._screen = documents, settings, screen
        self.toast = Toast(screen.window)
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | Qt.Key.Key_S
        self.actions = [
            command(self, self.tr("&Save"), self._save, QKeySequence.StandardKey.Save, icon_name="save"),
            command(self, self.tr("Save &As…"), self._save_as, keys),
        ]
        documents.saved.connect(self._take_result)  # closing a tab saves too
        screen.changed.connect(self._follow_page)
        self._follow_page()

    def _follow_page(self) -> None:
        has_document = self._screen.page.document() is not None
        for action in self.actions:
            action.setEnabled(has_document)

    def _save(self) -> None:
        document = self._screen.page.document()
        if document and document.source and document.source.is_pdn:
            self._documents.save(document, document.source.path, may_replace=False)
        else:
            self._save_as()

    def _save_as(self) -> None:
        if not (document := self._screen.page.document()):
            return
        title, name = self.tr("Save the Game"), self.tr("game.pdn")
        if (source := document.source) and not source.key:
            name = str(source.path if source.is_pdn else free_name(source.path.with_suffix(".pdn")))
            if not source.is_pdn:
                title = self.tr("Save the Game in a New File: “{name}” Is Not PDN")
                title = title.format(name=isolated_name(source.path.name))
        ask_to_save(self._screen.window, self._settings, title, name, partial(self._documents.save, document))

    def _take_result(self, document: Document, path: Path, error: FileError | None) -> None:
        if error is None:
            if document.source and document.source.key:
                return
            remember_file(self._settings, path)
            if document not in self._documents.tabs:  # a tab shows it by its title
                self.toast.tell(self.tr("“{name}” is saved.").format(name=isolated_name(path.name)))
        elif isinstance(error, EncodingError):
            self._offer_utf8(document, path)
        else:
            text = self.tr("“{name}” was not saved: {cause}.")
            name = source.name if (source := document.source) and source.path == path else path.name
            text = text.format(name=isolated_name(name), cause=error_text(error))
            advice = self.tr("Use Save As to keep the game in another file.")
            open_dialog(message_box(self._screen.window, text, advice))

    def _offer_utf8(self, document: Document, path: Path) -> None:
        text = self.tr("“{name}” is in an older encoding that lacks some letters of this game.")
        advice = self.tr(
            "Dama can save the whole file as UTF-8, which has every letter. The other games stay the same."
        )
        box = message_box(self._screen.window, text.format(name=isolated_name(path.name)), advice)
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        convert = box.addButton(self.tr("Save as UTF-8"), QMessageBox.ButtonRole.AcceptRole)
        restyle(convert, "primary", True)
        box.setDefaultButton(convert)
        box.accepted.connect(partial(self._documents.save, document, path, may_replace=False, as_utf8=True))
        open_dialog(box)
