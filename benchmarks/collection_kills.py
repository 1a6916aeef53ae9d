"""Kills the app at random moments while it changes collections, and checks what is left: collection_kills.py [KILLS]

Each run is a process of its own on one profile. It adds, replaces, moves, deletes, renames, imports and undoes, and
reports each change before and after it. After the kill every file must read without a fault; each game that was
reported as stored must be in a collection, or among the deleted if it was to be deleted, in its last reported form or
a later one; and an import must have left all its games or none. A kill is no power cut: the system's cache survives it.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication

from dama_engine.pdn import read_games, read_main_lines
from dama_qt.base.disk import collections_queue
from dama_qt.base.jobs import Steps
from dama_qt.database.collections import ChangeReport, Collections
from dama_qt.database.collections.importing import Import, Text
from dama_qt.document.open_documents import OpenDocuments

T = TypeVar("T")

KINDS = ("add", "import", "replace", "move", "move", "delete", "rename", "delete collection", "undo")
LONGEST_RUN_S = 0.3
KILLS_A_PROFILE = 25  # or the checks would grow slow
PATIENCE_S = 120


class Step(NamedTuple):
    kind: str
    games: dict[str, int]  # each one's White, which is its own, and its Round, which counts its replacements
    is_done: bool = False


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def new_games(rng: random.Random) -> str:
    return "".join(f'[White "{rng.getrandbits(60)}"]\n[Round "0"]\n\n1. a3-a4 h6-h5 *\n\n' for _ in range(4))


def require(result: object) -> None:
    if not isinstance(result, ChangeReport):
        print(f"a change has failed: {result}", file=sys.stderr, flush=True)
        os._exit(1)


def change(collections: Collections, rng: random.Random, pipe: Connection) -> None:
    kind, names, fresh = rng.choice(KINDS), collections.names, f"İş/{rng.getrandbits(24)}"
    name = rng.choice(names) if names else fresh
    stored = finish(collections.read(name))
    assert isinstance(stored, list)
    games = stored if kind == "delete collection" else rng.sample(stored, min(3, len(stored)))
    refs, text = [game.ref for game in games], new_games(rng)
    records = [game.record for game in games]
    if kind in ("add", "import") or not games:
        kind = "import" if kind == "import" else "add"
        records = [game.record for game in read_games(text) if game.record]
    for record in records if kind == "replace" else ():
        record.tags["Round"] = str(int(record.tags["Round"]) + 1)
    pipe.send(step := Step(kind, {record.tags["White"]: int(record.tags["Round"]) for record in records}))
    match kind:
        case "add":
            collections.add(name, records, require)
        case "import":
            job = Import(collections.library, [Text(None, text.encode())], rng.choice([None, name]), fresh)
            batch = finish(job.read_batch())
            assert batch
            collections.submit(partial(job.store, batch), require)
        case "replace":
            collections.replace(games, require)
        case "move":
            collections.move(refs, rng.choice([*names, fresh]), require)
        case "delete":
            collections.delete(refs, require)
        case "rename":
            collections.rename(name, fresh, require)
        case "delete collection":
            collections.delete_collection(name, require)
        case _:
            collections.undo(require)
    collections_queue.wait()
    pipe.send(step._replace(is_done=True))


def work(profile: Path, seed: int, pipe: Connection) -> None:
    """Runs in the process to be killed."""
    app = QCoreApplication([])
    collections, rng = Collections(OpenDocuments(profile, app)), random.Random(seed)
    while True:
        change(collections, rng, pipe)


def games_in(folder: Path, faults: list[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for path in folder.glob("*.pdn"):
        for game in read_main_lines(data) if (data := path.read_bytes()) else ():
            if game.error or game.plies != 2:
                faults.append(f"{path.name} has a damaged game: {game.error}")
            else:
                found[game.tags["White"]] = max(found.get(game.tags["White"], 0), int(game.tags["Round"]))
    return found


def check(profile: Path, steps: list[Step]) -> list[str]:
    faults: list[str] = []
    kept, deleted = (games_in(profile / folder, faults) for folder in ("collections", "deleted/collections"))
    promised: dict[str, int] = {}
    to_delete = {game for step in steps if step.kind.startswith("delete") for game in step.games}
    for step in steps:
        if step.is_done:
            promised |= {game: max(form, promised.get(game, 0)) for game, form in step.games.items()}
        if step.kind == "import" and len({game in kept or game in deleted for game in step.games}) > 1:
            faults.append("an import is half done")
    for game, form in promised.items():
        if max(kept.get(game, -1), deleted.get(game, -1) if game in to_delete else -1) < form:
            faults.append(f"game {game} is lost, or its form {form}")
    return faults


def run_and_kill(profile: Path, rng: random.Random) -> tuple[list[Step], bool]:
    """Also returns whether it was the kill that ended the run."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")  # a fork has Qt imported
    pipe, other_end = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(profile, rng.getrandbits(32), other_end))
    process.start()
    other_end.close()
    pipe.poll(PATIENCE_S)
    time.sleep(rng.uniform(0, LONGEST_RUN_S))
    was_alive = process.is_alive()
    process.kill()
    process.join()
    steps = []
    with pipe, suppress(EOFError, OSError):
        while True:
            steps.append(pipe.recv())
    return steps, was_alive and bool(steps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, faults, interrupted, done = random.Random(options.seed), [], Counter[str](), 0
    histories: dict[Path, list[Step]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for kill in range(options.kills):
            profile = Path(folder) / str(kill // KILLS_A_PROFILE)
            steps, was_killed = run_and_kill(profile, rng)
            histories.setdefault(profile, []).extend(steps)
            found = check(profile, histories[profile]) + ["it ended by itself"] * (not was_killed)
            faults += [f"after run {kill}: {fault}" for fault in found]
            interrupted.update(step.kind for step in steps[-1:] if not step.is_done)
            done += sum(step.is_done for step in steps)
    print(*faults, sep="\n", end="\n" * bool(faults), file=sys.stderr)
    print(f"{options.kills} kills, {interrupted.total()} inside a change ({dict(interrupted)});", end=" ")
    print(f"{done} changes finished; {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
