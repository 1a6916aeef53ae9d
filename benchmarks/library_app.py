"""The app's import and index, for library.py: PROFILE FILE GAMES. With the games in the profile, a second start."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from library_timing import report, timed

from dama_engine import Position, Side
from dama_engine.pdn import read_games
from dama_qt.app import application
from dama_qt.app.dama import Dama
from dama_qt.app.services import Services
from dama_qt.base.jobs import JobRunner
from dama_qt.database.catalogue import Catalogue
from dama_qt.database.collections import StoredGame
from dama_qt.database.query import Query, Result, Sort
from dama_qt.features.library.feature import Library

REPEATS = 3
PLAYER = "isik ozturk"


def questions(catalogue: Catalogue, line: list[Position]) -> Iterator[tuple[str, Callable[[], int]]]:
    """Each gives the number of games that it has found."""

    def search(query: Query) -> Callable[[], int]:
        return lambda: catalogue.search(query).totals.games

    def explore(query: Query) -> Callable[[], int]:
        return lambda: catalogue.explore(query).totals.games

    everything = Query(None)
    for sort in Sort:
        yield f"sort by {sort.name.lower()}", search(replace(everything, sort=sort, descending=False))
    for text in "a", "açmaz", "türkiye kupası i a":
        yield f"search “{text}”", search(replace(everything, text=text))
    yield "a player", search(replace(everything, player=PLAYER))
    narrow = replace(everything, text="a", player=PLAYER, side=Side.WHITE, result=Result.WON, since="1990")
    yield "every filter", search(replace(narrow, position=line[0]))
    for ply in 0, 1, 40, 80:
        yield f"search ply {ply}", search(replace(everything, position=line[ply]))
        yield f"explore ply {ply}", explore(replace(everything, position=line[ply]))
    yield "explore a player's White", explore(replace(everything, player=PLAYER, side=Side.WHITE))
    yield "names to complete", lambda: len(catalogue.players())


def time_questions(services: Services, line: list[Position]) -> None:
    """In a job, as the pages ask them."""
    runner, answers = JobRunner(services.workers, services), []
    runner.answered.connect(answers.append)

    def ask(question: Callable[[], int], _stop: object) -> tuple[float, float, int]:
        began, cpu, found = time.perf_counter(), time.thread_time(), question()
        return 1000 * (time.perf_counter() - began), 1000 * (time.thread_time() - cpu), found

    for what, question in questions(services.index.catalogue, line):
        answers.clear()
        for _ in range(REPEATS):
            timed(partial(runner.ask, partial(ask, question)), lambda: not runner.is_busy)
        waits, cpu, found = zip(*answers, strict=True)
        figures = {"ms": statistics.median(waits), "cpu_ms": statistics.median(cpu), "worst_cpu_ms": max(cpu)}
        report(what, figures | {"found": found[0]})


def main(profile: str, path: str, count: str) -> None:
    application.create()
    services = Services(Path(profile))
    with closing(Dama(services)) as dama:
        window, library = dama.window, next(feature for feature in dama.features if isinstance(feature, Library))
        window.complete()
        window.show()
        timed(int, window.isVisible)
        index, show_games = services.index, partial(window.pages.show_page, library)

        def is_indexed() -> bool:
            return not index.is_updating and index.catalogue.contents(None).games == int(count)

        if services.collections.names:
            report("open Games after a restart", timed(show_games, is_indexed))
        else:
            timed(show_games, lambda: not index.is_updating)
            report("import and index", timed(partial(library.importer.start, [Path(path)]), is_indexed))
            with Path(path).open("rb") as file:
                record = next(read_games(file.read(2000).rpartition(b"\n\n[")[0])).record
            time_questions(services, [node.game.position for node in (record.root, *record.root.line())])
            before, record.tags["White"] = index.catalogue, "Somebody Else"
            first = before.search(Query(None, sort=Sort.FILE, descending=False)).rows[0]
            change = partial(services.collections.replace, [StoredGame(first.ref, record, b"")])
            report("change one game", timed(change, lambda: index.catalogue is not before and is_indexed()))
        dama.delete_window()


if __name__ == "__main__":
    main(*sys.argv[1:])
