import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Position, Rules
from dama_engine.coach import check_problem
from dama_engine.pdn import read_games
from dama_qt.features.analysis.problem import checker
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.features.analysis.tabs import Mode
from dama_qt.game.problem_tags import problem_start
from dama_qt.pages.requests import SetUpPosition
from dama_qt.ui.toast import Toast

SHOT = "W:Wc3,f3,h3,h4:BKb4,e6"
LATE_DOUBLE = "W:We2,c3,b4,d4,d5,Kd8:Bh3,f4,a5,g5,a7,Kf7"


@pytest.fixture(autouse=True)
def gate(monkeypatch):
    """Checks are brief, and wait while it is cleared."""
    gate = threading.Event()
    gate.set()
    gate.stops = []

    def brief(*arguments, goal, seconds, stop):
        gate.stops.append(stop)
        while not (gate.wait(0.01) or stop.is_set()):
            pass
        return check_problem(*arguments, goal=goal, nodes=25_000, stop=stop)

    monkeypatch.setattr(checker, "check_problem", brief)
    return gate


def verdict(analyst):
    analyst.wait_until(lambda: analyst.panel.headline.text() != "Checking…")
    return analyst.panel.headline.text()


def titles(analyst):
    rows = analyst.panel.lines.list
    return [rows.item(number).text().replace("\u00a0", " ") for number in range(rows.count())]


def test_a_set_up_is_checked_and_its_solution_written_and_undone(analyst):
    analyst.send(SetUpPosition(Position.from_fen(SHOT), Rules.TUDAF))
    analyst.click("Check this problem")
    assert verdict(analyst) == "One solution"
    assert "proven to the end of the game" in analyst.panel.text.text()
    analyst.click("Write the solution")
    assert analyst.movetext == "1. f3-f4 b4xg4 2. h4xf4 *"
    assert analyst.document.record.tags["DamaGoal"] == "win"
    assert verdict(analyst) == "One solution"
    analyst.choose("Undo")
    assert (analyst.movetext, "DamaGoal" in analyst.document.record.tags) == ("*", False)
    analyst.click("Write the solution")
    analyst.click("Close")
    assert (analyst.tab.mode, analyst.movetext) == (Mode.STUDY, "1. f3-f4 b4xg4 2. h4xf4 *")


def test_another_solution_is_stepped_through_and_stays_out_of_the_document(analyst):
    analyst.open_position(LATE_DOUBLE)
    analyst.choose("Check This Problem")
    assert verdict(analyst) == "More than one solution"
    assert titles(analyst)[1].startswith("Also wins: 3. ")
    rows, stepper = analyst.panel.lines.list, analyst.tabs.stepper
    analyst.rest()
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.visualItemRect(rows.item(1)).center())
    stepper.show(stepper.side_line[0])  # or it plays itself out meanwhile
    analyst.click("Next move")
    assert titles(analyst)[1].endswith(str(stepper.current.move))
    assert (stepper.current.game.plies, analyst.movetext) == (5, "*")


def test_the_line_just_entered_is_checked_from_its_start_and_its_failure_is_kept_as_a_mistake(analyst):
    analyst.open_position(SHOT, "h3-g3")
    analyst.choose("Check This Problem")
    assert verdict(analyst) == "The written line fails at 1. h3-g3"
    assert titles(analyst) == ["Why 1. h3-g3 fails", "Solution: 1. f3-f4"]
    analyst.click("Write the solution")
    right, wrong = analyst.document.record.root.children
    assert (str(right.move), str(wrong.move), wrong.glyphs) == ("f3-f4", "h3-g3", (2,))
    assert verdict(analyst) == "One solution"


def test_a_problem_that_begins_with_the_losers_move_keeps_its_solver_when_the_solution_is_written(analyst):
    analyst.open_text('[FEN "B:Wc3,f3,h3,h4:BKb4,e7"] [Result "1-0"] 1... e7-e6 2. f3-f4 1-0')
    analyst.choose("Check This Problem")
    assert verdict(analyst) == "One solution"
    analyst.click("Write the solution")
    record = analyst.document.record
    assert (record.end.game.plies, problem_start(record).game.position.fen) == (4, SHOT)


def test_a_position_inside_a_study_opens_as_a_problem_of_its_own(analyst):
    analyst.open_position("W:Wc2,f3,h3,h4:BKb4,e7", "c2-c3 e7-e6")
    analyst.choose("Check This Problem")
    verdict(analyst)
    analyst.tabs.stepper.last()
    analyst.click("Check from the position on the board")
    assert verdict(analyst) == "One solution"
    analyst.click("Open as a problem of its own")
    assert (analyst.document.record.root.game.position.fen, analyst.movetext) == (SHOT, "1. f3-f4 b4xg4 2. h4xf4 *")


def test_a_move_on_the_board_goes_back_to_the_study_and_outdates_the_verdict(analyst):
    analyst.open_position(SHOT)
    analyst.choose("Check This Problem")
    verdict(analyst)
    analyst.tap("h3 g3")
    assert (analyst.tab.mode, analyst.movetext) == (Mode.STUDY, "1. h3-g3 *")
    analyst.tabs.set_mode(Mode.PROBLEM)
    assert verdict(analyst) == "Not checked"


