"""The engine confirms every exercise."""

import random
import re
from itertools import combinations

import pytest

from dama_engine import Engine, Game, Limit, Piece, Position, Rules, Side, tables
from dama_engine.coach.chances import chance
from dama_qt.features.guide.chapters import chapters
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Goal, Group
from dama_qt.features.learn.perfect import WON, best_move, move_worth, moves_to_win, worth
from dama_qt.features.learn.teacher import answer, right_move
from dama_qt.features.learn.words import answer_text
from dama_qt.pages.exercise import Phase

EXERCISES = {each.key: each for lesson in all_lessons() for each in lesson.exercises}
SCRIPTED = [key for key, each in EXERCISES.items() if not each.goal.is_played_out]
PLAYED_OUT = [key for key, each in EXERCISES.items() if each.goal.is_played_out]
SEARCHED = [key for key, each in EXERCISES.items() if each.goal in (Goal.BEST, Goal.SAFE)]
QUICK = Limit(nodes=30_000)
NOT_LOST, CLEARLY_WORSE = 25, 5  # points of winning chance, with room for another network's opinion


@pytest.fixture(scope="module")
def engine():
    tables.wait(Rules.TUDAF)
    return Engine(hash_mb=1)


def distinct_moves(game):
    return list({move.key: move for move in game.position.legal_moves()}.values())


def wins_within(engine, game, plies):
    """Whether the side that has just moved does."""
    if game.outcome or not plies:
        return bool(game.outcome and game.outcome.winner is not None)
    engine.clear()
    found = engine.search(game, Limit(depth=plies + 4))
    return found.score < 0 and found.plies_to_end is not None and found.plies_to_end <= plies


def moves_that_meet_the_goal(engine, exercise, game):
    games = {move: game.after(move) for move in distinct_moves(game)}
    plies_left = len(exercise.continuations(game)[0]) - 1
    meets = {
        Goal.ANY: lambda move, after: True,
        Goal.REACH: lambda move, after: move.end in exercise.rings,
        Goal.CROWN: lambda move, after: after.position.piece_at(move.end) != game.position.piece_at(move.start),
        Goal.WIN_NOW: lambda move, after: after.outcome and after.outcome.winner == exercise.side,
        Goal.DRAW_NOW: lambda move, after: after.outcome and after.outcome.winner is None,
        Goal.PLAY_ON: lambda move, after: not after.outcome,
        Goal.QUICKEST: lambda move, after: wins_within(engine, after, plies_left),
    }[exercise.goal]
    return [move for move, after in games.items() if meets(move, after)]


def turns(exercise):
    games = []
    for line in exercise.lines:
        game = exercise.start
        for move in line:
            assert not game.outcome
            games += [game] * (game.position.turn == exercise.side and game not in games)
            game = game.after(move)
    return games


def accepted_moves(exercise, game):
    return [move for move in distinct_moves(game) if exercise.continuations(game.after(move))]


@pytest.mark.parametrize("key", [key for key in SCRIPTED if key not in SEARCHED])
def test_exactly_the_moves_that_meet_the_goal_are_accepted(engine, key):
    exercise = EXERCISES[key]
    for game in turns(exercise):
        assert accepted_moves(exercise, game) == moves_that_meet_the_goal(engine, exercise, game)


@pytest.mark.parametrize("key", SEARCHED)
def test_a_short_search_prefers_each_accepted_move_to_every_other(engine, key):
    """benchmarks/lessons.py holds them to narrower bands, by a long search."""
    exercise = EXERCISES[key]
    for game in turns(exercise):
        accepted = {move.key for move in accepted_moves(exercise, game)}
        engine.clear()
        if exercise.goal == Goal.SAFE:
            moves = [move for move in distinct_moves(game) if move.end in exercise.rings]
            chances = {move.key: chance(-engine.search(game.after(move), QUICK).score) for move in moves}
        else:
            best = engine.search(game, QUICK, lines=len(accepted) + 1)
            chances = {each.move.key: chance(each.score) for each in (best, *best.alternatives)}
        worst = min(chances.pop(key) for key in accepted)
        assert worst > NOT_LOST and all(worst - each > CLEARLY_WORSE for each in chances.values())


@pytest.mark.parametrize("key", SCRIPTED)
def test_right_moves_are_praised_and_wrong_ones_answered(engine, key):
    exercise = EXERCISES[key]
    for game in turns(exercise):
        accepted = accepted_moves(exercise, game)
        assert all(answer(exercise, game, move, engine).phase != Phase.WRONG for move in accepted)
        assert right_move(exercise, game).key in {move.key for move in accepted}
    game, written = exercise.start, {move.key for move, _ in exercise.wrong}
    wrong = [move for move in distinct_moves(game) if move not in accepted_moves(exercise, game)]
    assert written <= {move.key for move in wrong}
    for move in wrong[:1] if exercise.otherwise else wrong:
        reply = answer(exercise, game, move, engine)
        assert reply.phase == Phase.WRONG and (move.key in written or exercise.otherwise or reply.story)
        assert answer_text(exercise, game, move, reply)


@pytest.mark.parametrize("key", [key for key in SCRIPTED if key.startswith(("trap/", "sacrifice/", "gayyim/"))])
def test_the_replies_in_a_combination_are_forced(key):
    exercise = EXERCISES[key]
    for game in turns(exercise)[1:]:
        assert len(distinct_moves(game.previous)) == 1


