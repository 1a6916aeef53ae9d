"""Two windows that play each other."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dama_engine import Reason, Side
from dama_engine.online import Code, Direct, Terms
from dama_engine.pdn import read_games
from dama_qt.document.document import Document
from dama_qt.game import online_settings as routes
from dama_qt.game.setup import Ending
from dama_qt.pages.game_options import GameOptions
from dama_qt.pages.requests import Analyse


def cut(network, *friends):
    network.cut()
    friends[0].until(lambda: all("Reconnecting" in friend.text for friend in friends))


def has_help(friend):
    return friend.session.allows_help or any(friend.action(text).isEnabled() for text in ("Hint", "Undo"))


def test_offers_chat_and_a_rematch(pair):
    white, black = pair
    assert black.board.is_flipped and "<b>Sami" in white.text
    assert "Welcome to the <b>club</b>" in black.chat.log.toPlainText()
    white.move("a3 a4", black)
    assert not has_help(white) and not has_help(black)
    assert white.session.clock.running == black.session.clock.running == Side.BLACK

    white.click("Take back")
    black.until(black.panel.question.isVisible)
    black.click("Accept")
    white.until(lambda: not white.moves and not black.moves and white.sees_the_game)
    white.move("b3 b4", black)

    white.click("Draw")
    black.until(black.panel.question.isVisible)
    black.press("F13")
    black.open_tab(1)
    QTest.keyClicks(black.chat.entry, "<i>no")
    QTest.keyClick(black.window.windowHandle(), Qt.Key.Key_Return)
    white.until(lambda: "<b>Sami: <i>no" in white.chat.log.toPlainText())
    assert black.panel.question.isVisible() and not black.session.ending
    black.click("Decline")
    white.until(lambda: "declines the draw" in white.text)

    white.open_tab(1)
    white.click("Mute chat")
    black.online.say("unheard")
    black.resign()
    white.until(lambda: white.session.ending == Ending(Side.WHITE, Reason.RESIGNATION))
    assert "unheard" not in white.chat.log.toPlainText()
    assert white.session.allows_help and not white.session.can_undo

    white.click("Rematch")
    black.until(black.panel.question.isVisible)
    black.click("Accept")
    white.until(lambda: white.session.own_side == Side.BLACK)
    black.move("c3 c4", white)
    assert white.session.setup.score == black.session.setup.score == (0, 1)
    assert white.library == black.library == [["b3-b4"], ["c3-c4"]]


def test_a_restart_continues_from_the_board_and_from_the_library(pair, sit):
    white, black = pair
    white.move("a3 a4", black)
    black.press("Ctrl+N")
    assert "Leave this online game?" in black.dialog().text()
    black.click("Play on", black.dialog())
    assert black.online.is_up and not black.dialogs()
    black.press("Ctrl+N")
    black.click("Leave the game", black.dialog())
    black.click("Start", black.dialog())
    white.until(lambda: "Your friend has left." in white.text)

    white = sit("Ayşe")
    assert "This online game is saved" in white.text and not has_help(white)
    white.meet(black, "Get a new code")
    black.move("h6 h5", white)
    assert white.library == black.library == [["a3-a4", "h6-h5"]]

    black = sit("Sami")
    white.until(lambda: not white.online.peer)
    saved, left = white.online.snapshot, white.session.clock.read(Side.WHITE)
    assert saved.spent > 0 and left == pytest.approx((saved.banked(Side.WHITE) - saved.spent) / 1000)
    white.tap("b3 b4")
    white.resign()
    assert white.session.clock.read(Side.WHITE) == left
    black.meet(white, "Get a new code")
    black.until(lambda: black.session.ending == white.session.ending == Ending(Side.BLACK, Reason.RESIGNATION))
    assert white.library == black.library == [["a3-a4", "h6-h5"]]


def test_acts_that_cross_in_a_drop_leave_one_game(pair, network):
    white, black = pair
    white.move("a3 a4", black)
    white.click("Take back")
    black.until(black.panel.question.isVisible)
    cut(network, white, black)
    black.click("Accept")
    white.resign()
    network.restore()
    white.until(lambda: black.session.ending and not white.moves)
    assert white.session.ending == black.session.ending
    assert white.library == black.library == [[]]


def test_opening_a_game_leaves_the_online_one_alone(pair):
    white, black = pair
    white.send(Analyse(Document(next(read_games("1. h3-h4 *")).record)))
    assert not white.dialogs() and white.online.is_up
    white.go("Play")
    white.move("a3 a4", black)


def test_a_rematch_offer_during_review_makes_no_second_copy(pair):
    white, black = pair
    white.move("a3 a4", black)
    black.resign()
    white.until(lambda: white.session.ending)
    white.send(Analyse(white.documents.in_play))
    black.until(lambda: not black.online.snapshot.has_unsent_ending)
    black.click("Rematch")
    white.until(lambda: white.online.snapshot.asked)
    assert white.library == [["a3-a4"]] and white.online.is_up


def test_a_real_process_that_dies_leaves_the_game_saved(sit):
    white, black = sit("Ayşe"), sit("Sami")
    code = white.get_code("Invite a friend", "On the same network")
    black.play_a_friend("Join")
    black.click("On the same network", black.dialog())
    black.dialog().address.setText(white.dialog().findChild(QLabel, "addresses").text())
    black.enter(code)
    white.until(lambda: white.online.is_up and black.online.is_up)
    white.move("a3 a4", black)
    white.online.findChild(QProcess).kill()
    white.until(lambda: "stopped unexpectedly" in white.text)
    assert "This online game is saved" in white.text
    assert white.library == [["a3-a4"]] and not has_help(white)


def test_a_flag_falls_on_both_boards(network, sit):
    white, black = sit("Ayşe"), sit("Sami")
    codes = []
    white.online.meeting_changed.connect(lambda event: codes.append(event) if isinstance(event, Code) else None)
    white.online.invite(routes.servers(white.settings), "Ayşe", Terms(Side.WHITE, base_ms=1000))
    white.until(lambda: codes)
    black.enter(codes[0].code)
    black.until(lambda: black.session.ending == white.session.ending == Ending(Side.BLACK, Reason.TIME))
    assert white.session.clock.readings() == black.session.clock.readings() == (0, 1)


def test_bad_codes_get_a_sentence_and_another_try(network, sit):
    host, guest = sit("Ayşe"), sit("Sami")
    guest.enter("123")
    assert "A code has ten digits." in guest.text
    code = host.get_code("Invite a friend")
    guest.enter(code[:-1] + str((int(code[-1]) + 1) % 10))
    host.until(lambda: "The code is wrong" in guest.text and "Someone tried a wrong code" in host.text)
    host.click("Cancel", host.dialog())
    guest.enter(host.get_code("Invite a friend").translate(str.maketrans("0123456789-", "٠١٢٣٤٥٦٧٨٩ ")))
    host.until(lambda: not host.dialogs() and not guest.dialogs() and host.session.awaits_board)


def test_an_unreachable_server_is_named(user, dead_port):
    user.play_a_friend("Invite a friend")
    dialog = user.dialog()
    user.click("Get a code", dialog)
    user.wait_until(lambda: f"ws://{dead_port}/v1 cannot be reached" in dialog.status.text())


def test_the_public_servers_are_named_before_any_use(network, user):
    user.settings.set(routes.RELAY, routes.PUBLIC_RELAY)
    user.play_a_friend("Join")
    assert any("magic-wormhole project" in label.text() for label in user.dialog().findChildren(QLabel))


def test_an_address_needs_no_port():
    assert routes.host_at(" ١٢٧.٠.٠.١ ") == routes.host_at("127.0.0.1:4747") == Direct("127.0.0.1:4747")
    assert routes.host_at("[::1]") == Direct("[::1]:4747")


def test_the_app_has_the_librarys_defaults_and_no_twisted():
    script = """
