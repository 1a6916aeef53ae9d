"""Which exercises the player has solved, and the stars that they earn."""

from typing import Any

import msgspec

from dama_qt.base.player_file import Experience, PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Exercise, Group, Lesson
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "lessons"
MOST_STARS = 3  # of a lesson
_FIRST_GROUP = {Experience.PLAYS: Group.STRATEGY, Experience.STRONG: Group.OPENING}


class _Stored(msgspec.Struct):
    solved: list[Any] = []  # "lesson/exercise" keys, the latest last
    helped: list[Any] = []  # those never yet solved without a hint or a wrong move


class Progress:
    def __init__(self, file: PlayerProgress | PlayerFile) -> None:
        self._file = file

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.key in self._stored().solved

    def is_flawless(self, exercise: Exercise) -> bool:
        stored = self._stored()
        return exercise.key in stored.solved and exercise.key not in stored.helped

    def solved_in(self, lesson: Lesson) -> int:
        return sum(map(self.is_solved, lesson.exercises))

    def is_finished(self, lesson: Lesson) -> bool:
        return all(map(self.is_solved, lesson.exercises))

    def stars(self, lesson: Lesson) -> int:
        """One for finishing, two if half the exercises were flawless, and three if all were."""
        if not self.is_finished(lesson):
            return 0
        flawless, total = sum(map(self.is_flawless, lesson.exercises)), len(lesson.exercises)
        return 1 + (2 * flawless >= total) + (flawless == total)

    def mark_solved(self, exercise: Exercise, *, is_flawless: bool) -> None:
        """A worse try never takes a star away."""

        def add(stored: object) -> dict[str, object]:
            old, key = read_progress(stored, _Stored), exercise.key
            helped = [each for each in old.helped if each != key]
            if not is_flawless and (key in old.helped or key not in old.solved):
                helped.append(key)
            solved = [*(each for each in old.solved if each != key), key]
            return with_changes(stored, _Stored, solved=solved, helped=helped)

        self._file.update(KEY, add)

    def lesson_to_continue(self) -> Lesson | None:
        """The first unfinished one, counting from the last exercise solved, or else from what the player knows."""
        lessons = all_lessons()
        places = {each.key: place for place, lesson in enumerate(lessons) for each in lesson.exercises}
        group = _FIRST_GROUP.get(self._file.experience, Group.RULES)
        first = [lesson.group for lesson in lessons].index(group)
        last = next((places[key] for key in reversed(self._solved()) if key in places), first)
        return next((lesson for lesson in lessons[last:] + lessons[:last] if not self.is_finished(lesson)), None)

    def _solved(self) -> list[str]:
        return [key for key in self._stored().solved if isinstance(key, str)]

    def _stored(self) -> _Stored:
        return read_progress(self._file.value(KEY), _Stored)
