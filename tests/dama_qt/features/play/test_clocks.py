from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from dama_engine import Level, Limit, Reason, Side
from dama_engine.pdn import read_games, write_game
from dama_qt.document.document import Document
from dama_qt.game.players import Player
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.setup import Ending, Seat, Setup, TimeControl
from dama_qt.game.tags import new_record, read_setup
from dama_qt.game.times import control_tag, parse_control
from dama_qt.pages.clock_face import time_text
from dama_qt.ui.sound import Sound

BLITZ = Setup((Seat("Ali"), Seat("Zehra")), time_control=TimeControl(180, 2))


@pytest.fixture
def time(user):
    """A game of 3+2, in which time passes only when the test says."""
    time = SimpleNamespace(now=0.0)

    def spend(seconds):
        time.now += seconds
        user.session.clock.tick()

    time.spend = spend
    user.session.clock.now = lambda: time.now
    user.documents.play(Document(new_record(BLITZ)))
    return time


def faces(user):
    return user.panel.near.clock.text(), user.panel.far.clock.text()


def test_there_is_no_clock_by_default(user):
    user.start()
    user.tap("a3 a4")
    assert not user.panel.near.clock.isVisible()
    assert not user.page.game.pause.isVisible()
    assert not user.session.clock.is_ticking
    assert "clk" not in write_game(user.session.record)


def test_a_preset_or_a_custom_clock_is_chosen_and_remembered(user):
    user.click("New game")
    user.click("More options", user.dialog())
    user.click("10+5", user.dialog())
    user.click("Start", user.dialog())
    assert (user.session.record.tags["TimeControl"], faces(user)) == ("600+5", ("10:00", "10:00"))
    user.click("New game")
    user.click("More options", user.dialog())
    minutes = user.dialog().options.clock.minutes
    minutes.selectAll()
    QTest.keyClicks(minutes, "90")
    user.click("Start", user.dialog())
    assert GamePreferences.load(user.settings).time_control == TimeControl(5400, 5)
    assert faces(user) == ("1:30:00", "1:30:00")


def test_time_runs_from_the_first_move_and_each_move_gains_the_increment(user, time):
    time.spend(500)
    assert not user.session.clock.is_ticking
    user.tap("a3 a4")
    time.spend(30.5)
    assert (faces(user), user.session.clock.is_ticking) == (("3:02", "2:30"), True)
    user.tap("h6 h5")
    assert [node.clock for node in user.page.stepper.nodes] == [None, 182, 151.5]


def test_low_time_is_seen_and_heard_once(user, time, monkeypatch):
    heard = []
    monkeypatch.setattr(user.app.sounds, "play", heard.append)
    user.tap("a3 a4")
    time.spend(161)
    assert (user.panel.far.clock.property("clock"), heard.count(Sound.LOW_TIME)) == ("running", 0)
    time.spend(1)
    time.spend(1)
    assert (user.panel.far.clock.property("clock"), heard.count(Sound.LOW_TIME)) == ("low", 1)


def test_the_timer_itself_ends_the_game(user, time):
    user.tap("a3 a4")
    time.now += 180
    user.wait_until(lambda: user.session.ending is not None)
    assert (user.panel.end.reason.text(), faces(user)) == ("Zehra ran out of time.", ("3:02", "0:00.0"))
    assert not user.session.clock.is_ticking


def test_a_move_after_the_flag_does_not_count_and_the_loss_is_saved(user, time):
    user.tap("a3 a4")
    time.now += 181
    user.session.play(user.session.end.game.position.parse_move("h6-h5"))
    [saved] = read_games(write_game(user.session.record))
    user.documents.play(Document(saved.record))
    assert (user.moves, user.session.ending) == (["a3-a4"], Ending(Side.WHITE, Reason.TIME))
    user.click("Undo")
    assert (user.session.is_paused, faces(user)) == (True, ("3:02", "3:00"))
    user.click("Redo")
    assert faces(user) == ("3:02", "0:00.0")
    user.click("Rematch")
    assert (user.session.is_paused, faces(user)) == (False, ("3:00", "3:00"))


@pytest.mark.parametrize("button", ["Pause", "Games"])
def test_a_pause_stops_the_clock(user, time, button):
    user.tap("a3 a4")
    time.spend(10)
    user.click(button)
    time.spend(1000)
    assert (user.session.clock.readings(), user.session.clock.is_ticking) == ((182, 170), False)


