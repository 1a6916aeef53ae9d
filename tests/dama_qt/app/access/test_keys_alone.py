import pytest

from dama_engine import Level, Side
from dama_engine.coach import Fault
from dama_engine.pdn import read_games
from dama_qt.features.analysis.feature import Analysis
from dama_qt.features.puzzles.feature import Puzzles


@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)  # the file name's pop-up
def test_a_game_is_played_saved_and_reviewed_and_a_puzzle_solved_with_keys_alone(qtbot, user, keys, tmp_path):
    window, path = user.window, tmp_path / "keys.pdn"
    keys.press("Ctrl+N")
    qtbot.waitUntil(user.dialog().isActiveWindow)
    keys.press("Return")
    window.activateWindow()  # the offscreen platform has no window manager to do it
    qtbot.waitUntil(window.isActiveWindow)
    assert user.session.setup.seats[Side.BLACK].level in set(Level)

    keys.press("F6")
    while (square := user.board.key_cursor.square) != 16:  # a3
        keys.press("Left" if square % 8 else "Up" if square < 16 else "Down")
    keys.press("Space Up Space")
    user.settle()
    assert user.moves[0] == "a3-a4"
    keys.press("Ctrl+K")
    while not user.session.ending and len(user.moves) < 8:
        position = user.session.end.game.position
        keys.enter(
            str(max(position.legal_moves(), key=lambda move: len(position.after(move).legal_moves()[0].captured)))
        )
        user.settle()
    keys.press("Escape Ctrl+S")
    qtbot.waitUntil(user.dialog().isActiveWindow)
    keys.enter(str(path))
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    user.documents.save_now()
    [saved] = read_games(path.read_bytes())
    assert [str(move) for move in saved.record.end.game.moves] == user.moves
    assert len(user.moves) == 8

    keys.press("Ctrl+G")
    qtbot.waitUntil(lambda: user.feature(Analysis).tabs.current.review.is_complete, timeout=60_000)
    assert int(user.panel.summary.counts[Side.WHITE, Fault.BLUNDER].text()) > 0
    keys.press("Home Down")
    assert user.board.advice.badge

    keys.press("Ctrl+3")
    trainer, board = user.feature(Puzzles).trainer, user.board
    qtbot.waitUntil(lambda: board.takes_input)
    attempt = trainer.attempt
    keys.press("Ctrl+K")
    for move in attempt.puzzle.line[::2]:
        qtbot.waitUntil(lambda: board.takes_input)
        keys.enter(str(move))
    assert attempt.result
    assert trainer.rating.standing.streak == 1
