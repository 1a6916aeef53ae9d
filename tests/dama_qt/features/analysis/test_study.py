import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Level, Position, Rules, Side, parse_square
from dama_engine.pdn import Record, write_game
from dama_qt.document.document import Document
from dama_qt.pages.notation import FEDERATION
from dama_qt.pages.requests import Analyse

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def page(analyst):
    analyst.window.resize(1100, 780)
    return analyst.go("Analysis").game


def turn_to_study(analyst):
    analyst.send(Analyse(analyst.documents.in_play))


def play(analyst, *moves):
    for move in moves:
        analyst.session.play(analyst.session.end.game.position.parse_move(move))


def listed(page):
    moves = page.panel.moves
    return [(row.indent, *(span.text for span in moves.model().layout.spans(row))) for row in moves.rows]


def click_move(page, node):
    QTest.mouseClick(page.panel.moves.viewport(), LEFT, pos=page.panel.moves.rect_of(node).center())


def draw(page, start, end, keys=PLAIN):
    for act, square in (QTest.mousePress, start), (QTest.mouseRelease, end):
        act(page.board, RIGHT, keys, page.board.square_center(parse_square(square)))


def shuffle(node, plies):
    for _ in range(plies):
        node = node.add(node.game.position.parse_move(["b3-c3", "h6-g6", "c3-b3", "g6-h6"][node.game.plies % 4]))
    return node


def test_trying_moves_leaves_the_game_and_the_computers_search_alone(analyst, page, searches):
    searches.hold()
    play(analyst, "c3-c4")
    turn_to_study(analyst)
    analyst.tap("a6 a5 h3 h4")
    assert analyst.movetext == "1. c3-c4 (1. c3-c4 a6-a5 2. h3-h4) *"
    assert not analyst.action("Make It the Main Line").isEnabled()
    assert not analyst.action("Promote the Variation").isEnabled()
    searches.release()
    analyst.wait_until(lambda: len(analyst.moves) == 2)
    assert (len(analyst.moves), searches.levels) == (2, [Level.EASY])
    assert (str(analyst.document.current.move), analyst.session.awaits_board) == ("h3-h4", True)
    analyst.press("End")
    analyst.press("Del")
    assert analyst.movetext == "1. c3-c4 (1. c3-c4 a6-a5 2. h3-h4) *"
    assert not any(node.children[1:] for node in analyst.session.record.root.walk())


def test_a_finished_game_keeps_its_end_and_its_result(analyst, page):
    analyst.start()
    play(analyst, "a3-a4", "h6-h5")
    analyst.session.resign(Side.WHITE)
    turn_to_study(analyst)
    analyst.tap("b3 b4")
    analyst.press("Home")
    analyst.tap("a3 a4 g6 g5")
    assert analyst.movetext == "1. a3-a4 h6-h5 (1... h6-h5 2. b3-b4) (1... g6-g5) *"
    analyst.click("Promote")
    analyst.click("Promote")
    assert (str(analyst.document.record.end.move), analyst.document.record.tags["Result"]) == ("g6-g5", "0-1")
    assert analyst.moves == ["a3-a4", "h6-h5"]


def test_a_game_with_no_move_becomes_a_study(analyst, page, searches):
    turn_to_study(analyst)
    analyst.tap("a3 a4 h6 h5")
    analyst.click("Delete")
    assert (analyst.movetext, searches.levels) == ("1. a3-a4 *", [])


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_deletes_are_undone_in_their_places(analyst, page, key):
    text = "1. a3-a4 (1. b3-b4 {why} 1... a6-a5) (1. c3-c4) 1... h6-h5 *"
    analyst.open_text(text)
    for node in analyst.document.record.root.children[1::-1]:
        click_move(page, node)
        analyst.press(key)
    assert analyst.movetext == "1. c3-c4 *"
    analyst.press("Ctrl+Z")
    analyst.click("Undo")
    assert (analyst.movetext, analyst.action("Undo").isEnabled()) == (text, False)


def test_the_list_shows_variations_glyphs_and_comments(analyst, page):
    analyst.open_text("{<b>x} 1. a3-a4! {a} (1. b3-b4 a6-a5?? (1... c6-c5 {b}) 2. h3-h4) h6-h5 2. g3-g4 $14 g6-g5 *")
    assert listed(page) == [
        (0, "<b>x"),
        (None, "1", "a3-a4!"),
        (0, "a"),
        (1, "1. b3-b4", "a6-a5??"),
        (2, "1… c6-c5", "b"),
        (1, "2. h3-h4"),
        (None, "1", "…", "h6-h5"),
        (None, "2", "g3-g4 +=", "g6-g5"),
    ]


def test_notes_and_drawings_are_saved_and_each_is_an_edit(analyst, page, qtbot):
    analyst.open_text("1. a3-a4 *")
    for edit in (
        lambda: QTest.keyClicks(page.panel.comment, "a  fine move "),
        lambda: analyst.click("?!"),
        lambda: draw(page, "b3", "d5"),
        lambda: draw(page, "h6", "h6", Qt.KeyboardModifier.ShiftModifier),
    ):
        with qtbot.waitSignal(analyst.document.edited):
            edit()
    assert page.panel.comment.toPlainText() == "a  fine move "
    assert analyst.movetext == "1. a3-a4?! {[%csl Rh6] [%cal Gb3d5] a fine move} *"
    assert (len(page.board.scene().drawings), page.board.advice.hint) == (2, ())
    draw(page, "b3", "d5")
    assert analyst.document.current.arrows == ()
    analyst.press("Left")
    assert (page.board.scene().drawings, page.panel.comment.toPlainText()) == ((), "")
    for _ in range(5):
        analyst.press("Ctrl+Z")
    assert analyst.movetext == "1. a3-a4 *"
    analyst.press("Ctrl+Y")
    assert (analyst.movetext, page.panel.comment.toPlainText()) == ("1. a3-a4 {a fine move} *", "a  fine move")


