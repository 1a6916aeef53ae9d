import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_qt.pages.question import Question
from dama_qt.ui import zoom


@pytest.mark.parametrize("language", ["en", "tr", "ar"])
def test_enter_says_yes_and_escape_no_in_every_language(use_language, open_page, language):
    use_language(language)
    page, answers = open_page(), []
    page.column.addWidget(question := Question())
    for key in Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape:
        question.ask("?", ("Yes", lambda: answers.append("yes")), ("No", lambda: answers.append("no")))
        QTest.keyClick(page.board, key)
    assert answers == ["yes", "yes", "no"]


def test_a_question_is_scrolled_into_view(open_page, monkeypatch, rest):
    monkeypatch.setattr(zoom, "_text_scale", 2.0)
    page = open_page()
    page.column.addSpacing(900)
    page.column.addWidget(question := Question())
    rest()
    question.ask("?", ("Yes", None), ("No", None))
    rest()
    assert question.no.visibleRegion().boundingRect() == question.no.rect()
