import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Side, StopFlag
from dama_engine.pdn import read_games
from dama_qt.base.player_file import FIRST, Experience
from dama_qt.document.document import Document
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.play.earlier_wins import earlier_wins
from dama_qt.features.play.feature import Play
from dama_qt.features.play.opponent_picker import OpponentPicker
from dama_qt.features.play.standing import Standing, standing_of
from dama_qt.game.emblems import Tick
from dama_qt.game.opponents import RATINGS
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.setup import LEVELS, Match, Seat, Setup, TimeControl
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import Analyse, PlayOn

WIN_IN_ONE = "W:Wd4,a2:Bd5"


def standing(user):
    return user.feature(Play).ladder.standing


def begin(user, level=3, men_off=0):
    user.documents.play(Document(new_record(Setup((Seat(), Seat(level=level, men_off=men_off))))))
    move(user)


def move(user):
    user.tap(*str(user.session.end.game.position.legal_moves()[0]).replace("x", "-").split("-"))
    user.settle()


def win(user):
    user.session.resign(Side.BLACK)


def resign(user):
    user.click("Resign")
    user.click("Resign", user.panel.question)


def stored(user):
    user.documents.save_now()
    return user.documents.path_of(user.documents.in_play).read_bytes()


def test_a_win_earns_a_tick_and_points_and_leads_to_the_next_opponent(user):
    begin(user)
    win(user)
    assert standing(user).tick(3) == user.panel.far.emblem.tick == Tick.UNAIDED
    gain = standing(user).rating - RATINGS[2]
    assert gain > 200
    assert f"Your rating: {standing(user).rating}" in user.panel.end.note.text()
    user.click("Next opponent")
    assert (user.panel.far.name.text(), user.moves) == ("Akıncı · Level 4", [])
    assert GamePreferences.load(user.settings).level == 4
    user.restart()
    assert (standing(user).rating, standing(user).games) == (RATINGS[2] + gain, 1)


def hint(user):
    user.click("Hint")


def take_back(user):
    user.click("Undo")
    move(user)


def analyse(user):
    user.choose("Analyse This Game")
    user.go("Play")


@pytest.mark.parametrize("get_help", [hint, take_back, analyse])
def test_help_marks_the_tick_and_bars_the_rating_even_after_a_restart(user, get_help):
    begin(user)
    get_help(user)
    user.restart()
    win(user)
    assert (standing(user).tick(3), standing(user).games) == (Tick.HELPED, 0)
    assert user.panel.end.note.text() == "Played with help, so not rated."


def test_a_restart_alone_is_no_help(user):
    begin(user)
    user.restart()
    resign(user)
    assert standing(user).games == 1
    assert standing(user).rating < RATINGS[2]


@pytest.mark.parametrize("is_analysed", [False, True])
def test_a_game_taken_up_later_is_rated_unless_it_was_analysed_meanwhile(user, is_analysed):
    begin(user)
    game = user.documents.in_play
    user.start()
    if is_analysed:
        user.send(Analyse(game))
    user.send(PlayOn(game))
    win(user)
    assert standing(user).games == (not is_analysed)


def test_a_game_counts_once_through_undo_redo_restart_and_a_copy(user):
    begin(user)
    unfinished = stored(user)
    resign(user)
    after_loss = standing(user)
    user.click("Undo")
    user.click("Redo")
    user.restart()
    assert standing(user) == after_loss
    user.click("Undo")
    win(user)
    assert standing(user).tick(3) == Tick.HELPED
    user.documents.play(Document(next(read_games(unfinished)).record))
    win(user)
    assert (standing(user).rating, standing(user).games) == (after_loss.rating, 1)


def test_analysis_between_undo_and_redo_is_help(user):
    begin(user)
    user.click("Undo")
    analyse(user)
    user.click("Redo")
    win(user)
    assert (standing(user).tick(3), standing(user).games) == (Tick.HELPED, 0)


