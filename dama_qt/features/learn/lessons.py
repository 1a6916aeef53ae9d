"""Reads the lesson files, which docs/lessons.md describes. Free of Qt."""

from functools import cache, reduce
from importlib.resources import files
from typing import Annotated, Literal

import msgspec

from dama_engine import Game, Position, parse_square
from dama_qt.features.learn.model import MOST_EXERCISES, Exercise, Goal, Group, Lesson

_Id = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9-]+\Z")]


class _WrittenExercise(msgspec.Struct, forbid_unknown_fields=True):
    id: _Id
    goal: Goal
    fen: str = Position.start().fen
    task: str = ""
    hint: str = ""
    done: str = ""
    rules: str = "tudaf"
    before: str = ""
    lines: list[Annotated[str, msgspec.Meta(pattern=r"\S")]] = []
    wrong: dict[str, str] = {}
    otherwise: str = ""
    rings: str = ""
    moves: int = 0
    square: str = ""


class _WrittenLesson(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    id: _Id
    group: Group
    title: str
    summary: str
    exercise: Annotated[list[_WrittenExercise], msgspec.Meta(min_length=1, max_length=MOST_EXERCISES)]
    task: str = ""  # these four stand for an exercise that has none of its own
    hint: str = ""
    done: str = ""
    otherwise: str = ""


class LessonError(ValueError):
    """A lesson file is faulty. The message is for its author."""


@cache
def all_lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    paths = sorted((files("dama_resources") / "lessons").iterdir(), key=lambda path: path.name)
    return tuple(read_lesson(path.read_bytes(), path.name) for path in paths if path.name.endswith(".toml"))


def source_texts() -> list[str]:
    """Every text of the lessons, once each, for the translation context `Lessons`."""
    texts = []
    for lesson in all_lessons():
        texts += [lesson.title, lesson.summary]
        for each in lesson.exercises:
            texts += [each.task, each.hint, each.done, each.otherwise, *(answer for _, answer in each.wrong)]
    return list(dict.fromkeys(filter(None, texts)))


def read_lesson(data: bytes, name: str) -> Lesson:
    where = name
    try:
        lesson = msgspec.toml.decode(data.decode("utf-8-sig"), type=_WrittenLesson)
        if len({each.id for each in lesson.exercise}) < len(lesson.exercise):
            raise ValueError("each exercise needs an id of its own")
        exercises = []
        for number, written in enumerate(lesson.exercise, 1):
            where = f"{name}, exercise {number}"
            exercises.append(_exercise(lesson, written))
    except ValueError as error:
        raise LessonError(f"{where}: {error}") from error
    return Lesson(lesson.id, lesson.group, _unwrapped(lesson.title), _unwrapped(lesson.summary), tuple(exercises))


def _exercise(lesson: _WrittenLesson, written: _WrittenExercise) -> Exercise:
    if written.goal.is_played_out == bool(written.lines):
        raise ValueError("the goals win and hold have no lines, and every other goal needs some")
    if (written.goal == Goal.HOLD) != (written.moves > 0):
        raise ValueError("the goal hold, and no other, needs a number of moves")
    task, hint, done = written.task or lesson.task, written.hint or lesson.hint, written.done or lesson.done
    if not (task and hint and done):
        raise ValueError("it needs task, hint and done, of its own or the lesson's")
    if ("{square}" in hint) != bool(written.square):
        raise ValueError("a hint with {square}, and no other, needs a square")
    start = reduce(Game.after, written.before.split(), Game(Position.from_fen(written.fen), written.rules))
    return Exercise(
        key=f"{lesson.id}/{written.id}",
        start=start,
        goal=written.goal,
        task=_unwrapped(task),
        hint=_unwrapped(hint),
        done=_unwrapped(done),
        lines=tuple(reduce(Game.after, line.split(), start).moves[start.plies :] for line in written.lines),
        wrong=tuple((start.position.parse_move(move), _unwrapped(text)) for move, text in written.wrong.items()),
        otherwise=_unwrapped(written.otherwise or lesson.otherwise),
        rings=tuple(map(parse_square, written.rings.split())),
        moves=written.moves,
        square=parse_square(written.square) if written.square else None,
    )


def _unwrapped(text: str) -> str:
    return " ".join(text.split())
