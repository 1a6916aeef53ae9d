import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QMenu,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from dama_qt.game.online_settings import MAILBOX, PORT
from dama_qt.pages.requests import OpenLesson, OpenSettings
from dama_qt.ui.fonts import FAMILY, install_fonts
from dama_qt.ui.language import LANGUAGE, current_language
from dama_qt.ui.theme import LIGHT, apply_theme
from dama_qt.ui.widgets import open_dialog
from dama_qt.ui.zoom import TEXT_SIZE, set_text_scale


@pytest.fixture
def dialog(user):
    user.press("Ctrl+,")
    yield user.dialog()
    set_text_scale(1)
    install_fonts()


def choose_and_wait_for_the_new_window(user, text):
    window = user.window
    user.click(text, user.dialog())
    user.wait_until(lambda: user.window is not window)
    return user.dialog()


def test_choices_are_stored_at_once_under_their_released_keys(user, dialog):
    for text in "Dark", "Traditional", "Fast", "Federation", "On":
        user.click(text, dialog)
    for box in dialog.tabs.currentWidget().findChildren(QCheckBox):
        QTest.keyClick(box, Qt.Key.Key_Space)
    keys = "theme", "board", "animation", "moves.federation_notation", "muted", "coach.warns", "hint.piece_first"
    assert [user.settings.value(key) for key in keys] == ["dark", "traditional", "fast", True, False, True, True]


def test_the_preview_follows_the_choices(user, dialog):
    preview = dialog.preview
    picture, notation = preview.board.grab().toImage(), preview.notation.text()
    user.click("High contrast", dialog)
    user.click("Federation", dialog)
    assert preview.board.grab().toImage() != picture
    assert preview.notation.text() != notation
    user.click("Slow", dialog)
    user.wait_until(lambda: preview.board.is_animating)


def test_the_language_is_found_without_reading_and_the_dialog_comes_back(user):
    user.click("Dil · Language · اللغة")
    assert choose_and_wait_for_the_new_window(user, "Türkçe").windowTitle() == "Ayarlar"
    assert (user.settings.get(LANGUAGE), len(user.dialogs())) == ("tr", 1)


def test_the_arabic_menu_keeps_the_comma_after_ctrl(user):
    user.change_language("ar")
    (entry,) = (action for action in user.window.actions() if action.shortcut().toString() == "Ctrl+,")
    assert entry.text().endswith(f"\t\u2066{entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}\u2069")


def test_the_stored_language_can_be_chosen_while_the_command_line_has_set_another(user):
    user.settings.set(LANGUAGE, "en")
    user.rest()
    user.change_language("ar")
    user.send(OpenSettings())
    choose_and_wait_for_the_new_window(user, "English")
    assert current_language() == "en"


def test_text_size_scales_pages_menus_dialogs_and_tooltips(user, dialog):
    def points():
        widgets = user.panel.findChild(QLabel), user.window.menuBar(), user.window.findChild(QMenu), user.dialog()
        return [each.font().pointSizeF() for each in (*widgets, QToolTip)]

    before = points()
    dialog = choose_and_wait_for_the_new_window(user, "200%")
    assert points() == pytest.approx([2 * each for each in before])
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
    assert user.settings.get(TEXT_SIZE) == 200


def test_the_largest_text_leaves_each_page_its_buttons_in_view(user, dialog):
    choose_and_wait_for_the_new_window(user, "200%").reject()
    user.window.resize(1366, 640)
    user.send(OpenLesson("men"))
    for page, texts in ("Learn", {"Hint", "Skip"}), ("Play", {"Hint", "New game"}), ("Puzzles", {"Hint", "Solution"}):
        user.go(page)
        user.rest()
        buttons = user.panel.findChildren(QAbstractButton)
        whole = [each for each in buttons if each.visibleRegion().boundingRect() == each.rect()]
        assert texts <= {each.text().replace("&", "") for each in whole}


def test_a_dialog_too_tall_for_the_screen_scrolls_and_keeps_its_buttons_in_view(user, dialog):
    set_text_scale(2)
    tall = QDialog(user.window)
    layout = QVBoxLayout(tall)
    layout.addWidget(QWidget(minimumSize=QSize(300, 5000)))
    layout.addWidget(buttons := QDialogButtonBox(QDialogButtonBox.StandardButton.Ok))
    open_dialog(tall)
    user.rest()
    assert tall.height() < tall.screen().availableSize().height()
    assert buttons.parent() is tall and tall.rect().contains(buttons.geometry())


def test_a_restyling_leaves_no_class_with_the_systems_font(qapp, user):
    QApplication.setFont(QFont("Serif", 30), "QMenu")  # as Windows does
    apply_theme(qapp, LIGHT)
    assert FAMILY in QApplication.font("QMenu").families()


def test_servers_are_stored_as_typed_and_an_empty_field_means_the_default(user):
    user.send(OpenSettings("servers"))
    servers = user.dialog().servers
    assert servers.isVisible()
    servers.mailbox.clear()
    QTest.keyClicks(servers.mailbox, " ws://127.0.0.1:1/v1 ")
    servers.port.selectAll()
    QTest.keyClicks(servers.port, "99999")
    assert (user.settings.get(MAILBOX), user.settings.get(PORT)) == ("ws://127.0.0.1:1/v1", 9999)
    servers.mailbox.clear()
    assert user.settings.get(MAILBOX) == MAILBOX.default
