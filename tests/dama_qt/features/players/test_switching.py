import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton

from dama_engine import Side
from dama_engine.pdn import read_games
from dama_qt.base.history import GameReviewed, read_history
from dama_qt.base.player_file import FIRST, Experience
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Settings
from dama_qt.database.query import Result
from dama_qt.document.document import Document
from dama_qt.features.analysis.feature import Analysis
from dama_qt.features.library.feature import Library
from dama_qt.features.library.search import Search
from dama_qt.features.online.connection import Connection
from dama_qt.features.play.feature import Play
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.game.owner import player_of
from dama_qt.game.preferences import AUTO_CAPTURE, COACH, GamePreferences
from dama_qt.pages.requests import PlayOn, Review
from dama_qt.ui.appearance import THEME

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # a menu, with no screen

# Counts in two players' files and histories by turns, and dies with all its writes still on their way.
KILLED = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from dama_qt.base.history import GameRated
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Settings
app = QCoreApplication()
progress = PlayerProgress(Settings(Path(sys.argv[1], "settings.json")))
ali = progress.add("Ali").player
for turn in range(31):
    progress.switch_to("first" if turn % 2 else ali)
    progress.update("turns", lambda turns, turn=turn: [*(turns or []), turn])
    progress.record(GameRated(turn))
os._exit(0)
"""


def buttons(user):
    user.rest()
    return [button.text() for button in user.page.findChildren(QAbstractButton) if button.isVisible()]


def test_each_player_comes_back_to_their_own_game_and_settings(user, household):
    user.settings.set(COACH, True)
    user.settings.set(AUTO_CAPTURE, True)
    user.start(black="Guest")
    user.tap("a3 a4")
    ali = household.add("Ali")
    assert (user.moves, user.settings.get(COACH), user.session.setup.seats[0].name) == ([], False, "Ali")
    assert not user.settings.get(AUTO_CAPTURE)
    user.settings.set(THEME, "dark")
    user.start(black="Guest")
    user.tap("h3 h4")
    household.pick("Player 1")
    assert (user.moves, user.settings.get(COACH), user.settings.get(THEME)) == (["a3-a4"], True, "dark")
    assert player_of(user.session.record) == FIRST
    user.restart()
    household.pick("Ali")
    user.restart()
    assert (user.app.progress.player, player_of(user.session.record), user.moves) == (ali, ali, ["h3-h4"])
    assert user.library == [["a3-a4"], ["h3-h4"]]


def test_playing_on_in_another_players_game_makes_them_the_player(user, household):
    user.start(black="Guest")
    user.tap("a3 a4")
    first_game = user.documents.in_play
    household.add("Ali")
    user.start(black="Guest")
    user.tap("h3 h4")
    user.send(PlayOn(first_game))
    assert (user.app.progress.player, user.moves) == (FIRST, ["a3-a4"])
    household.pick("Ali")
    assert user.moves == ["h3-h4"]


def test_a_review_counts_for_whoever_played_the_game(user, household):
    progress, ali = user.app.progress, household.add("Ali")
    user.start("W:Wa2,b2,c2,d3,e2,f2,g2,h2:Ba7,b7,c7,d5,e7,f7,g7,h7", black=1)
    user.tap("d3 d4")
    user.settle()
    user.send(Review(user.documents.in_play))
    household.pick("Player 1")
    user.go("Analysis")
    user.wait_until(lambda: bool(read_history(progress.of(ali).history_path)))
    assert [type(event) for event in read_history(progress.of(ali).history_path)] == [GameReviewed]
    assert (read_history(progress.file.history_path), progress.value("mistakes")) == ([], None)


def test_a_switch_in_the_middle_of_a_puzzle_counts_it_for_nobody(user, household):
    user.go("Puzzles")
    trainer = user.feature(Puzzles).trainer
    attempt = trainer.attempt
    household.add("Ali")
    user.go("Puzzles")
    assert trainer.attempt is not attempt
    assert [user.feature(Puzzles).summary(file).tried for file in user.app.progress.everyone()] == [0, 0]


def test_a_kill_loses_and_mixes_nothing(qapp, tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=True, timeout=60)
    progress = PlayerProgress(Settings(tmp_path / "settings.json"))
    assert progress.name == "Ali"
    for file, turns in (progress.file, range(0, 31, 2)), (progress.of(FIRST), range(1, 31, 2)):
        assert file.value("turns") == [event.rating for event in read_history(file.history_path)] == list(turns)


def test_a_removed_player_can_be_brought_back_whole(user, household):
    progress, ali = user.app.progress, household.add("Ali")
    progress.update("turns", lambda _: 3)
    household.pick("Players and Backup…")
    user.click("Remove", user.dialog())
    assert [file.player for file in progress.present()] == [progress.player] == [FIRST]
    user.restart()
    user.choose("Players")
    dialog = user.dialog()
    user.click("Remove", dialog)  # the last player stays
    dialog.list.setCurrentRow(1)
    assert dialog.list.currentItem().text() == "Ali (removed)"
    user.click("Bring back", dialog)
    user.click("Close", dialog)
    household.pick("Ali")
    assert (user.app.progress.player, user.app.progress.value("turns")) == (ali, 3)


def test_a_name_stays_text_is_unique_and_never_moves_the_board(user, household):
    user.rest()
    width, name = user.window.page_bar.width(), "<b>Tom & Jerry</b> of the coffee house"
    household.add(name)
    user.rest()
    assert (user.window.page_bar.width(), "<b>" in household.button.toolTip()) == (width, False)
    household.pick("Player 1")
    user.choose("Players")
    user.click("Rename…", user.dialog())
    dialog = user.dialog()
    dialog.name.setText(f" {name.upper()}")
    user.click("Rename", dialog)
    assert (dialog.isVisible(), dialog.objection.text()) == (True, "Another player has this name.")
    dialog.name.setText("Ayşe")
    user.click("Rename", dialog)
    user.click("Close", user.dialog())
    assert household.button.text() == "Ayşe"
    household.pick(name)
    assert user.app.progress.name == name


def test_a_player_whose_file_is_damaged_stays_listed(user, household):
    ali = household.add("Ali")
    household.pick("Player 1")
    user.quit()
    (user.app.profile / f"progress-{ali}.json").write_text("{")
    for _ in range(2):
        progress = PlayerProgress(Settings(user.app.profile / "settings.json"))
        assert {file.player for file in progress.present()} == {FIRST, ali}


def test_each_new_player_is_asked_once(user, household):
    progress = user.app.progress
    user.feature(Play).begin(is_first_start=True)
    user.click("I am strong")
    assert (progress.experience, "I play" in buttons(user)) == (Experience.STRONG, False)
    assert user.session.setup.seats[1].level == 7
    household.add("Ali")
    user.click("Skip")
    assert user.session.setup.seats[1].level == 2
    assert (progress.experience, "I play" in buttons(user)) == (Experience.SKIPPED, False)
    household.add("Can")
    assert "I play" in buttons(user)
    for name in "Player 1", "Ali":
        household.pick(name)
        assert "I play" not in buttons(user)


def test_a_clubs_players_fit_the_screen(user, household):
    for number in range(60):
        user.app.progress.add(f"Pupil {number} of the evening class")
    menu = household.open_menu()
    assert menu.screen().geometry().contains(menu.geometry())
    menu.close()


@pytest.mark.parametrize(("name", "again"), [("İsmail", "ismail"), ("Işık", "IŞIK"), ("Gül", "Gu\u0308l")])
def test_a_name_is_taken_however_it_is_typed(user, household, name, again):
    user.app.progress.add(name)
    household.add(again)
    assert user.dialog().objection.text() == "Another player has this name."


def test_a_game_from_another_computer_is_nobodys_here(user, household):
    """It lacks a player's tag, as the first player's games do."""
    text = """[DamaFormat "1"]
