import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Level, Position, Rules, Side, parse_square
from dama_engine.pdn import Record, read_games, write_game
from dama_qt.game.players import HumanPlayer, Player

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def page(user):
    user.window.study.board.set_animation_ms(0)
    return user.window.study


def turn_to_study(user):
    user.press("Ctrl+T")
    user.board = user.window.study.board


def open_text(user, text):
    [game] = read_games(text.encode())
    assert game.error is None
    user.session.start(game.record)
    turn_to_study(user)


def movetext(user):
    return " ".join(write_game(user.session.record).partition("\n\n")[2].split())


def listed(page):
    return [(row.indent, *(span.text for span in row.spans)) for row in page.panel.moves.rows]


def click_move(page, node):
    QTest.mouseClick(page.panel.moves.viewport(), LEFT, pos=page.panel.moves.rect_of(node).center())


def draw(page, start, end, keys=PLAIN):
    for act, square in (QTest.mousePress, start), (QTest.mouseRelease, end):
        act(page.board.viewport(), RIGHT, keys, page.board.square_center(parse_square(square)))


def shuffle(node, plies):
    for _ in range(plies):
        node = node.add(node.game.position.parse_move(["b3-c3", "h6-g6", "c3-b3", "g6-h6"][node.game.plies % 4]))
    return node


def test_trying_moves_leaves_the_game_and_the_computers_search_alone(user, page, searches):
    searches.hold()
    user.tap("c3 c4")
    turn_to_study(user)
    user.tap("a6 a5 h3 h4")
    assert movetext(user) == "1. c3-c4 (1. c3-c4 a6-a5 2. h3-h4) *"
    assert not user.window.studying.make_main.isEnabled()
    assert not user.window.studying.promote.isEnabled()
    searches.release()
    user.settle()
    assert (len(user.moves), searches.levels) == (2, [Level.EASY])
    assert (str(page.study.current.move), user.session.awaits_board) == ("h3-h4", True)
    user.press("End")
    user.press("Del")
    assert len(user.moves) == 2


def test_a_finished_game_keeps_its_end_and_its_result(user, page):
    user.start()
    user.tap("a3 a4 h6 h5")
    user.session.resign(Side.WHITE)
    turn_to_study(user)
    user.tap("b3 b4")
    user.press("Home")
    user.tap("a3 a4 g6 g5")
    assert movetext(user) == "1. a3-a4 h6-h5 (1... h6-h5 2. b3-b4) (1... g6-g5) *"
    user.click("Promote")
    user.click("Promote")
    assert (user.moves, user.session.record.tags["Result"]) == (["a3-a4", "g6-g5"], "0-1")


def test_a_game_with_no_move_becomes_a_study(user, page, searches):
    turn_to_study(user)
    user.tap("a3 a4 h6 h5")
    user.click("Delete")
    assert (movetext(user), searches.levels) == ("1. a3-a4 *", [])


def test_deletes_are_restored_in_their_places(user, page):
    text = "1. a3-a4 (1. b3-b4 {why} 1... a6-a5) (1. c3-c4) 1... h6-h5 *"
    open_text(user, text)
    for node in user.session.record.root.children[1::-1]:
        click_move(page, node)
        user.press("Del")
    assert movetext(user) == "1. c3-c4 *"
    user.press("Ctrl+Z")
    user.click("Restore")
    assert (movetext(user), user.window.studying.restore.isEnabled()) == (text, False)


def test_a_takeback_moves_the_study_off_what_is_gone(user, page):
    user.start()
    user.tap("a3 a4 h6 h5")
    turn_to_study(user)
    user.tap("b3 b4")
    for key in "Del", "Del", "End":
        user.press(key)
    user.session.undo()
    assert (page.study.current, page.study.can_restore) == (user.session.end, False)


def test_the_list_shows_variations_glyphs_and_comments(user, page):
    open_text(user, "{<b>x} 1. a3-a4! {a} (1. b3-b4 a6-a5?? (1... c6-c5 {b}) 2. h3-h4) h6-h5 2. g3-g4 $14 g6-g5 *")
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


def test_notes_and_drawings_are_saved_and_each_is_an_edit(user, page, qtbot):
    open_text(user, "1. a3-a4 *")
    for edit in (
        lambda: QTest.keyClicks(page.panel.comment, "a  fine move "),
        lambda: user.click("?!"),
        lambda: draw(page, "b3", "d5"),
        lambda: draw(page, "h6", "h6", Qt.KeyboardModifier.ShiftModifier),
    ):
        with qtbot.waitSignal(user.session.edited):
            edit()
    assert page.panel.comment.toPlainText() == "a  fine move "
    assert movetext(user) == "1. a3-a4?! {[%csl Rh6] [%cal Gb3d5] a fine move} *"
    assert (len(page.board.scene().drawings), page.board.scene().arrows) == (2, ())
    draw(page, "b3", "d5")
    assert page.study.current.arrows == ()
    user.press("Left")
    assert (page.board.scene().drawings, page.panel.comment.toPlainText()) == ((), "")


def test_a_comment_typed_just_before_closing_is_announced(user, page, qtbot):
    open_text(user, "1. a3-a4 *")
    QTest.keyClicks(page.panel.comment, "last words")
    with qtbot.waitSignal(user.session.edited, timeout=0):
        user.window.close()


