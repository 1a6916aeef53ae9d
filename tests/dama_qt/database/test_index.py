import os
import random
from collections import Counter
from dataclasses import replace

import pytest
from recount import assert_counts, first_visit, positions, random_record, recount

from dama_engine import Game, Side
from dama_engine.names import fold
from dama_engine.pdn import write_game
from dama_qt.base.jobs import Workers
from dama_qt.database import index as index_module
from dama_qt.database.collections.values import GameRef
from dama_qt.database.index import Index
from dama_qt.database.index_service import IndexService
from dama_qt.database.query import Query, Result, Sort
from dama_qt.document import file_parts
from dama_qt.document.library_folder import LibraryFolder

GAMES = [
    '[White "IŞIK"] [Black "İpek"] [Date "2024.05.19"] [Result "1-0"] [Hakem "Şükrü"] 1. a3-a4 h6-h5 2. b3-b4 *',
    '[White "أحمد"] [Black "100%"] [Date "3.2.2021"] 1. b3-b4 h6-h5 (1... a6-a5 {açmaz}) 2. a3-a4 g6-g5 1/2-1/2',
    '[White "Can"] [Date "2023.??.??"] [DamaFormat "1"] [DamaBlackLevel "10"] [Result "0-1"] 1. c3-c4 {[%clk 9:00]} *',
]
AFTER_THREE = Game().after("a3-a4").after("h6-h5").after("b3-b4").position
ITS_MIRROR = Game().after("h3-h4").after("a6-a5").after("g3-g4").position


class Profile:
    def __init__(self, folder):
        self.library = LibraryFolder(folder)
        self.index = Index(self.library)
        self._time = 1_000_000

    def write(self, name, *games):
        """A name that ends in .pdn is a file of My games."""
        path = self.library.folder / name if name.endswith(".pdn") else self.library.collections.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes("\n\n".join(games).encode())
        self._time += 10
        os.utime(path, (self._time, self._time))
        return path

    def updated(self, *, after_a_restart=False):
        if after_a_restart:
            self.index = Index(self.library)
        steps = self.index.update()
        with pytest.raises(StopIteration) as end:
            while True:
                assert 0 <= next(steps) <= 1
        assert end.value.value is None
        return self.index.catalogue

    def whites(self, query=Query(None, sort=Sort.FILE, descending=False), **restart):  # noqa: B008
        return [row.white for row in self.updated(**restart).search(query).rows]


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


@pytest.fixture
def texts_read(monkeypatch):
    texts, summarize = [], index_module.summarize_text
    monkeypatch.setattr(index_module, "summarize_text", lambda *given: texts.append(given[0]) or summarize(*given))
    return texts


def game(white, moves="1. a3-a4", **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in ({"White": white} | tags).items()) + f"\n{moves} *"


@pytest.mark.parametrize("collection", ["", "Kulüp"])
def test_search(profile, collection):
    if collection:
        profile.write(collection, *GAMES)
    for number, text in enumerate([] if collection else GAMES):
        profile.write(f"{number}.pdn", text)
    profile.write("Other", game("Ali"))
    for query, names in [
        (Query(), ["IŞIK", "Can", "أحمد"]),
        *((Query(text=text), ["IŞIK"]) for text in ("ışık", "Işık ipek", "İPEK", "19.05.2024", "٢٠٢٤", "sukru")),
        *((Query(text=text), ["أحمد"]) for text in ("احمد", "%", "2021-02", "ACMAZ")),
        *((Query(text=text), []) for text in ("clk", "hakem", "isik can")),
        (Query(text="zor", level_names={10: "Bilgisayar · Zor"}), ["Can"]),
        (Query(result=Result.LOST), ["Can"]),
        (Query(result=Result.LOST, owner="other"), []),
        (Query(result=Result.LOST, player="ipek"), ["IŞIK"]),
        (Query(result=Result.WON), []),
        (Query(player="ipe"), []),
        (Query(side=Side.WHITE), ["Can"]),
        (Query(since="2022-01-01"), ["IŞIK", "Can"]),
        (Query(since="2023-01-01", until="2023-12-31"), ["Can"]),
        (Query(until="2023-06-01"), ["أحمد"]),
        (Query(position=AFTER_THREE), ["IŞIK", "أحمد"]),
        (Query(position=ITS_MIRROR), ["IŞIK", "أحمد"]),
        (Query(position=ITS_MIRROR, mirrored=False), []),
    ]:
        assert profile.whites(replace(query, collection=collection)) == names, query