[DamaId "2026-01-01-120000-0badf00d"]
[DamaBlackLevel "1"]
[FEN "W:Wa2,b2,c2,d3,e2,f2,g2,h2:Ba7,b7,c7,d5,e7,f7,g7,h7"]

1. h2-h3 h7-h6 *"""
    progress, ali = user.app.progress, household.add("Ali")
    (pasted := Document(next(read_games(text.encode())).record)).is_pasted = True
    user.send(Review(pasted))
    tabs = user.feature(Analysis).tabs
    user.wait_until(lambda: tabs.current.review.is_complete)
    assert read_history(progress.of(FIRST).history_path) == []
    user.send(PlayOn(pasted))
    assert (progress.player, user.moves) == (ali, ["h2-h3", "h7-h6"])


def test_a_name_for_an_online_game_renames_nobody(user, household, monkeypatch):
    monkeypatch.setattr(Connection, "prepare", lambda _: None)
    user.settings.put("new_game.name", "Ayşe")
    for offered, typed in ("Ayşe", ""), ("", "Kartal"), ("Kartal", "Kartal"):
        user.choose("Invite a Friend")
        dialog = user.dialog()
        assert dialog.name.text() == offered
        dialog.name.setText(typed)
        user.click("Get a code", dialog)
        dialog.reject()
        assert (household.button.text(), GamePreferences.load(user.settings).name) == ("Ayşe", "Ayşe")


def test_a_match_waits_for_its_player_between_two_games(user, household):
    household.add("Ali")
    user.play_a_friend("At this computer")
    user.click("More options", dialog := user.dialog())
    user.click("2", dialog.options.match)
    user.click("Start", dialog)
    user.tap("a3 a4")
    user.session.resign(Side.BLACK)
    for is_next_begun in False, True:
        if is_next_begun:
            user.click("Next game")
        household.pick("Player 1")
        household.pick("Ali")
        setup, ending = user.session.setup, user.session.ending
        points = {seat.name: points for seat, points in zip(setup.seats, setup.score_after(ending), strict=True)}
        assert (points, ending is None) == ({"Ali": 1, "Player 2": 0}, is_next_begun)


def test_games_lists_a_win_once_and_as_yours_only_to_its_player(user, household):
    def listed(count):
        games = user.go("Games").table.games
        user.wait_for_the_pool()
        user.wait_until(lambda: len(games.rows) == count)
        return [games.texts(row)[::2] for row in games.rows]

    user.start("W:Wa2,d4:Bd5", black=1)
    for _ in range(2):
        user.session.undo()
        user.tap("d4 d6")
        user.settle()
    assert (user.library, listed(1)[0][1]) == ([["d4xd6"]], "Won")
    household.add("Ali")
    user.go("Games")
    user.wait_until(lambda: listed(1)[0][1] == "1–0")
    assert listed(1)[0][0].startswith("Player 1 – ")
    user.feature(Library).games.look_for(Search(result=Result.WON))
    assert listed(0) == []
