"""A screen of 1920x1080 at twice the size leaves a window about 490 high."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel

from dama_engine import Limit
from dama_qt.features.analysis.live import analysis, findings


@pytest.fixture
def window(user):
    user.start()
    user.tap("e3 e4", "h6 h5", "e4 e5")
    user.window.setMinimumSize(1, 1)
    user.window.resize(960, 490)
    return user.window


def cut_off(user, panel):
    user.rest()
    parts = [part for kind in (QAbstractButton, QAbstractScrollArea, QLabel) for part in panel.findChildren(kind)]
    shown = [part for part in parts if part.isVisible() and not part.rect().isEmpty()]
    return [part for part in shown if part.geometry().bottom() > part.parentWidget().height()] + [
        part for part in shown if part.height() < part.heightForWidth(part.width())
    ]


def test_the_study_makes_room_for_the_analysis_and_takes_it_back(user, window, monkeypatch):
    monkeypatch.setattr(findings, "LIMIT", Limit(depth=2))
    for key in "Ctrl+T", "L", "X":
        user.press(key)
    panel = user.panel
    user.wait_for_the_pool()
    assert cut_off(user, panel) == []
    assert panel.analysis.height() >= panel.analysis.minimumSizeHint().height()
    assert panel.moves.height() >= 4 * panel.moves.row_height
    for key in "L", "X":
        user.press(key)
    assert cut_off(user, panel) == [] and panel.comment.isVisible()


def test_the_analysis_keeps_its_height_when_the_first_score_comes(user, window, searches, monkeypatch):
    evaluate = analysis.evaluate
    searches.hold()
    monkeypatch.setattr(findings, "LIMIT", Limit(depth=2))
    monkeypatch.setattr(analysis, "evaluate", lambda *args: searches.gate.wait() and evaluate(*args))
    for key in "Ctrl+T", "L":
        user.press(key)
    card = user.panel.analysis
    user.rest()
    height = card.height()
    searches.release()
    user.wait_until(lambda: bool(card.verdict.text()))
    user.rest()
    assert card.height() == height


def test_the_review_keeps_its_buttons(user, window):
    user.press("Ctrl+G")
    user.wait_for_the_pool()
    panel = user.panel
    assert cut_off(user, panel) == [] and panel.verdict.height() >= panel.verdict.minimumSizeHint().height()


def test_the_editor_fits(user, window):
    user.press("Ctrl+E")
    assert cut_off(user, user.panel) == []
