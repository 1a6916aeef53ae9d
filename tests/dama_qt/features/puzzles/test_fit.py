"""Every tab on a laptop's screen, in each language, with usual and with large text."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QPushButton, QScrollArea, QToolButton

from dama_engine.coach import Theme
from dama_qt.document.document import Document
from dama_qt.features.puzzles.browser import Filter
from dama_qt.features.puzzles.kinds import Difficulty, Length
from dama_qt.game.problem_tags import puzzle_record
from dama_qt.pages.requests import DrillStudy
from dama_qt.ui.zoom import TEXT_SIZE, set_text_scale

SCREEN, WINDOW = QSize(1366, 728), QSize(1366, 697)  # less the task bar, and less the title too


@pytest.fixture(autouse=True)
def usual_text_afterwards():
    yield
    set_text_scale(1)


def clipped(panel):
    def is_clipped(part):
        if isinstance(part, QScrollArea):
            return part.horizontalScrollBar().maximum() > 0
        if isinstance(part, QComboBox):
            return part.fontMetrics().horizontalAdvance(part.currentText()) > part.width() - 46
        if isinstance(part, QLabel) and part.wordWrap():
            return part.height() < part.heightForWidth(part.width())
        if isinstance(part, QToolButton) and part.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly:
            return False
        padding = 12 if isinstance(part, QPushButton) else 0
        return part.fontMetrics().horizontalAdvance(part.text()) > part.width() - padding

    parts = [part for kind in (QAbstractButton, QLabel, QComboBox, QScrollArea) for part in panel.findChildren(kind)]
    return [getattr(part, "text", part.accessibleName)() for part in parts if part.isVisible() and is_clipped(part)]


def screens(solver, blunders):
    trainer = solver.trainer
    solver.remember(blunders)
    solver.press("Ctrl+3")
    yield "rated"
    trainer.rated.train(Theme.LONGEST_CAPTURE)
    solver.settle()
    solver.err()
    yield "wrong"
    solver.solve()
    yield "solved"
    solver.press("2")
    solver.press("S")
    solver.press("N")
    yield "daily"
    solver.press("3")
    yield "mistakes"
    solver.press("4")
    yield "rush"
    solver.press("N")
    yield "running"
    solver.err(settle=False)
    trainer.rush.run.end()
    yield "rushed"
    solver.press("5")
    yield "list"
    trainer.browse.narrow(Filter(Theme.LONGEST_CAPTURE, Length.THREE_OR_FOUR, Difficulty.MEDIUM))
    solver.settle()
    yield "narrowed"
    solver.press("S")
    yield "browsed"
    solver.user.send(DrillStudy(Document(puzzle_record(solver.attempt.puzzle, "Wings")), solver.attempt.side))
    solver.settle()
    solver.press("S")
    yield "drilled"
    solver.press("6")
    yield "own"


@pytest.mark.parametrize(("code", "size"), [("en", 100), ("tr", 200), ("ar", 200)])
def test_nothing_is_clipped(solver, blunders, monkeypatch, code, size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)
    user = solver.user
    user.settings.set(TEXT_SIZE, size)
    user.rest()
    user.change_language(code)
    user.window.showNormal()
    user.window.resize(WINDOW)
    faults = {}
    for screen in screens(solver, blunders):
        user.rest()
        faults[screen] = clipped(user.panel)
        assert user.window.size() == WINDOW
    assert not any(faults.values()), faults


def test_the_rows_of_the_list_are_whole_with_large_text(solver, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)
    solver.user.settings.set(TEXT_SIZE, 200)
    solver.user.rest()
    solver.user.window.resize(WINDOW)
    solver.trainer.browse.begin()
    solver.user.go("Puzzles")
    solver.user.rest()
    view = solver.panel.browser.list
    rows = [view.model().index(row).data() for row in range(0, view.model().rowCount(), 10)]
    widest = max(view.fontMetrics().size(0, text).width() for text in rows)
    assert widest + view.iconSize().width() + 30 < view.viewport().width()
