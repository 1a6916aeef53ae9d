from datetime import date, timedelta
from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Engine, Game, Position
from dama_engine.coach import judge
from dama_engine.pdn import Record
from dama_qt.base import history
from dama_qt.document.document import Document
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.game.session import Session
from dama_qt.pages import line_stepper
from dama_qt.pages.requests import RememberMistakes, TryAgain


class Calendar:
    day = date(2027, 3, 1)

    def advance(self, days):
        self.day += timedelta(days)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = Calendar()
    monkeypatch.setattr(history, "today", lambda: calendar.day)
    return calendar


@cache
def _blunders():
    """Each gives a man away in a level position, where many quiet moves would do."""
    white = Game().after("e3-e4").after("h6-h5")
    black = Game(Position.from_fen("B:Wa2,b2,c2,d3,e2,f2,g2,h2:Ba7,b7,c7,d5,e7,f7,g7,h7"))
    return judge(Engine(), white, white.position.parse_move("e4-e5")), judge(
        Engine(), black, black.position.parse_move("d5-d4")
    )


@pytest.fixture
def blunders():
    return _blunders()


class Solver:
    """The user, at the Puzzles page."""

    def __init__(self, user):
        self.user, self.trainer = user, user.feature(Puzzles).trainer

    @property
    def board(self):
        return self.user.board

    @property
    def panel(self):
        return self.user.panel

    @property
    def moves(self):
        """Those of the line on the board."""
        return tuple(node.move for node in self.attempt.start.line())

    @property
    def rest(self):
        """What is left of the puzzle's solution."""
        return self.attempt.solution(self.attempt.asked.game).line

    def remember(self, judgements):
        self.user.send(RememberMistakes(tuple(judgements)))

    def try_again(self, judgements, document=None):
        self.user.send(TryAgain(tuple(judgements), document or Document(Record())))

    @property
    def attempt(self):
        return self.trainer.attempt

    @property
    def says(self):
        return f"{self.panel.heading.text()} {self.panel.status.text()} {self.panel.details.toPlainText()}"

    @property
    def figures(self):
        return [figure.number.text() for figure in (self.panel.rating.rating, self.panel.rating.streak)]

    def click(self, text):
        self.user.click(text, self.panel)
        self.settle()

    def press(self, keys):
        self.user.press(keys)
        self.settle()

    def open(self):
        self.user.go("Puzzles")
        self.settle()
        return self.attempt.puzzle

    def settle(self):
        def is_still():
            attempt = self.attempt
            return not (self.board.is_animating or (attempt and (attempt.stepper.is_playing or not attempt.can_step)))

        self.user.wait_until(is_still)

    def play(self, move, *, settle=True):
        attempt = self.attempt
        move = attempt.asked.game.position.parse_move(move) if isinstance(move, str) else move
        asked = attempt.asked
        for square in move.route:
            if attempt.stepper.current is asked:  # a route with no choice left is finished by the board
                QTest.mouseClick(self.board, Qt.MouseButton.LeftButton, pos=self.board.square_center(square))
        if settle:
            self.settle()

    def solve(self):
        for move in self.rest[::2]:
            self.play(move)

    def err(self, *, settle=True):
        puzzle = self.attempt.puzzle
        self.play(next(move for move in puzzle.position.legal_moves() if not puzzle.accepts(0, move)), settle=settle)

    def pick(self, box, text):
        QTest.keyClick(box, Qt.Key.Key_Home)
        for _ in range(box.findText(text)):
            QTest.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText() == text
        self.settle()

    def sees(self, position):
        return self.board.shown_pieces() == position.pieces()


@pytest.fixture
def set_help(user, monkeypatch):
    """As an online game does, when it begins and ends."""

    def set_help(is_allowed):
        monkeypatch.setattr(Session, "allows_help", is_allowed)
        user.session.changed.emit()

    return set_help


@pytest.fixture
def solver(user, monkeypatch):
    monkeypatch.setattr(line_stepper, "PAUSE_MS", 1)
    return Solver(user)