def test_a_pasted_game_earns_no_tick_and_a_copy_of_ones_own_a_hollow_one(user):
    begin(user)
    copy = stored(user)
    strangers = b'[DamaFormat "1"]\n[DamaBlackLevel "10"]\n[DamaHelped "0"]\n[DamaId "abc"]\n\n1. a3-a4 a6-a5 *'
    for text in strangers, copy:
        user.documents.play(Document(next(read_games(text)).record))
        win(user)
    assert (standing(user).tick(10), standing(user).tick(3), standing(user).games) == (Tick.NONE, Tick.HELPED, 0)


@pytest.mark.parametrize(("seconds", "tick"), [(30, Tick.HELPED), (900, Tick.UNAIDED)])
def test_a_computer_that_was_short_of_time_gives_a_hollow_tick(user, seconds, tick):
    setup = Setup((Seat(), Seat(level=10, seconds=seconds)), time_control=TimeControl(600))
    user.documents.play(Document(new_record(setup)))
    move(user)
    win(user)
    assert (standing(user).tick(10), standing(user).games) == (tick, 0)


@pytest.mark.parametrize(
    ("moves", "is_helped", "button"),
    [
        ("d3-d4 a6-a5 d4-d5 d6xd4", False, "Resign and start"),
        ("d3-d4 a6-a5 d4-d5 d6xd4", True, "Start"),
        ("d3-d4 a6-a5", False, "Start"),
        ("d3-d4 a6-a5 c3-d3 h6-h5 d4-d5 d6xd4", False, "Start"),  # White takes back
    ],
)
def test_a_new_game_is_no_way_out_of_a_rated_loss(user, searches, moves, is_helped, button):
    searches.hold()
    user.start(black=3)
    for text in moves.split():
        user.session.make_move(user.session.end.game.position.parse_move(text))
    if is_helped:
        hint(user)
    left, before = user.session.record, standing(user)
    user.click("New game")
    user.click("Cancel", user.dialog())
    assert standing(user) == before
    user.click("New game")
    user.click(button, user.dialog())
    is_lost = button != "Start"
    assert (user.moves, left.tags["Result"]) == ([], "0-1" if is_lost else "*")
    assert (standing(user).games, standing(user).rating < before.rating) == (is_lost, is_lost)


def test_odds_and_set_positions_are_not_rated(user):
    begin(user, men_off=2)
    win(user)
    assert user.panel.far.odds.text() == "2 men off"
    user.start(WIN_IN_ONE, black=10)
    user.tap("d4 d6")
    assert user.session.ending.winner == Side.WHITE
    assert (standing(user).games, standing(user).tick(3), standing(user).tick(10)) == (0, Tick.HELPED, Tick.NONE)


def test_a_game_begun_in_the_first_release_is_not_rated(user):
    begin(user)
    del user.session.record.tags["DamaHelped"]
    win(user)
    assert (standing(user).games, standing(user).tick(3)) == (0, Tick.UNAIDED)


def test_a_game_counts_for_whoever_began_it_and_a_strangers_for_nobody(user):
    progress = user.app.progress
    begin(user)
    game = user.documents.in_play
    progress.switch_to((second := progress.add("Ece")).player)
    user.documents.play(game)
    win(user)
    begin(user, 5)
    user.session.record.tags["DamaPlayer"] = "0123abcd"
    win(user)
    first = standing_of(progress.of(FIRST))
    assert (first.games, first.beaten, standing_of(second), len(progress.everyone())) == (1, (3,), Standing(), 2)


def test_the_wins_of_an_earlier_library_earn_their_ticks(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "document" / "first_release" / "profile", tmp_path / "profile")
    library = LibraryFolder(tmp_path / "profile")
    before = earlier_wins(library, StopFlag())
    game = '[Result "{}"]\n[DamaFormat "1"]\n[DamaBlackLevel "{}"]\n[DamaId "{}"]\n\n1. a3-a4 a6-a5 {}\n'
    for name, result, level, first in (
        ("a", "1-0", 6, "a"),
        ("b", "0-1", 7, "b"),
        ("c", "1-0", 7, "b"),
        ("d", "1-0", 8, "x"),
    ):
        (library.folder / f"{name}.pdn").write_text(game.format(result, level, first, result))
    assert earlier_wins(library, StopFlag()) - before == {(6, Tick.UNAIDED), (7, Tick.HELPED)}


