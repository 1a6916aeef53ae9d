"""Opens the tabs of entries, and takes their games to a collection. It outlasts the window. No widgets."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine.mending import read_written
from dama_engine.pdn import Record
from dama_qt.base.disk import FileError
from dama_qt.base.settings import Setting, Settings
from dama_qt.database.collections import MY_GAMES, ChangeReport, Collections, GameRef
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.analysis.entry.entry import Entry, entry_to_mend, new_entry
from dama_qt.game.wording import translate_reader_notes
from dama_qt.pages.requests import OpenCollection, Send

_LAST_COLLECTION = Setting("entry.collection", MY_GAMES)


class Entries(QObject):
    saved = Signal(object)  # ChangeReport, or the FileError that has kept the game in its tab

    def __init__(
        self, documents: OpenDocuments, collections: Collections, settings: Settings, send: Send, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.collections = collections
        self._documents, self._settings, self._send = documents, settings, send

    def open(self, collection: str | None, text: str = "", replaces: str = "") -> None:
        """With None, for the collection that the last game went to."""
        for entry in filter(None, map(Entry.of, self._documents.tabs)):
            if replaces and (entry.sheet.collection, entry.sheet.replaces) == (collection, replaces):
                self._documents.activate(entry.document)
                return
        if collection is None:
            last = self._settings.get(_LAST_COLLECTION)
            collection = last if last in self.collections.names else MY_GAMES
        sheet = read_written(text)
        self._documents.open(entry_to_mend(collection, sheet, text, replaces) if sheet else new_entry(collection))

    def paste(self, entry: Entry, text: str) -> bool:
        """An entry without moves gives way to the sheet, and hands on its tags. False if the text is not one game."""
        if not (sheet := read_written(text)):
            return False
        if not entry.sheet.written:
            said = {name: value for name, value in sheet.record.tags.items() if value.strip("?.*")}
            sheet.record.tags = entry.record().tags | said
        self._documents.open(entry_to_mend(entry.sheet.collection, sheet, text))
        if not entry.sheet.written:
            self._documents.close_tab(entry.document)
        return True

    def save(self, entry: Entry, *, with_next: bool) -> None:
        """The next game's tab opens at once, so that no key is lost. This one stays until its game is stored."""
        record, name = entry.record(), entry.sheet.collection
        stored = entry.record()
        translate_reader_notes(stored)
        done = partial(self._finish, entry.document, record, with_next)
        if entry.sheet.replaces:
            self.collections.correct(GameRef(name, entry.sheet.replaces), stored, done)
        else:
            self.collections.add(name, [stored], done)
        self._settings.set(_LAST_COLLECTION, name)
        if with_next:
            self._documents.open(entry.next_game())

    def follow_renaming(self, old: str, new: str) -> None:
        for entry in map(Entry.of, self._documents.tabs):
            if entry and entry.sheet.collection == old:
                entry.set_collection(new)
        if self._settings.get(_LAST_COLLECTION) == old:
            self._settings.set(_LAST_COLLECTION, new)

    def _finish(self, document: Document, record: Record, has_next: bool, result: ChangeReport | FileError) -> None:
        if not isinstance(result, ChangeReport):
            self._documents.activate(document)
            self.saved.emit(result)
            return
        if (result.count or result.known) and (entry := Entry.of(document)) and entry.record() == record:
            self._documents.close_tab(document)
        self.saved.emit(result)
        if not has_next:
            self._send(OpenCollection(result.collection, *result.refs[:1]))
