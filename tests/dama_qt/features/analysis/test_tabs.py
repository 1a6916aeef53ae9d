import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QTabBar

from dama_qt.pages.requests import Analyse, OpenFiles
from dama_qt.ui.zoom import TEXT_SIZE

LEFT = Qt.MouseButton.LeftButton


def titles(analyst):
    bar = analyst.page.strip.bar
    return [bar.tabText(index) for index in range(bar.count())]


def offers(analyst):
    return [button.text() for button in analyst.page.findChildren(QPushButton) if button.isVisible()]


@pytest.fixture
def edited_file(analyst, tmp_path):
    (path := tmp_path / "A & B.pdn").write_text("1. a3-a4 *")
    analyst.send(OpenFiles((path,)))
    analyst.wait_until(lambda: bool(analyst.documents.tabs))
    assert titles(analyst) == ["A && B"]
    analyst.press("End")
    analyst.tap("h6 h5")
    assert titles(analyst) == ["● A && B"]
    return path


def test_with_no_tab_the_page_offers_ways_to_begin(analyst):
    analyst.go("Analysis")
    ways = ["New board", "Set up a position", "Explore the openings", "Enter a game"]
    assert offers(analyst) == ways and analyst.page.document() is None
    analyst.start()
    analyst.session.play(analyst.session.end.game.position.parse_move("a3-a4"))
    analyst.go("Analysis")
    analyst.click("Review the game in play")
    assert analyst.movetext == "1. a3-a4 *" and analyst.document is not analyst.documents.in_play
    analyst.press("Ctrl+W")
    assert offers(analyst) == ["Review the game in play", *ways]


def test_each_tab_has_its_place_its_mode_and_its_undo_and_returns_after_a_restart(analyst):
    analyst.open_text('[White "Ali"][Black "Ece"] 1. a3-a4 h6-h5 *')
    analyst.press("Del")
    analyst.click("Review")
    analyst.choose("New board")
    assert titles(analyst) == ["Ali – Ece", "Board"] and not analyst.action("Undo").isEnabled()
    analyst.tap("h3 h4")
    analyst.restart()
    bar = analyst.go("Analysis").strip.bar
    assert (analyst.movetext, analyst.panel) == ("1. h3-h4 *", analyst.view.study_panel)
    analyst.rest()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(0).center())
    assert (analyst.movetext, analyst.panel) == ("1. a3-a4 *", analyst.view.review_panel)
    QTest.mouseClick(bar.tabButton(1, QTabBar.ButtonPosition.RightSide), LEFT)
    assert titles(analyst) == ["Ali – Ece"] and analyst.page.document() is analyst.document


def test_an_unfinished_game_is_played_on(analyst):
    analyst.start()
    analyst.session.play(analyst.session.end.game.position.parse_move("a3-a4"))
    analyst.send(Analyse(analyst.documents.in_play))
    page = analyst.page
    analyst.click("Play on")
    assert (page.isVisible(), analyst.moves, analyst.documents.tabs) == (False, ["a3-a4"], ())


@pytest.mark.parametrize(("answer", "is_saved"), [("Save", True), ("Close without saving", False)])
def test_closing_a_file_with_unsaved_edits_asks(analyst, edited_file, answer, is_saved):
    analyst.press("Ctrl+W")
    analyst.click("Cancel", analyst.dialog())
    assert len(analyst.documents.tabs) == 1
    analyst.press("Ctrl+W")
    analyst.click(answer, analyst.dialog())
    analyst.wait_until(lambda: not analyst.documents.tabs)
    assert ("h6-h5" in edited_file.read_text(), analyst.library) == (is_saved, [])


def test_a_tab_that_cannot_be_saved_stays_and_says_why(analyst, edited_file):
    edited_file.unlink()
    edited_file.mkdir()
    analyst.press("Ctrl+W")
    analyst.click("Save", analyst.dialog())
    assert "A & B.pdn" in analyst.dialog().text() and len(analyst.documents.tabs) == 1


def test_the_keys_leave_the_comment_box_when_another_document_is_shown(analyst):
    analyst.window.resize(1100, 780)
    analyst.open_position(moves="a3-a4")
    first = analyst.document
    analyst.rest()
    QTest.mouseClick(analyst.panel.comment.viewport(), Qt.MouseButton.LeftButton)
    QTest.keyClicks(analyst.panel.comment, "Quiet")
    assert analyst.panel.comment.hasFocus()
    analyst.open_position(moves="b3-b4")
    assert analyst.board.hasFocus()
    assert (first.current.comment, analyst.document.current.comment) == ("Quiet", "")


def test_large_text_keeps_the_comment_box_and_the_ways_out_of_a_set_up(analyst):
    analyst.settings.set(TEXT_SIZE, 200)
    analyst.rest()
    try:
        analyst.window.resize(1366, 700)
        analyst.window.activateWindow()
        analyst.open_position(moves="a3-a4")
        analyst.rest()
        assert analyst.panel.comment.isVisible() and analyst.panel.verdicts.isVisible()
        analyst.choose("Edit This Position")
        analyst.rest()
        button = next(each for each in analyst.panel.findChildren(QPushButton) if each.text() == "Study from here")
        assert button.visibleRegion().boundingRect() == button.rect()
    finally:
        analyst.settings.set(TEXT_SIZE, 100)
        analyst.rest()
