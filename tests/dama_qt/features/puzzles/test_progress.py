import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from dama_engine import Game
from dama_engine.coach import shipped_puzzles
from dama_qt.base.disk import profile_queue
from dama_qt.base.json_file import MAX_BYTES
from dama_qt.base.player_file import FIRST, PlayerFile
from dama_qt.features.puzzles import mistakes as mistakes_module
from dama_qt.features.puzzles.kinds import Daily, Size
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards
from dama_qt.features.puzzles.rating import PuzzleRating

_KILLED = """
import sys
from pathlib import Path
from dama_engine import Game
from dama_engine.coach import shipped_puzzles
from dama_qt.features.puzzles.mistakes import MistakeCards, Mistake
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.base.disk import profile_queue
from dama_qt.base.player_file import PlayerFile

progress, (first, second, *rest) = PlayerFile(Path(sys.argv[1]).parent, "first"), shipped_puzzles()
MistakeCards(progress).add([Mistake(Game(first.position), first.position.legal_moves()[0], first.line)])
PuzzleRating(progress).record(first, False)
for puzzle in second, *rest:
    PuzzleRating(progress).record(puzzle, True)
    profile_queue.wait()
    print(flush=True)
"""
_JUNK = [None, True, -1, 1e308, float("nan"), 10**30, "", "x", "9999-12-31", "0001-01-01", [], [[]], {}, {"a": 1}]


def opened(path):
    return PlayerFile(path.parent, FIRST)


def saved(path):
    profile_queue.wait()
    return path.read_text()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


@pytest.fixture
def mistakes():
    games = [
        (Game(each.lead_in[0]).after(each.lead_in[1]), each.line) for each in shipped_puzzles()[-40:] if each.lead_in
    ]
    return [Mistake(game, game.position.legal_moves()[-1], line) for game, line in games]


def test_progress_survives_a_kill_in_the_midst_of_saving(path):
    with subprocess.Popen([sys.executable, "-c", _KILLED, path], stdout=subprocess.PIPE) as app:
        assert all(app.stdout.readline() for _ in range(3))
        app.kill()
    progress = opened(path)
    standing = PuzzleRating(progress).standing
    assert standing.streak == len(standing.seen) - 1 >= 3
    assert standing.rating.deviation < 350
    assert [card.mistake.best_line for card in MistakeCards(progress).cards()] == [shipped_puzzles()[0].line]


def test_two_copies_add_up_and_rate_a_puzzle_once(path, mistakes):
    first, second, *_ = shipped_puzzles()
    here, there = opened(path), opened(path)
    assert PuzzleRating(here).record(first, False) < 0
    assert PuzzleRating(here).record(first, True) is None
    PuzzleRating(there).record(first, True)
    assert PuzzleRating(there).record(second, True) > 0
    MistakeCards(here).add(mistakes[:2])
    MistakeCards(there).add(mistakes[1:3])
    MistakeCards(there).record(mistakes[2], True)
    assert PuzzleRating(opened(path)).standing[1:4] == (1, 1, (first.id, second.id))
    assert MistakeCards(opened(path)).due() == mistakes[:2]


def test_a_miss_ends_the_streak_and_the_best_stays(path):
    rating = PuzzleRating(opened(path))
    for puzzle, is_solved in zip(shipped_puzzles(), [True, True, True, False, True], strict=False):
        rating.record(puzzle, is_solved)
    assert (rating.standing.streak, rating.standing.best_streak) == (1, 3)


def test_the_file_has_room_for_a_result_at_every_puzzle_and_all_the_mistakes(path, mistakes):
    ids = [puzzle.id for puzzle in shipped_puzzles()]
    path.write_text(json.dumps({"version": 1, "puzzles": {"seen": ids, "results": dict.fromkeys(ids, False)}}))
    MistakeCards(opened(path)).add(mistakes)
    card = len(json.dumps(opened(path).value("mistakes"), indent=2)) / len(mistakes)
    assert len(saved(path)) + card * mistakes_module.MOST_CARDS < 0.75 * MAX_BYTES


def test_time_away_widens_the_deviation(path, calendar):
    rating = PuzzleRating(opened(path))
    rating.record(shipped_puzzles()[0], True)
    before = rating.standing.rating
    calendar.advance(100)
    assert rating.standing.rating.deviation > before.deviation
    assert rating.standing.rating.value == before.value