def test_every_answer_equals_a_plain_recount(profile):
    rng, names, stored = random.Random(5), ["Işık", "ISIK", "Çağrı", "Can", "أحمد"], {"": [], "A": [], "B": []}
    for number in range(150):
        record = random_record(rng)
        white, black = rng.choice(names[:2]), rng.choice(names[2:])
        sides = dict(zip(rng.sample(["White", "Black"], 2), (white, black), strict=True))
        record.tags |= sides | {"Round": str(number), "Date": f"202{rng.randrange(4)}.03.0{rng.randint(1, 9)}"}
        record.end.comment = rng.choice(["", "güzel", "kötü"])
        stored[name := rng.choice(["", "A", "A", "B", "B"])].append(record)
        if not name:
            profile.write(f"{number}.pdn", write_game(record))
    for name in "AB":
        profile.write(name, *map(write_game, stored[name]))
    profile.updated()
    catalogue, found_in_all = profile.updated(after_a_restart=True), 0
    stored[None] = [record for records in stored.values() for record in records]
    for _ in range(70):
        player = rng.choice(["", "", "isik", "ÇAĞRI"])
        query = Query(
            rng.choice([*stored]),
            text=rng.choice(["", "", "", "guzel", "a"]),
            player=player,
            side=rng.choice([None, *Side]) if player else None,
            result=rng.choice([Result.ANY] * 3 + [Result.DRAWN, Result.WON if player else Result.ANY]),
            since=rng.choice(["", "", "2021-03-05"]),
            position=rng.choice(positions(rng.choice(stored[None]))[:3]),
            mirrored=rng.random() < 0.5,
            sort=Sort.ROUND,
            descending=False,
        )
        fitting = [record for record in stored[query.collection] if fits(record, query)]
        there = [record for record in fitting if first_visit(record, query.position, query.mirrored)]
        results = Counter(record.tags["Result"] for record in there)
        score = Counter(outcome(record, query) for record in there)
        found, explored = catalogue.search(query), catalogue.explore(query)
        assert [int(row.round) for row in found.rows] == sorted(int(record.tags["Round"]) for record in there)
        assert found.totals == explored.totals == (len(there), results["1-0"], results["1/2-1/2"], results["0-1"])
        assert found.score == (score[Result.WON], score[Result.DRAWN], score[Result.LOST])
        assert found.total == len(stored[query.collection])
        assert found.rows.refs() == explored.rows.refs()
        assert_counts(explored.moves, recount(fitting, query.position, query.mirrored))
        found_in_all += len(there)
    assert found_in_all > 300


def outcome(record, query):
    """For the query's player."""
    for side, tag, win in (Side.WHITE, "White", "1-0"), (Side.BLACK, "Black", "0-1"):
        if fold(record.tags[tag]) == fold(query.player) and query.side in (None, side):
            known = {"*": Result.UNFINISHED, "1/2-1/2": Result.DRAWN, win: Result.WON}
            return known.get(record.tags["Result"], Result.LOST)
    return None


def fits(record, query):
    return (
        query.text in fold(" ".join([*record.tags.values(), record.end.comment]))
        and (not query.player or outcome(record, query))
        and (query.result != Result.DRAWN or record.tags["Result"] == "1/2-1/2")
        and (query.result != Result.WON or outcome(record, query) == Result.WON)
        and record.tags["Date"].replace(".", "-") >= query.since
    )


