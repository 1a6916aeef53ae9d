"""The File menu's commands for collections, on any page."""

from functools import partial

from PySide6.QtCore import QObject

from dama_engine.pdn import Record
from dama_qt.base.disk import FileError
from dama_qt.base.settings import Settings
from dama_qt.database.collections import ChangeReport, Collections
from dama_qt.features.library.deleted_picker import DeletedPicker
from dama_qt.features.library.toasts import window_toast
from dama_qt.pages.collection_picker import pick_collection, report_text
from dama_qt.pages.page import Page, Screen
from dama_qt.pages.requests import OpenCollection, Send
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text


class CollectionCommands(QObject):
    def __init__(self, collections: Collections, settings: Settings, screen: Screen, send: Send) -> None:
        super().__init__(screen.window)
        self._collections, self._screen, self._send = collections, screen, send
        self._settings = settings
        self._add = command(self, self.tr("Add to &Collection…"), self.ask_where)
        self._bring_back = command(self, self.tr("Bring Back Deleted Games…"), self._ask_which)
        self.actions = [self._add, self._bring_back]
        screen.changed.connect(self._follow_page)
        collections.changed.connect(self._follow_collections)
        collections.failed.connect(self._tell_failed)
        self._follow_page()
        self._follow_collections()

    def _follow_page(self) -> None:
        self._add.setEnabled(self._screen.page.document() is not None)

    def _follow_collections(self) -> None:
        self._bring_back.setVisible(any(self._collections.folder.deleted_folder.glob("*.pdn")))

    def ask_where(self) -> None:
        if records := self._screen.page.records_to_collect():
            add = partial(self._add_to, self._screen.page, records)
            pick_collection(self._collections, self._settings, self._screen.window, self.tr("Add to a Collection"), add)

    def _add_to(self, page: Page, records: list[Record], name: str) -> None:
        if study := page.study_to_collect():
            self._collections.add_study(name, study, self._tell_added)
        else:
            self._collections.add(name, records, self._tell_added)

    def _ask_which(self) -> None:
        picker = DeletedPicker(self._collections.folder.deleted(), self._screen.window)
        picker.picked.connect(partial(self._collections.bring_back, done=self._show_brought_back))
        open_dialog(picker)

    def _tell_added(self, result: ChangeReport | FileError) -> None:
        if isinstance(result, ChangeReport):
            added = self.tr("Added to “{name}”.").format(name=isolated_name(result.collection))
            is_one = (result.count, result.known) == (1, 0)
            window_toast(self._screen, "collecting").tell(added if is_one else report_text(result))
        else:
            self._tell_failed(result)

    def _show_brought_back(self, result: ChangeReport | FileError) -> None:
        if isinstance(result, ChangeReport):
            self._send(OpenCollection(result.collection))
        else:
            self._tell_failed(result)

    def _tell_failed(self, error: FileError) -> None:
        text = self.tr("The collection was not changed: {cause}.").format(cause=error_text(error))
        open_dialog(message_box(self._screen.window, text))
