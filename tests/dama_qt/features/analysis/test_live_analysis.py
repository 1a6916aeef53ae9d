import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from dama_engine import Game, Level, Limit, Position, Rules
from dama_engine.pdn import Record
from dama_qt.features.analysis.live import findings
from dama_qt.pages.notation import FEDERATION, line_text


@pytest.fixture
def page(analyst, monkeypatch):
    monkeypatch.setattr(findings, "LIMIT", Limit(depth=5))
    return analyst.go("Analysis").game


@pytest.fixture
def endless(page, monkeypatch):
    monkeypatch.setattr(findings, "LIMIT", Limit())


def verdict(page):
    return page.panel.analysis.verdict.text(), page.panel.analysis.progress.text()


def test_three_lines_are_listed_and_drawn_and_a_click_or_a_key_plays_one(analyst, page):
    analyst.open_position()
    assert not page.bar.isVisible()
    analyst.click("Engine")
    analyst.wait_for_the_pool()
    rows, moves = page.panel.analysis.lines, page.analysis.moves
    assert [row.text().split()[1] for row in rows] == [str(move) for move in moves]
    assert (len(set(moves)), verdict(page)[1]) == (3, "Depth 5")
    assert page.board.advice.routes == tuple(move.route for move in moves)
    assert page.picture().drawings == ()
    QTest.mouseClick(rows[1], Qt.MouseButton.LeftButton)
    assert (analyst.document.current.move, page.board.advice.routes) == (moves[1], ())
    analyst.wait_for_the_pool()
    third = page.analysis.moves[2]
    analyst.press("3")
    assert analyst.document.current.move == third
    analyst.press("L")
    analyst.wait_for_the_pool()
    assert (page.board.advice.routes, page.bar.isVisible(), rows[0].isVisible()) == ((), False, False)


