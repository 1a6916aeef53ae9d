import gc
import socket
import threading
from functools import partial

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QLocale, Qt, QThread
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from dama_engine import Engine, Limit, Position, Rules, parse_square
from dama_engine.pdn import read_games
from dama_qt.app.dama import Dama
from dama_qt.app.services import Services
from dama_qt.board import BoardView
from dama_qt.document.document import Document
from dama_qt.game import online_settings as routes
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.ui import language
from dama_qt.ui.appearance import MUTED
from dama_qt.ui.fonts import install_fonts

_ANIMATION_MS = 10


def stored_games(services):
    """The moves of each game in the library's folder."""
    services.documents.save_now()
    paths = (services.profile / "games").glob("*")
    games = [game for path in paths for game in read_games(path.read_bytes())]
    return sorted([str(move) for move in game.record.end.game.moves] for game in games)


def _plain(text):
    return text.replace("&", "").removesuffix("…")


class User:
    """Starts the app, and works its window with the mouse and the keyboard."""

    def __init__(self, qtbot, services):
        self.wait_until = qtbot.waitUntil
        self._qtbot = qtbot
        self._open(services)

    def _open(self, services):
        self.app, self.dama = services, Dama(services)
        self.session, self.documents, self.settings = services.session, services.documents, services.settings
        services.screen.changed.connect(self._quicken_boards)
        self._quickened = set()
        self.window.complete()
        self.window.resize(1024, 640)
        self._quicken_boards()
        with self._qtbot.waitActive(self.window):
            self.window.show()

    def _quicken_boards(self):
        for board in set(self.page.findChildren(BoardView)) - self._quickened:
            board.set_animation_ms(_ANIMATION_MS)
            self._quickened.add(board)

    def quit(self):
        """Asks nothing, even with a game unsaved."""
        if shiboken6.isValid(self.dama):
            self.dama.delete_window()
            self.dama.close()
            shiboken6.delete(self.dama)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        """Quit, and start again on the same profile."""
        self.quit()
        self._open(Services(self.app.profile))

    def change_language(self, code):
        """Everything on screen is new afterwards: ask for `page` and `board` again."""
        size = self.window.size()
        self.dama.change_language(code)
        self.window.resize(size)
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    @property
    def window(self):
        return self.dama.window

    @property
    def page(self):
        return self.app.screen.page

    @property
    def view(self):
        """The page, or what it shows of its several views."""
        return getattr(self.page, "view", self.page)

    @property
    def board(self):
        return self.view.board

    @property
    def panel(self):
        return self.view.panel

    def feature(self, kind):
        return next(feature for feature in self.dama.features if isinstance(feature, kind))

    def send(self, request):
        self.dama.send(request)
        return self.page

    def go(self, title):
        """Click a place in the page bar. Returns its page."""
        bar = self.window.page_bar
        action = next(action for action in bar.actions() if action.text() == title)
        QTest.mouseClick(bar.widgetForAction(action), Qt.MouseButton.LeftButton)
        return self.page

    def action(self, text):
        """The command of this name, among those of the window and of the page on screen."""
        menus = [action.menu() for action in self.window.actions()]
        actions = self.window.actions() + [action for menu in filter(None, menus) for action in menu.actions()]
        actions += self.page.findChildren(QAction)
        found = [action for action in actions if _plain(action.text()) == _plain(text)]
        assert found, f"no command “{text}” among {sorted({_plain(action.text()) for action in actions})}"
        return found[0]

    def choose(self, text):
        action = self.action(text)
        assert action.isEnabled(), f"“{text}” is disabled"
        action.trigger()

    def start(self, fen=None, *, white="", black="", rules=Rules.TUDAF, time_control=None):
        """Begin a game on the Play page. A side is a name or a level."""
        seats = tuple(Seat(who) if isinstance(who, str) else Seat(level=who) for who in (white, black))
        setup = Setup(seats, rules, time_control=time_control)
        self.documents.play(Document(new_record(setup, fen and Position.from_fen(fen))))
        self.window.pages.show_page(self.dama.features[0])

    def tap(self, *squares):
        for square in " ".join(squares).split():
            point = self.board.square_center(parse_square(square))
            QTest.mouseClick(self.board, Qt.MouseButton.LeftButton, pos=point)

    def click(self, text, within=None):
        """The page's own button comes before a place of the same name in the page bar."""
        self.rest()
        tops = [within] if within else [self.page, self.window]
        buttons = [button for top in tops for button in top.findChildren(QAbstractButton) if button.isVisible()]
        found = [button for button in buttons if button.text().replace("&", "") == text]
        assert found, f"no button “{text}” among {sorted({button.text() for button in buttons})}"
        QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)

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

    def play_a_friend(self, way):
        self.click("Play a friend")
        self.click(way, self.dialog())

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
        """Of the game in play."""
        return [str(move) for move in self.session.record.end.game.moves]

    @property
    def library(self):
        return stored_games(self.app)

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
def qapp_args():
    return ["tests", "-style", "Fusion"]


@pytest.fixture(scope="session")
def qapp(qapp):
    """With the app's font from the first test on: it cannot be taken out again, and it changes the height of lines."""
    install_fonts()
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
def english(qapp):
    """Leaves the application in the language that the other tests expect."""
    font, locale = qapp.font(), QLocale()
    language.install_language("en")
    yield
    restore_language(qapp, font, locale)


def restore_language(qapp, font, locale):
    if language._installed:
        language._installed.clear()
        QLocale.setDefault(locale)
        qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        qapp.setFont(font)


@pytest.fixture
def launch(qapp, tmp_path, searches):
    """Starts a copy of the app's services, with no features and no window. All share the profile of `user`."""
    copies = []

    def launch():
        copies.append(services := Services(tmp_path / "profile"))
        services.library = partial(stored_games, services)
        services.start_session()
        return services

    yield launch
    searches.release()
    for services in copies:
        services.close()
        services.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def services(qapp, tmp_path, searches):
    """Those of `user`. Without a user, no session has started."""
    services = Services(tmp_path / "profile")
    services.settings.set(MUTED, True)
    yield services
    searches.release()
    services.close()
    services.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(qapp, qtbot, services, searches):
    font, locale = qapp.font(), QLocale()
    user = User(qtbot, services)
    yield user
    searches.release()
    user.quit()
    restore_language(qapp, font, locale)


@pytest.fixture
def user_class():
    """For tests that open several windows."""
    return User
