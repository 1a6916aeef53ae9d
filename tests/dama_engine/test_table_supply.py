"""How the tables get there. Only one test solves a large table, and only the smaller of the two."""

import io
import lzma
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from dama_engine import Engine, Game, Limit, Position, Rules, Side, StopFlag, tables
from dama_engine._hub.server import serve
from dama_engine._hub.text import format_position
from dama_engine.tables import _table_set, probe_text
from dama_engine.tables._table_set import TableSet

BUILT = tables.folder()
ENDING = Game(Position.from_fen("W:WKe2,h2,c4:BKb6"))
LAST = "tudaf-2v2.table"
ENDS_ONCE_THE_LAST_IS_BEGUN = """
from dama_engine import StopFlag, tables
stop = StopFlag()
tables.wait("tudaf", lambda share: share > 0.5 and stop.set(), stop)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache folder that lacks one table."""
    for table in BUILT.glob("tudaf-*.table"):
        if table.name != LAST:
            shutil.copy(table, tmp_path)
    monkeypatch.setenv("DAMA_TABLES", str(tmp_path))
    return tmp_path


@pytest.fixture
def other_builder(cache):
    """Holds the missing table's lock, as a process that builds it would. Call it to let it finish."""
    lock = FileLock(cache / "tudaf-2v2.lock", thread_local=False)

    def finish(*_):
        if lock.is_locked:
            shutil.copy(BUILT / LAST, cache / "copy")
            (cache / "copy").replace(cache / LAST)
            lock.release()

    lock.acquire()
    yield finish
    finish()
    tables.wait(Rules.TUDAF)


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    where = tmp_path_factory.mktemp("shipped")
    for table in BUILT.glob("tudaf-*.table"):
        (where / f"{table.name}.xz").write_bytes(lzma.compress(table.read_bytes(), preset=0))
    return where


def run(*arguments, text=""):
    return subprocess.run([sys.executable, *arguments], input=text, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + b"\7", lambda _: b""])
def test_a_damaged_table_is_built_again_and_a_sound_one_is_kept(tmp_path, damage):
    TableSet(Rules.TUDAF, tmp_path).at_hand()
    sound, damaged = sorted(tmp_path.glob("*.table"))
    data, identity = damaged.read_bytes(), sound.stat().st_ino
    damaged.write_bytes(damage(data))
    TableSet(Rules.TUDAF, tmp_path).at_hand()
    assert (damaged.read_bytes(), sound.stat().st_ino) == (data, identity)


@pytest.mark.parametrize("is_writable", [True, False])
def test_shipped_tables_are_unpacked_and_not_solved(tmp_path, shipped, monkeypatch, is_writable):
    monkeypatch.setattr(_table_set, "Solver", None)
    if not is_writable:
        (tmp_path / "cache").touch()
    supply = TableSet(Rules.TUDAF, tmp_path / "cache" / "tables", shipped)
    assert probe_text(supply.wait(), ENDING.position).startswith("win")
    assert (len(list(tmp_path.glob("cache/tables/*.table"))), bool(supply.save_error)) == (
        4 * is_writable,
        not is_writable,
    )


def test_a_damaged_shipped_table_is_solved_instead(tmp_path, shipped):
    name = "tudaf-2v1.table"
    (tmp_path / f"{name}.xz").write_bytes((shipped / f"{name}.xz").read_bytes()[:5000])
    TableSet(Rules.TUDAF, tmp_path, tmp_path).at_hand()
    assert (tmp_path / name).read_bytes() == (BUILT / name).read_bytes()


@pytest.mark.parametrize("limit", [Limit(seconds=0.01), Limit(clock=0.2), Limit(seconds=0.01, depth=3)])
def test_a_timed_search_does_not_wait_and_uses_the_tables_once_they_are_there(other_builder, limit):
    engine = Engine()
    assert engine.search(ENDING, limit).plies_to_end is None
    assert not tables.is_ready(Rules.TUDAF) and tables.verdict(ENDING) is None
    other_builder()
    assert engine.search(ENDING, limit).plies_to_end == tables.verdict(ENDING).plies


def test_nothing_that_is_played_on_a_clock_waits(other_builder, monkeypatch):
    waits = []
    monkeypatch.setattr(TableSet, "wait", lambda self, *_, **__: waits.append(self) or self.at_hand())
    forced = Game(Position.from_fen("W:Wh7:Bb5,c5,Kc7,d7,f7,g7,Ke8"))  # whose line has no reply
    assert len(Engine().choose_move(forced, limit=Limit(clock=5)).line) == 1
    assert Engine().accepts_draw(ENDING, Side.BLACK)
    sink = io.BytesIO()
    serve(io.BytesIO(f"pos pos={format_position(forced.position)}\nlevel time=5\ngo think".encode()), sink)
    assert b" ponder=" in sink.getvalue()
    assert not waits


def test_a_search_by_nodes_is_the_same_before_the_tables_are_there(other_builder, monkeypatch):
    def search(game):
        result = Engine().search(game, Limit(nodes=100_000))
        return result.line, result.score, result.nodes

    middle_game = Game(Position.from_fen("W:WKa1,Kc3,Ke2,g3,h4:BKb6,Kd7,Kf5,c5,e6,g6"))
    early, wait = search(middle_game), TableSet.wait
    monkeypatch.setattr(TableSet, "wait", lambda self, *_, **__: wait(self, other_builder))
    assert (early, search(ENDING)) == (search(middle_game), search(ENDING))
    assert tables.is_ready(Rules.TUDAF)


def test_waiting_ends_at_a_stop(other_builder):
    stop = StopFlag()
    tables.wait(Rules.TUDAF, lambda _: stop.set(), stop)
    assert Engine().search(ENDING, Limit(depth=5), stop=stop).move in ENDING.position.legal_moves()
    assert not tables.is_ready(Rules.TUDAF)


def test_a_short_program_leaves_its_work_to_the_next(cache):
    done = run("-c", ENDS_ONCE_THE_LAST_IS_BEGUN)
    assert (done.returncode, done.stderr, (cache / "tudaf-2v2.unfinished").exists()) == (0, "", True)
    done = run("-m", "dama_engine", "probe", text=ENDING.position.fen)
    assert done.stdout.startswith("win") and done.stderr.endswith("endgame tables: 100%\n")
    assert (cache / LAST).read_bytes() == (BUILT / LAST).read_bytes()
    assert not list(cache.glob("*.unfinished"))


def test_the_tables_command_prints_the_folder_or_why_it_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setenv("DAMA_TABLES", str(tmp_path))
    done = run("-m", "dama_engine", "tables", "3", "--rules", "casual")
    assert (done.stdout, len(list(tmp_path.glob("casual-*.table")))) == (f"{tmp_path}\n", 2)
    assert run("-m", "dama_engine", "tables", "6").returncode == 2
    monkeypatch.setenv("DAMA_TABLES", str(tmp_path / "casual-1v1.table" / "tables"))
    for pieces in "34":
        done = run("-m", "dama_engine", "tables", pieces)
        assert (done.returncode, done.stdout) == (1, "") and "casual-1v1.table" in done.stderr
