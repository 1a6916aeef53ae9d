import random
import re
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dama_engine import Position
from dama_engine.coach import shipped_puzzles
from dama_engine.pdn import read_games
from dama_qt.database.crosstable import GameTags, crosstable
from dama_qt.features.paper import printouts
from dama_qt.features.paper.drawing.diagram import Diagram
from dama_qt.features.paper.drawing.text import Text, width_of
from dama_qt.game.problem_tags import puzzle_record
from dama_qt.pages import crosstable_cells
from dama_qt.ui.language import install_language

pytestmark = pytest.mark.usefixtures("english")


def lay_out(choices, *, is_ticked=True):
    return list(choices[0].sheets(choices[0].title, is_ticked))


def of_records(*records, federation=False):
    return printouts.of_records(records, "", federation=federation)


def assert_within_margins(sheets):
    for sheet in sheets:
        for item in sheet.items:
            assert -1 <= item.x <= item.x + item.width <= sheet.width + 1
            assert 0 <= item.y <= item.y + item.height <= sheet.bottom + 1


def test_positions_make_a_worksheet_and_games_make_scores(pages):
    problem, game = pages.problem(), pages.random_game(1)
    assert [each.name for each in of_records(problem, problem, game)] == ["Worksheet", "Game scores"]
    assert [each.name for each in of_records(game)] == ["Game score"]
    worksheet = of_records(problem, problem, game)[0]
    assert len(pages.diagrams(*lay_out([worksheet]))) == 2 and worksheet.note.endswith(": 1.")


def test_a_worksheet_has_six_to_a_page_and_no_answer_before_the_solutions(pages):
    *fronts, back = sheets = lay_out(of_records(*[pages.problem()] * 7))
    assert [len(pages.diagrams(sheet)) for sheet in sheets] == [6, 1, 0]
    assert set(pages.diagrams(*fronts)) == {Diagram(pages.problem().root.game.position)}
    assert {text for text in pages.texts(*fronts) if not text.startswith("Name")} == {
        "Week 1",
        "\u2068Mind the edge\u2069",
        "White to move and win",
        *"1234567",
    }
    assert "7 White to move and win Mind the edge 1. a3xa5! Secret reason 1… h6-h5" in pages.text(back)
    assert len(lay_out(of_records(pages.problem()), is_ticked=False)) == 1
    assert_within_margins(sheets)


def test_a_solution_stands_in_one_piece_before_its_variations(pages):
    (game,) = read_games('[FEN "W:WKa1,Kb1:Bh7"] 1. a1-a6 (1. a1-a7) h7-g7 2. b1-h1 *')
    assert "1. a1-a6 h7-g7 2. b1-h1 1. a1-a7" in " ".join(pages.text(lay_out(of_records(game.record))[-1]).split())


def test_each_problem_has_its_own_title_and_task_and_a_long_task_is_whole_with_the_solutions(pages):
    wordy = pages.record(
        f'[FEN "B:Wa3,b2:Ba6,h6"] [Event "Edge"] [Result "1-0"] {{{"word " * 200}}} 1... h6-h5 a3-a4 1-0'
    )
    front, back = sheets = lay_out(of_records(pages.problem(), wordy))
    assert "Week 1 · Mind the edge" in re.sub("[\u2068\u2069]", "", pages.text(front))
    assert "Edge" in pages.text(front) and pages.text(front).endswith("word…")
    assert pages.text(back).count("word") == 200
    assert_within_margins(sheets)


def test_a_long_solution_with_a_goal_is_still_a_problem(pages):
    record = pages.record('[FEN "W:WKa1,a2,b2:BKh8,g7,h7"] [DamaGoal "win"] *')
    for _ in range(11):
        for move in "a1-b1", "h8-g8", "b1-a1", "g8-h8":
            record.end.add(record.end.game.position.parse_move(move))
    assert pages.diagrams(*lay_out(of_records(record))) == [Diagram(record.root.game.position)]


def test_a_game_as_a_problem_is_the_position_before_its_good_move(pages):
    record = pages.record("1. a3-a4 h6-h5 2. b3-b4! g6-g5 *")
    front, back = lay_out(of_records(record)[1:])
    assert pages.diagrams(front) == [Diagram(list(record.root.line())[1].game.position)]
    assert pages.text(back).endswith("2. b3-b4! g6-g5")


def test_a_game_has_its_notes_in_order_and_diagrams_at_marked_moves_and_the_end(pages):
    record = pages.record(
        '[White "<b>Ali</b>"] [Black "=Veli&"] [Event "Cup"] [Result "0-1"] {Intro} '
        "1. a3-a4 h6-h5? {Weak} (1... g6-g5 2. b3-b4 (2. c3-c4 {Inner}) f6-f5) 2. b3-b4 $200 g6-g5 0-1"
    )
    (sheet,) = lay_out(of_records(record))
    assert pages.text(sheet) == (
        "Cup <b>Ali</b> 0 =Veli& 1 Intro 1. a3-a4 h6-h5? After 1… h6-h5? Weak "
        "1… g6-g5 2. b3-b4 2. c3-c4 Inner 2… f6-f5 2. b3-b4 g6-g5 0–1 After 2… g6-g5"
    )
    nodes = list(record.root.line())
    assert [each.position for each in pages.diagrams(sheet)] == [nodes[1].game.position, nodes[3].game.position]
    assert not pages.diagrams(*lay_out(of_records(record), is_ticked=False))