@pytest.mark.parametrize(
    ("sort", "tag", "values"),
    [
        (Sort.WHITE, "White", "Âdem ali Can cüneyt Çağrı Hasan Irmak ışık İpek Oya Ömer Su Şule Zeki أحمد بدر علي"),
        (Sort.BLACK, "Black", "Uğur Uzun Ümit Veli William Yusuf"),
        (Sort.EVENT, "Event", "2.Kupa 10.Kupa Lig9 Lig10"),
        (Sort.ROUND, "Round", "1 1.2 1.10 2 03 10 final"),
        (Sort.DATE, "Date", "31.12.1999 2024.??.?? 2024.01.02"),
    ],
)
def test_sorting_puts_what_is_unknown_last_either_way(profile, sort, tag, values):
    games = [game("", Site=str(place), **{tag: value}) for place, value in enumerate([*values.split(), "?"])]
    profile.write("A", *games)
    *refs, unknown = profile.updated().search(Query("A", sort=Sort.FILE, descending=False)).rows.refs()
    profile.write("A", *random.Random(1).sample(games, len(games)))
    catalogue = profile.updated()
    assert catalogue.search(Query("A", sort=sort, descending=False)).rows.refs() == [*refs, unknown]
    rows = catalogue.search(Query("A", sort=sort)).rows
    assert rows.refs() == [*reversed(refs), unknown]
    assert [rows.place_of(ref) for ref in (unknown, GameRef("A", "gone"))] == [len(refs), None]


def test_sorting_by_result_and_length(profile):
    profile.write("A", *GAMES[::-1], game("Ali", ""))
    assert profile.whites(Query("A", sort=Sort.RESULT, descending=False)) == ["IŞIK", "أحمد", "Can", "Ali"]
    assert profile.whites(Query("A", sort=Sort.LENGTH)) == ["أحمد", "IŞIK", "Can", "Ali"]


def test_names_and_contents(profile):
    profile.write(
        "A",
        game("Ali", Black="IŞIK", Event="Kupa", Round="1", Result="2-0"),
        game("Işık", Black="?", Event="KUPA"),
        game("Işık", "1. a2-a3", Black="Ali", FEN="W:Wa2:Bh7,g7"),
    )
    profile.write("B", game("Can", Event="Lig"))
    catalogue = profile.updated()
    assert (catalogue.players(), catalogue.players("B"), catalogue.events("B")) == (
        ["Işık", "Ali", "Can"],
        ["Can"],
        ["Lig"],
    )
    assert [catalogue.contents(name) for name in ("A", None, "", "gone")] == [
        (3, 1, 1),
        (4, 2, 1),
        (0, 0, 0),
        (0, 0, 0),
    ]
    assert catalogue.game_tags("A")[0][:5] == ("Ali", "IŞIK", "1-0", "1", "Kupa")


def test_the_explorer_leaves_out_damaged_games_and_the_studies_in_my_games(profile):
    study = game("Study", "1. b3-b4", DamaFormat="1", DamaStudy="1")
    profile.write("study.pdn", study)
    profile.write("A", study, game("Bad", "1. a3-a4 a6-a1"), game("Good"))
    catalogue = profile.updated()
    assert [catalogue.explore(Query(name)).totals.games for name in ("", "A", None)] == [0, 2, 2]
    assert len(catalogue.search(Query(None)).rows) == 4


def test_the_explorer_counts_a_game_once_in_however_many_collections_it_stands(profile):
    profile.write("imported-1.pdn", game("Ali", Date="2024.05.19", GameType="30"))
    profile.write("A", game("Ali", Date="19.05.2024"), game("Veli"), game("Veli"))
    profile.write("B", game("Ali", "1. a3-a4 {a copy}", Date="2024.05.19"), game("Ali", Date="2024.05.20"))
    catalogue = profile.updated()
    assert [catalogue.explore(Query(name)).totals.games for name in ("", "A", "B", None)] == [1, 3, 2, 4]
    found = catalogue.search(Query(None))
    assert (len(found.rows), found.totals.games) == (6, 4)


def test_a_game_and_its_copy_are_one_win_and_either_may_be_the_one_that_is_found(profile):
    for name in "AB":
        profile.write(name, game("Ali", f"1. a3-a4 {{note{name}}}", Black="Can", Result="1-0"))
    catalogue = profile.updated()
    assert [catalogue.search(Query(None, text, "Ali")).score.won for text in ("", "noteA", "noteB")] == [1, 1, 1]


