"""The link to a friend, from the invitation to the parting. No widgets."""

from collections import deque
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine.online import events
from dama_engine.online.link import Direct, Link, Servers
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import Snapshot, Terms
from dama_qt.base.settings import Settings
from dama_qt.base.subprocess_entry import ONLINE
from dama_qt.base.subprocesses import HelperProcess
from dama_qt.document.autosave import Autosave
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.online import records
from dama_qt.game.online_settings import LOOPBACK_ONLY
from dama_qt.game.remote import RemotePlayer
from dama_qt.game.session import GameSession

KEPT_LINES = 200
_TICK_MS = 100


@dataclass
class Transcript:
    """A match's chat, which must outlast the window that shows it."""

    match: str | None = None
    lines: deque[str] = field(default_factory=lambda: deque(maxlen=KEPT_LINES))


class Connection(QObject):
    """Puts each snapshot on the session, whose autosave saves it before the friend hears of it."""

    code_made = Signal(object)  # events.Code
    noticed = Signal(str)  # a server's message
    met = Signal()  # the game is on the board, and has begun or goes on
    meeting_failed = Signal(object)  # OnlineError
    declined = Signal(object)  # Kind
    said = Signal(str)
    changed = Signal()

    def __init__(
        self,
        session: GameSession,
        autosave: Autosave,
        library_folder: LibraryFolder,
        settings: Settings,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.error: OnlineError | None = None  # why the link of the game on the board ended
        self.transcript = Transcript()
        self._session, self._autosave, self._library_folder, self._settings = (
            session,
            autosave,
            library_folder,
            settings,
        )
        self._link: Link | None = None
        self._friend: RemotePlayer | None = None
        self._found: records.Saved | None = None
        self._name = ""
        self._is_meeting = False
        self._helper = HelperProcess(ONLINE, self)
        self._helper.line_read.connect(self._feed)
        self._helper.ended.connect(self._lose_helper)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        session.started.connect(self._forget_error)
        session.changed.connect(self._leave_if_unseated)

    @property
    def is_open(self) -> bool:
        """The game on the board has a link, though it may be down just now."""
        return self._friend is not None

    @property
    def is_up(self) -> bool:
        return bool(self._friend and self._friend.peer and self._friend.peer.is_ready)

    @property
    def can_continue(self) -> bool:
        """A new code would help: there is no working link, and the game or the news of its end must go on."""
        friend = self._session.remote
        return bool(friend and not self.is_up and (not self._session.ending or friend.snapshot.has_unsent_ending))

    @property
    def is_relayed(self) -> bool:
        return self._link is not None and self._link.is_relayed

    def prepare(self) -> None:
        """Start the helper, which takes a second. It neither listens nor connects yet."""
        if not self._link:
            self._link = Link(self._helper.write, loopback_only=self._settings.get(LOOPBACK_ONLY))
            self._helper.start()

    def invite(self, route: Servers | Direct, name: str, game: Terms | Snapshot) -> None:
        if link := self._begin_meeting(name):
            link.invite(route, name, game, self._hear)

    def join(self, route: Servers | Direct, code: str, name: str) -> None:
        if link := self._begin_meeting(name):
            link.join(route, code, name, self._find, self._hear)

    def call_off(self) -> None:
        """Undo `prepare`, `invite` or `join`. A game that is being played goes on."""
        if not self._friend:
            self.leave()

    def say(self, text: str) -> str | None:
        return self._friend.peer.say(text) if self._friend and self._friend.peer else None

    def leave(self) -> None:
        """Without resigning."""
        link, self._link, self._is_meeting = self._link, None, False
        if link and link.peer:
            link.peer.leave()
        self._helper.stop()
        self._timer.stop()
        self._unseat()

    def close(self) -> None:
        self.leave()
        self._helper.close()

    def _begin_meeting(self, name: str) -> Link | None:
        self._unseat()
        self._name, self._found, self._is_meeting = name, None, True
        self._timer.start()
        self.prepare()
        return self._link  # None if the helper could not start, which has been reported

    def _find(self, match: str) -> Snapshot | None:
        self._autosave.journal.wait()
        self._found = records.latest(match, self._session.record, self._library_folder)
        return self._found.snapshot if self._found else None

    def _hear(self, event: events.Event) -> None:
        match event:
            case events.Changed(snapshot):
                self._show(snapshot)
            case events.Code():
                self.code_made.emit(event)
            case events.Notice(text):
                self.noticed.emit(text)
            case events.Ready() if self._is_meeting:
                self._is_meeting, self.error = False, None
                self._seat()
                self.met.emit()
            case events.Ready() | events.Dropped():
                self.changed.emit()
            case events.Declined(kind):
                self.declined.emit(kind)
            case events.Said(text):
                self.said.emit(text)
            case events.Failed(error) if self._is_meeting:
                self._timer.stop()
                self.meeting_failed.emit(error)
            case events.Failed(error):
                self.error = error
                self.leave()

    def _show(self, snapshot: Snapshot) -> None:
        session, found, self._found = self._session, self._found, None
        if found and found.path:
            self._autosave.open(found.record, found.path, found.version)
        shown = session.remote.snapshot if session.remote else None
        if shown and (shown.match, shown.round) == (snapshot.match, snapshot.round):
            session.mirror(snapshot)
            return
        is_rematch = shown is not None and shown.match == snapshot.match
        score = session.setup.rematch(session.ending).score if is_rematch else (0, 0)
        self._friend = None  # or the new record would count as leaving
        session.start(records.new_record(snapshot, self._name, score))
        if not self._is_meeting:
            self._seat()

    def _seat(self) -> None:
        self._friend = self._session.remote
        if self._friend and self._link:
            self._friend.peer = self._link.peer
        self._session.follow_link()
        self.changed.emit()

    def _unseat(self) -> None:
        friend, self._friend = self._friend, None
        if friend:
            friend.peer = None
            self._session.follow_link()
        self.changed.emit()

    def _leave_if_unseated(self) -> None:
        if self._friend and self._friend is not self._session.remote:
            self.leave()

    def _forget_error(self) -> None:
        self.error = None

    def _feed(self, line: bytes) -> None:
        if self._link:
            self._link.feed(line)

    def _tick(self) -> None:
        if self._link and self._link.peer:
            self._link.peer.tick()

    def _lose_helper(self, why: str) -> None:
        link, self._link = self._link, None
        detail = why or self.tr("the process was stopped")
        if link and link.peer and not link.peer.is_closed:
            link.helper_ended(detail)
        elif self._is_meeting:
            self.meeting_failed.emit(OnlineError(Problem.HELPER, detail))
