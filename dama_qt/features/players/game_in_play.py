"""Keeps the game in play the current player's own, so that no move counts for somebody else."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine.pdn import Record
from dama_qt.base.history import Practised
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.autosave import is_finished
from dama_qt.document.document import Document
from dama_qt.document.game_files import sound_game
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.opponents import FIRST_OPPONENTS
from dama_qt.game.owner import PLAYER_TAG, player_of, was_begun_in
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.session import Session
from dama_qt.game.setup import Setup
from dama_qt.game.tags import ID_TAG, is_played_here, new_record, read_ending, read_setup


class GameInPlay(QObject):
    owner_resumed = Signal()  # another player's game was put in play, which has made them the current one

    def __init__(self, session: Session, documents: OpenDocuments, progress: PlayerProgress, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._documents, self._progress = session, documents, progress
        self._document: Document | None = None
        self._player = progress.player  # whose game is in play
        session.started.connect(self._follow_game)
        session.ended.connect(self._count_day)
        progress.switched.connect(self._follow_player)
        progress.answered.connect(self._choose_first_opponent)

    def note_game(self) -> None:
        """Store which game its player would come back to."""
        document, file = self._document, self._progress.of(self._player)
        name = document.file.path.name if document and document.file and _goes_on(document.record) else ""
        if name != file.details.game:
            file.set_details(game=name)

    def put_away(self) -> None:
        """Until `resume`, so that the game's file may be replaced. On the board that is left, nobody moves."""
        self.note_game()
        self._documents.play(Document(new_record(Setup())))

    def resume(self) -> None:
        """Put the current player's unfinished game or match in play, or else a new one."""
        if document := self._left_game():
            self._documents.play(document)
        else:
            self._start_new_game()

    def _follow_player(self) -> None:
        if self._player != self._progress.player:
            self.note_game()
            self._player = self._progress.player
            self.resume()

    def _choose_first_opponent(self) -> None:
        settings = self._progress.settings
        replace(GamePreferences.load(settings), level=FIRST_OPPONENTS[self._progress.experience]).store(settings)
        if not self._documents.in_play.file:
            self._start_new_game()

    def _start_new_game(self) -> None:
        self._documents.play(Document(new_record(GamePreferences.load(self._progress.settings).setup())))

    def _follow_game(self) -> None:
        document, is_start = self._documents.in_play, self._document is None
        record, owner = document.record, player_of(document.record)
        if owner == self._player or not is_played_here(record):
            pass
        elif not (record.root.children or is_finished(record)):
            document.set_tag(PLAYER_TAG, self._player)
        elif self._was_begun_here(document) and any(file.player == owner for file in self._progress.present()):
            if not is_start:
                self.note_game()
            self._player = owner
            self._progress.switch_to(owner)
            if not is_start:
                self.owner_resumed.emit()
        self._document = document

    def _was_begun_here(self, document: Document) -> bool:
        file, record, library = document.file, document.record, self._documents.library
        if not file or library.is_imported(file.path):
            return False
        is_first_file = record.tags.get(ID_TAG) == file.path.stem  # which may not be on the disk yet
        return is_first_file or was_begun_in(record, library.folder)

    def _left_game(self) -> Document | None:
        library, name = self._documents.library, Path(self._progress.file.details.game).name
        with suppress(OSError, DamaError, ValueError):
            if name and (record := sound_game(data := library.read(library.folder / name))):
                document = self._documents.stored_document(record, library.folder / name, data)
                is_own = player_of(record) == self._player or not self._was_begun_here(document)
                return document if is_own and _goes_on(document.record) else None
        return None

    def _count_day(self) -> None:
        self._progress.record(Practised())


def _goes_on(record: Record) -> bool:
    """A match's finished game leads to the next, until the match is won."""
    setup = read_setup(record)
    return not is_finished(record) or (setup.match is not None and setup.match_winner(read_ending(record)) is None)
