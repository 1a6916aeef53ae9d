"""The online panel in a window 600 pixels high, and the ways to go on after a drop."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QPushButton

from dama_qt.pages.clock_choice import ClockChoice


def is_roomy(friend, least=200):
    friend.rest()
    panel = friend.panel
    for label in panel.findChildren(QLabel):
        if label.isVisible() and label.wordWrap():
            assert label.height() >= label.heightForWidth(label.width()), label.text()
    for button in panel.findChildren(QPushButton):
        assert not button.isVisible() or button.height() >= button.sizeHint().height(), button.text()
    assert panel.record.height() >= least
    return friend.window.height() == 600


def cut(network, friend):
    network.proxy.is_open = False
    network.proxy.cut()
    friend.until(lambda: "Reconnecting" in friend.text)


def test_every_question_has_room_and_leaves_the_newest_line_in_view(pair):
    white, black = pair
    white.move("a3 a4", black)
    for number in range(8):
        white.workspace.online.say(f"{number} is a line that is long enough to need a second row in the chat")
    black.until(lambda: black.panel.record.newest.text().startswith("Ayşe: 7"))
    assert black.panel.record.tabs.tabText(1) == "Chat (9)" and is_roomy(black)  # with the server's notice
    black.open_tab(1)
    assert black.panel.record.tabs.tabText(1) == "Chat"
    log = black.panel.chat.log
    for command in "Take back", "Draw":
        white.click(command)
        black.until(black.panel.question.isVisible)
        assert is_roomy(black) and log.viewport().rect().contains(log.cursorRect())
        black.click("Decline")
        white.until(lambda: "declines" in white.text)
    white.click("Resign")
    assert is_roomy(white)
    white.click("Resign", white.panel.question)
    white.until(lambda: black.session.ending and not white.session.remote.snapshot.has_unsent_ending)
    white.click("Rematch")
    black.until(black.panel.question.isVisible)
    assert is_roomy(black, 170) and is_roomy(white, 150)
    black.press("Ctrl+R")
    white.until(lambda: not white.session.ending)
    assert "7 is a line" in log.toPlainText()


def test_a_new_code_is_one_step_from_reconnecting_and_keeps_the_chat(pair, sit, network):
    white, black = pair
    white.move("a3 a4", black)
    white.workspace.online.say("hello")
    black.until(lambda: "hello" in black.panel.chat.log.toPlainText())
    cut(network, black)
    assert is_roomy(black)
    white = sit("Ayşe")
    network.proxy.is_open = True
    white.meet(black, "Get a new code")
    assert not black.dialogs() and "hello" in black.panel.chat.log.toPlainText()
    black.move("h6 h5", white)

    cut(network, black)
    black.click("Enter a code")
    assert black.dialogs()
    network.proxy.is_open = True
    black.until(lambda: not black.dialogs() and black.workspace.online.is_up)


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
    network.proxy.is_open = True
    white.meet(black, "Get a new code")
    white.until(lambda: black.session.ending and not white.session.remote.snapshot.has_unsent_ending)
    white.click("New game")
    assert white.dialog().windowTitle() == "New Game"


def test_the_other_pages_show_the_clock_and_an_unfinished_game(pair):
    white, _ = pair
    clock, games = white.window.away_clock, white.window.games.page.list.games
    assert not clock.isVisible()
    for page in "Study", "Set up", "Games":
        white.click(page)
        white.until(clock.isVisible)
        assert clock.property("clock") == "running"
    white.until(lambda: games.rows)
    assert games.texts(games.rows[0])[2] == "Unfinished"
    white.click("Play")
    white.until(lambda: not clock.isVisible())


def test_invite_keeps_its_button_still_and_remembers_the_clock(user):
    user.click("Invite a friend")
    dialog = user.dialog()
    go = next(button for button in dialog.findChildren(QPushButton) if button.text() == "Get a code")
    user.rest()
    place = go.mapTo(dialog, QPoint())
    user.click("3+2", dialog)
    user.rest()
    assert go.mapTo(dialog, QPoint()) == place
    user.click("Get a code", dialog)
    user.click("Cancel", dialog)
    user.click("Invite a friend")
    assert user.dialog().findChild(ClockChoice).choice.value == "blitz"


def test_a_direct_code_outlives_two_wrong_ones_and_says_so(sit):
    host, guest = sit("Ayşe"), sit("Sami")
    code = host.get_code("Invite a friend", "On the same network")
    guest.click("Join")
    guest.click("On the same network", guest.dialog())
    guest.dialog().address.setText(host.dialog().findChild(QLabel, "addresses").text())
    for _ in range(3):
        assert "until three wrong ones" in host.text
        guest.enter(code[:-1] + str((int(code[-1]) + 1) % 10))
        guest.until(lambda: "The code is wrong" in guest.text)
    host.until(lambda: "no longer works" in host.text and code not in host.text)


def test_a_chat_that_closes_under_the_typist_gives_the_keys_to_the_board(pair):
    white, black = pair
    white.press("Esc")
    white.open_tab(1)
    assert white.panel.chat.entry.hasFocus()
    black.workspace.online.leave()
    white.until(lambda: not white.panel.chat.entry.isEnabled())
    assert white.board.hasFocus()