def test_a_mistake_rests_longer_after_each_right_answer(path, mistakes, calendar):
    cards, mistake = MistakeCards(opened(path)), mistakes[0]
    cards.add([mistake])
    for is_solved, rest in (True, 1), (True, 3), (True, 7), (False, 1), (True, 1), (True, 3):
        assert cards.due() == [mistake]
        cards.record(mistake, is_solved)
        calendar.advance(rest - 1)
        cards.record(mistake, True)  # early, which moves nothing
        cards.add([replace(mistake, played=mistake.best_line[0])])  # nor does meeting the position again
        assert cards.due() == []
        calendar.advance(1)


def test_the_best_learnt_and_then_the_oldest_make_room(path, mistakes, monkeypatch):
    monkeypatch.setattr(mistakes_module, "MOST_CARDS", 4)
    cards = MistakeCards(opened(path))
    cards.add(mistakes[:4])
    cards.record(mistakes[2], True)
    cards.add(mistakes[4:6])
    assert [card.mistake for card in cards.cards()] == [mistakes[index] for index in (1, 3, 4, 5)]


def test_foreign_and_damaged_entries_are_kept(path, mistakes):
    puzzles = {"version": 7, "league": "gold", "rating": "high", "seen": ["gone", 5], "streak": 4}
    path.write_text(json.dumps({"version": 1, "lessons": [1], "puzzles": puzzles, "mistakes": "?"}))
    progress = opened(path)
    PuzzleRating(progress).record(puzzle := shipped_puzzles()[0], True)
    MistakeCards(progress).add(mistakes[:1])
    values = json.loads(saved(path))
    kept = {"version": 7, "league": "gold", "seen": ["gone", 5, puzzle.id], "streak": 5, "unread": [{"rating": "high"}]}
    assert kept.items() <= values["puzzles"].items()
    assert (values["lessons"], values["mistakes"]["unread"]) == ([1], ["?"])
    values["mistakes"]["cards"]["strange"] = {"kind": "new"}
    path.write_text(json.dumps(values))
    MistakeCards(progress).add(mistakes[1:2])
    assert json.loads(saved(path))["mistakes"]["cards"]["strange"] == {"kind": "new"}
    assert MistakeCards(opened(path)).due() == mistakes[:2]


def test_a_rating_keeps_its_unknown_keys_and_an_impossible_one_is_set_aside(path):
    sound = {"value": 1700, "deviation": 80.5, "volatility": 0.06, "peak": 1800}
    for stored in sound, sound | {"value": float("nan")}, sound | {"deviation": True}:
        path.write_text(json.dumps({"version": 1, "puzzles": {"rating": stored}}))
        rating = PuzzleRating(opened(path))
        assert rating.standing.rating.value == (1700 if stored is sound else 900)
        rating.record(shipped_puzzles()[0], True)
        values = json.loads(saved(path))["puzzles"]
        if stored is sound:
            assert values["rating"]["peak"] == 1800 and "unread" not in values
        else:
            assert json.dumps(values["unread"]) == json.dumps([{"rating": stored}])


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def test_any_damage_leaves_progress_working(path, mistakes, calendar):
    first, second, *_ = shipped_puzzles()
    PuzzleRating(opened(path)).record(first, True, Daily(calendar.day, Size.SMALL))
    PuzzleRating(opened(path)).record_in_rush(first, True, 1)
    MistakeCards(opened(path)).add(mistakes[:1])
    whole, dice = saved(path), random.Random(6)
    for _ in range(120):
        values = json.loads(whole)
        holder, key = dice.choice(list(_places(values))[1:])
        old = str(holder[key])
        holder[key] = dice.choice([*_JUNK, old[: dice.randrange(len(old) + 1)], old.replace("3", "4")])
        profile_queue.wait()
        path.write_text(json.dumps(values))
        rating, cards = PuzzleRating(opened(path)), MistakeCards(opened(path))
        assert rating.record(second, True) is not None
        cards.add(mistakes[:1])
        cards.record(mistakes[0], False)
        assert 100 <= rating.standing.rating.value <= 4000
        assert [(card.mistake.key, card.step) for card in cards.cards()] == [(mistakes[0].key, 0)]
