import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QToolBar, QWidget

from dama_engine import Level, square_name
from dama_engine._pdn import read_games
from dama_qt.icons import icon

LEFT = Qt.MouseButton.LeftButton
STARTS = [None, None, "W:Wb3,c3,Kb5:Bc5,d6,e6,g6,h6,a7,c7,e7,h7", "B:WKa1,c6,d7,e4:Bb2,c2,Kh8,f5", "W:Wa3,h2:Ba4,a6,h7"]


class Monkey:
    def __init__(self, user, searches, seed, path):
        self.user, self.searches, self.path = user, searches, path
        self.random = random.Random(seed)
        self.saves = 0

    def move(self):
        if moves := self.user.session.current.game.position.legal_moves():
            route = self.random.choice(moves).route
            self.user.tap(*map(square_name, route[: self.random.choice([1, 2, 99, 99, 99, 99])]))

    def poke(self):
        viewport = self.user.board.viewport()
        point = QPoint(self.random.randrange(viewport.width()), self.random.randrange(viewport.height()))
        self.random.choice([QTest.mouseClick, QTest.mouseDClick])(viewport, LEFT, pos=point)

    def drag(self):
        """Something else happens while the piece is in the air."""
        board = self.user.board
        if moves := self.user.session.current.game.position.legal_moves():
            start, landing = map(board.square_center, self.random.choice(moves).route[:2])
            QTest.mousePress(board.viewport(), LEFT, pos=start)
            QTest.mouseMove(board.viewport(), landing)
            self.random.choice([self.command, self.pause, self.pause])()
            QTest.mouseRelease(board.viewport(), LEFT, pos=landing)

    def command(self):
        window = self.user.window
        others = [window.commands.rematch, window.commands.hint, window.view.flip, window.browsing.last]
        self.random.choice([*window.commands.in_game, *window.browsing.steps, *others]).trigger()

    def answer(self):
        question = self.user.panel.question
        if question.isVisible():
            QTest.mouseClick(self.random.choice([question.yes, question.no, question.no]), LEFT)

    def browse(self):
        QTest.mouseClick(self.user.panel.moves.viewport(), LEFT, pos=QPoint(*self.random.choices(range(1, 200), k=2)))

    def new_game(self):
        white, black = self.random.choice([("", Level.HARD), (Level.EASY, "Ayşe"), ("<b>x", "y")])
        self.user.start(self.random.choice(STARTS), white=white, black=black)

    def save(self):
        assert self.user.window.files.save_to(self.path)
        [saved] = read_games(self.path.read_bytes())
        assert saved.record.end.game == self.user.session.end.game
        self.saves += 1

    def open(self):
        if self.saves:
            self.user.window.files.open(self.path)

    def hold_searches(self):
        self.random.choice([self.searches.hold, self.searches.release, self.searches.release])()

    def pause(self):
        QTest.qWait(self.random.choice([0, 1, 5, 20]))


@pytest.mark.parametrize("seed", range(3))
def test_thousands_of_random_actions_leave_the_board_equal_to_the_game(user, searches, tmp_path, seed):
    monkey = Monkey(user, searches, seed, tmp_path / "game.pdn")
    weights = {"move": 30, "pause": 22, "command": 16, "poke": 8, "drag": 6, "answer": 5, "hold_searches": 5}
    weights |= {"browse": 2, "save": 2, "new_game": 2, "open": 1}
    seen = Counter()
    for step, name in enumerate(monkey.random.choices(list(weights), list(weights.values()), k=1500), 1):
        seen["animating"] += user.board.is_animating
        seen["searching"] += bool(user.session.mover and not user.session.mover.uses_board)
        getattr(monkey, name)()
        assert user.session.end is user.session.record.end
        assert user.session.current in user.session.line
        if step % 25 == 0:
            searches.release()
            user.settle()
            QTest.mouseClick(user.board.viewport(), Qt.MouseButton.RightButton)  # puts back a half-entered route
            assert user.sees_the_game, step
    assert not user.dialogs()
    assert seen["animating"] > 50
    assert seen["searching"] > 20


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (800, 1000)])
def test_everything_fits_and_the_board_is_the_largest_thing(user, size):
    user.start("W:Wa3:Ba4,h7", white="W" * 300)
    user.tap("a3 a5")
    user.window.resize(*size)
    QTest.qWait(20)
    page, board = user.window.play, user.board.geometry()
    assert user.panel.end.isVisible()
    assert (user.window.width(), user.window.height()) == size
    assert board.width() == board.height() > user.panel.width()
    assert page.rect().contains(board.united(user.panel.geometry()))
    assert not board.intersects(user.panel.geometry())
    assert user.panel.minimumSizeHint().height() <= user.panel.height()


def test_a_second_page_brings_the_bar_and_takes_the_keys(user):
    bar = user.window.pages.findChild(QToolBar)
    user.start()
    user.tap("a3 a4")
    assert not bar.isVisible()
    page, back = QWidget(), QAction("Back", user.window)
    user.window.pages.add(page, icon("library"), "Games", [back])
    QTest.qWait(20)
    assert not back.isEnabled()
    user.click("Games")
    user.press("Ctrl+Z")
    assert page.isVisible()
    assert back.isEnabled()
    assert user.moves == ["a3-a4"]
    user.click("Play")
    assert not user.window.commands.redo.isEnabled()
    user.press("Ctrl+Z")
    assert user.moves == []


def test_no_key_has_two_commands_and_every_button_has_a_name(user):
    keys = [key.toString() for action in user.window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    user.start()
    assert all(button.text() for button in user.panel.findChildren(QAbstractButton) if button.isVisible())
