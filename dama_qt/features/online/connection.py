"""The link to a friend, and the online game in play. No widgets."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import online
from dama_engine.online import Direct, Link, OnlineError, Peer, Problem, Servers, Snapshot, Terms
from dama_engine.pdn import Record
from dama_qt.base.jobs import JobRunner, Workers
from dama_qt.base.settings import Settings
from dama_qt.base.subprocess_entry import ONLINE
from dama_qt.base.subprocesses import Subprocess
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.online import records
from dama_qt.features.online.chat_log import MUTED, ChatLog
from dama_qt.game.online_settings import LOOPBACK_ONLY
from dama_qt.game.owner import was_begun_in
from dama_qt.game.players import Offer
from dama_qt.game.session import Session
from dama_qt.game.wording import person_name

_TICK_MS = 100


class Connection(QObject):
    """Writes each of the protocol's snapshots into the game in play, which is saved before the friend hears of it."""

    meeting_changed = Signal(object)  # online.Code, CodeLost, Notice, OlderFriend or Failed
    met = Signal()  # the game is in play, and has begun or goes on
    new_code_wanted = Signal()
    code_entry_wanted = Signal()
    changed = Signal()

    def __init__(self, session: Session, documents: OpenDocuments, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.chat = ChatLog(self)
        self.snapshot: Snapshot | None = None  # of the game in play, as its record has it
        self.peer: Peer | None = None  # while that game has a link, though it may be down just now
        self.error: OnlineError | None = None  # why that link ended
        self._session, self._documents = session, documents
        self._link: Link | None = None
        self._found: Document | None = None  # the saved game that the friend's code continues
        self._name = self._notice = ""
        self._is_meeting = self._is_starting = self._has_dropped_odds = False
        self._process = Subprocess(ONLINE, self)
        self._process.line_read.connect(self._feed)
        self._process.ended.connect(self._report_exit)
        self._workers = Workers(self)
        self._reader = JobRunner(self._workers, self)
        self._reader.answered.connect(self._join_with)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def is_up(self) -> bool:
        return self.peer is not None and self.peer.is_ready

    @property
    def can_continue(self) -> bool:
        """A new code would help: there is no working link, and the game or the news of its end must go on."""
        saved = self.snapshot
        return bool(saved and not self.is_up and (not saved.outcome or saved.has_unsent_ending))

    @property
    def is_relayed(self) -> bool:
        return self._link is not None and self._link.is_relayed

    def load(self, record: Record) -> Snapshot | None:
        """The record is coming into play. None unless this profile played it; OnlineError if it has been edited."""
        if self._is_starting or was_begun_in(record, self._documents.library.folder):
            self.snapshot = Snapshot.from_tags(record.tags, record.end.game)
            self.chat.keep_for(self.snapshot.match)
            self.changed.emit()
        return self.snapshot

    def unload(self) -> None:
        """Another game is coming into play."""
        self.snapshot = self.error = None
        if self.peer:
            self.leave()
        self.changed.emit()

    def prepare(self) -> None:
        """Start the network process, which takes a second. It neither listens nor connects yet."""
        if not self._link:
            self._link = Link(self._process.write, loopback_only=self.settings.get(LOOPBACK_ONLY))
            self._process.start()

    def invite(self, route: Servers | Direct, name: str, game: Terms | Snapshot) -> None:
        if link := self._begin_meeting(name):
            link.invite(route, name, game, self._handle)

    def join(self, route: Servers | Direct, code: str, name: str) -> None:
        """The library is read first: the friend's greeting, which names the game, must be answered at once."""
        library = self._documents.library
        self._reader.ask(lambda _stop: (route, code, name, records.read_online_files(library)))

    def play_even(self) -> None:
        """With a friend whose Dama is too old for the terms that were offered."""
        if self._link and self._link.peer:
            self._has_dropped_odds = True
            self._link.peer.play_even()

    def cancel_meeting(self) -> None:
        """Undo `prepare`, `invite` or `join`. A game that is being played goes on."""
        self._reader.cancel()
        if not self.peer:
            self.leave()

    def say(self, text: str) -> bool:
        if line := self.peer and self.peer.say(text):
            self.chat.add_own(line)
        return bool(line)

    def resign(self) -> None:
        if self.peer:
            self.peer.resign()
        elif self.snapshot and not self.snapshot.outcome:
            self._write(online.resign_alone(self.snapshot))

    def leave(self) -> None:
        """Without resigning."""
        link, self._link, self._is_meeting = self._link, None, False
        if link and link.peer:
            link.peer.leave()
        self._process.stop()
        self._timer.stop()
        self._set_peer(None)

    def close(self) -> None:
        self.leave()
        self._workers.close()
        self._process.close()

    def _begin_meeting(self, name: str) -> Link | None:
        self._set_peer(None)
        self._name, self._notice, self._found, self._is_meeting = name, "", None, True
        self._has_dropped_odds = False
        self._timer.start()
        self.prepare()
        return self._link  # None if the process could not start, which has been reported

    def _join_with(self, request: tuple[Servers | Direct, str, str, dict[Path, bytes]]) -> None:
        route, code, name, files = request
        if link := self._begin_meeting(name):
            link.join(route, code, name, partial(self._find, files), self._handle)

    def _find(self, files: dict[Path, bytes], match: str) -> Snapshot | None:
        """The state that has seen most of the match."""
        best = self.snapshot if self.snapshot and self.snapshot.match == match else None
        for saved, file in records.saved_states(match, files):
            if not best or saved.sent + saved.heard > best.sent + best.heard:
                best, self._found = saved, self._documents.stored_document(*file)
        return best

    def _handle(self, event: online.Event) -> None:
        match event:
            case online.Changed(snapshot):
                self._show(snapshot)
                self._stop_if_unsaved()
            case online.Code() | online.CodeLost() | online.OlderFriend():
                self.meeting_changed.emit(event)
            case online.Notice(text):
                self._notice = text
                self.meeting_changed.emit(event)
            case online.Ready() if self._is_meeting and self._link:
                self._is_meeting, self.error = False, None
                self._set_peer(self._link.peer)
                self._stop_if_unsaved()
                if self._notice:
                    self.chat.add_notice(self._notice)
                if self._has_dropped_odds:  # the chat is the one way to put words on an older Dama's screen
                    self.say(self.tr("Your Dama is too old for odds or a match, so this is one even game. Update it."))
                self.met.emit()
            case online.Ready() | online.Dropped():
                self.changed.emit()
            case online.Declined(kind):
                self._session.declined.emit(Offer(kind), self._session.opponent.side)
            case online.Said(text) if not self.settings.get(MUTED):
                self.chat.add_said(person_name(self._session.setup.seats, self._session.opponent.side), text)
            case online.Failed() if self._is_meeting:
                self._timer.stop()
                self.meeting_changed.emit(event)
            case online.Failed(error):
                self.error = error
                self.leave()

    def _show(self, snapshot: Snapshot) -> None:
        if found := self._found:
            self._found = None
            self._start(found)
        shown, session = self.snapshot, self._session
        if shown and (shown.match, shown.round) == (snapshot.match, snapshot.round):
            self._write(snapshot)
        else:
            is_rematch = shown is not None and shown.match == snapshot.match
            carried = session.setup.rematch(session.ending) if is_rematch else None
            self._start(Document(records.new_record(snapshot, self._name, carried)))

    def _start(self, document: Document) -> None:
        peer, self.peer = self.peer, None  # or `unload` would end the link
        self._is_starting = True
        try:
            self._documents.play(document)
        finally:
            self._is_starting = False
        self._set_peer(peer)

    def _write(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        with self._session.edit() as record:
            records.write_snapshot(record, snapshot)
        self.changed.emit()

    def _stop_if_unsaved(self) -> None:
        """What a kill would lose is neither sent nor acknowledged."""
        if self.peer and not self._documents.is_safe(self._documents.in_play):
            self.peer.fail_to_save()

    def _set_peer(self, peer: Peer | None) -> None:
        self.peer = peer
        self.changed.emit()

    def _feed(self, line: bytes) -> None:
        if self._link:
            self._link.feed(line)

    def _tick(self) -> None:
        if self._link and self._link.peer:
            self._link.peer.tick()

    def _report_exit(self, why: str) -> None:
        link, self._link = self._link, None
        detail = why or self.tr("the process was stopped")
        if link and link.peer and not link.peer.is_closed:
            link.process_ended(detail)
        elif self._is_meeting:
            self._handle(online.Failed(OnlineError(Problem.PROCESS_ENDED, detail)))
