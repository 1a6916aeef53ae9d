import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from dama_qt.pages.move_list import MoveBadge


def cells(moves):
    model = moves.model()
    return [[model.index(row, column).data() for column in range(2)] for row in range(len(moves.rows))]


def test_a_screen_reader_finds_a_table_of_the_main_line(open_page):
    moves = open_page().moves
    assert QAccessible.queryAccessibleInterface(moves).role() == QAccessible.Role.Table
    assert cells(moves) == [["e3-e4", "a6-a5"], ["h3-h4", "c6-c5"]]
    assert moves.model().headerData(1, Qt.Orientation.Vertical) == "2"
    assert moves.currentIndex().data() == "c6-c5"


def test_notes_break_the_columns_and_are_spoken_too(open_page):
    assert cells(open_page(with_notes=True).moves)[1:] == [
        ["h3-h4", None],
        ["Quiet <b>play", None],
        ["2. g3-g4 b6-b5", None],
        [None, "c6-c5"],
    ]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_click_goes_to_any_move(use_language, open_page, stepper, language):
    use_language(language)
    moves = open_page(with_notes=True).moves
    for node in list(stepper.root.walk())[1:]:
        QTest.mouseClick(moves.viewport(), Qt.MouseButton.LeftButton, pos=moves.rect_of(node).center())
        assert stepper.current is node


@pytest.mark.parametrize(("language", "is_white_left"), [("tr", True), ("ar", False)])
def test_whites_column_comes_first_in_the_direction_of_reading(
    use_language, open_page, stepper, language, is_white_left
):
    use_language(language)
    moves, variation = open_page(with_notes=True).moves, stepper.nodes[2].children[1]
    for pair in stepper.nodes[1:3], (variation, *variation.children):
        white, black = map(moves.rect_of, pair)
        assert (white.left() < black.left()) == is_white_left


def test_a_badge_takes_the_place_of_the_records_mark(open_page, stepper):
    moves, node = open_page().moves, stepper.nodes[1]
    with stepper.document.edit():
        node.glyphs = (1,)
    assert cells(moves)[0][0] == "e3-e4!"
    moves.set_badges({node: MoveBadge("??", "#cf3527")})
    assert cells(moves)[0][0] == "e3-e4??"
    image = moves.viewport().grab(moves.rect_of(node)).toImage()
    assert "#cf3527" in {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}


def test_a_range_leaves_out_the_moves_around_it(open_page, stepper):
    moves = open_page().moves
    moves.set_range(stepper.nodes[1], stepper.nodes[3])
    assert cells(moves) == [[None, "a6-a5"], ["h3-h4", None]]


def test_the_current_move_is_scrolled_into_view(open_page, stepper):
    moves = open_page().moves
    for _ in range(80):
        if legal := stepper.end.game.position.legal_moves():
            stepper.extend(legal[:1])
    assert len(moves.rows) * moves.row_height > moves.height()
    for node in stepper.end, stepper.nodes[1]:
        stepper.show(node)
        assert moves.viewport().rect().contains(moves.rect_of(node))