def test_a_set_up_game_keeps_its_first_diagram_and_the_players_notation(pages):
    (sheet,) = lay_out(of_records(pages.problem(), federation=True)[1:], is_ticked=False)
    assert len(pages.diagrams(sheet)) == 1
    assert "1. a3xa4!" in pages.text(sheet)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_pages_lose_no_move_and_no_word_and_nothing_runs_over(pages, language):
    install_language(language)
    chance, records = random.Random(language), [pages.random_game(seed) for seed in range(6)]
    nodes = [node for record in records for node in record.root.line()]
    for node in chance.sample(nodes, 20):
        node.glyphs = chance.choice([(), (1,)])
        node.comment = " ".join(chance.choices(["word", "كلمة", "x" * 90], [20, 20, 1], k=chance.choice([3, 40, 400])))
    sheets = lay_out(of_records(*records))
    lines = [item for sheet in sheets for item in sheet.items if isinstance(item.what, Text)]
    main_line = " ".join(item.what.text for item in lines if item.what.style.is_bold)
    assert re.findall(r"\w\d[-x]\w+", main_line) == [str(node.move) for node in nodes]
    for word in "word", "كلمة":
        assert pages.text(*sheets).count(word) == sum(node.comment.count(word) for node in nodes)
    assert all(width_of(item.what.text, item.what.style) <= item.width + 1 for item in lines)
    assert_within_margins(sheets)


def test_an_arabic_page_is_mirrored_but_not_its_boards(pages):
    def first_board(language):
        install_language(language)
        sheet = lay_out(of_records(pages.problem()))[0]
        board = next(item for item in sheet.items if isinstance(item.what, Diagram))
        return board.x > sheet.width / 2, painted(board.what)

    (is_right, english), (is_right_in_arabic, arabic) = first_board("en"), first_board("ar")
    assert (is_right, is_right_in_arabic) == (False, True)
    assert english == arabic


def painted(diagram):
    image = QImage(500, 500, QImage.Format.Format_Grayscale8)
    image.fill(255)
    with QPainter(image) as painter:
        diagram.paint(painter, QRectF(50, 0, 400, 400))
    return image


def test_the_four_pieces_differ_in_pure_black_and_white():
    image = painted(Diagram(Position.from_fen("W:Wa2,Kb2:Bc2,Kd2")))

    def ink(file):
        dots = [(75 + 50 * file + x, 325 + y) for x in range(-13, 14) for y in range(-13, 14)]
        return sum(image.pixelColor(*dot).lightness() < 128 for dot in dots) / len(dots)

    white_man, white_king, black_man, black_king = map(ink, range(4))
    assert white_man < 0.1 < 0.2 < white_king < 0.45 < 0.55 < black_king < 0.8 < 0.9 < black_man


def test_a_score_sheet_has_sixty_moves_to_a_page(pages):
    sheets = lay_out(printouts.of_score_sheet())
    assert [text for text in pages.texts(*sheets) if text.isdigit()] == [str(number) for number in range(1, 121)]
    assert len(lay_out(printouts.of_score_sheet(), is_ticked=False)) == 1
    assert_within_margins(sheets)


@pytest.mark.parametrize(("players", "count", "is_landscape"), [(6, 1, False), (24, 1, True), (44, 4, True)])
def test_a_crosstable_of_any_size_has_each_result_once_beside_its_name(pages, players, count, is_landscape):
    names = [f"=<i>Player {number}" for number in range(players)]
    table = crosstable(GameTags(*pair, "1/2-1/2", "", "Cup") for pair in combinations(names, 2))
    sheets = lay_out(printouts.of_crosstable(table))
    assert [sheet.is_landscape for sheet in sheets] == [is_landscape] * count
    assert pages.texts(*sheets).count("½") == players * (players - 1)
    assert set(names) <= set(pages.texts(*sheets))
    for sheet in sheets:
        assert {"Cup", "Player", "Points"} <= set(pages.texts(sheet))
        assert crosstable_cells.legend(table) in pages.text(sheet)
    assert_within_margins(sheets)


def test_every_diagram_has_one_number_and_an_entry_among_the_solutions(pages):
    shipped, bare = puzzle_record(shipped_puzzles()[0], "Dama puzzle 7"), pages.record('[FEN "W:Wa3,b2:Ba6,h6"] *')
    front, back = lay_out(of_records(shipped, bare, pages.problem()))
    assert "Dama puzzle" not in pages.text(front)
    assert "2 White to move No solution is given." in pages.text(back)