def test_players_and_event_are_edited_but_the_computer_keeps_its_seat(user, page):
    user.window.studying.details.trigger()
    dialog = user.dialog()
    assert not dialog.fields["Black"].isEnabled()
    QTest.keyClicks(dialog.fields["White"], "<b>Ali")
    QTest.keyClicks(dialog.fields["Event"], "Cup")
    user.click("OK", dialog)
    assert (user.panel.near.name.text(), user.session.record.tags["Event"]) == ("<b>Ali", "Cup")
    assert user.session.record.tags["Black"] == "Dama Easy"


def test_playing_on_starts_a_game_with_the_side_to_move(user, page):
    open_text(user, "1. a3-a4 h6-h5 *")
    user.press("Left")
    position = page.study.current.game.position
    user.click("Play from here")
    user.click("Start", user.dialog())
    assert (user.session.end.game.position, user.session.own_side) == (position, Side.BLACK)
    assert user.window.play.isVisible()


def test_the_federations_notation_lists_the_victims_on_both_pages(user, page):
    open_text(user, '[FEN "W:Wa3,h2:Ba4,b5,h7"] 1. a3xc5 *')
    user.window.view.notation.trigger()
    assert listed(page) == [(None, "1", "a3xa4xb5")]
    assert user.panel.moves.model().index(0, 0).data() == "a3xa4xb5"


def test_nothing_is_studied_in_a_game_that_allows_no_help(user, page):
    class Stranger(Player):
        allows_help = False

    user.session.start(Record(), [HumanPlayer(Side.WHITE), Stranger(Side.BLACK)])
    user.click("Study")
    user.board = page.board
    user.tap("a3 a4")
    draw(page, "a3", "a5")
    positions = user.window.positions
    assert movetext(user) == "*"
    assert not any(part.isEnabled() for part in (page.panel.comment, positions.play_on, positions.set_up))


def test_at_the_limits_the_list_works_and_one_more_move_is_refused(user, page):
    record = Record(Position.from_fen("W:Wa2,b3:Bg7,h6"), Rules.CASUAL)
    shuffle(record.root, 19_000)
    deepest = record.root
    for _ in range(100):
        deepest = shuffle(deepest, 2).parent
    user.session.start(record)
    turn_to_study(user)
    page.study.show(deepest)
    page.study.play(page.study.current.game.position.parse_move("a2-a3"))
    assert "nested more than 100 deep" in page.panel.status.text()
    assert len(deepest.children) == 1
    shuffle(record.end, 800)
    user.session.amend()
    user.press("End")
    click_move(page, record.end.parent)
    assert page.study.current is record.end.parent
    page.study.play(page.study.current.game.position.parse_move("g7-f7"))
    assert "20,000 plies" in page.panel.status.text()
    assert write_game(record).endswith("*\n")


def test_times_and_dates_are_shown_and_a_comment_before_a_move_can_go(user, page):
    open_text(user, '[Date "2026.12.25"] 1. a3-a4 {[%clk 0:02:58]} h6-h5 (1... {Or} g6-g5) *')
    box = page.panel.comment_before
    assert listed(page)[0] == (None, "1", "a3-a4", "2:58", "h6-h5")
    assert page.panel.facts.text() == "25.12.2026"
    assert (box.isVisible(), page.panel.moves.verticalScrollBar().isVisible()) == (False, False)
    click_move(page, user.session.line[1].children[1])
    assert (box.isVisible(), box.toPlainText()) == (True, "Or")
    box.selectAll()
    QTest.keyClick(box, Qt.Key.Key_Backspace)
    assert "Or" not in movetext(user)


def test_tab_runs_down_the_panel(user, page):
    open_text(user, "1. e3-e4 e6-e5 *")
    page.board.setFocus()
    tops = []
    QTest.keyClick(page.board, Qt.Key.Key_Tab)
    while page.panel.isAncestorOf(stop := user.window.focusWidget()):
        tops.append(stop.mapTo(page, stop.rect().center()).y())
        QTest.keyClick(stop, Qt.Key.Key_Tab)
    assert len(tops) > 10 and tops == sorted(tops)


def test_an_arabic_comment_begins_at_the_right(user, page):
    open_text(user, "1. e3-e4 {نقلة جيدة} e6-e5 {A good move} *")
    arabic, english = (row.spans[0] for row in page.panel.moves.rows if row.indent == 0)
    assert english.left == 0 and arabic.left > page.panel.moves.width() / 2


def test_a_piece_in_the_air_when_the_page_turns_lands_nowhere(user, page):
    open_text(user, "1. a3-a4 *")
    board = page.board
    start, landing = (board.square_center(parse_square(name)) for name in ("h6", "h5"))
    QTest.mousePress(board.viewport(), LEFT, pos=start)
    QTest.mouseMove(board.viewport(), landing)
    user.start()
    QTest.mouseRelease(board.viewport(), LEFT, pos=landing)
    assert user.session.record.root.children == []
    turn_to_study(user)
    user.tap("a3 a4")
    assert str(page.study.current.move) == "a3-a4"
