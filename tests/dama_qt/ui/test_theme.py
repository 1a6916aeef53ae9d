import pytest
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QRadioButton, QVBoxLayout, QWidget

from dama_qt.board.app_icon import app_icon
from dama_qt.ui.icons import ICON_NAMES, icon
from dama_qt.ui.theme import DARK, LIGHT, apply_theme
from dama_qt.ui.widgets import message_box

both_themes = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=lambda theme: theme.name)


@pytest.fixture
def app(qapp):
    palette, style_sheet = qapp.palette(), qapp.styleSheet()
    yield qapp
    qapp.setPalette(palette)
    qapp.setStyleSheet(style_sheet)


def contrast(first, second):
    """The contrast ratio as WCAG 2 defines it."""

    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted((luminance(first), luminance(second)))
    return (high + 0.05) / (low + 0.05)


def solid_colours(pixmap):
    image = pixmap.toImage()
    colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return {colour.name() for colour in colours if colour.alpha() == 255}


@both_themes
def test_text_is_legible(theme):
    for ground in (theme.window, theme.panel, theme.field):
        for ink in (theme.text, theme.muted_text, theme.link, theme.danger):
            assert contrast(ink, ground) >= 4.5
    assert contrast(theme.accent_text, theme.accent) >= 4.5


@both_themes
def test_the_style_sheet_reaches_the_widgets(app, qtbot, theme):
    apply_theme(app, theme)
    window = QWidget()
    qtbot.addWidget(window)
    layout = QVBoxLayout(window)
    primary, plain = QPushButton(), QPushButton()
    primary.setProperty("primary", True)
    for widget in (primary, plain, QComboBox(), QRadioButton(checked=True), QCheckBox(checked=True)):
        layout.addWidget(widget)
    picture = window.grab().toImage()
    assert picture.pixelColor(1, 1).name() == theme.window
    assert picture.pixelColor(primary.geometry().center()).name() == theme.accent
    assert picture.pixelColor(plain.geometry().center()).name() == theme.button


def test_icons_follow_a_change_of_theme(app):
    icons = [icon(name) for name in ICON_NAMES]
    for theme in (LIGHT, DARK):
        apply_theme(app, theme)
        for each in icons:
            assert solid_colours(each.pixmap(40)) == {theme.text}
        assert solid_colours(icons[0].pixmap(40, QIcon.Mode.Disabled)) == {theme.disabled_text}


def test_the_app_icon_is_a_picture(app):
    assert len(solid_colours(app_icon().pixmap(32))) > 100


def test_a_message_box_is_as_wide_as_its_buttons_need(app, qtbot):
    apply_theme(app, LIGHT)
    qtbot.addWidget(window := QWidget())
    box = message_box(window, "Quit?")
    for text in "Save them somewhere else", "Quit without saving them":
        box.addButton(text, box.ButtonRole.ActionRole)
    with qtbot.waitExposed(box):
        box.show()
    assert all(button.width() >= button.sizeHint().width() for button in box.buttons())
