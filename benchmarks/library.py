"""Times the app on a large file and a large library, by the wall clock: python benchmarks/library.py [GAMES]"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from replay import DISTINCT_GAMES, random_game

from dama_engine import Position
from dama_engine.pdn import read_games
from dama_qt.app import application
from dama_qt.app.dama import Dama
from dama_qt.app.services import Services
from dama_qt.features.library.feature import Library
from dama_qt.features.library.game_picker import GamePicker
from dama_qt.features.library.page import GamesPage

REPEATS = 5


def timed(start: Callable[[], object], is_done: Callable[[], object]) -> tuple[float, float, float]:
    """Seconds, seconds of CPU, and the longest that the window went without its event loop."""
    ticks, cpu = [time.perf_counter()], time.process_time()
    loop, timer = QEventLoop(), QTimer(interval=4)

    def tick() -> None:
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], time.process_time() - cpu, max(b - a for a, b in pairwise(ticks))


def show(what: str, figures: tuple[float, ...]) -> None:
    print("{}: {:.0f} ms, {:.0f} ms of CPU, longest stall {:.0f} ms".format(what, *(1000 * f for f in figures)))


def measure(dama: Dama, path: Path, count: int, middle: Position) -> None:
    window, library = dama.window, next(feature for feature in dama.features if isinstance(feature, Library))
    window.pages.show_page(library)
    page = window.findChild(GamesPage)
    show("list the file", timed(partial(library.opener.open, path), lambda: window.findChild(GamePicker)))
    window.findChild(GamePicker).reject()
    importing = partial(library.importer.start, [path])
    show("import and index it", timed(importing, lambda: len(page.list.games.rows) == count))
    for what, text in (
        ("a player in every game", "isik"),
        ("a position in every game", Position.start().fen),
        ("a position at ply 40", middle.fen),
        ("an event", "game 777"),
    ):
        runs = []
        for _ in range(REPEATS):
            timed(partial(page.search.text.setText, "nobody"), lambda: not page.list.games.rows)
            runs.append(timed(partial(page.search.text.setText, text), lambda: page.list.games.rows))
        show(
            f"search {what} ({len(page.list.games.rows)} found)", tuple(map(statistics.median, zip(*runs, strict=True)))
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    count = parser.parse_args().games
    rng = random.Random(1)
    games = [random_game(rng, number) for number in range(DISTINCT_GAMES)]
    middle = list(next(read_games(games[0])).record.root.line())[39].game.position
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application.create()
    with tempfile.TemporaryDirectory() as folder, closing(Dama(Services(Path(folder, "profile")))) as dama:
        path = Path(folder, "games.pdn")
        path.write_text("".join(f'[Round "{n}"]\n{games[n % len(games)]}' for n in range(count)), encoding="utf-8")
        dama.window.complete()
        dama.window.show()
        timed(int, dama.window.isVisible)
        measure(dama, path, count, middle)
        dama.delete_window()


if __name__ == "__main__":
    main()
