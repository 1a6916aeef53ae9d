"""A file that is imported again, or beside another, neither doubles a game nor takes one for another."""

from functools import partial
from pathlib import Path

import pytest

from dama_engine.pdn import read_games
from dama_qt.base.disk import collections_queue
from dama_qt.database.collections import Collections
from dama_qt.database.collections.importing import Import, Text

SHORT = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5"
LONG = (
    "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6 b2-b3 g7-g6 c2-c3 f7-f6 "
    "d2-c2 e7-f7 c2-b2 f7-g7 b2-a2 g7-h7 e2-d2 d7-e7 d2-c2 e7-f7"
)
ONE_SLIP = SHORT.replace("b3-b4", "b3-b5")
TWO_SLIPS = ONE_SLIP.replace("c3-c4", "c3-c1")


def game(moves=SHORT, result="1-0", **tags):
    tags = {"Event": "Lig", "Date": "2024.05.01", "White": "Ali", "Black": "Veli", "Result": result} | tags
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"


OTHER = game("h3-h4", White="Can", Black="Oya")


def read(text):
    return [(each.record, bool(each.error)) for each in read_games(text)]


@pytest.fixture
def collections(start):
    copy = start()
    collections = Collections(copy.documents)

    def import_text(text, into=None):
        job = Import(collections.library, [Text(Path("Lig.pdn"), text.encode())], into, "Pasted")
        batch = copy.finish(job.read_batch())
        collections.submit(partial(job.store, batch), None)
        collections_queue.wait()
        return job.report.added, job.report.updated, job.report.known

    def open_first():
        return copy.documents.open(collections.document_for(copy.finish(collections.read("Lig"))[0]))

    collections.import_text, collections.open_first, collections.documents = import_text, open_first, copy.documents
    return collections


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (game(), game(result="0-1")),
        (game(result="*"), game()),
        (game("a3-a4 h6-h5", "*"), game()),
        (game("", "*"), game()),
        (game("", Round="1"), game("", "0-1", Round="1")),
        (game(), game(SHORT + "!")),
        (game(SHORT + " {iyi}"), game(SHORT + " {kötü}", "0-1")),
        (game(Site="Bursa"), game(Site="İzmir")),
        (game(ONE_SLIP), game()),
        (game(TWO_SLIPS), game(ONE_SLIP)),
        (game(SHORT.replace("b3-b4 ", "")), game()),
        (game(LONG), game(LONG.removesuffix("e7-f7") + "e7-d7")),
        (game(LONG, White="Ail"), game(LONG)),
        (game(LONG, Date="2023.05.01"), game(LONG)),
        (game(White="ALİ"), game()),
        (game("", White="Ail", Round="1"), game("", Round="1")),
        (game(""), game(ONE_SLIP)),
        (game("a3-a4", "*"), game(ONE_SLIP)),
    ],
)
def test_an_edited_game_takes_the_place_of_its_earlier_form(collections, first, second):
    collections.import_text(first + OTHER)
    assert collections.import_text(second + OTHER) == (0, 1, 1)
    assert read(collections.folder.read("Lig")) == read(second + OTHER)
    assert [read(each.path.read_bytes()) for each in collections.folder.deleted()] == [read(first)]
    assert collections.import_text(second + OTHER) == (0, 0, 2)


@pytest.mark.parametrize(
    ("stored", "poorer"),
    [
        (game(SHORT + " {iyi}"), game()),
        (game(SHORT + "! {çok iyi} (f6-e6?)"), game(SHORT + " {iyi}")),
        (game(Site="Bursa"), game(Site="?")),
        (game(), game(result="*")),
        (game(), game("a3-a4 h6-h5", "*")),
        (game(), game(ONE_SLIP)),
        (game(ONE_SLIP), game("")),
        (game(), game(SHORT.upper().replace("-", ""), "2-0")),
    ],
)
def test_what_the_file_only_lacks_stays(collections, stored, poorer):
    collections.import_text(stored + OTHER)
    assert collections.import_text(poorer + OTHER) == (0, 0, 2)
    assert read(collections.folder.read("Lig")) == read(stored + OTHER)


