"""Kills the app at random moments of play and saving, and checks what is left: python kills.py [KILLS]

Each run is a process of its own with the app's services, on one profile. It reports each move once the session has
announced it. After the kill every file must open, the next run must resume the game as last reported or one action
later, and the library must hold every earlier game. No temporary file may outlast the next start, and no
save may fail.
A kill is no power cut: the system's cache survives it.
"""

import argparse
import ctypes
import multiprocessing
import os
import random
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dama_engine import Level, Rules, _atomic
from dama_engine.pdn import read_games
from dama_qt.app.services import Services
from dama_qt.document.document import Document
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record

State = tuple[Setup, tuple[str, ...]]
LONGEST_RUN_S = 0.3
PATIENCE_S = 120


def play(folder: Path, seed: int, pipe: Connection, shown: Connection) -> None:
    """Runs in the process to be killed."""
    rng = random.Random(seed)
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        _atomic._WAITS_S = ()  # Wine has no virus scanner to outwait, and a retry would hide the app's own collisions
    app = QApplication([])
    services = Services(folder / "profile")
    services.start_session()
    session, documents = services.session, services.documents
    documents.save_now()
    left = [path.name for path in folder.rglob(".dama-*")]

    def report() -> None:
        pipe.send((session.setup, tuple(map(str, session.end.game.moves))))

    def act() -> None:
        if session.ending or not session.setup.seats[0].name or rng.random() < 0.03:
            other = rng.choice([Seat("Işık"), Seat(level=Level.EASY)])
            setup = Setup((Seat(f"Player {rng.getrandbits(48)}"), other), rng.choice(list(Rules)))
            pipe.send(setup)
            documents.play(Document(new_record(setup)))
        elif rng.random() < 0.15:
            documents.save(documents.in_play, folder / "saved.pdn")
        elif session.awaits_board:
            session.play(rng.choice(session.end.game.position.legal_moves()))

    def give_up(error: object = "another program has changed the file") -> None:
        print(f"the app would have said: {error}", file=sys.stderr, flush=True)
        os._exit(1)

    report()
    documents.troubled.connect(give_up)
    documents.diverted.connect(give_up)
    session.started.connect(report)
    session.played.connect(report)
    shown.send(left)
    timer = QTimer(interval=2)
    timer.timeout.connect(act)
    timer.start()
    app.exec()


def is_kept(reported: tuple[str, ...], found: tuple[str, ...]) -> bool:
    return reported in (found, found[:-1])


def check_files(folder: Path, games: dict[Setup, tuple[str, ...]]) -> list[str]:
    faults, found = [], {}
    for path in [*folder.glob("*.pdn"), *folder.glob("profile/games/*.pdn")]:
        [game] = read_games(path.read_bytes())
        if game.error or not game.record:
            faults.append(f"{path.name} does not open: {game.error}")
        elif path.parent != folder:
            name, moves = game.tags["White"], tuple(map(str, game.record.end.game.moves))
            if name in found or not moves:
                faults.append(f"{path.name} is litter")
            found[name] = moves
    for setup, moves in games.items():
        if not is_kept(moves, found.get(setup.seats[0].name, ())):
            faults.append(f"the library lacks moves of {setup.seats[0].name}")
    return faults


def run(kills: int, seed: int, folder: Path) -> list[str]:
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")  # a fork has Qt imported
    rng, faults, games = random.Random(seed), [], {}
    last: State | None = None
    starting: Setup | None = None
    moves = mid_save = 0
    for kill in range(kills + 1):
        pipe, other_end = context.Pipe(duplex=False)
        is_shown, shown = context.Pipe(duplex=False)
        process = context.Process(target=play, args=(folder, rng.getrandbits(32), other_end, shown))
        process.start()
        other_end.close()
        shown.close()
        try:
            if not is_shown.poll(PATIENCE_S):
                return [*faults, "the app did not start"]
            resumed = pipe.recv()
            faults += [f"run {kill} left {name}" for name in is_shown.recv()]
            time.sleep(rng.uniform(0, LONGEST_RUN_S) if kill < kills else 0)
        finally:
            process.kill()
            process.join()
            is_shown.close()
        if process.exitcode >= 0:
            faults.append(f"run {kill} ended by itself")
        is_same = not last or (resumed[0] == last[0] and is_kept(last[1], resumed[1]))
        if not is_same and resumed != (starting, ()):
            faults.append(f"run {kill} resumed {resumed}, not {last}")
        earlier = {setup: line for setup, line in games.items() if setup != resumed[0]}
        faults += [f"after run {kill}: {fault}" for fault in check_files(folder, earlier)]
        mid_save += any(folder.glob("profile/drafts/*"))
        last, starting = resumed, None
        with pipe, suppress(EOFError, OSError):
            while True:
                games[last[0]] = last[1]
                if isinstance(message := pipe.recv(), Setup):
                    starting = message
                else:
                    last, starting, moves = message, None, moves + bool(message[1])
    print(f"{kills} kills, {mid_save} with a save under way; {moves} moves in {len(games)} games; {len(faults)} faults")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        faults = run(options.kills, options.seed, Path(folder))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
