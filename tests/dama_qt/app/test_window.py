import os
import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QToolButton

from dama_engine import Level, Limit, square_name
from dama_engine.pdn import read_games
from dama_qt.board import BoardView
from dama_qt.features.analysis.live import findings
from dama_qt.game.engine_service import EngineService
from dama_qt.game.setup import TimeControl
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.question import Question
from dama_qt.pages.requests import FollowRenaming, OpenFiles, Request
from dama_qt.ui.commands import Menu

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
STEPS = int(os.environ.get("DAMA_RANDOM_ACTIONS", 500))  # for each seed
STARTS = [None, None, "W:Wb3,c3,Kb5:Bc5,d6,e6,g6,h6,a7,c7,e7,h7", "B:WKa1,c6,d7,e4:Bb2,c2,Kh8,f5", "W:Wa3,h2:Ba4,a6,h7"]


class RandomUser:
    def __init__(self, user, searches, seed, path):
        self.user, self.searches, self.path = user, searches, path
        self.random = random.Random(seed)

    def shown(self, kind):
        return next(filter(kind.isVisible, self.user.page.findChildren(kind)), None)

    def some_point(self):
        return QPoint(*self.random.choices(range(1, 200), k=2))

    def turn_page(self):
        self.user.go(self.random.choice(["Play", "Play", "Play", "Analysis", "Analysis", "Games"]))

    def open_tab(self):
        self.user.go("Play")
        self.user.action(self.random.choice(["Analyse This Game"] * 3 + ["Edit This Position"])).trigger()

    def change_tab(self):
        documents = self.user.documents
        if documents.tabs:
            act = self.random.choice([documents.activate, documents.close_tab])
            act(self.random.choice(documents.tabs))

    def annotate(self):
        if (board := self.shown(BoardView)) and (comment := self.shown(QPlainTextEdit)):
            for act in QTest.mousePress, QTest.mouseRelease:
                act(board, RIGHT, pos=board.square_center(self.random.randrange(64)))
            QTest.keyClicks(comment, self.random.choice(["}", "[%x", " a"]))

    def move(self):
        if (board := self.shown(BoardView)) and (moves := board.position.legal_moves()):
            route = self.random.choice(moves).route
            self.user.tap(*map(square_name, route[: self.random.choice([1, 2, 99, 99, 99, 99])]))

    def poke(self):
        if board := getattr(self.user.view, "board", None):
            point = QPoint(self.random.randrange(board.width()), self.random.randrange(board.height()))
            self.random.choice([QTest.mouseClick, QTest.mouseDClick])(board, LEFT, pos=point)

    def drag(self):
        """Something else happens while the piece is in the air."""
        if (board := self.shown(BoardView)) and (moves := board.position.legal_moves()):
            start, landing = map(board.square_center, self.random.choice(moves).route[:2])
            QTest.mousePress(board, LEFT, pos=start)
            QTest.mouseMove(board, landing)
            self.random.choice([self.command, self.pause, self.pause])()
            QTest.mouseRelease(board, LEFT, pos=landing)

    def command(self):
        """Any of the page's own, but those that open a dialog."""
        actions = [action for group in self.user.page.commands() for action in group.actions]
        actions = [each for each in actions if each.isEnabled() and each.isVisible() and "…" not in each.text()]
        if actions:
            self.random.choice(actions).trigger()
        for dialog in self.user.dialogs():  # closing a tab may ask
            dialog.reject()

    def answer(self):
        if question := self.shown(Question):
            QTest.mouseClick(self.random.choice([question.yes, question.no, question.no]), LEFT)

    def browse(self):
        if moves := self.shown(MoveList):
            QTest.mouseClick(moves.viewport(), LEFT, pos=self.some_point())

    def new_game(self):
        white, black = self.random.choice([("", Level.HARD), (Level.EASY, "Ayşe"), ("<b>x", "y")])
        control = self.random.choice([None, TimeControl(600, 5)])
        self.user.start(self.random.choice(STARTS), white=white, black=black, time_control=control)

    def save(self):
        if document := self.user.page.document():
            self.path.unlink(missing_ok=True)
            self.user.documents.save(document, self.path)
            line = document.record.end.game
            self.user.documents.save_now()
            [saved] = read_games(self.path.read_bytes())
            assert saved.record.end.game == line

    def open(self):
        if self.path.exists():
            self.user.go("Games")  # whose title names no file
            self.user.send(OpenFiles((self.path,)))
            self.searches.release()
            self.user.wait_until(lambda: self.path.name in self.user.window.windowTitle())

    def hold_searches(self):
        self.random.choice([self.searches.hold, self.searches.release, self.searches.release])()

    def pause(self):
        QTest.qWait(self.random.choice([0, 0, 1, 5]))


