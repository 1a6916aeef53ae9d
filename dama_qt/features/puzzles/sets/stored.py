"""How far a player is with each set."""

from collections.abc import Mapping

import msgspec

from dama_qt.base.json_file import KeyValues
from dama_qt.features.puzzles.rating import Count
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "sets"
MOST_RESULTS = 6000


class Place(msgspec.Struct, frozen=True):
    at: str  # the key of the problem that was on the board
    solved: Count
    size: Count
    skipped: tuple[str, ...] = ()  # the tasks for which the engine has found no solution


class _Stored(msgspec.Struct):
    results: dict[str, bool] = {}  # of the latest try at each problem, oldest first
    places: dict[str, Place] = {}  # by the collection's name


class SetProgress:
    def __init__(self, progress: KeyValues) -> None:
        self._progress = progress

    @property
    def results(self) -> Mapping[str, bool]:
        return read_progress(self._progress.value(KEY), _Stored).results

    @property
    def places(self) -> Mapping[str, Place]:
        return read_progress(self._progress.value(KEY), _Stored).places

    def record(self, key: str, is_solved: bool) -> None:
        def change(value: object) -> object:
            results = [each for each in read_progress(value, _Stored).results.items() if each[0] != key]
            return with_changes(value, _Stored, results=dict([*results, (key, is_solved)][-MOST_RESULTS:]))

        self._progress.update(KEY, change)

    def forget(self, keys: frozenset[str]) -> None:
        def change(value: object) -> object:
            results = read_progress(value, _Stored).results
            return with_changes(value, _Stored, results={key: results[key] for key in results if key not in keys})

        self._progress.update(KEY, change)

    def rename(self, old: str, new: str) -> None:
        if old != new and (place := self.places.get(old)):
            self.set_place(new, place)
            self.set_place(old, None)

    def set_place(self, name: str, place: Place | None) -> None:
        """None takes the set off the player's list."""

        def change(value: object) -> object:
            places = read_progress(value, _Stored).places | {name: place}
            kept = {each: msgspec.to_builtins(places[each]) for each in places if places[each]}
            return with_changes(value, _Stored, places=kept)

        if place != self.places.get(name):
            self._progress.update(KEY, change)
