import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel, QTreeWidgetItemIterator

from dama_engine import parse_square
from dama_qt.board.drawings import Drawing
from dama_qt.document.tree import drawings_of
from dama_qt.pages.move_box import latin
from dama_qt.ui.widgets import Notice


def test_the_cursor_has_the_arrows_only_while_it_is_shown(user, keys):
    user.start()
    keys.press("Space Space Up Return")
    assert user.moves == ["e3-e4"]
    keys.press("F Down Down Left Return Up Return")  # turned round, Down leads to Black's side
    assert user.moves == ["e3-e4", "f6-f5"]
    keys.press("Right Up Space Esc")
    assert user.board.key_cursor.square == parse_square("e4")
    assert not user.board.scene().marks.entered
    keys.press("Left " * 9)
    assert user.board.key_cursor.square == parse_square("h4")
    assert not user.session.is_browsing
    keys.press("Esc Left")
    assert user.session.is_browsing
    keys.press("Right Right Up")
    assert user.board.key_cursor.square is None
    assert any(label.isVisible() and "Press Space" in label.text() for label in user.board.findChildren(QLabel))


def test_a_capture_is_entered_hop_by_hop_and_spoken(user, keys, heard):
    user.start("W:We3,a2:Be4,f5,a7")
    keys.press("Space")
    assert "e3, white man." in heard()
    keys.press("Space")
    assert heard()[0] == "The piece on e3 can go to e5."
    keys.press("Up Up Space Down Up Right")
    assert heard() == [
        "e4, black man.",
        "e5, empty.",
        "The piece on e5 can go to g5.",
        "e4, empty.",
        "e5, white man.",
        "f5, black man.",
    ]
    keys.press("Right Space")
    assert "White jumps from e3 to g5, capturing e4, f5." in heard()


def test_typed_moves_go_on_until_escape(user, keys, heard):
    user.start()
    box = user.page.move_box
    keys.press("Ctrl+K F 3 F 4 Return")
    keys.enter("H6-H5")
    assert (user.moves, user.board.is_flipped) == (["f3-f4", "h6-h5"], False)
    for text, cause in ("a3a5", "cannot reach a5"), ("<b>hello", "“<b>hello” is not a move"):
        keys.enter(text)
        assert cause in box.error.text()
        assert heard()[-1] == box.error.text()
    arabic = QInputMethodEvent()
    arabic.setCommitString("لا٣لا٤")
    QApplication.sendEvent(box, arabic)
    assert not box.error.isVisible()
    keys.press("Return")
    assert user.moves[-1] == "b3-b4"
    keys.press("Ctrl+Z Left")
    keys.enter("a6a5")
    assert (len(user.moves), box.error.text()) == (2, "No move can be played just now.")
    keys.press("Esc F")
    assert (box.isVisible(), user.board.hasFocus(), user.board.is_flipped) == (False, True, True)

    user.start("W:Wd2:Bc2,e2,b3,f3,c4,e4,d5")
    keys.press("/")
    keys.enter("d2d6")
    assert "could be any of these" in box.error.text()
    user.board.set_moves(user.board.position.legal_moves()[:1])  # as a lesson may
    keys.enter(str(user.board.position.legal_moves()[-1]))
    assert (user.moves, box.error.text()) == ([], "That move cannot be played here.")


def test_arabic_keys_are_read_as_latin_ones():
    assert latin("ل٣ءا۳") == "g3xh3"
    assert latin("ﻻ3-ش3") == "b3-a3"
    chance = random.Random(1)
    for _ in range(500):
        once = latin("".join(chance.choices("ghx-3²شلاﻻ٣ı\u200f", k=6)))
        assert latin(once) == once


def test_news_is_spoken_once_and_in_order(user, heard):
    user.start("W:Wc7,a2:Bd8,h7")
    heard()
    user.tap("a2 a1")
    assert heard()[-1] == "A man never moves backwards."
    user.session.changed.emit()
    unseen = Notice()
    unseen.show_text("Nobody sees this.")
    assert heard() == []
    user.start("W:Wc6,a2:Bc7")
    heard()
    user.session.play(user.board.position.parse_move("c6xc8"))
    assert heard() == [
        "White jumps from c6 to c8, capturing c7. The man is crowned.",
        "White wins. Black has no pieces left.",
    ]


def test_a_reply_is_spoken_while_the_player_looks_back(user, keys, heard, searches):
    searches.hold()
    user.start("W:Wa2,b2:Bg7,h7", black=2)
    user.tap("a2 a3")
    keys.press("Left")
    heard()
    searches.release()
    user.wait_until(lambda: len(user.moves) == 2)
    assert heard() == ["Black moves {} to {}.".format(*user.moves[1].split("-"))]


def test_the_position_is_read_out_and_shown_until_it_changes(user, keys, heard):
    user.start("W:Wa2,b2,Kd4:Bh7")
    heard()
    keys.press("F2")
    reading = user.page.reading
    assert heard() == [reading.text.text()] == ["White to move.\nWhite kings: d4.\nWhite men: a2, b2.\nBlack men: h7."]
    assert reading.isVisible()
    user.tap("a2 a3")
    assert not reading.isVisible()


def test_the_editor_and_the_drawings_work_by_keyboard(user, keys):
    user.start("W:Wa2,e3:Bh7")
    keys.press("Ctrl+T Space Shift+Return Up Up Return Shift+Return Shift+Return Shift+Return Esc")
    e3, e5 = parse_square("e3"), parse_square("e5")
    assert set(drawings_of(user.page.document().record.root)) == {Drawing(e3, e5, "G"), Drawing(e5, e5, "R")}
    keys.press("Ctrl+E Space Del Up 4 Return Shift+Return Right Return Up 1 9 Space Shift+Space Left Esc")
    assert user.page.picture().position.fen == "W:Wa2,f5:BKf4,h7"


def test_every_page_has_a_key_and_the_list_has_the_keys_of_all_pages(user, keys):
    window = user.window
    for number, place in enumerate(window.pages.actions_by_feature.values(), 1):
        keys.press(f"Ctrl+{number}")
        assert place.isChecked()
    keys.press("Ctrl+1")
    assert (user.board.hasFocus(), user.board.key_cursor.square) == (True, None)
    keys.press("Tab Shift+Backtab")
    assert user.board.key_cursor.square is not None
    bar = window.page_bar
    assert bar.sizeHint().height() + 90 < bar.height()  # with room for the clock and a strip

    keys.press("Ctrl+/")
    items = [each.value() for each in QTreeWidgetItemIterator(user.dialog().table)]
    rows = {(item.text(0), item.text(1)) for item in items}
    assert {("Flip the Board", "F"), ("Play", "Ctrl+1"), ("Type a Move", "Ctrl+K or / or F4")} <= rows


def test_the_arrows_keep_their_sense_from_right_to_left(qapp, user, keys):
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    try:
        keys.press("Space Left")
        assert user.board.key_cursor.square == parse_square("d3")
        back, on = (
            next(each for each in step.associatedObjects() if each.inherits("QToolButton") and each.isVisible())
            for step in (user.action("Previous Move"), user.action("Next Move"))
        )
        assert back.x() < on.x()
    finally:
        qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