@pytest.mark.parametrize(
    ("stored", "coming", "both"),
    [
        (game(SHORT + " {iyi}"), game(result="0-1"), game(SHORT + " {iyi}", "0-1")),
        (game(SHORT + " {iyi}"), game(SHORT + "!"), game(SHORT + "! {iyi}")),
        (game("a3-a4 {iyi}", "*", Site="Van"), game("a3-a4 h6-h5"), game("a3-a4 {iyi} h6-h5", Site="Van")),
        (game(""), game(result="*"), game()),
        (game(LONG + " (e7-d7)", White="Ail"), game(LONG), game(LONG + " (e7-d7)")),
    ],
)
def test_an_update_keeps_what_was_added_here(collections, stored, coming, both):
    collections.import_text(stored + OTHER)
    assert collections.import_text(coming + OTHER) == (0, 1, 1)
    assert read(collections.folder.read("Lig")) == read(both + OTHER)
    assert collections.import_text(coming + OTHER) == (0, 0, 2)


@pytest.mark.parametrize(("tag", "value"), [("Result", "0-1"), ("White", "Ali Kaya")])
def test_a_file_that_has_only_grown_does_not_undo_a_correction(collections, tag, value):
    collections.import_text(game(LONG) + OTHER)
    tab = collections.open_first()
    with tab.edit() as record:
        record.end.comment = "iyi"
    collections.documents.save_now()
    tab.set_tag(tag, value)
    collections.documents.save_now()
    assert collections.import_text(game(LONG) + OTHER + game(Round="2")) == (1, 0, 2)
    assert read(collections.folder.read("Lig"))[0][0].tags[tag] == value


def test_the_tab_of_an_updated_game_closes_and_cannot_bring_back_its_earlier_form(collections):
    collections.import_text(game() + OTHER)
    collections.open_first()
    collections.import_text(game(result="0-1") + OTHER)
    assert collections.documents.tabs == ()


def test_a_game_goes_to_the_one_with_its_moves_and_not_to_a_forfeit(collections):
    collections.import_text(game(SHORT + " {iyi}"), "Lig")
    assert collections.import_text(game("") + game(), "Lig") == (1, 0, 1)
    assert read(collections.folder.read("Lig")) == read(game(SHORT + " {iyi}") + game(""))


def test_an_update_takes_no_neighbour_along_in_another_programs_file(collections):
    collections.import_text(OTHER)
    collections.folder.path("Lig").write_text(game() + "1. e3-e4 d6-d5 *\n\n" + OTHER)
    collections.import_text(game(result="0-1"), "Lig")
    assert b"e3-e4 d6-d5" in collections.folder.read("Lig")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "games",
    [
        (game(), game("e3-e4 d6-d5 a1-a8 c6-c5")),
        (game(ONE_SLIP), game("e3-e4 d6-d5 a1-a8 c6-c5")),
        (game(), game(SHORT.replace("f6-f5", "e6-e5"))),
        (game(""), game("", "0-1")),
        (game(LONG, Round="1"), game(LONG, Round="3")),
        (game(LONG), game(LONG, Black="Can")),
        (game(LONG), game(LONG, "0-1", Black="Veli Can")),
        (game(LONG), game(LONG, White="Can", Black="Oya")),
        (game(LONG, "*"), game(LONG.removesuffix("e7-f7") + "e7-d7", "*")),
    ],
)
def test_two_games_of_the_same_day_are_both_kept(collections, games, order):
    first, second = games[::order]
    collections.import_text(first, "Lig")
    assert collections.import_text(second, "Lig") == (1, 0, 0)
    assert read(collections.folder.read("Lig")) == read(first + second)


def problems(*fens):
    return "".join(f'[Event "Problem {number}"]\n[FEN "{fen}"]\n\n*\n\n' for number, fen in enumerate(fens))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (problems("W:Wc3,f3:BKb4,e6", "W:Wc3,f3:Be6,a7"), problems("W:Wa2,b2:Bh7,g7", "B:Wd4,e4:Bd7,e7")),
        ("1. a3-a4 *\n\n" + game(), "1. a3-a4 *\n\n" + OTHER),
    ],
)
def test_two_files_that_only_share_a_name_make_two_collections(collections, first, second):
    collections.import_text(first)
    assert collections.import_text(second) == (2, 0, 0)
    assert collections.names == ["Lig", "Lig (2)"]
