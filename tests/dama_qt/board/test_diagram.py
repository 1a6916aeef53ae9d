import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from dama_engine import Position, parse_square
from dama_qt.board import BoardView
from dama_qt.board.diagram import diagram_image
from dama_qt.board.geometry import SQUARES_RECT, fit_board, grown, square_centre
from dama_qt.ui.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("qapp")
POSITION = Position.from_fen("W:Wa2,Kc4:Bh7,Kf5")


def to_pixels(image):
    return fit_board(QRectF(image.rect()), 1)


def colour_at(image, name, flipped=False, offset=(0, 0)):
    point = square_centre(parse_square(name), flipped) + QPointF(*offset)
    return image.pixelColor(to_pixels(image).map(point).toPoint())


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_squares_lie_on_whole_pixels_and_no_seam_shows(ratio):
    corner = fit_board(QRectF(0, 0, 333, 271), ratio).map(QPointF(300, 500)) * ratio
    assert (corner.x(), corner.y()) == pytest.approx((round(corner.x()), round(corner.y())))

    image = diagram_image(POSITION, LIGHT, 271, pixel_ratio=ratio)
    assert (image.width(), image.devicePixelRatio()) == (round(271 * ratio), ratio)
    wood = image.copy(to_pixels(image).mapRect(grown(SQUARES_RECT, 38)).toRect())
    wood.convertTo(QImage.Format.Format_RGBA8888)
    assert set(bytes(wood.constBits())[3::4]) == {255}


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("flipped", [False, True])
def test_sides_and_kings_are_told_apart(theme, flipped):
    image = diagram_image(POSITION, theme, 400, flipped=flipped)
    white, black, white_king, black_king = (colour_at(image, n, flipped, (0, -12)) for n in ("a2", "h7", "c4", "f5"))
    assert white.lightness() > 180 > 90 > black.lightness()
    assert min(king.red() - king.blue() for king in (white_king, black_king)) > 110 > white.red() - white.blue()


def test_a_route_is_drawn_from_a_move_or_from_squares():
    move = POSITION.parse_move("c4-c8")
    image = diagram_image(POSITION, LIGHT, 300, routes=[move])
    assert colour_at(image, "c6").blue() > colour_at(image, "c6").red()
    assert image == diagram_image(POSITION, LIGHT, 300, routes=[move.route])


def test_the_live_board_is_the_same_picture(qtbot):
    board = BoardView()
    qtbot.addWidget(board)
    board.resize(400, 400)
    board.show_position(POSITION)
    diagram = diagram_image(POSITION, LIGHT, 400)
    squares = to_pixels(diagram).mapRect(SQUARES_RECT).toRect()
    live, still = (
        i.copy(squares).convertToFormat(QImage.Format.Format_RGB32) for i in (board.grab().toImage(), diagram)
    )
    assert live == still


@pytest.mark.parametrize("size", [1, 9, 40])
def test_a_tiny_diagram_can_be_drawn(size):
    assert diagram_image(POSITION, LIGHT, size).pixelColor(size // 2, size // 2).alpha() == 255
