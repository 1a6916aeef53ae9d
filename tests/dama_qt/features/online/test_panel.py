"""The online panel in a window 600 pixels high, and the ways to go on after a drop."""

from online_harness import HOST, free_port
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from dama_engine import Side
from dama_qt.features.online.bar_clock import BarClock
from dama_qt.game.online_settings import MAILBOX, PORT, RELAY
from dama_qt.pages.clock_choice import ClockChoice


def is_roomy(friend, least=200):
    friend.rest()
    panel = friend.panel
    for label in panel.findChildren(QLabel):
        if label.isVisible() and label.wordWrap():
            assert label.height() >= label.heightForWidth(label.width()), label.text()
    for button in panel.findChildren(QPushButton):
        assert not button.isVisible() or button.height() >= button.sizeHint().height(), button.text()
    assert panel.moves_card.height() >= least
    return friend.window.height() == 600


def cut(network, friend):
    network.cut()
    friend.until(lambda: "Reconnecting" in friend.text)


def test_every_question_has_room_and_leaves_the_newest_line_in_view(pair):
    white, black = pair
    white.move("a3 a4", black)
    for number in range(8):
        white.online.say(f"{number} is a line that is long enough to need a second row in the chat")
    black.until(lambda: black.panel.moves_card.newest.text().startswith("Ayşe: 7"))
    assert black.tabs.tabText(1) == "Chat (9)" and is_roomy(black)  # with the server's notice
    black.open_tab(1)
    assert black.tabs.tabText(1) == "Chat"
    log = black.chat.log
    for command in "Take back", "Draw":
        white.click(command)
        black.until(black.panel.question.isVisible)
        assert is_roomy(black) and log.viewport().rect().contains(log.cursorRect())
        black.click("Decline")
        white.until(lambda: "declines" in white.text)
    white.click("Resign")
    assert is_roomy(white)
    white.click("Resign", white.panel.question)
    white.until(lambda: black.session.ending and not white.online.snapshot.has_unsent_ending)
    white.click("Rematch")
    black.until(black.panel.question.isVisible)
    assert is_roomy(black, 170) and is_roomy(white, 150)
    white.chat.entry.setText("half a li")
    black.press("Ctrl+R")
    white.until(lambda: not white.session.ending)
    assert "7 is a line" in black.chat.log.toPlainText() and white.chat.entry.text() == "half a li"


def test_a_new_code_is_one_step_from_reconnecting_and_keeps_the_chat(pair, sit, network):
    white, black = pair
    white.move("a3 a4", black)
    white.online.say("hello")
    black.until(lambda: "hello" in black.chat.log.toPlainText())
    cut(network, black)
    assert is_roomy(black)
    white = sit("Ayşe")
    white.meet(black, "Get a new code")
    assert not black.dialogs() and "hello" in black.chat.log.toPlainText()
    black.move("h6 h5", white)

    cut(network, black)
    black.click("Enter a code")
    assert black.dialogs()
    network.restore()
    black.until(lambda: not black.dialogs() and black.online.is_up)


def test_an_unsent_ending_is_not_left_unasked(pair, sit, network):
    white, black = pair
    cut(network, white)
    white.click("Resign")
    assert is_roomy(white, 130)
    white.click("Resign", white.panel.question)
    assert "may not have the result" in white.text and is_roomy(white, 130)
    white.click("New game")
    assert "before your friend has the result" in white.dialog().text()
    white.click("Stay", white.dialog())
    black = sit("Sami")
    white.meet(black, "Get a new code")
    white.until(lambda: black.session.ending and not white.online.snapshot.has_unsent_ending)
    white.click("New game")
    assert white.dialog().windowTitle() == "New Game"


def test_the_other_pages_show_the_clock(pair):
    white, _ = pair
    clock = white.window.findChild(BarClock)
    assert not clock.isVisible()
    for page in "Analysis", "Games":
        white.go(page)
        white.until(clock.isVisible)
        assert clock.property("clock") == "running"
    white.go("Play")
    white.until(lambda: not clock.isVisible())


def test_continue_and_disconnect_show_only_when_they_apply(network, sit):
    def shown(friend):
        return [friend.action(text).isVisible() for text in ("Continue This Game", "Disconnect")]

    white, black = sit("Ayşe"), sit("Sami")
    assert shown(white) == [False, False]
    white.meet(black, "Invite a friend")
    assert shown(white) == [False, True]
    white.choose("Disconnect")
    white.click("Leave the game", white.dialog())
    assert shown(white) == [True, False]
    white.start()
    assert shown(white) == [False, False]


