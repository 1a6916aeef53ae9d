"""The Analysis page: the tabs, and under them whatever the active one holds."""

from functools import cached_property

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from dama_qt.board.picture import Picture
from dama_qt.document.document import Document
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.entry.entries import Entries
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.entry.view import EntryView
from dama_qt.features.analysis.game_view import GameView
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.features.analysis.set_up.view import SetUpView
from dama_qt.features.analysis.start_view import StartView
from dama_qt.features.analysis.tab_strip import TabStrip
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.features.analysis.text_box import TextBox
from dama_qt.game.tags import is_study
from dama_qt.pages.page import Page
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.layouts import column
from dama_qt.ui.presentation import Presentation


class AnalysisPage(Page):
    def __init__(self, tabs: Tabs, entries: Entries, presentation: Presentation) -> None:
        super().__init__()
        self._tabs, self._entries, self._presentation = tabs, entries, presentation
        self._is_shown = False
        self._commands = Commands(tabs, self)
        self.strip = TabStrip(tabs.documents, tabs.progress, self._commands)
        self.start = StartView(self._commands)
        self.game = GameView(tabs, self._commands, presentation)
        self.view: Page = self.start
        self._views = QStackedWidget()
        self._views.addWidget(self.start)
        self._views.addWidget(self.game)
        column(self.strip, (self._views, 1), on=self, spacing=0)
        tabs.changed.connect(self._refresh)
        tabs.documents.tabs_changed.connect(self._leave_text_box)
        presentation.settings.changed.connect(self._refresh)

    @cached_property
    def set_up(self) -> SetUpView:
        self._views.addWidget(view := SetUpView(self._commands, self._presentation.appearance))
        return view

    @cached_property
    def entry(self) -> EntryView:
        self._views.addWidget(view := EntryView(self._tabs, self._entries, self._commands, self._presentation))
        return view

    def commands(self) -> list[CommandGroup]:
        return [] if self._tabs.is_empty else [*self.view.commands(), *self._commands.groups(), *self.strip.groups()]

    def document(self) -> Document | None:
        return self.view.document()

    def study_to_collect(self) -> Document | None:
        document = self._tabs.current.document
        if Draft.of(document):
            self._commands.finish_set_up.trigger()
        return document if is_study(document.record) and not (Draft.of(document) or Entry.of(document)) else None

    def picture(self) -> Picture | None:
        return self.view.picture()

    def showEvent(self, _event: QShowEvent) -> None:
        self._is_shown = True
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as it is when the window is minimised
            self._is_shown = False
            self.game.refresh(is_shown=False)

    def _leave_text_box(self) -> None:
        """Or the next key would edit another document."""
        if isinstance(box := self.window().focusWidget(), TextBox):
            box.escaped.emit()

    def _refresh(self) -> None:
        if not self._is_shown:
            return
        if draft := Draft.of(self._tabs.current.document):
            self.view = self.set_up
            self.set_up.show_draft(draft)
        elif entry := Entry.of(self._tabs.current.document):
            self.view = self.entry
            self.entry.show_entry(entry)
        else:
            self.view = self.start if self._tabs.is_empty else self.game
        self._commands.refresh()
        self.strip.refresh()
        self.game.refresh(is_shown=self.view is self.game)
        self._views.setCurrentWidget(self.view)
        self.changed.emit()
