import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dama_engine import Level, Rules, Side
from dama_qt.features.play.feature import Play
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.setup import Seat, Setup


def test_a_new_game_as_black_turns_the_board_and_is_remembered(user):
    user.press("Ctrl+N")
    dialog = user.dialog()
    QTest.mouseClick(dialog.picker.tiles[Level.HARD], Qt.MouseButton.LeftButton)
    for text in "Black", "More options", "Casual rules", "Start":
        user.click(text, dialog)
    user.settle()
    assert user.session.setup == Setup((Seat(level=Level.HARD), Seat()), Rules.CASUAL)
    assert GamePreferences.load(user.settings).setup() == user.session.setup
    assert (len(user.moves), user.board.is_flipped) == (1, True)
    assert not user.page.game.undo.isEnabled()


def test_the_lot_gives_both_colours(qapp):
    preferences = GamePreferences("computer", 5, "lot", "", ("", ""), Rules.TUDAF)
    assert {preferences.setup().seats[0].is_computer for _ in range(64)} == {True, False}


def test_a_rematch_swaps_colours_and_keeps_the_score(user):
    user.click("New game")
    dialog = user.dialog()
    user.click("Two players", dialog)
    QTest.keyClicks(next(field for field in dialog.findChildren(QLineEdit) if field.isVisible()), "Ali")
    user.click("Start", dialog)
    user.click("Resign")
    user.click("Ali", user.panel.question)
    assert (user.panel.end.result.text(), user.panel.end.reason.text()) == ("Player 2 wins", "Ali resigned.")
    user.click("Rematch")
    user.click("Draw")
    user.click("Player 2", user.panel.question)
    assert user.panel.question.text.text() == "Player 2 offers a draw. Ali, do you accept?"
    user.click("Accept")
    cards = [(card.name.text(), card.score.text()) for card in (user.panel.near, user.panel.far)]
    assert cards == [("Ali", "Points: ½"), ("Player 2", "Points: 1½")]


def test_a_move_withdraws_a_draw_offer(user):
    user.start()
    user.click("Draw")
    user.click("White", user.panel.question)
    user.tap("a3 a4")
    assert not user.panel.question.isVisible()
    assert user.session.offer_by(Side.WHITE) is None


def test_the_computers_move_leaves_the_question_of_resigning_open(user, searches):
    searches.hold()
    user.tap("a3 a4")
    user.click("Resign")
    searches.release()
    user.settle()
    user.click("Resign", user.panel.question)
    assert (user.panel.end.result.text(), user.panel.end.reason.text()) == ("Çırak wins", "You resigned.")


@pytest.mark.parametrize(
    ("fen", "accepts"), [("W:WKa1,Kb1,Kc1,a2,b2,c2:Bg7,h7", True), ("W:Wa2,b2:BKf8,Kg8,Kh8,g7", False)]
)
def test_the_computer_takes_a_draw_only_when_it_suits(user, fen, accepts):
    user.start(fen, black=Level.HARD)
    user.click("Draw")
    user.wait_until(lambda: user.session.offer_by(Side.WHITE) is None)
    assert user.panel.end.isVisible() == accepts
    assert (user.panel.status.text() == "Sultan declines the draw.") != accepts


def test_undo_goes_back_to_the_players_turn_and_redo_returns(user):
    user.tap("c3 c4")
    user.settle()
    moves = user.moves
    user.click("Undo")
    assert (user.moves, user.sees_the_game) == ([], True)
    user.press("Ctrl+Y")
    assert (user.moves, user.sees_the_game) == (moves, True)


@pytest.mark.parametrize("interrupt", [lambda user: user.click("Undo"), lambda user: user.start()])
def test_a_late_result_never_reaches_the_board(user, searches, interrupt):
    searches.hold()
    user.tap("c3 c4")
    user.wait_until(lambda: bool(searches.levels))
    interrupt(user)
    searches.release()
    user.wait_for_the_pool()
    assert (user.moves, user.sees_the_game) == ([], True)


def test_the_hint_is_hards_in_a_two_player_game_and_goes_with_the_move(user, searches):
    user.start()
    user.press("H")
    user.wait_until(lambda: user.panel.status.text().startswith("Hint: "))
    assert searches.levels == [Level.HARD]
    user.wait_until(lambda: user.panel.status.text().endswith(("gives nothing away.", "an even exchange.")))
    user.tap("a3 a4")
    assert user.feature(Play).hints.move is None


def test_a_hint_asked_while_the_computer_thinks_comes_after_its_move(user, searches):
    searches.hold()
    user.tap("c3 c4")
    user.click("Hint")
    searches.release()
    user.wait_until(lambda: user.feature(Play).hints.move is not None)
    assert user.feature(Play).hints.move in user.session.end.game.position.legal_moves()
    assert (len(user.moves), searches.levels) == (2, [Level.EASY, Level.HARD])


def test_the_computer_does_not_wait_for_a_hint(user, searches):
    searches.hold()
    user.click("Hint")
    user.tap("c3 c4")
    user.wait_until(lambda: len(searches.levels) == 2)


def test_the_new_game_dialog_has_no_empty_row_for_two_players(user):
    user.click("New game")
    dialog = user.dialog()
    tall = dialog.height()
    user.click("Two players", dialog)
    user.wait_until(lambda: dialog.height() < tall - 30)


def test_undo_and_redo_work_in_a_resumed_game(user):
    for move in "a3 a4", "h3 h4":
        user.tap(move)
        user.settle()
    moves = user.moves
    user.restart()
    user.click("Undo")
    assert (user.moves, user.session.awaits_board) == (moves[:2], True)
    user.click("Redo")
    assert user.moves == moves