@pytest.mark.timeout(STEPS // 2)
@pytest.mark.parametrize("seed", range(2))
def test_random_actions_leave_the_board_equal_to_its_document(user, searches, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(EngineService, "timed_move", lambda service, game, level, *_: service.move(game, level))
    monkeypatch.setattr(findings, "LIMIT", Limit(depth=2))
    if "DAMA_RANDOM_ACTIONS" in os.environ:  # a retry, meant for virus scanners, would hide the app's own collisions
        monkeypatch.setattr("dama_engine._atomic._WAITS_S", ())
    player = RandomUser(user, searches, seed, tmp_path / "game.pdn")
    weights = {"move": 30, "pause": 16, "command": 22, "poke": 6, "drag": 6, "answer": 5, "hold_searches": 4}
    weights |= {"browse": 3, "save": 1, "new_game": 2, "open": 1}
    weights |= {"turn_page": 4, "open_tab": 2, "change_tab": 2, "annotate": 4}
    session, documents, seen = user.session, user.documents, Counter()
    play_page, troubles = user.page, []  # a box that tells of one might be closed unseen, by `command`
    for signal in documents.troubled, documents.diverted, user.settings.troubled, user.app.progress.troubled:
        signal.connect(lambda *error: troubles.append(error))
    documents.saved.connect(lambda _document, _path, error: error and troubles.append(error))
    for step, name in enumerate(player.random.choices(list(weights), list(weights.values()), k=STEPS), 1):
        in_play, line, was_away = documents.in_play, session.end.game, not play_page.isVisible()
        was_thinking = bool(session.mover and not session.mover.uses_board)
        getattr(player, name)()
        seen["animating"] += bool((board := player.shown(BoardView)) and board.is_animating)
        seen["searching"] += was_thinking
        seen["several tabs"] += len(documents.tabs) > 1
        if was_away and not (was_thinking or play_page.isVisible() or name == "open_tab"):
            assert (documents.in_play, session.end.game) == (in_play, line), step
        assert session.end is session.record.end and documents.in_play not in documents.tabs
        assert all(each.current in each.record.root.walk() for each in (documents.in_play, *documents.tabs))
        if step % 25 == 0 and board:
            searches.release()
            QTest.keyClick(board, Qt.Key.Key_Escape)  # puts back a half-entered route
            user.wait_until(lambda board=board: board.shown_pieces() == user.page.picture().position.pieces())
    assert not user.dialogs()
    assert min(seen.values()) > 10, seen
    searches.release()
    user.quit()
    assert troubles == []
    before = [each.record.end.game for each in (documents.in_play, *documents.tabs)]
    searches.hold()  # or the computer might move as soon as the app is back
    user.restart()
    assert [each.record.end.game for each in (user.documents.in_play, *user.documents.tabs)] == before


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (820, 1000)])
def test_everything_fits_and_the_board_is_the_largest_thing(user, size):
    user.start("W:Wa3:Ba4,h7", white="W" * 300)
    user.tap("a3 a5")
    user.window.resize(*size)
    user.rest()
    assert user.panel.end.isVisible()
    for keys in "Ctrl+1", "Ctrl+T", "Ctrl+G", "Ctrl+E", "Ctrl+3":
        user.press(keys)
        user.rest()
        board, panel = (QRect(each.mapTo(user.page, QPoint()), each.size()) for each in (user.board, user.panel))
        assert (user.window.width(), user.window.height()) == size, keys
        assert board.width() == board.height() > panel.width(), keys
        assert user.page.rect().contains(board.united(panel)) and not board.intersects(panel), keys
        assert user.panel.minimumSizeHint().height() <= panel.height(), keys


def test_a_key_acts_on_the_page_on_screen(user):
    user.start()
    user.tap("a3 a4")
    user.press("Ctrl+T")
    user.tap("h6 h5")
    user.press("Ctrl+Z")
    assert user.page.document().record.end.game.plies == 1
    user.go("Games")
    user.press("Ctrl+Z")
    assert user.moves == ["a3-a4"]
    user.go("Play")
    user.press("Ctrl+Z")
    assert user.moves == []


def test_there_are_five_places_of_one_width_and_four_menus(user):
    buttons = [each for each in user.window.page_bar.findChildren(QToolButton) if each.isVisible()]
    assert [button.text() for button in buttons] == [
        "Play",
        "Learn",
        "Puzzles",
        "Games",
        "Analysis",
        "Settings",
        "Player 1",
    ]
    assert len({button.width() for button in buttons}) == 1
    assert [action.iconText() for action in user.window.menuBar().actions()] == ["File", "Game", "View", "Help"]
    assert user.action("New Game") in user.window.menus.menus[Menu.GAME].actions()


def test_each_kind_of_request_has_one_taker(user):
    taken = [kind for feature in user.dama.features for kind in feature.takes]
    assert Counter(taken) == Counter([*Request.__subclasses__(), FollowRenaming])  # news for Puzzles and Analysis