def test_where_a_game_reached_the_position(profile):
    profile.write("own.pdn", GAMES[1])
    catalogue, ref = profile.updated(), GameRef("", "own.pdn")
    assert [catalogue.reached(ref, position) for position in (AFTER_THREE, ITS_MIRROR)] == [(3, False), (3, True)]


def test_the_record_counts_each_game_that_was_begun_here_once(profile):
    def played(name, result):
        return game("Me", DamaFormat="1", DamaId=name, DamaBlackLevel="10", Result=result)

    for file, name, result in [
        ("copy", "a", "0-1"),
        ("a", "a", "1-0"),
        ("b", "b", "*"),
        ("first", "b", "1/2-1/2"),
        ("second", "b", "1-0"),
        ("imported", "elsewhere", "1-0"),
        ("forfeit", "forfeit", "0-0"),
    ]:
        profile.write(f"{file}.pdn", played(name, result))
    profile.write("A", played("a", "0-1"))
    catalogue = profile.updated()
    assert catalogue.search(Query(text="nobody")).record == {(10, Result.WON): 1, (10, Result.DRAWN): 1}
    assert not catalogue.search(Query(owner="other")).record


def test_a_match_is_known_by_its_latest_game(profile):
    for name, score in ("b", "1-1"), ("a", "1-0"):
        profile.write(f"{name}.pdn", game("Me", DamaFormat="2", DamaFirstTo="3", DamaSeries="ab", DamaScore=score))
    latest = profile.updated().search(Query(text="nobody")).matches["ab"]
    assert (latest.ref, latest.number) == (GameRef("", "b.pdn"), 3)


@pytest.mark.parametrize(
    ("text", "word", "fields"),
    [
        ('[White "Ali &#55357;"] [Event "&#56832;"] 1. a3-a4', "ali", {"white": "Ali ?"}),
        ("Ahmet - Mehmet\n1. a3-a4", "mehmet", {"white": "Ahmet", "black": "Mehmet"}),
        ('[Beyaz "Veli"] [Tarih "12 Mart 2022"] [Yer "Bursa"] 1. a3-a4 *', "2022 bursa", {"date": "2022-03-12"}),
        ('[White "Ali"] [Date "2024.13.??"] 1. a3-a4 *', "ali", {"date": ""}),
        ('[White "A"] 1. a3-a4 * [White "Zehra"] 1. b3-b4 *', "zehra", {"games": 2, "title": "new.pdn"}),
        ('[White "Deniz"] 1. a3-a4 a6-a1 *', "deniz", {"is_damaged": True, "plies": 1}),
        ("", "new", {"is_damaged": True, "title": "new.pdn"}),
    ],
)
def test_odd_files_are_found(profile, text, word, fields):
    profile.write("new.pdn", text)
    profile.updated()
    (row,) = profile.updated(after_a_restart=True).search(Query(text=word)).rows
    assert fields.items() <= row._asdict().items()


def test_only_a_game_whose_text_is_new_is_read(profile, texts_read):
    games = [game(f"P{number}") for number in range(30)]
    path, own = profile.write("A", *games), profile.write("own.pdn", game("Me"))
    before = profile.updated()
    texts_read.clear()
    games[7] = game("Changed")
    profile.write("A", *games[1:])
    profile.write("B", games[0])
    assert profile.whites()[:8] == ["Me", "P1", "P2", "P3", "P4", "P5", "P6", "Changed"]
    path.rename(path.with_stem("C"))
    own.unlink()
    assert profile.whites(after_a_restart=True)[:2] == ["P0", "P1"]
    assert texts_read == [games[7].encode()]
    assert len(before.search(Query("A", text="p7")).rows) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "cp1254", "utf-16"])
