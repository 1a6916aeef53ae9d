"""The row of tabs, with the ways to open and close one."""

from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMenu, QMessageBox, QTabBar, QToolButton, QWidget

from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.analysis import titles
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.pages.player_names import button_text
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, row
from dama_qt.ui.widgets import message_box, open_dialog, restyle
from dama_qt.ui.zoom import set_zoom, zoom_for

_LONGEST_TITLE = 14  # in heights of a line

_Button, _CTRL = QMessageBox.StandardButton, Qt.KeyboardModifier.ControlModifier


class TabStrip(QWidget):
    def __init__(self, documents: OpenDocuments, progress: PlayerProgress, commands: Commands) -> None:
        super().__init__()
        self._documents, self._progress = documents, progress
        self._closing: Document | None = None  # once it is saved
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet("TabStrip { border-bottom: 1px solid palette(mid); margin: 0 10px; }")
        self.bar = QTabBar(expanding=False, drawBase=False)
        self.bar.setAccessibleName(self.tr("Open games"))
        self.bar.setStyleSheet("QTabBar::tab { padding: 5px 6px; margin: 0 3px; }")
        self.new = self._button("new", self.tr("New tab"), 18)
        self.new.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.new.setMenu(menu := QMenu(self))
        menu.addActions(commands.new_tabs)
        self._close = command(
            self, self.tr("&Close the Tab"), lambda: self._ask_to_close(self.bar.currentIndex()), _CTRL | Qt.Key.Key_W
        )
        self._steps = [
            command(self, self.tr("Next Tab"), partial(self._step, 1), QKeySequence.StandardKey.NextChild),
            command(self, self.tr("Previous Tab"), partial(self._step, -1), QKeySequence.StandardKey.PreviousChild),
        ]
        row(self.bar, self.new, STRETCH, on=self, margins=(10, 0, 10, 0), spacing=2)
        self.bar.currentChanged.connect(self._activate)
        self._documents.source_changed.connect(self.refresh)
        self._documents.saved.connect(self._close_saved)

    def groups(self) -> list[CommandGroup]:
        return [CommandGroup(Menu.FILE, [self._close], order=80), CommandGroup(None, self._steps)]

    def refresh(self) -> None:
        bar, documents = self.bar, self._documents.tabs
        with QSignalBlocker(bar):
            while bar.count() > len(documents):
                bar.removeTab(bar.count() - 1)
            while bar.count() < len(documents):
                index, close = bar.addTab(""), self._button("cross", self.tr("Close the tab"), 12)
                close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                close.clicked.connect(partial(self._ask_to_close, index))
                bar.setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
            for index, document in enumerate(documents):
                self._name_tab(index, document)
                if document is self._documents.active:
                    bar.setCurrentIndex(index)
        self.setVisible(bool(documents))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        set_zoom(self, zoom_for(self.window().size()))

    def _button(self, icon_name: str, name: str, size: int) -> QToolButton:
        button = QToolButton()
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.setIcon(icon(icon_name))
        button.setIconSize(QSize(size, size))
        button.setStyleSheet("QToolButton { padding: 2px; }")
        return button

    def _name_tab(self, index: int, document: Document) -> None:
        source, metrics = document.source, self.bar.fontMetrics()
        title = titles.tab_title(document, self._progress)
        text = metrics.elidedText(title, Qt.TextElideMode.ElideRight, _LONGEST_TITLE * metrics.height())
        text = ("● " if self._documents.is_modified(document) else "") + button_text(text)
        if text != self.bar.tabText(index):
            self.bar.setTabText(index, text)
        lines = title, titles.facts_text(document.record), source.name if source else ""
        self.bar.setTabToolTip(index, f"<qt>{'<br>'.join(escape(line) for line in lines if line)}</qt>")

    def _activate(self, index: int) -> None:
        self._documents.activate(self._documents.tabs[index])

    def _step(self, offset: int) -> None:
        self._activate((self.bar.currentIndex() + offset) % self.bar.count())

    def _ask_to_close(self, index: int) -> None:
        document = self._documents.tabs[index]
        document.about_to_save.emit()  # for a comment that is being typed
        if (entry := Entry.of(document)) and not entry.is_blank:
            open_dialog(self._closing_question(document, self.tr("This game is not saved in a collection yet.")))
            return
        if not (self._documents.would_lose_edits(document) and (source := document.source)):
            self._documents.close_tab(document)
            return
        if self._documents.collection_saves.saves_itself(document):
            self._save_and_close(document, source.path)
            return
        text = self.tr("Your changes to {file} are not saved.").format(file=isolated_name(source.name))
        advice = "" if source.is_pdn else self.tr("To keep them, choose File > Save As.")
        box = self._closing_question(document, text, advice)
        if source.is_pdn:
            restyle(save := box.addButton(_Button.Save), "primary", True)
            save.clicked.connect(partial(self._save_and_close, document, source.path))
            box.setDefaultButton(save)
        open_dialog(box)

    def _closing_question(self, document: Document, text: str, advice: str = "") -> QMessageBox:
        box = message_box(self, text, advice)
        box.setStandardButtons(_Button.Discard | _Button.Cancel)
        box.button(_Button.Discard).setText(self.tr("Close without saving"))
        box.button(_Button.Discard).clicked.connect(partial(self._documents.close_tab, document))
        box.setDefaultButton(_Button.Cancel)
        return box

    def _save_and_close(self, document: Document, path: Path) -> None:
        self._closing = document
        self._documents.save(document, path, may_replace=False)

    def _close_saved(self, document: Document) -> None:
        if document is self._closing:
            self._closing = None
            if not self._documents.would_lose_edits(document):
                self._documents.close_tab(document)
