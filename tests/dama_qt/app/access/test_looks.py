from itertools import combinations

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter

from dama_engine import Position, parse_square
from dama_qt.board import BoardView
from dama_qt.board.drawings import Drawing, paint_drawings
from dama_qt.board.geometry import blank_image
from dama_qt.features.share.image import to_image
from dama_qt.features.share.svg import to_svg
from dama_qt.ui.appearance import ANIMATION, BOARD


def test_the_chosen_board_is_on_every_page_and_in_exports(user):
    def squares(board):
        picture = board.grab().toImage()
        return [picture.pixelColor(board.square_center(parse_square(name)) + QPoint(9, 9)) for name in ("d4", "e4")]

    dark, light = squares(user.board)
    assert light.lightness() - dark.lightness() > 40
    user.settings.set(BOARD, "traditional")
    dark, light = squares(user.board)
    assert abs(light.lightness() - dark.lightness()) < 25
    user.settings.set(BOARD, "contrast")
    plain = user.app.appearance.theme.board.dark_squares.pale
    assert squares(user.board)[0].name() == plain
    picture = user.page.picture()
    assert to_image(picture, 912).pixelColor(100, 800).name() == plain
    assert plain.encode() in to_svg(picture)
    for key in "Ctrl+T", "Ctrl+E":
        user.press(key)
        assert squares(user.board)[0].name() == plain


def test_animation_can_be_turned_off(user):
    user.start()
    user.board.set_animation_ms(600_000)
    user.settings.set(ANIMATION, "none")
    user.tap("a3 a4")
    assert (user.board.is_animating, user.sees_the_game) == (False, True)
    user.settings.set(ANIMATION, "fast")
    user.tap("a6 a5")
    assert user.board.is_animating


def test_the_theme_follows_the_system(qapp, services, monkeypatch):
    for scheme in Qt.ColorScheme.Dark, Qt.ColorScheme.Light:
        monkeypatch.setattr(qapp.styleHints(), "colorScheme", lambda scheme=scheme: scheme)
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        assert (qapp.palette().window().color().lightness() < 128) == (scheme == Qt.ColorScheme.Dark)


def test_the_colours_of_drawings_differ_in_outline_too(qapp):
    def outline(drawing):
        image = blank_image(400)
        with QPainter(image) as painter:
            paint_drawings(painter, [drawing], False)
        return image.createAlphaMask()

    for end in 56, 59:
        assert all(a != b for a, b in combinations([outline(Drawing(56, end, colour)) for colour in "GRBY"], 2))


def test_advice_is_drawn_until_the_position_changes(qtbot):
    board, start = BoardView(), Position.start()
    qtbot.addWidget(board)
    board.resize(300, 300)
    bare, moves = board.grab().toImage(), start.legal_moves()[:2]
    pictures = [bare]
    for show in (
        lambda: board.show_routes(moves),
        lambda: board.show_routes(moves[::-1]),
        lambda: board.show_routes(moves, is_threat=True),
        lambda: board.show_piece_hint(16),
        lambda: board.show_badge(16, "✓"),
        lambda: board.show_badge(16, "??"),
    ):
        show()
        pictures.append(board.grab().toImage())
        board.show_position(start)
        assert board.grab().toImage() == bare
    assert all(a != b for a, b in combinations(pictures, 2))
