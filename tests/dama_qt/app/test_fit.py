"""The window on a very small screen and on a large one."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QAbstractButton, QWidget

from dama_qt.app.dama import Dama
from dama_qt.ui.appearance import THEME
from dama_qt.ui.toast import Toast

SMALL = QSize(960, 540)  # 1920x1080 at twice the scale
INSIDE_THE_FRAME = SMALL - QSize(0, 30)


@pytest.fixture
def small_screen(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SMALL)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_a_small_screen_is_filled_from_the_start(small_screen, services):
    dama = Dama(services)
    assert dama.window.isMaximized()
    dama.delete_window()
    dama.close()


def test_a_result_fits_a_small_screen(small_screen, user):
    user.window.resize(INSIDE_THE_FRAME)
    user.tap("c3 c4")
    user.settle()
    user.click("Resign")
    user.click("Resign", user.panel.question)
    user.rest()
    assert user.window.size() == INSIDE_THE_FRAME
    assert user.panel.minimumSizeHint().height() <= user.panel.height()
    for button in filter(QAbstractButton.isVisible, user.panel.findChildren(QAbstractButton)):
        assert button.height() >= button.sizeHint().height()


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+I", "Ctrl+J", "F1", "F3", "Ctrl+,", "Ctrl+P"])
def test_the_dialogs_fit_a_small_screen(small_screen, user, keys):
    user.window.resize(INSIDE_THE_FRAME)
    user.press(keys)
    size = user.dialog().size()
    assert size.boundedTo(INSIDE_THE_FRAME) == size


def test_a_toast_stays_over_the_panel_in_a_wide_window(user):
    user.press("F2")
    user.window.resize(1920, 1080)
    user.rest()
    assert place(user.panel).contains(place(user.page.reading))


def test_toasts_cover_neither_a_clock_nor_each_other(user):
    Toast(user.window).show_progress("Opening", 0.5)
    user.press("Ctrl+Shift+C")
    user.rest()
    opening, copied = filter(Toast.isVisible, user.window.findChildren(Toast))
    for one, other in combinations([opening, copied, user.panel.near, user.panel.far], 2):
        assert not place(one).intersects(place(other))


def test_games_grows_with_the_window_and_keeps_its_controls_under_the_board(user):
    page = user.go("Games")
    user.rest()
    small = page.open.font().pointSizeF()
    user.window.resize(1920, 1080)
    user.rest()
    assert page.open.font().pointSizeF() > small
    diagram = max(page.preview.findChildren(QWidget), key=QWidget.height)
    assert page.preview.width() == pytest.approx(diagram.height(), abs=16)


def test_a_change_of_theme_keeps_the_large_text_of_a_large_window(user):
    def points():
        user.rest()
        return [each.font().pointSizeF() for each in (user.panel.near.name, user.panel.status, user.window.menuBar())]

    user.window.resize(1920, 1080)
    before = points()
    user.settings.set(THEME, "dark")
    assert points() == before
