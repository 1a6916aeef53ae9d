"""The sliced tables, on fewer than five pieces, where the whole tables know every answer."""

import errno
import random
import shutil
from collections import Counter
from functools import partial
from itertools import islice
from types import SimpleNamespace

import pytest
from filelock import FileLock

from dama_engine import Engine, Game, Limit, Piece, Position, Rules, Side, StopFlag, tables
from dama_engine._cli import main
from dama_engine.tables import _table_set
from dama_engine.tables._slice_files import SliceFile
from dama_engine.tables._slice_set import SliceSet
from dama_engine.tables._table_set import TableSet
from dama_engine.tables._verdict import Ending

LIMITS = {Rules.TUDAF: 80, Rules.CASUAL: 50}
PIECES = {Rules.TUDAF: 3, Rules.CASUAL: 4}  # four take some seconds
BUILT = tables.folder()
MIDDLE = "tudaf-km-v1-row4.slices"


def whole(rules):
    return TableSet(rules, BUILT).at_hand()


def build(where, rules=Rules.TUDAF, pieces=3, on_progress=None, must_stop=lambda: False):
    """From the whole tables of one piece fewer, as the five-piece ones are."""
    slices = SliceSet(rules, where, pieces)
    slices.build(whole(rules).up_to(pieces - 1), on_progress, must_stop)
    return slices


def contents(where):
    return {path.name: path.read_bytes() for path in where.glob("*.slices")}


