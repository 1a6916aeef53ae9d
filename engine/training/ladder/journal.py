"""Plays pairs of games, and keeps each as a line of JSON, so that no run plays what an earlier one has."""

import hashlib
import json
import multiprocessing
from contextlib import suppress
from functools import partial
from pathlib import Path

import dama_engine
from dama_engine._weights import shipped_weights
from training.ladder.games import Pair, Pairing, play_pair

_VERSION = 2
_DECIDE_A_MOVE = (
    "_core/*.py",
    "_core/*.pxd",
    "_core/*.h",
    "_engine.py",
    "_exchanges.py",
    "_opponent.py",
    "_styles.py",
    "_thinking.py",
    "_tuning.py",
)


class Journal:
    """A pair is found again only while the network, the search and both contestants are the same."""

    def __init__(self, path: Path, cores: int) -> None:
        self._path, self._build = path, _build()
        self._pool = multiprocessing.get_context("spawn").Pool(cores) if cores > 1 else None
        self._played: dict[tuple[str, int], Pair] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(ValueError, TypeError):  # cut short by a kill, so it is played again
                key, seed, *pair = json.loads(line)
                self._played[key, seed] = Pair(*pair)

    def pairs(self, pairing: Pairing, seeds: range) -> list[Pair]:
        described = json.dumps([_VERSION, self._build, pairing], default=lambda style: style.__name__)
        key = hashlib.sha256(described.encode()).hexdigest()[:16]
        missing = [seed for seed in seeds if (key, seed) not in self._played]
        play = partial(play_pair, pairing)
        for seed, pair in zip(
            missing, self._pool.imap(play, missing) if self._pool else map(play, missing), strict=True
        ):
            self._played[key, seed] = pair
            with self._path.open("a", encoding="ascii") as file:
                # The break comes first, in case the last line was cut short.
                file.write("\n" + json.dumps([key, seed, *pair]))
        return [self._played[key, seed] for seed in seeds]


def _build() -> str:
    engine = Path(dama_engine.__file__).parent
    sources = [path for pattern in _DECIDE_A_MOVE for path in sorted(engine.glob(pattern))]
    sources += [Path(__file__).with_name(name) for name in ("figures.py", "games.py")]
    return hashlib.sha256(b"".join([shipped_weights(), *map(Path.read_bytes, sources)])).hexdigest()
