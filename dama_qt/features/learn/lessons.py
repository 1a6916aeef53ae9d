"""Reads the lesson files, which docs/lessons.md describes. Free of Qt."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from dama_engine import Game, Move, Position, parse_square
from dama_qt.features.learn.model import MOST_EXERCISES, Exercise, Goal, Group, Lesson

VERSION = 1

T = TypeVar("T")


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
        table = tomllib.loads(data.decode("utf-8-sig"))
        if (version := _take(table, "version", int)) != VERSION:
            raise ValueError(f"version {version} is not known")
        key, group = _take_id(table), Group(_take(table, "group", str))
        title, summary = _take_text(table, "title"), _take_text(table, "summary")
        exercises = []
        for number, entry in enumerate(_take(table, "exercise", list), 1):
            where = f"{name}, exercise {number}"
            exercises.append(_exercise(key, _checked("exercise", entry, dict)))
        where = name
        _refuse_rest(table)
        if not 0 < len({each.key for each in exercises}) == len(exercises) <= MOST_EXERCISES:
            raise ValueError(f"a lesson needs 1 to {MOST_EXERCISES} exercises, each with an id of its own")
    except ValueError as error:
        raise LessonError(f"{where}: {error}") from error
    return Lesson(key, group, title, summary, tuple(exercises))


def _exercise(lesson: str, table: dict[str, Any]) -> Exercise:
    start = Game(Position.from_fen(_take(table, "fen", str)), _take(table, "rules", str, "tudaf"))
    for text in _take(table, "before", str, "").split():
        start = start.after(text)
    wrong = _take(table, "wrong", dict, {})
    exercise = Exercise(
        key=f"{lesson}/{_take_id(table)}",
        start=start,
        goal=Goal(_take(table, "goal", str)),
        task=_take_text(table, "task"),
        hint=_take_text(table, "hint"),
        done=_take_text(table, "done"),
        lines=tuple(_line(start, _checked("lines", text, str)) for text in _take(table, "lines", list, [])),
        wrong=tuple((start.position.parse_move(move), _take_text(wrong, move)) for move in list(wrong)),
        otherwise=_take_text(table, "otherwise", ""),
        rings=tuple(map(parse_square, _take(table, "rings", str, "").split())),
        moves=_take(table, "moves", int, 0),
    )
    _refuse_rest(table)
    if exercise.goal.is_played_out == bool(exercise.lines):
        raise ValueError("the goals win and hold have no lines, and every other goal needs some")
    if (exercise.goal == Goal.HOLD) != (exercise.moves > 0):
        raise ValueError("the goal hold, and no other, needs a number of moves")
    return exercise


def _line(start: Game, text: str) -> tuple[Move, ...]:
    game = start
    for move in text.split():
        game = game.after(move)
    if game is start:
        raise ValueError("a line is empty")
    return game.moves[start.plies :]


def _take(table: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    if key not in table and default is None:
        raise ValueError(f"{key} is missing")
    return _checked(key, table.pop(key, default), kind)


def _take_text(table: dict[str, Any], key: str, default: str | None = None) -> str:
    return " ".join(_take(table, key, str, default).split())


def _take_id(table: dict[str, Any]) -> str:
    if not re.fullmatch(r"[a-z0-9-]+", key := _take(table, "id", str)):
        raise ValueError("an id is made of a to z, digits and hyphens")
    return key


def _checked(key: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(f"{key} holds a {type(value).__name__} where a {kind.__name__} belongs")
    return value


def _refuse_rest(table: dict[str, Any]) -> None:
    if table:
        raise ValueError(f"{next(iter(table))} is not a known key")