def test_a_win_is_announced_on_the_board_until_a_click(user):
    user.start(WIN_IN_ONE, black=2)
    user.tap("d4 d6")
    banner = user.page.banner
    user.wait_until(banner.isVisible)
    assert banner.heading.text() == "You win"
    assert banner.heading.parent().property("triumph")
    QTest.mouseClick(banner, Qt.MouseButton.LeftButton)
    assert not banner.isVisible()


def test_a_loss_offers_a_rematch_on_the_board(user):
    begin(user)
    resign(user)
    user.wait_until(user.page.banner.isVisible)
    user.click("Rematch", user.page.banner)
    assert (user.session.own_side, user.session.ending, user.page.banner.isVisible()) == (Side.BLACK, None, False)


def test_a_match_goes_on_from_the_board_and_its_winner_gets_the_headline(user):
    user.documents.play(Document(new_record(Setup((Seat("Ali"), Seat("Ece")), match=Match(2)))))
    banner = user.page.banner
    user.session.resign(Side.BLACK)
    user.wait_until(banner.isVisible)
    assert "match" not in banner.heading.text()
    user.click("Next game", banner)
    user.session.resign(Side.WHITE)
    user.wait_until(banner.isVisible)
    assert banner.heading.text() == "Ali wins the match 2–0!"


def test_a_loss_shows_the_move_that_turned_it(user):
    text = '[DamaFormat "1"]\n[DamaBlackLevel "5"]\n\n1. d3-d4 a6-a5 2. d4-d5 d6xd4 *'
    user.documents.play(Document(next(read_games(text)).record))
    resign(user)
    user.wait_until(user.page.banner.isVisible)
    assert not user.page.banner.heading.parent().property("triumph")
    user.click("Show the turning point")
    user.wait_until(lambda: user.session.is_browsing)
    assert user.session.current.game.plies == 2
    assert "d4-d5" in user.panel.end.reason.text()
    assert user.panel.end.note.text().startswith("Better was")
    assert user.board.advice.hint and user.board.advice.routes == ((27, 35),)
    assert not user.page.banner.isVisible()


@pytest.mark.parametrize("height", [500, 540, 600, 640])
def test_a_lost_game_of_a_match_and_its_turning_point_fit_a_low_window(user, height):
    user.window.resize(960, height)
    tags = (
        '[DamaFormat "2"]\n[DamaHelped "1"]\n[DamaFirstTo "3"]\n[DamaSeries "0123456789abcdef"]\n[DamaBlackLevel "7"]'
    )
    user.documents.play(Document(next(read_games(f"{tags}\n\n1. d3-d4 a6-a5 2. d4-d5 d6xd4 *")).record))
    resign(user)
    user.rest()
    assert "leads the match" in user.panel.end.note.text()
    assert user.panel.minimumSizeHint().height() <= user.panel.height()
    user.click("Turning point")
    user.wait_until(lambda: user.session.is_browsing)
    user.rest()
    assert user.panel.minimumSizeHint().height() <= user.panel.height()


def test_the_first_answer_sets_the_rating_that_an_even_game_goes_by(user, qtbot):
    user.app.progress.answer(Experience.STRONG)
    qtbot.addWidget(picker := OpponentPicker(1, standing(user)))
    picker.show()
    user.click("An even game", picker)
    assert picker.value == 7
    QTest.mouseClick(picker.tiles[10], Qt.MouseButton.LeftButton)
    assert (picker.value, picker.tiles[10].accessibleName()) == (10, "Sultan, Hard")


@pytest.mark.parametrize("strength", LEVELS)
def test_even_games_find_a_players_level(strength):
    now = Standing()
    for _ in range(40):
        points = 1 / (1 + 10 ** ((RATINGS[now.even_level] - RATINGS[strength]) / 400))
        now = now.after(now.even_level, points)
    assert abs(now.even_level - strength) <= 1


def test_resign_wears_the_colour_of_danger_and_a_draw_offer_does_not(user):
    user.start()
    user.click("Resign")
    assert user.panel.question.yes.property("danger")
    user.click("Draw")
    assert not user.panel.question.yes.property("danger")