@pytest.mark.parametrize("part", [90, 333])
def test_a_file_that_is_read_in_parts_gives_the_keys_that_open_its_games(profile, monkeypatch, encoding, part):
    monkeypatch.setattr(file_parts, "PART", part)
    quoting = game("Quoting", "1. a3-a4 {as in\n" + "\n\n".join([game("Quoted")] * 9) + "} h6-h5")
    games = [*(game(f"P{number}") for number in range(20)), quoting, game("Işık Çağrı Şükrü"), game("Last")]
    profile.write("A").write_text("\n\n".join(games), encoding=encoding)
    rows = profile.updated().search(Query("A", sort=Sort.FILE, descending=False)).rows
    assert [row.white for row in rows[19:]] == ["P19", "Quoting", "Işık Çağrı Şükrü", "Last"]
    assert len(profile.library.collections.texts("A", [ref.key for ref in rows.refs()])) == len(games)


def test_a_collection_that_changes_while_it_is_read_is_read_again(profile):
    profile.write("A", game("Ali"), game("Veli"))
    steps = profile.index.update()
    next(steps)
    profile.write("A", game("Can"))
    list(steps)
    assert profile.index.catalogue.players() == ["Can"]


def test_an_empty_collection_has_no_games_and_an_unreadable_one_is_shown_as_damaged(profile):
    profile.write("Empty")
    os.truncate(profile.write("Huge"), 101 << 20)
    assert [(row.title, row.is_damaged) for row in profile.updated().search(Query(None)).rows] == [("Huge.pdn", True)]


def test_games_that_come_straight_back_are_not_read_again(profile, texts_read):
    path = profile.write("A", game("Ali"), game("Veli"))
    profile.updated()
    texts_read.clear()
    path.unlink()
    assert profile.whites() == []
    profile.write("A", game("Ali"), game("Veli"))
    assert profile.whites() == profile.whites(after_a_restart=True) == ["Ali", "Veli"]
    assert not texts_read


def test_a_deleted_game_leaves_the_cache(profile, texts_read):
    profile.write("A", game("Ali"), game("Veli"))
    profile.updated()
    profile.write("A", game("Ali"))
    profile.updated()
    texts_read.clear()
    profile.write("A", game("Ali"), game("Veli"))
    assert profile.whites(after_a_restart=True) == ["Ali", "Veli"]
    assert texts_read == [game("Veli").encode()]


def test_a_damaged_cache_is_rebuilt(profile, texts_read):
    profile.write("own.pdn", GAMES[0])
    profile.write("A", *GAMES)
    rows, sound = list(profile.updated().search(Query(None)).rows), profile.index.path.read_bytes()
    used, rng = [at for at, byte in enumerate(sound) if byte], random.Random(1)
    flipped = (sound[:at] + bytes([sound[at] ^ 1 << rng.randrange(8)]) + sound[at + 1 :] for at in rng.sample(used, 12))
    read_only = sound[:18] + b"\x11" + sound[19:]  # a version that SQLite may read but not write
    for data in (b"rubbish" * 1000, b"", sound[:5000], read_only):
        profile.index.path.write_bytes(data)
        assert list(profile.updated(after_a_restart=True).search(Query(None)).rows) == rows
        texts_read.clear()
        assert list(profile.updated(after_a_restart=True).search(Query(None)).rows) == rows
        assert not texts_read
    for data in flipped:  # a rare one goes unnoticed, and costs only time
        profile.index.path.write_bytes(data)
        assert list(profile.updated(after_a_restart=True).search(Query(None)).rows) == rows


def test_the_index_works_where_its_cache_cannot_be_written(profile):
    profile.index.path.mkdir()
    profile.write("A", game("Ali"))
    assert profile.whites() == ["Ali"]


def test_older_index_files_are_removed(profile, tmp_path):
    for name in "index-2.sqlite", "index-5.sqlite", "index-5.sqlite-journal", "index-99.sqlite":
        (tmp_path / name).touch()
    profile.updated()
    assert {path.name for path in tmp_path.glob("index-*")} == {profile.index.path.name, "index-99.sqlite"}


def test_a_change_during_an_update_is_in_the_answer(profile, qtbot):
    workers = Workers()
    service = IndexService(profile.library, workers, workers)
    with qtbot.waitSignal(service.updated):
        service.update()
        profile.write("A", game("Ali"))
        service.update()
    workers.close()
    assert service.catalogue.players() == ["Ali"]
