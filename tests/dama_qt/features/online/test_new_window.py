import shiboken6

from dama_engine import Side
from dama_qt.app.window import MainWindow


def test_the_link_the_clock_and_the_chat_outlast_the_window(pair):
    white, black = pair
    white.move("a3 a4", black)
    white.workspace.online.say("merhaba")
    black.until(lambda: "merhaba" in black.panel.chat.log.toPlainText())
    black.window.hide()
    shiboken6.delete(black.window)
    black.window = window = MainWindow(black.workspace)
    black.board, black.panel = window.play.board, window.play.panel
    window.show()
    black.rest()
    assert "merhaba" in black.panel.chat.log.toPlainText() and black.session.clock.running == Side.BLACK
    black.move("h6 h5", white)
    assert white.moves == ["a3-a4", "h6-h5"]
