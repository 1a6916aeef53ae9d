"""Marks a game that has been open in Analysis as helped, whether it was in play then or is taken up later."""

from PySide6.QtCore import QObject

from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.help_used import note_help, watch_for_help
from dama_qt.game.session import Session
from dama_qt.game.tags import ID_TAG


class HelpWatch(QObject):
    def __init__(self, session: Session, documents: OpenDocuments, parent: QObject) -> None:
        super().__init__(parent)
        self._documents = documents
        self._analysed: set[str] = set()  # games' ids
        session.started.connect(self._follow_game)
        session.changed.connect(self._note_analysis)  # Redo brings back the tag as it was
        documents.tabs_changed.connect(self._note_analysis)

    def _follow_game(self) -> None:
        watch_for_help(self._documents.in_play.record)

    def _note_analysis(self) -> None:
        self._analysed |= {tab.record.tags[ID_TAG] for tab in self._documents.tabs if ID_TAG in tab.record.tags}
        if self._documents.in_play.record.tags.get(ID_TAG) in self._analysed:
            note_help(self._documents.in_play)
