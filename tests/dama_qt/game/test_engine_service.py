import pytest
from PySide6.QtCore import QThread

from dama_engine import Game, Level
from dama_qt.game.engine_service import search_threads


@pytest.mark.parametrize(("cores", "threads"), [(1, 1), (2, 1), (4, 3), (32, 8)])
def test_a_core_is_left_for_the_window(monkeypatch, cores, threads):
    monkeypatch.setattr(QThread, "idealThreadCount", lambda: cores)
    assert search_threads() == threads


def test_full_strength_searches_take_turns_and_a_weak_one_does_not_wait(services, searches, qtbot):
    searches.hold()
    for level in Level.HARD, Level.HARD, Level.EASY:
        services.workers.submit(services.engines.move(Game(), level))
    qtbot.waitUntil(lambda: sorted(searches.levels) == [Level.EASY, Level.HARD])
    qtbot.wait(50)
    assert len(searches.levels) == 2
    searches.release()
    qtbot.waitUntil(lambda: len(searches.levels) == 3)
