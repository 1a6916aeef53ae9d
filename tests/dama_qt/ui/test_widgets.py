import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel

from dama_qt.ui.widgets import Label
from dama_qt.ui.zoom import zoom_of


def shortest_lines(label):
    layout = QTextLayout(text := QLabel.text(label), label.font())
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(1)
        lines.append(text[line.textStart() :][: line.textLength()].replace("\u2060", "").strip())
    layout.endLayout()
    return lines


def test_no_line_ends_inside_a_move_or_after_its_number(qtbot):
    text = "Play 3… e6-e5 or a1xa4-a7, well-known"
    qtbot.addWidget(label := Label(text, wrap=True))
    assert shortest_lines(label) == ["Play", "3…\u00a0e6-e5", "or", "a1xa4-a7,", "well-", "known"]
    assert label.text() == text
    assert label.fontMetrics().horizontalAdvance(QLabel.text(label)) == pytest.approx(
        label.fontMetrics().horizontalAdvance(text), abs=2
    )


def test_a_change_of_look_keeps_the_size_of_text_in_a_large_window(user):
    user.start("W:Wa3,h2:Ba4")
    user.window.resize(1900, 1300)
    user.wait_until(lambda: zoom_of(user.panel) > 1)
    widgets = [user.panel.status, *user.panel.end.buttons.children()[1:]]
    sizes = [each.font().pointSizeF() for each in widgets]
    user.tap("h2")
    assert user.panel.status.property("danger")
    user.tap("a3 a5")
    assert user.panel.end.isVisible() and [each.font().pointSizeF() for each in widgets] == sizes
