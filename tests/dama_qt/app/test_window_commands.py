import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from dama_engine import Side
from dama_qt.app.geometry import first_size
from dama_qt.game.setup import TimeControl
from dama_qt.ui.appearance import MUTED


def test_mute_works_on_any_page_and_is_kept(user):
    user.go("Games")
    user.choose("Mute the Sounds")
    user.restart()
    assert not user.app.sounds.muted and not user.settings.get(MUTED)
    user.press("M")
    assert user.app.sounds.muted


def test_full_screen_comes_and_goes(user):
    user.press("F11")
    assert user.window.isFullScreen()
    user.press("F11")
    assert not user.window.isFullScreen()


def test_the_gear_opens_settings(user):
    user.go("Settings")
    assert user.dialog().windowTitle() == "Settings"


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+O", "Ctrl+Shift+S", "Ctrl+,", "Ctrl+J", "F3"])
def test_a_clock_stops_behind_a_dialog(user, keys):
    user.start(time_control=TimeControl(300))
    user.tap("a3 a4")
    assert user.session.clock.running == Side.BLACK
    user.press(keys)
    dialog = user.dialog()
    assert user.session.clock.running is None
    dialog.reject()
    assert user.session.clock.running == Side.BLACK


def test_the_guide_opens(user):
    user.press("F1")
    assert type(user.dialog()).__name__ == "GuideDialog"


def test_the_first_window_suits_the_screen():
    assert first_size(QSize(1016, 600)) == QSize(1016, 600)
    assert first_size(QSize(2560, 1400)) == QSize(1741, 1190)


def test_page_down_scrolls_the_guide(user):
    user.press("F1")
    guide = user.dialog()
    guide.activateWindow()
    user.wait_until(guide.isActiveWindow)
    bar = guide.page.verticalScrollBar()
    QTest.keyClick(guide.contents, Qt.Key.Key_PageDown)
    assert (guide.contents.currentRow(), bar.value()) == (0, bar.pageStep())
    QTest.keyClick(guide.contents, Qt.Key.Key_PageUp)
    assert bar.value() == 0