@pytest.mark.parametrize("key", PLAYED_OUT)
def test_an_ending_has_the_result_it_claims_and_hints_lead_there(engine, key):
    exercise = EXERCISES[key]
    game = exercise.start
    value = worth(game)
    assert value > 0 if exercise.goal == Goal.WIN else value == 0
    for move in distinct_moves(game):
        reply = answer(exercise, game, move, engine)
        keeps_result = move_worth(game, move) > 0 if value else move_worth(game, move) == 0
        assert (reply.phase != Phase.WRONG) == keeps_result
        assert answer_text(exercise, game, move, reply)
    for left in reversed(range(exercise.moves or moves_to_win(value))):
        reply = answer(exercise, game, move := right_move(exercise, game), engine)
        assert (reply.phase, reply.moves_left, reply.is_slow) == (
            Phase.RIGHT if left else Phase.SOLVED,
            left,
            False,
        )
        for each in move, *reply.line:
            game = game.after(each)
    assert (game.outcome and game.outcome.winner) == (exercise.side if value else None)


@pytest.mark.parametrize(("key", "moves"), [("bait", 2), ("corners", 3), ("net", 4)])
def test_a_search_agrees_with_the_number_of_moves_that_a_task_names(engine, key, moves):
    game = EXERCISES[f"three-kings/{key}"].start
    assert moves_to_win(worth(game)) == moves
    assert engine.search(game, Limit(depth=2 * moves + 4)).plies_to_end == 2 * moves - 1


@pytest.mark.parametrize("key", [key for key in SCRIPTED if EXERCISES[key].goal == Goal.QUICKEST])
def test_a_quickest_win_has_the_length_that_its_task_names_and_none_is_shorter(engine, key):
    exercise = EXERCISES[key]
    moves = ["two", "three", "four"].index(re.search(r"Win in (\w+) moves", exercise.task)[1]) + 2
    assert {len(line) for line in exercise.lines} == {2 * moves - 1}
    assert engine.search(exercise.start, Limit(depth=2 * moves + 4)).plies_to_end == 2 * moves - 1


def test_three_kings_are_worth_what_their_best_move_is_worth(engine):
    """Only a perfect table agrees with its own next two plies everywhere."""
    shuffle, seen = random.Random(1), set()
    for _ in range(60):
        side = shuffle.choice(list(Side))
        lone, *three = shuffle.sample(range(64), 4)
        position = Position({lone: Piece(side.opponent, True)} | dict.fromkeys(three, Piece(side, True)), side)
        game = Game(position)
        seen.add(value := worth(game))
        assert value == max(move_worth(game, move) for move in distinct_moves(game))
    assert {WON - plies for plies in (1, 3, 5, 7, 9, 11)} <= seen


def test_shuffling_a_won_ending_into_a_repetition_is_wrong(engine):
    exercise = EXERCISES["three-kings/whole"]
    game = exercise.start
    for text in ["c2-c1", "g6-g7", "c1-c2", "g7-g6", "c2-c1", "g6-g7", "c1-c2", "g7-h7", "c2-c1", "h7-h6", "c1-c2"]:
        game = game.after(text)
    assert game.after(best_move(game)).outcome is not None  # the defence takes the draw
    reply = answer(exercise, game.previous, game.last_move, engine)
    assert reply.phase == Phase.WRONG
    assert "three times" in answer_text(exercise, game.previous, game.last_move, reply)


def test_each_tip_of_the_guide_links_to_a_lesson_of_several_exercises():
    lessons = {lesson.key: lesson for lesson in all_lessons()}
    assert len(lessons) == len(all_lessons())
    assert {topic.lesson for chapter in chapters() for topic in chapter.topics} - {""} <= lessons.keys()
    tips = [lessons[topic.lesson] for topic in chapters()[3].topics]
    assert tips == [lesson for lesson in all_lessons() if lesson.group == Group.STRATEGY]
    assert all(len(lesson.exercises) >= 3 for lesson in tips)


@pytest.mark.parametrize("key", SCRIPTED)
def test_the_numbers_in_a_text_are_those_on_the_board(key):
    exercise, numbers = EXERCISES[key], ["one", "two", "three", "four"]
    position = exercise.start.position
    threat = len(Position(position.pieces(), position.turn.opponent).legal_moves()[0].captured)
    taken = {len(move.captured) for line in exercise.lines for move in line}
    texts = " ".join([exercise.task, exercise.done, exercise.otherwise]).lower()
    for is_threat, number in re.findall(rf"(threatens to |about to )?(?:takes?|took) ({'|'.join(numbers)})\b", texts):
        assert numbers.index(number) + 1 in ({threat} if is_threat else taken)


@pytest.mark.parametrize("lone", [0, 1, 9, 27])
def test_two_kings_beat_one_only_from_its_row_and_its_column(lone):
    def is_lost(pair):
        pieces = dict.fromkeys(pair, Piece(Side.WHITE, True)) | {lone: Piece(Side.BLACK, True)}
        return worth(Game(Position(pieces, Side.BLACK))) < 0

    wins = list(filter(is_lost, combinations(set(range(64)) - {lone}, 2)))
    assert wins
    assert all(lone // 8 in (one // 8, other // 8) and lone % 8 in (one % 8, other % 8) for one, other in wins)
