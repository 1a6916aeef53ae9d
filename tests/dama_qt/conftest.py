import gc
import socket
import threading
from functools import partial

import pytest
from PySide6.QtCore import QEvent, Qt, QThread
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from dama_engine import Engine, Limit, Position, Rules, parse_square
from dama_engine.pdn import read_games
from dama_qt.app.view_commands import MUTED
from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace
from dama_qt.game import online_settings as routes
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.ui.fonts import install_fonts


def stored_games(workspace):
    """The moves of each game in the library's folder."""
    workspace.autosave.journal.wait()
    games = [game for path in workspace.library_folder.folder.glob("*") for game in read_games(path.read_bytes())]
    return sorted([str(move) for move in game.record.end.game.moves] for game in games)


class User:
    """Works the window with the mouse and the keyboard."""

    def __init__(self, qtbot, workspace, window):
        self.wait_until = qtbot.waitUntil
        self.workspace, self.session = workspace, workspace.session
        self.window, self.board, self.panel = window, window.play.board, window.play.panel

    def start(self, fen=None, *, white="", black="", rules=Rules.TUDAF):
        """A side is a name or a level."""
        seats = tuple(Seat(who) if isinstance(who, str) else Seat(level=who) for who in (white, black))
        self.session.start(new_record(Setup(seats, rules), fen and Position.from_fen(fen)))

    def tap(self, *squares):
        for square in " ".join(squares).split():
            point = self.board.square_center(parse_square(square))
            QTest.mouseClick(self.board.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def click(self, text, within=None):
        self.rest()
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = next(b for b in buttons if b.text().replace("&", "") == text and b.isVisible())
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    @staticmethod
    def rest():
        """Until all layouts stand still. They settle a level for each turn of the event loop, however slow it is."""
        before, calm = None, 0
        for _ in range(200):
            QApplication.processEvents()
            places = [part.geometry() for part in QApplication.allWidgets() if part.isVisible()]
            before, calm = places, calm + 1 if places == before else 0
            if calm == 3:
                return
        pytest.fail("the layout never stands still")

    def wait_for_the_pool(self):
        self.wait_until(gc.isenabled)  # it is off for as long as a job is out

    def press(self, keys):
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)
        QTest.keySequence(self.window, keys)

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def dialog(self):
        self.wait_until(lambda: bool(self.dialogs()))
        return self.dialogs()[-1]

    def settle(self):
        """Wait until the computer has moved and the board is still."""

        def is_still():
            return (self.session.ending or self.session.mover.uses_board) and not self.board.is_animating

        self.wait_until(lambda: bool(is_still()))

    @property
    def moves(self):
        return [str(move) for move in self.session.record.end.game.moves]

    @property
    def library(self):
        return stored_games(self.workspace)

    @property
    def sees_the_game(self):
        return self.board.shown_pieces() == self.session.current.game.position.pieces()


class Searches:
    """Keeps the real searches short, and can hold their results back to make them late."""

    def __init__(self):
        self.levels = []
        self.limits = []
        self.gate = threading.Event()
        self.gate.set()

    def hold(self):
        self.gate.clear()

    def release(self):
        self.gate.set()


@pytest.fixture(scope="session")
def qapp(qapp):
    """With the app's font from the first test on: it cannot be taken out again, and it changes the height of lines."""
    install_fonts(prefers_own=False)
    return qapp


@pytest.fixture
def qtbot(qtbot):
    """Patient enough for a busy machine."""
    for name in "waitUntil", "waitSignal", "waitActive", "waitExposed":
        setattr(qtbot, name, partial(getattr(qtbot, name), timeout=30_000))
    return qtbot


@pytest.fixture
def rest():
    return User.rest


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    """So that searches have one thread, and repeat, on any machine."""
    monkeypatch.setattr(QThread, "idealThreadCount", lambda: 2)


@pytest.fixture(autouse=True)
def dead_port(monkeypatch):
    """In every test and any profile: loopback only, and servers at a port of the test's own where nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*held.getsockname())
        defaults = {
            routes.MAILBOX: f"ws://{address}/v1",
            routes.RELAY: address,
            routes.LOOPBACK_ONLY: True,
            routes.PORT: 0,
        }
        for setting, value in defaults.items():
            monkeypatch.setitem(vars(setting), "default", value)
        monkeypatch.setitem(vars(routes.LOOPBACK_ONLY), "choices", (True,))
        yield address


@pytest.fixture
def searches(monkeypatch):
    control = Searches()

    def choose_move(engine, game, level, *, limit=None, stop=None):
        control.limits.append(limit)
        control.levels.append(level)
        result = engine.search(game, Limit(nodes=2000), stop=stop)
        control.gate.wait(60)
        return result

    monkeypatch.setattr(Engine, "choose_move", choose_move)
    return control


@pytest.fixture
def workspace(qapp, tmp_path, searches):
    workspace = Workspace(tmp_path / "profile")
    workspace.settings.set(MUTED, True)
    yield workspace
    searches.release()
    workspace.close()
    workspace.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def launch(qapp, tmp_path, searches):
    """Starts one more copy of the app, without a window, on the profile of `workspace`."""
    copies = []

    def launch():
        copies.append(Workspace(tmp_path / "profile"))
        copies[-1].library = partial(stored_games, copies[-1])
        return copies[-1]

    yield launch
    for copy in copies:
        copy.close()
        copy.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(qapp, qtbot, workspace):
    window = MainWindow(workspace)
    window.resize(1024, 640)
    window.play.board.set_animation_ms(10)
    with qtbot.waitActive(window):
        window.show()
    yield User(qtbot, workspace, window)
    window.close()
    window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