def positions(pieces, seed):
    rng = random.Random(seed)
    while True:
        squares = zip(rng.sample(range(64), pieces), [*Side, *rng.choices(list(Side), k=pieces - 2)], strict=True)
        placed = {s: Piece(side, rng.random() < 0.5 or s // 8 == (7, 0)[side]) for s, side in squares}
        yield Position(placed, rng.choice(list(Side)))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return {rules: build(tmp_path_factory.mktemp(rules), rules, pieces) for rules, pieces in PIECES.items()}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    build(where := tmp_path_factory.mktemp("sound"))
    return contents(where)


@pytest.fixture(params=Rules)
def rules(request, built, monkeypatch):
    """Its largest positions are in the slices alone."""
    monkeypatch.setattr(tables.table_set(request.param), "slices", built[request.param])
    return request.param


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache folder in which the five-piece tables are those of three."""
    for table in BUILT.glob("tudaf-*.table"):
        shutil.copy(table, tmp_path)
    monkeypatch.setenv("DAMA_TABLES", str(tmp_path))
    monkeypatch.setattr(_table_set, "SliceSet", partial(SliceSet, pieces=3))
    return tmp_path


def test_the_distances_are_those_of_the_whole_tables(rules, built):
    sliced, expected = built[rules].endgames, whole(rules)
    for position in islice(positions(PIECES[rules], 1), 4000):
        assert sliced.value(*position._board) == expected.value(*position._board), position


def test_the_count_that_a_win_needs_follows_from_its_moves(rules, built):
    sliced = built[rules].endgames

    def needed_by(position, move):
        game = Game(position, rules).after(move)
        needed = sliced.count_needed(*game.position._board)
        restarts = move.captured or (rules == Rules.TUDAF and not game._idle)
        return 99 if needed is None else 1 if restarts else max(1, needed + game._idle)

    for position in islice(positions(PIECES[rules], 2), 500):
        value, expected = sliced.value(*position._board), 99
        if value % 2:
            expected = max((needed_by(position, move) for move in position.legal_moves()), default=0)
        elif value:
            wins = [move for move in position.legal_moves() if sliced.value(*position.after(move)._board) % 2]
            expected = min(needed_by(position, move) for move in wins)
        assert sliced.count_needed(*position._board) == (expected if expected <= LIMITS[rules] else None), position


def test_near_the_move_limit_the_winner_is_the_provers_and_hard_gets_there(rules):
    expected_tables, engine, rng, kinds = whole(rules), Engine(hash_mb=1), random.Random(3), Counter()
    for position in positions(PIECES[rules], 3):
        if not 4 <= (value := expected_tables.value(*position._board)) <= 14:
            continue
        game = Game(position, rules)
        game._idle = LIMITS[rules] - rng.randrange(1, value)
        winner = Ending(game, expected_tables, StopFlag()).verdict().winner
        assert tables.verdict(game).winner == winner, game
        kinds[winner is None, game._idle + value - 1 > LIMITS[rules]] += 1
        while winner is not None and not game.outcome:
            game = game.after(engine.search(game, Limit(depth=1)).move)
        assert winner is None or game.outcome.winner == winner
        if kinds.total() == 60:
            break
    assert set(kinds) == {(True, True), (False, True), (False, False)}


def test_a_search_gives_the_best_moves_in_order_with_their_distances(rules):
    expected, engine = whole(rules), Engine(hash_mb=1)
    for position in islice(positions(PIECES[rules], 4), 40):
        values = [expected.value(*position.after(move)._board) for move in position._moves()]
        if values and max(values) < 40:
            best = sorted(((300 - v) * (1 if v % 2 else -1) if v else 0 for v in values), reverse=True)[:3]
            found = engine.search(Game(position, rules), Limit(depth=2), lines=3)
            assert [round(100 * each.score) for each in (found, *found.alternatives)] == [
                worth and worth + (29700 if worth > 0 else -29700) for worth in best
            ], position


def test_a_search_from_a_piece_more_finds_what_the_whole_tables_say(built, monkeypatch):
    monkeypatch.setattr(tables.table_set(Rules.TUDAF), "slices", built[Rules.TUDAF])
    expected, engine, tried = whole(Rules.TUDAF), Engine(hash_mb=1), Counter()
    for position in islice(positions(4, 5), 300):
        if (moves := position.legal_moves()) and moves[0].captured:
            value, found = expected.value(*position._board), engine.search(Game(position), Limit(depth=5))
            assert (found.plies_to_end, found.score > 0) == (value - 1 if value else None, value % 2 == 0 < value)
            tried[bool(value)] += 1
    assert min(tried[True], tried[False]) > 5


def test_the_winner_keeps_away_from_a_third_repetition(built, monkeypatch):
    monkeypatch.setattr(tables.table_set(Rules.TUDAF), "slices", built[Rules.TUDAF])
    expected, engine, slower = whole(Rules.TUDAF), Engine(hash_mb=1), 0
    for position in islice(positions(3, 6), 1500):
        if expected.value(*position._board) not in (4, 6):
            continue
        game = Game(position)
        there = [str(move) for move in engine.search(game, Limit(depth=1)).line[:2]]
        for move in [*there, *("-".join(reversed(move.split("-"))) for move in there)] * 2:
            if move in map(str, game.position.legal_moves()):
                game = game.after(move)
        if game.plies == 8 and (verdict := tables.verdict(game := game.previous)):
            assert verdict.winner == Ending(game, expected, StopFlag()).verdict().winner
            slower += verdict != tables.verdict(Game(game.position))
    assert slower


def test_a_stopped_build_goes_on_from_its_files_to_the_same_end(tmp_path, sound):
    shares = []
    assert not build(tmp_path, on_progress=shares.append, must_stop=(tmp_path / MIDDLE).exists).endgames
    kept = (tmp_path / MIDDLE).stat().st_mtime_ns
    assert build(tmp_path, on_progress=shares.append).endgames
    assert (contents(tmp_path), (tmp_path / MIDDLE).stat().st_mtime_ns) == (sound, kept)
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.parametrize("name", [MIDDLE, "tudaf-kk-v1.slices"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data[:-20] + b"\7" + data[-19:], lambda _: b""]
)
def test_a_damaged_file_is_not_used_and_is_made_again(cache, sound, name, damage):
    for each, data in sound.items():
        (cache / each).write_bytes(damage(data) if each == name else data)
    assert not SliceSet(Rules.TUDAF, cache, 3).load(whole(Rules.TUDAF))
    assert not tables.is_ready(Rules.TUDAF)
    tables.wait(Rules.TUDAF)
    assert contents(cache) == sound and tables.table_set(Rules.TUDAF).slices.endgames


def test_a_file_of_the_other_rules_is_not_used(tmp_path, sound):
    for name, data in sound.items():
        (tmp_path / name.replace("tudaf", "casual")).write_bytes(data)
    assert not SliceSet(Rules.CASUAL, tmp_path, 3).load(whole(Rules.CASUAL))


def test_a_build_waits_while_another_program_builds(tmp_path):
    shares = []
    with FileLock(tmp_path / "tudaf-slices.lock"):
        assert not build(tmp_path, on_progress=shares.append, must_stop=lambda: bool(shares)).endgames
    assert (shares, contents(tmp_path)) == ([0], {})


def test_a_stop_does_not_wait_until_every_file_is_read(tmp_path, sound, monkeypatch):
    for name, data in sound.items():
        (tmp_path / name).write_bytes(data)
    read, load = [], SliceFile.load
    monkeypatch.setattr(SliceFile, "load", lambda file: read.append(file) or load(file))
    assert not build(tmp_path, must_stop=lambda: len(read) >= 3).endgames
    assert len(read) == 3


def test_the_command_builds_them_or_says_that_the_disk_is_too_full(cache, sound, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
        assert main(["tables", "5"]) == 1
        assert "the disk has 5 MB free, and the endgame tables need" in capsys.readouterr().err
        with pytest.raises(OSError, match="5 MB") as raised:
            tables.build_five(Rules.TUDAF)
    assert (raised.value.errno, tables.five_built(Rules.TUDAF)) == (errno.ENOSPC, 0)
    assert main(["tables", "5"]) == 0
    printed = capsys.readouterr()
    assert printed.out == f"{cache}\n" and printed.err.endswith("five-piece tables: 100%\n")
    assert (contents(cache), tables.five_built(Rules.TUDAF)) == (sound, 1)