def test_undo_in_the_comment_box_is_the_documents(analyst, page):
    analyst.open_text("1. a3-a4 *")
    analyst.click("!")
    page.panel.comment.setFocus()
    QTest.keyClicks(page.panel.comment, "good")
    analyst.press("Ctrl+Z")
    assert (analyst.movetext, page.panel.comment.toPlainText()) == ("1. a3-a4! *", "")
    analyst.press("Ctrl+Z")
    assert analyst.movetext == "1. a3-a4 *"


def test_a_comment_typed_just_before_leaving_stays_with_its_move(analyst, page):
    analyst.open_text("1. a3-a4 *")
    QTest.keyClicks(page.panel.comment, "one")
    analyst.document.show(analyst.document.record.root)
    QTest.keyClicks(page.panel.comment, "last words")
    analyst.restart()
    assert analyst.movetext == "{last words} 1. a3-a4 {one} *"


def test_players_and_event_are_edited_but_the_computer_keeps_its_seat(analyst, page):
    turn_to_study(analyst)
    analyst.choose("Players and Event")
    dialog = analyst.dialog()
    assert not dialog.fields["Black"].isEnabled()
    QTest.keyClicks(dialog.fields["White"], "<b>Ali")
    QTest.keyClicks(dialog.fields["Event"], "Cup")
    analyst.click("OK", dialog)
    assert page.panel.title.text().startswith("<b>Ali – ") and analyst.document.record.tags["Event"] == "Cup"
    assert analyst.document.record.tags["Black"] == "Dama Easy"


def test_playing_on_starts_a_game_with_the_side_to_move(analyst, page):
    analyst.open_text("1. a3-a4 h6-h5 *")
    analyst.press("Left")
    position = analyst.document.current.game.position
    analyst.click("Play from here")
    analyst.click("Start", analyst.dialog())
    assert (analyst.session.end.game.position, analyst.session.own_side) == (position, Side.BLACK)
    assert not page.isVisible()


def test_the_federations_notation_lists_the_victims(analyst, page):
    analyst.open_text('[FEN "W:Wa3,h2:Ba4,b5,h7"] 1. a3xc5 *')
    analyst.settings.set(FEDERATION, True)
    assert listed(page) == [(None, "1", "a3xa4xb5")]


def test_at_the_limits_the_list_works_and_one_more_move_is_refused(analyst, page):
    record = Record(Position.from_fen("W:Wa2,b3:Bg7,h6"), Rules.CASUAL)
    shuffle(record.root, 19_000)
    deepest = record.root
    for _ in range(100):
        deepest = shuffle(deepest, 2).parent
    analyst.send(Analyse(Document(record, deepest)))
    analyst.tap("a2 a3")
    assert "nested more than 100 deep" in page.panel.status.text()
    assert len(deepest.children) == 1
    with analyst.document.edit():
        shuffle(record.end, 800)
    analyst.press("End")
    click_move(page, record.end.parent)
    assert analyst.document.current is record.end.parent
    page.board.move_chosen.emit(analyst.document.current.game.position.parse_move("g7-f7"))
    assert "20,000 plies" in page.panel.status.text()
    assert write_game(record).endswith("*\n")


def test_times_and_dates_are_shown_and_a_comment_before_a_move_can_go(analyst, page):
    analyst.open_text('[Date "2026.12.25"] 1. a3-a4 {[%clk 0:02:58]} h6-h5 (1... {Or} g6-g5) *')
    box = page.panel.comment_before
    assert listed(page)[0] == (None, "1", "a3-a4", "2:58", "h6-h5")
    assert page.panel.facts.text() == "25.12.2026"
    assert (box.isVisible(), page.panel.moves.verticalScrollBar().isVisible()) == (False, False)
    click_move(page, analyst.document.record.root.children[0].children[1])
    assert (box.isVisible(), box.toPlainText()) == (True, "Or")
    box.selectAll()
    QTest.keyClick(box, Qt.Key.Key_Backspace)
    analyst.wait_until(lambda: "Or" not in analyst.movetext)


def test_tab_runs_down_the_panel(analyst, page):
    analyst.open_text("1. e3-e4 e6-e5 *")
    analyst.rest()
    page.board.setFocus()
    tops = []
    QTest.keyClick(page.board, Qt.Key.Key_Tab)
    while page.panel.parentWidget().parentWidget().isAncestorOf(stop := analyst.window.focusWidget()):
        tops.append(stop.mapTo(page, stop.rect().center()).y())
        QTest.keyClick(stop, Qt.Key.Key_Tab)
    assert len(tops) > 10 and tops == sorted(tops)


def test_an_arabic_comment_begins_at_the_right(analyst, page):
    analyst.open_text("1. e3-e4 {نقلة جيدة} e6-e5 {A good move} *")
    arabic, english = (row.spans[0] for row in page.panel.moves.rows if row.indent == 0)
    assert english.left == 0 and arabic.left > page.panel.moves.width() / 2


def test_a_piece_in_the_air_when_the_page_turns_lands_nowhere(analyst, page):
    analyst.open_text("1. a3-a4 *")
    board = page.board
    start, landing = (board.square_center(parse_square(name)) for name in ("h6", "h5"))
    QTest.mousePress(board, LEFT, pos=start)
    QTest.mouseMove(board, landing)
    analyst.go("Play")
    QTest.mouseRelease(board, LEFT, pos=landing)
    assert analyst.movetext == "1. a3-a4 *"
    analyst.go("Analysis")
    analyst.tap("h6 h5")
    assert analyst.movetext == "1. a3-a4 h6-h5 *"
