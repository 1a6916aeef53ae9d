import pytest

from dama_engine import Game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.library.importing import import_games
from dama_qt.features.library.index import Index, Query, Result

GAMES = """
[White "IŞIK"] [Black "İpek"] [Date "2024.05.19"] [Result "1-0"] 1. a3-a4 h6-h5 2. b3-b4 *
[White "أحمد"] [Black "100%"] [Date "3.2.2021"] [Result "1/2-1/2"] 1. b3-b4 h6-h5 2. a3-a4 g6-g5 *
[White "Can"] [Date "2023.??.??"] [DamaFormat "1"] [DamaBlackLevel "10"] [Result "0-1"] 1. c3-c4 *
[White "Bad"] 1. a3-a9 *
"""


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


@pytest.fixture
def index(tmp_path):
    (tmp_path / "in.pdn").write_text(GAMES, encoding="utf-8")
    index = Index(LibraryFolder(tmp_path / "profile"))
    report = finish(
        import_games(index.library_folder, [tmp_path / "in.pdn", tmp_path / "missing.pdn", tmp_path / "in.pdn"])
    )
    assert (report.added, report.known, report.failed, report.unread_files) == (3, 3, 2, 1)
    assert finish(index.update()) is None
    return index


def whites(index, query):
    return [row.white for row in index.search(query).rows]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        (Query(), ["IŞIK", "Can", "أحمد"]),
        *((Query(text), ["IŞIK"]) for text in ("ışık", "isik", "Işık ipek", "IPEK", "İPEK", "19.05.2024", "٢٠٢٤")),
        *((Query(text), ["أحمد"]) for text in ("احمد", "%", "2021-02")),
        (Query("zor", level_names={10: "Bilgisayar · Zor"}), ["Can"]),
        (Query(result=Result.LOST), ["Can"]),
        (Query(result=Result.WON), []),
        (Query(since="2022-01-01"), ["IŞIK", "Can"]),
        (Query(position=Game().after("a3-a4").after("h6-h5").after("b3-b4").position), ["IŞIK", "أحمد"]),
    ],
)
def test_search(index, query, names):
    assert whites(index, query) == names


@pytest.mark.parametrize(
    "date", ["12.03.2022", "12/03/2022", "12-03-2022", "12.03.22", "12 Mart 2022", "2022-03-12", "١٢.٠٣.٢٠٢٢"]
)
@pytest.mark.parametrize("names", [("White", "Date", "Site"), ("Beyaz", "Tarih", "Yer")])
def test_a_stored_game_is_found_by_its_standard_tags(index, names, date):
    tags = "".join(f'[{name} "{value}"]\n' for name, value in zip(names, ("Veli", date, "Bursa"), strict=True))
    (index.library_folder.folder / "old.pdn").write_text(tags + "1. a3-a4 *", encoding="utf-8")
    assert finish(index.update()) is None
    assert [(row.white, row.date) for row in index.search(Query("2022 veli bursa")).rows] == [("Veli", "2022-03-12")]


# Each game, and the file that the first release made of it.
RULES = '[GameType "30"]\n[Rules "tudaf"]\n\n'
IMPORTED_BY_THE_RELEASE = [
    (
        '[White "Ali"] 1. a3-a4 h6-h5 {[%clk 0:04:58.5] iyi} *',
        f'[White "Ali"]\n[Result "*"]\n{RULES}1. a3-a4 h6-h5 {{[%clk 0:04:58.5] iyi}} *\n',
    ),
    (
        '[Beyaz "Ayşe"] [Tarih "12.03.2022"] [Sonuç "1-0"] 1. b3-b4 g6-g5 *',
        f'[Beyaz "Ayşe"]\n[Tarih "12.03.2022"]\n[Sonuc "1-0"]\n[Result "*"]\n{RULES}1. b3-b4 g6-g5 *\n',
    ),
    (
        '[FEN "B:Wa2,c2:Bf7,h7"]\n23... h7-h6 (23... f7-f6) 24. c2-c3 *',
        '[Result "*"]\n[GameType "30"]\n[FEN "B:Wa2,c2:Bf7,h7"]\n[Rules "tudaf"]\n\n'
        "1... h7-h6 (1... f7-f6) 2. c2-c3 *\n",
    ),
    ("Ahmet - Mehmet\n1. c3-c4 h6-h5", f'[Result "*"]\n{RULES}{{Ahmet - Mehmet}} 1. c3-c4 h6-h5 *\n'),
]


def import_beside(index, stored, text):
    library = index.library_folder
    (library.folder / "imported-0123456789abcdef0123.pdn").write_text(stored, encoding="utf-8", newline="\r\n")
    (source := library.profile.parent / "again.pdn").write_text(text, encoding="utf-8")
    report = finish(import_games(library, [source]))
    return report.added, report.known


@pytest.mark.parametrize(("text", "stored"), IMPORTED_BY_THE_RELEASE)
def test_a_game_that_the_release_imported_is_not_added_again(index, text, stored):
    assert import_beside(index, stored, text) == (0, 1)


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (0, "Ali", "Veli"),
        (0, "White", "Black"),
        (0, '[White "Ali"]', ""),
        (0, "iyi", "kötü"),
        (0, "58.5", "57"),
        (0, "1. ", '[Round "2"] 1. '),
        (1, "1-0", "0-1"),
        (2, "(23... f7-f6)", ""),
        (3, "Mehmet", "Can"),
    ],
)
def test_a_game_that_differs_from_an_earlier_import_is_added(index, number, old, new):
    text, stored = IMPORTED_BY_THE_RELEASE[number]
    assert import_beside(index, stored, text.replace(old, new)) == (1, 0)


def test_imported_games_are_no_part_of_the_record(index):
    assert not index.search(Query()).record


@pytest.mark.parametrize(
    ("text", "word", "fields"),
    [
        ('[White "Ali &#55357;"] [Event "&#56832;"] 1. a3-a4', "ali", {"white": "Ali ?"}),
        ("Ahmet - Mehmet\n1. a3-a4", "mehmet", {"white": "Ahmet", "black": "Mehmet"}),
        ("Beyaz: Ali\nSiyah: Veli\n1. a3-a4", "veli", {"white": "Ali", "black": "Veli"}),
        ('[White "A"] 1. a3-a4 * [White "Zehra"] 1. b3-b4 *', "zehra", {"games": 2, "title": "new.pdn"}),
    ],
)
def test_odd_files_are_found(index, text, word, fields):
    (index.library_folder.folder / "new.pdn").write_text(text)
    assert finish(index.update()) is None
    (row,) = index.search(Query(word)).rows
    assert fields.items() <= row._asdict().items()


def test_the_index_follows_the_files_and_is_rebuilt_when_damaged(index):
    first, second, _ = (index.library_folder.folder / row.name for row in index.search(Query()).rows)
    first.unlink()
    second.write_text('[White "Deniz"] 1. a3-a4 a6-a1 *')
    finish(index.update())
    rows = index.search(Query()).rows
    assert [(row.white, row.is_damaged) for row in rows] == [("أحمد", False), ("Deniz", True)]
    index.path.write_bytes(b"rubbish" * 1000)
    assert finish(index.update()) is None
    assert index.search(Query()).rows == rows


def test_a_double_forfeit_is_no_part_of_the_record(index):
    tags = '[DamaFormat "1"] [DamaId "own"] [DamaBlackLevel "10"] [Result "0-0"]'
    (index.library_folder.folder / "own.pdn").write_text(f"{tags} 1. c3-c4 *")
    assert finish(index.update()) is None
    assert not index.search(Query()).record