def test_resume_or_a_move_ends_a_pause(user, time):
    user.tap("a3 a4")
    user.press("P")
    user.click("Resume")
    time.spend(10)
    user.press("P")
    user.tap("h6 h5")
    time.spend(2)
    assert faces(user) == ("3:00", "2:52")


def test_undo_and_redo_set_the_clocks_of_that_move(user, time):
    for move in "a3 a4", "h6 h5", "b3 b4":
        user.tap(move)
        time.spend(20)
    user.click("Undo")
    assert faces(user) == ("3:02", "2:42")
    user.click("Redo")
    assert faces(user) == ("2:44", "2:42")


def test_a_game_comes_back_paused_with_the_time_left_at_quitting(user, time):
    user.tap("a3 a4")
    time.spend(42.25)
    user.restart()
    session = user.session
    assert (session.is_paused, session.clock.readings(), session.clock.is_ticking) == (True, (182, 137.75), False)


def test_the_computer_is_given_its_clock_waits_in_a_pause_and_never_loses_on_time(user, time, searches):
    user.documents.play(Document(new_record(Setup((Seat(), Seat(level=Level.HARD)), time_control=TimeControl(180, 2)))))
    searches.hold()
    user.tap("a3 a4")
    user.wait_until(lambda: searches.limits == [Limit(seconds=2, clock=180, increment=2)])
    time.spend(999)
    user.click("Pause")
    searches.release()
    user.wait_for_the_pool()
    assert (len(user.moves), user.session.ending) == (1, None)
    user.click("Resume")
    user.settle()
    assert (len(user.moves), searches.limits[-1].clock) == (2, 0)


def test_a_player_that_rules_the_game_keeps_the_clocks_running(user, time):
    class Referee(Player):
        rules_game = True

    session = user.session
    session.player_sources.append(lambda _: Referee(session, Side.BLACK))
    user.documents.play(Document(new_record(BLITZ)))
    user.tap("a3 a4")
    session.pause()
    session.set_behind_dialog(True)
    time.spend(181)
    assert (faces(user), session.ending, session.can_undo) == (("3:02", "0:00.0"), None, False)


@pytest.mark.parametrize("kind", ["New game", "message"])
def test_the_clock_stops_behind_a_modal_dialog_and_goes_on_after_it(user, time, kind):
    user.tap("a3 a4")
    time.spend(10)
    if kind == "message":
        QMessageBox(user.window).open()
    else:
        user.click(kind)
    dialog = user.dialog()
    time.spend(1000)
    dialog.reject()
    time.spend(5)
    assert (faces(user), user.session.is_paused) == (("3:02", "2:45"), False)


def test_a_saved_game_holds_the_time_left_and_the_clock_runs_on(user, time, tmp_path):
    user.tap("a3 a4")
    time.spend(25)
    path = tmp_path / "saved.pdn"
    user.documents.save(user.documents.in_play, path)
    user.wait_until(path.exists)
    time.spend(5)
    assert faces(user) == ("3:02", "2:30")
    [saved] = read_games(path.read_bytes())
    user.documents.play(Document(saved.record))
    assert faces(user) == ("3:02", "2:35")


def test_a_pause_is_no_step_of_undo_or_redo(user, time):
    user.tap("a3 a4 h6 h5")
    user.click("Undo")
    time.spend(7)
    user.click("Pause")
    user.click("Redo")
    assert (user.moves, faces(user)) == (["a3-a4", "h6-h5"], ("3:02", "3:02"))


def test_another_programs_game_has_no_clock():
    [game] = read_games('[TimeControl "180+2"]\n\n1. a3-a4 *')
    assert read_setup(game.record).time_control is None


@given(st.text() | st.from_regex(r"[0-9]{1,6}(\+[0-9]{1,4})?", fullmatch=True))
def test_any_time_control_is_refused_or_survives_saving(text):
    control = parse_control(text)
    assert control is None or (control.seconds > 0 and parse_control(control_tag(control)) == control)


@pytest.mark.parametrize(("seconds", "text"), [(0.01, "0:00.1"), (9.9, "0:09.9"), (9.95, "0:10"), (59.2, "1:00")])
def test_a_face_rounds_up(seconds, text):
    assert time_text(seconds) == text
