"""Each exercise of the longer lessons shows its lesson's idea, and its hint names the right square."""

from itertools import accumulate

import pytest

from dama_engine import Game, Piece, Position, Side, tables
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group
from dama_qt.features.learn.perfect import move_worth

LESSONS = [lesson for lesson in all_lessons() if lesson.group in (Group.OPENING, Group.SHOTS)]
EXERCISES = {each.key: each for lesson in LESSONS for each in lesson.exercises}
WHITE_KING, BLACK_KING = Piece(Side.WHITE, True), Piece(Side.BLACK, True)


def taken(moves):
    return sum(len(move.captured) for move in moves)


def is_a_shot(positions, line):
    """White gives, Black has no choice, and White's capture ends the exchange."""
    is_forced = all(len({move.key for move in position.legal_moves()}) == 1 for position in positions[1:-1:2])
    is_over = not taken(positions[-1].legal_moves())
    return is_forced and is_over and all(move.captured for move in line[1::2]) and taken(line[::2]) == taken(line[-1:])


def gains(line):
    return taken(line[::2]) > taken(line[1::2])


def idea_safe_steps(exercise, positions, line):
    assert {move.end for move in positions[0].legal_moves()} >= set(exercise.rings) and len(exercise.rings) == 3
    assert {each[0].end for each in exercise.lines} == {line[0].end}


def idea_back_row(exercise, positions, line):
    threat = Position(positions[0].pieces(), Side.BLACK)
    if exercise.square is None:
        for text in "d5-e5", "b5xd5xf5":
            threat = threat.after(threat.parse_move(text))
    assert any(
        move.captured and move.end < 8 and exercise.square in (None, move.route[1]) for move in threat.legal_moves()
    )
    assert not taken(positions[1].legal_moves())


def idea_take_back(exercise, positions, line):
    assert line[0].captured and len({move.key for move in positions[0].legal_moves()}) == 2


def idea_first_shots(exercise, positions, line):
    assert is_a_shot(positions, line) and gains(line) and line[-2].end == exercise.square


def idea_early_king(exercise, positions, line):
    assert is_a_shot(positions, line) and line[-1].start == exercise.square
    assert WHITE_KING not in positions[-2].pieces().values() and positions[-1].piece_at(line[-1].end) == WHITE_KING


def idea_catch_the_king(exercise, positions, line):
    assert is_a_shot(positions, line) and positions[-2].piece_at(exercise.square) == BLACK_KING
    assert BLACK_KING in positions[0].pieces().values() and exercise.square in line[-1].captured


def idea_between(exercise, positions, line):
    neighbours = exercise.square - 1, exercise.square + 1
    assert all(positions[1].piece_at(square).side == Side.BLACK for square in neighbours)
    assert line[0].end == line[2].start == exercise.square and line[2].captured[0] in neighbours


def idea_clear_the_way(exercise, positions, line):
    assert is_a_shot(positions, line) and gains(line)
    assert positions[0].piece_at(exercise.square).side == Side.BLACK and exercise.square in line[-1].route[1:]


def idea_lead_him(exercise, positions, line):
    replies = line[1::2]
    assert is_a_shot(positions, line) and gains(line) and len(replies) > 1
    assert [move.end for move in replies] == [*(move.start for move in replies[1:]), exercise.square]
    assert exercise.square in line[-1].captured


def idea_sweep(exercise, positions, line):
    assert is_a_shot(positions, line) and gains(line) and line[1].start == exercise.square
    assert positions[-2].piece_at(line[-1].start) == WHITE_KING and taken(line[-1:]) >= 3


def idea_last_man(exercise, positions, line):
    assert (positions[0].count(Side.WHITE), positions[0].count(Side.BLACK)) == (2, 1)
    assert sum(move_worth(exercise.start, move) > 0 for move in positions[0].legal_moves()) == 1


def idea_save_the_draw(exercise, positions, line):
    worths = [move_worth(exercise.start, move) for move in positions[0].legal_moves()]
    assert worths.count(0) <= 2 and min(worths) < 0


@pytest.mark.parametrize("key", EXERCISES)
def test_each_line_shows_the_idea(key):
    exercise, idea = EXERCISES[key], globals()["idea_" + key.partition("/")[0].replace("-", "_")]
    if exercise.goal.is_played_out:
        tables.wait(exercise.start.rules)
    for line in exercise.lines or [()]:
        idea(exercise, list(accumulate(line, Position.after, initial=exercise.start.position)), line)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_has_eight_different_exercises_and_the_shots_grow_longer(lesson):
    assert len({each.start.position for each in lesson.exercises}) == len(lesson.exercises) >= 8
    lengths = [len(each.lines[0]) for each in lesson.exercises if each.lines]
    assert lengths == sorted(lengths)
    if lesson.group == Group.OPENING:
        assert all(each.start.start == Game().start and each.start.plies <= 26 for each in lesson.exercises)