@pytest.mark.parametrize("way", ["cancel", "close the tab", "online game"])
def test_a_check_that_is_not_wanted_stops(analyst, gate, way):
    gate.clear()
    analyst.open_position(SHOT)
    analyst.choose("Check This Problem")
    analyst.wait_until(lambda: bool(gate.stops))
    if way == "cancel":
        analyst.click("Cancel")
        assert verdict(analyst) == "Not checked"
    elif way == "close the tab":
        analyst.documents.close_tab(analyst.document)
    else:
        analyst.play_stranger()
    analyst.wait_until(gate.stops[0].is_set)


def test_a_longer_look_that_is_cancelled_leaves_the_verdict(analyst, gate):
    analyst.open_position(LATE_DOUBLE)
    analyst.choose("Check This Problem")
    verdict(analyst)
    gate.clear()
    analyst.click("Look longer")
    assert analyst.panel.headline.text() == "Checking…"
    analyst.click("Cancel")
    assert verdict(analyst) == "More than one solution"


def test_no_help_in_an_online_game(analyst):
    analyst.open_position(SHOT)
    analyst.choose("Check This Problem")
    verdict(analyst)
    analyst.play_stranger()
    assert not analyst.action("Check This Problem").isEnabled()
    assert (verdict(analyst), analyst.panel.lines.isVisible(), analyst.panel.arrows()) == ("Not checked", False, [])


def test_a_save_is_checked_as_one_and_stays_one(analyst):
    analyst.open_text('[DamaGoal "save"] [FEN "B:Wd3,b6:Ba4"] 1... a4-a3 *')
    analyst.choose("Check This Problem")
    assert (verdict(analyst), analyst.panel.task.text()) == ("One solution", "Black to move and hold")
    analyst.click("Write the solution")
    assert analyst.document.record.tags["DamaGoal"] == "save"


def test_a_game_from_a_set_up_position_has_no_written_solution(analyst):
    analyst.open_text(f'[White "Ali"] [Black "Can"] [FEN "{SHOT}"] 1. h3-g3 *')
    analyst.tabs.stepper.first()
    analyst.choose("Check This Problem")
    assert verdict(analyst) == "One solution"


def test_a_composer_goes_round_in_one_tab(analyst):
    analyst.send(SetUpPosition(Position.from_fen(SHOT), Rules.TUDAF))
    for way_back in "Close", "Change the position":
        analyst.click("Check this problem")
        verdict(analyst)
        assert analyst.document.file is None
        analyst.click(way_back)
        assert Draft.of(analyst.document).fen == SHOT
    analyst.click("Check this problem")
    verdict(analyst)
    analyst.click("Write the solution")
    assert analyst.document.file
    analyst.click("Change the position")
    analyst.click("Study from here")
    assert analyst.movetext == "1. f3-f4 b4xg4 2. h4xf4 *"
    analyst.choose("Edit This Position")
    analyst.tap("a2")
    analyst.click("Study from here")
    assert (analyst.movetext, len(analyst.documents.tabs)) == ("*", 1)
    assert analyst.document.record.root.game.position.fen == SHOT.replace(":W", ":Wa2,")


def test_a_collected_problem_goes_on_in_its_collection_which_is_offered_next_time(analyst):
    def add(keys):
        QTest.keyClicks(analyst.dialog().name, keys)
        analyst.wait_for_the_pool()
        analyst.documents.save_now()

    collections = analyst.app.collections
    collections.create("A")
    analyst.send(SetUpPosition(Position.from_fen(SHOT), Rules.TUDAF))
    analyst.click("Check this problem")
    verdict(analyst)
    analyst.click("Add to collection…")
    add("B\r")
    toast, panel = analyst.window.findChild(Toast, "collecting"), analyst.panel
    assert toast.y() > panel.lines.mapTo(analyst.window, panel.lines.rect().topLeft()).y()
    with analyst.document.edit() as record:
        record.root.comment = "Later"
    analyst.choose("Add to Collection…")
    add("\r")
    (game,) = read_games(collections.folder.read("B"))
    assert (game.record.root.comment, game.record.end.game.plies) == ("Later", 3)
    assert not collections.folder.read("A")
    assert not list(collections.library.folder.glob("*.pdn"))


def test_going_on_from_a_collected_problem_leaves_it_in_its_collection(analyst):
    analyst.send(SetUpPosition(Position.from_fen(SHOT), Rules.TUDAF))
    for keys in "Set\r", "\r":
        analyst.click("Check this problem")
        verdict(analyst)
        analyst.click("Add to collection…")
        QTest.keyClicks(analyst.dialog().name, keys)
        analyst.wait_for_the_pool()
        analyst.click("Change the position")
        analyst.tap("a2")
    analyst.click("Check this problem")
    verdict(analyst)
    analyst.documents.save_now()
    games = read_games(analyst.app.collections.folder.read("Set"))
    assert [game.record.root.game.position.fen for game in games] == [SHOT, SHOT.replace(":W", ":Wa2,")]


def test_a_position_with_no_win_can_be_a_defence_until_it_is_changed(analyst):
    analyst.send(SetUpPosition(Position.from_fen("B:Wd3,b6:Ba4"), Rules.TUDAF))
    analyst.click("Check this problem")
    assert verdict(analyst) == "No win"
    analyst.click("Look for a defence")
    assert (verdict(analyst), analyst.panel.task.text()) == ("One solution", "Black to move and hold")
    analyst.click("Write the solution")
    assert analyst.document.record.tags["DamaGoal"] == "save"
    analyst.click("Change the position")
    analyst.tap("a2")
    analyst.click("Check this problem")
    verdict(analyst)
    assert analyst.panel.task.text() == "Black to play and win"