import sys, dama_qt.app.application
assert not {"twisted", "wormhole"} & sys.modules.keys()
from dama_engine.pdn import read_games
from dama_qt.document.document import Document
from dama_qt.pages.requests import Analyse
from dama_qt.game import online_settings as routes
from wormhole.cli.public_relay import RENDEZVOUS_RELAY, TRANSIT_RELAY
assert (routes.MAILBOX.default, "tcp:" + routes.RELAY.default) == (RENDEZVOUS_RELAY, TRANSIT_RELAY)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_odds_and_a_match_are_the_same_at_both_ends(network, sit):
    giver, taker = sit("Ayşe"), sit("Sami")
    giver.play_a_friend("Invite a friend")
    dialog = giver.dialog()
    for text in "More options", "10+5":
        giver.click(text, dialog)
    options = dialog.findChild(GameOptions)
    giver.click("3", options.odds.men[0])
    options.odds.minutes[0].setValue(4)
    giver.click("2", options.match)
    giver.click("Get a code", dialog)
    giver.until(dialog.findChild(QLabel, "code").isVisible)
    taker.enter(dialog.findChild(QLabel, "code").text())
    giver.until(lambda: giver.online.is_up and taker.online.is_up)
    giver.resign()
    taker.until(lambda: taker.session.ending)
    taker.choose("Rematch")
    giver.until(lambda: giver.session.opponent.offer_made)
    giver.choose("Rematch")
    taker.until(lambda: not taker.session.ending)
    taker.move("a3 a4", giver)
    for friend in giver, sit("Sami"):
        setup = friend.session.setup
        assert (setup.seats[1].men_off, setup.starting_seconds) == (3, (600, 240))
        assert (setup.score, setup.match.first_to, friend.online.snapshot.round) == ((1, 0), 2, 1)