def test_the_link_the_clock_and_the_chat_outlast_a_change_of_language(pair):
    white, black = pair
    white.move("a3 a4", black)
    white.online.say("merhaba")
    black.until(lambda: "merhaba" in black.chat.log.toPlainText())
    black.change_language("tr")
    black.rest()
    assert "merhaba" in black.chat.log.toPlainText() and black.session.clock.running == Side.BLACK
    black.move("h6 h5", white)
    assert white.moves == ["a3-a4", "h6-h5"]


def test_servers_are_chosen_in_settings_and_named_at_once(network, user):
    user.play_a_friend("Join")
    dialog = user.dialog()
    user.click("Servers…", dialog)
    user.wait_until(lambda: len(user.dialogs()) == 2)
    user.settings.set(RELAY, "127.0.0.1:9")
    assert any("127.0.0.1:9" in label.text() for label in dialog.findChildren(QLabel))


def test_invite_keeps_its_button_still_and_remembers_the_clock(network, user):
    user.play_a_friend("Invite a friend")
    dialog = user.dialog()
    user.click("More options", dialog)
    go = next(button for button in dialog.findChildren(QPushButton) if button.text() == "Get a code")
    user.rest()
    place = go.mapTo(dialog, QPoint())
    user.click("3+2", dialog)
    user.rest()
    assert go.mapTo(dialog, QPoint()) == place
    user.click("Get a code", dialog)
    user.click("Cancel", dialog)
    user.play_a_friend("Invite a friend")
    assert user.dialog().findChild(ClockChoice).choice.value == "blitz"


def test_a_direct_code_outlives_two_wrong_ones_and_says_so(sit):
    host, guest = sit("Ayşe"), sit("Sami")
    code = host.get_code("Invite a friend", "On the same network")
    guest.play_a_friend("Join")
    guest.click("On the same network", guest.dialog())
    guest.dialog().address.setText(host.dialog().findChild(QLabel, "addresses").text())
    for _ in range(3):
        assert "until three wrong ones" in host.text
        guest.enter(code[:-1] + str((int(code[-1]) + 1) % 10))
        guest.until(lambda: "The code is wrong" in guest.text)
    host.until(lambda: "no longer works" in host.text and code not in host.text)


def test_a_lost_code_is_withdrawn_and_its_successor_named(network, sit):
    host = sit("Ayşe")
    old = host.get_code("Invite a friend")
    network.ends[0].report("code-lost")
    host.until(lambda: "Getting a new code" in host.text)
    assert old not in host.text
    network.ends[0].report("code", code="9876543210", addresses=[])
    host.until(lambda: "9876-543-210" in host.text)
    assert "The old code has stopped working" in host.text


def test_an_unreachable_mailbox_offers_another_and_the_same_network(sit):
    host = sit("Ayşe")
    first, second = f"ws://{HOST}:{free_port()}/first", f"ws://{HOST}:{free_port()}/second"
    host.settings.set(MAILBOX, first)
    host.settings.set(RELAY, f"{HOST}:{free_port()}")
    host.settings.set(PORT, 0)
    host.play_a_friend("Invite a friend")
    dialog = host.dialog()
    assert not dialog.mailbox.isVisible()
    host.click("Get a code", dialog)
    host.until(dialog.mailbox.isVisible)
    assert first in dialog.status.text() and "cannot be reached" in host.text
    dialog.mailbox.selectAll()
    QTest.keyClicks(dialog.mailbox, second)
    QTest.keyClick(dialog.mailbox, Qt.Key.Key_Return)
    host.until(lambda: second in dialog.status.text())
    assert host.settings.get(MAILBOX) == second
    host.click("Play on the same network, with no server", dialog)
    host.click("Get a code", dialog)
    host.until(dialog.findChild(QLabel, "addresses").isVisible)


def test_a_chat_that_closes_under_the_typist_gives_the_keys_to_the_board(pair):
    white, black = pair
    white.press("Esc")
    white.open_tab(1)
    assert white.chat.entry.hasFocus()
    black.online.leave()
    white.until(lambda: not white.chat.entry.isEnabled())
    assert white.board.hasFocus()
