"""Which exercises the player has solved."""

from dama_qt.base.fields import Fields, as_list
from dama_qt.base.json_file import JsonFile
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Exercise, Lesson

KEY = "lessons"


class Progress:
    """Stored as the list `solved` of "lesson/exercise" keys, the latest last."""

    def __init__(self, file: JsonFile) -> None:
        self._file = file

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.key in self._solved()

    def solved_in(self, lesson: Lesson) -> int:
        return sum(map(self.is_solved, lesson.exercises))

    def is_finished(self, lesson: Lesson) -> bool:
        return all(map(self.is_solved, lesson.exercises))

    def mark_solved(self, exercise: Exercise) -> None:
        def add(stored: object) -> dict[str, object]:
            fields = Fields(stored)
            others = [key for key in fields.list_at("solved") if key != exercise.key]
            fields.put("solved", as_list, [*others, exercise.key])
            return fields.values

        self._file.update(KEY, add)

    def lesson_to_continue(self) -> Lesson | None:
        """The first unfinished one, counting from where the player last solved something."""
        lessons = all_lessons()
        places = {each.key: place for place, lesson in enumerate(lessons) for each in lesson.exercises}
        last = next((places[key] for key in reversed(self._solved()) if key in places), 0)
        return next((lesson for lesson in lessons[last:] + lessons[:last] if not self.is_finished(lesson)), None)

    def _solved(self) -> list[str]:
        return [key for key in Fields(self._file.value(KEY)).list_at("solved") if isinstance(key, str)]
