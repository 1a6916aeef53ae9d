"""Which exercises the player has solved."""

from typing import Any

import msgspec

from dama_qt.base.json_file import KeyValues
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Exercise, Lesson
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "lessons"


class _Stored(msgspec.Struct):
    solved: list[Any] = []  # "lesson/exercise" keys, the latest last


class Progress:
    def __init__(self, file: KeyValues) -> None:
        self._file = file

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.key in self._solved()

    def solved_in(self, lesson: Lesson) -> int:
        return sum(map(self.is_solved, lesson.exercises))

    def is_finished(self, lesson: Lesson) -> bool:
        return all(map(self.is_solved, lesson.exercises))

    def mark_solved(self, exercise: Exercise) -> None:
        def add(stored: object) -> dict[str, object]:
            others = [key for key in read_progress(stored, _Stored).solved if key != exercise.key]
            return with_changes(stored, _Stored, solved=[*others, exercise.key])

        self._file.update(KEY, add)

    def lesson_to_continue(self) -> Lesson | None:
        """The first unfinished one, counting from where the player last solved something."""
        lessons = all_lessons()
        places = {each.key: place for place, lesson in enumerate(lessons) for each in lesson.exercises}
        last = next((places[key] for key in reversed(self._solved()) if key in places), 0)
        return next((lesson for lesson in lessons[last:] + lessons[:last] if not self.is_finished(lesson)), None)

    def _solved(self) -> list[str]:
        return [key for key in read_progress(self._file.value(KEY), _Stored).solved if isinstance(key, str)]
