"""Which exercises the player has solved."""

from dama_qt.learn.lessons import all_lessons
from dama_qt.learn.model import Exercise, Lesson
from dama_qt.storage.json_file import JsonFile

KEY = "lessons"


class Progress:
    """Stored as `{"lesson/exercise": true}`, the latest last. Any other entry is kept as it is."""

    def __init__(self, file: JsonFile) -> None:
        self._file = file

    def is_solved(self, exercise: Exercise) -> bool:
        return _entries(self._file.value(KEY)).get(exercise.key) is True

    def solved_in(self, lesson: Lesson) -> int:
        return sum(map(self.is_solved, lesson.exercises))

    def is_finished(self, lesson: Lesson) -> bool:
        return all(map(self.is_solved, lesson.exercises))

    def mark_solved(self, exercise: Exercise) -> None:
        def add(stored: object) -> dict[str, object]:
            return {key: value for key, value in _entries(stored).items() if key != exercise.key} | {exercise.key: True}

        self._file.update(KEY, add)

    def lesson_to_continue(self) -> Lesson | None:
        """The first unfinished one, counting from where the player last solved something."""
        lessons = all_lessons()
        places = {each.key: place for place, lesson in enumerate(lessons) for each in lesson.exercises}
        last = next((places[key] for key in reversed(_entries(self._file.value(KEY))) if key in places), 0)
        return next((lesson for lesson in lessons[last:] + lessons[:last] if not self.is_finished(lesson)), None)


def _entries(stored: object) -> dict[str, object]:
    return stored if isinstance(stored, dict) else {} if stored is None else {"unread": stored}
