from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from dama_qt.app.view_commands import MUTED, first_size
from dama_qt.base.settings import Settings
from dama_qt.ui.appearance import THEME
from dama_qt.ui.theme import DARK


def test_theme_and_mute_take_effect_and_are_kept(user, qapp):
    user.window.view.themes.actions()[2].trigger()
    user.press("M")
    assert qapp.palette().window().color().name() == DARK.window
    assert not user.workspace.sounds.muted
    stored = Settings(user.workspace.profile / "settings.json")
    assert (stored.get(THEME), stored.get(MUTED)) == ("dark", False)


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