def test_scores_are_whites_and_the_bar_turns_with_the_board(analyst, page):
    analyst.open_position("B:Wa2,b2,c2,d2,e2,f2:Bg7,h7,f7")
    analyst.press("L")
    analyst.wait_for_the_pool()
    assert verdict(page)[0].startswith("+")
    assert page.bar.white_chance > 80

    def is_pale_at(height):
        image = page.bar.grab().toImage()
        return image.pixelColor(image.width() // 2, round(image.height() * height)).lightness() > 128

    analyst.wait_until(lambda: is_pale_at(0.3))
    analyst.open_position("B:Wa2,b2,c2,d2:Bg7,h7,f7,e7,d7,c7,b7")
    analyst.press("L")
    analyst.wait_until(lambda: not is_pale_at(0.7))
    assert is_pale_at(0.994)
    analyst.press("F")
    assert (is_pale_at(0.005), is_pale_at(0.994)) == (True, False)


def test_the_tables_give_exact_results_in_the_winners_moves(analyst, page):
    for fen, text, score in (
        ("W:We2,h6:Bb4", "White wins in 7", "+#7"),  # 13 plies
        ("B:Wd3,f6:Bd6", "White wins in 7", "+#7"),  # 14 plies
        ("B:WKb6:BKf3,Kd6", "Black wins in 1", "−#1"),
        ("B:WKe2,Ka4:BKe6", "Draw", "0.00"),
    ):
        analyst.open_position(fen)
        analyst.press("L")
        analyst.wait_for_the_pool()
        assert (*verdict(page), page.panel.analysis.lines[0].score) == (text, "Endgame tables", score)
        best = page.panel.analysis.lines[0]
        assert (text in best.toolTip(), text in best.accessibleName()) == ("#" in score,) * 2


def test_a_table_win_that_the_move_limit_cuts_short_is_a_draw(analyst, page):
    analyst.open_position("W:WKa2,Kf2:Be5", "a2-a1 e5-d5 a1-a2 d5-e5 " * 24, Rules.CASUAL)
    analyst.press("L")
    analyst.wait_for_the_pool()
    assert verdict(page) == ("Draw", "Endgame tables")
    assert [line.score for line in page.panel.analysis.lines] == ["0.00"] * 3


def test_a_finished_game_has_its_result_and_no_lines(analyst, page):
    analyst.open_position("W:Wa3,h2:Ba4", "a3xa5")
    analyst.press("L")
    assert (verdict(page)[0], page.bar.white_chance, page.analysis.is_searching) == ("White has won", 100, False)
    assert not analyst.action("What Is Threatened?").isEnabled()


def test_it_is_said_when_there_is_no_threat_to_show(analyst, page):
    analyst.open_position("W:Wa2,b2,c3,d3,e4,g2,h2:Be5,e6,a7,b7,c7,g7,h7")
    analyst.press("X")
    analyst.wait_for_the_pool()
    assert page.panel.analysis.threat.text() == "Black could capture with e5xe3, but the line shows no gain."
    for moves, text in (
        ("", "Black has no direct threat."),
        ("d3-d4 e6-e5 e3-e4", "Black must capture first. Ask about threats after that."),
    ):
        analyst.open_position(moves=moves)
        analyst.click("What is threatened?")
        analyst.wait_for_the_pool()
        assert (page.panel.analysis.threat.text(), page.board.advice.routes) == (text, ())


def test_a_threat_takes_the_place_of_the_arrows_until_the_position_changes(analyst, page):
    analyst.open_position("W:Wa2,b2,c2,e5,h2:Be6,a7,b7,g7,h7,e7")
    analyst.press("L")
    analyst.press("X")
    analyst.wait_for_the_pool()
    assert page.panel.analysis.threat.text().startswith("Black threatens e6xe4. Black ")
    assert (page.board.advice.is_threat, len(page.board.advice.routes), len(page.analysis.moves)) == (True, 1, 3)
    analyst.settings.set(FEDERATION, True)
    assert page.panel.analysis.threat.text().startswith("Black threatens e6xe5. Black ")
    analyst.tap("a2 a3")
    assert not (page.board.advice.is_threat or analyst.action("What Is Threatened?").isChecked())


def test_lines_come_while_the_search_goes_on_and_leaving_the_page_stops_it(analyst, page, endless):
    analyst.open_position()
    analyst.press("L")
    analyst.wait_until(lambda: bool(page.analysis.moves))
    assert verdict(page)[1].endswith("…")
    analyst.go("Play")
    analyst.wait_for_the_pool()
    analyst.go("Analysis")
    assert page.analysis.is_searching


def test_each_tab_keeps_its_switch_through_a_change_of_language(analyst, endless):
    analyst.open_position()
    analyst.open_position(moves="a3-a4")
    analyst.press("L")
    analyst.change_language("tr")
    assert analyst.view.analysis.is_searching
    analyst.documents.activate(analyst.documents.tabs[0])
    assert not analyst.view.analysis.is_on
    analyst.wait_for_the_pool()  # the old window's search has stopped too


def test_the_computer_moves_first(analyst, page, searches, endless):
    searches.hold()
    analyst.start(white=Level.HARD)
    analyst.open_position()
    analyst.press("L")
    assert (page.analysis.is_searching, verdict(page)[1]) == (False, "Waiting…")
    searches.release()
    analyst.wait_until(lambda: len(analyst.moves) == 1)
    assert page.analysis.is_searching
    analyst.session.play(analyst.session.end.game.position.legal_moves()[0])
    analyst.wait_until(lambda: len(analyst.moves) == 3)


def test_there_is_none_in_a_game_that_allows_no_help(analyst, page, endless):
    analyst.open_position()
    analyst.press("L")
    analyst.play_stranger()
    analyst.press("L")
    analyst.press("X")
    assert not (page.analysis.is_searching or page.bar.isVisible() or page.board.advice.routes)


def test_a_line_is_numbered_as_the_move_list_is():
    game = Record(Position.from_fen("B:Wa3,h3:Ba6,h6")).root.game
    moves = game.after("a6-a5").after("h3-h4").after("h6-g6").moves
    assert line_text(game, moves, federation=False).split() == ["1…", "a6-a5", "2.", "h3-h4", "h6-g6"]


def test_the_buttons_keep_their_names_and_places_and_everything_fits_a_small_window(analyst, page):
    def buttons():
        analyst.rest()
        found = page.panel.analysis.findChildren(QToolButton)
        return [(each.toolButtonStyle(), each.mapTo(page, each.rect().center())) for each in found]

    analyst.open_position("W:Wa2,b2,c2,e5,h2:Be6,a7,b7,g7,h7,e7")
    before = buttons()
    analyst.click("Engine")
    analyst.click("What is threatened?")
    analyst.wait_for_the_pool()
    assert buttons() == before and page.panel.analysis.threat.isVisible()
    assert page.panel.minimumSizeHint().height() <= page.panel.height()


def test_the_bar_has_the_score_with_the_languages_decimal_sign(analyst, page):
    usual = QLocale()
    QLocale.setDefault(QLocale("tr_TR"))
    try:
        analyst.open_position("B:Wa2,b2,c2,d2,e2,f2:Bg7,h7,f7")
        analyst.press("L")
        analyst.wait_for_the_pool()
    finally:
        QLocale.setDefault(usual)
    assert page.bar.score == verdict(page)[0] == page.panel.analysis.lines[0].score
    assert page.bar.score[-3] == ","


def test_the_outcome_is_worked_out_once_for_each_position(analyst, page, monkeypatch):
    analyst.open_position(moves="a3-a4 h6-h5")
    asked, outcome = [], Game.outcome.fget
    monkeypatch.setattr(Game, "outcome", property(lambda game: asked.append(game) or outcome(game)))
    analyst.document.show(analyst.document.current.parent)
    assert asked.count(analyst.document.current.game) == 1
