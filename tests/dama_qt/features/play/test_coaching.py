from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from dama_engine import Level, Position, Rules, parse_square
from dama_engine.coach import judge
from dama_qt.document.document import Document
from dama_qt.features.play.feature import Play
from dama_qt.game.preferences import COACH, PIECE_FIRST
from dama_qt.game.setup import Seat, Setup, TimeControl
from dama_qt.game.tags import new_record
from dama_qt.pages.notation import FEDERATION

LEVEL_GAME = "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,e3,f3,g3,h3,d4:Be5,a6,b6,c6,d6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7"
BLUNDER = "e3 e4"


@pytest.fixture
def coached(user, searches, monkeypatch):
    """A timed game with the coach on. `searches.hold` keeps its verdicts back too."""

    def quick_judge(engine, game, move, stop):
        searches.gate.wait(60)
        return judge(engine, game, move, stop, nodes=10_000)

    monkeypatch.setattr("dama_engine.coach.judge", quick_judge)
    user.settings.set(COACH, True)
    setup = Setup((Seat(), Seat(level=Level.EASY)), time_control=TimeControl(180))
    user.documents.play(Document(new_record(setup, Position.from_fen(LEVEL_GAME))))
    return user


def blunder(user):
    user.tap(BLUNDER)
    user.wait_for_the_pool()
    assert (user.panel.warning.isVisible(), user.moves) == (True, ["e3-e4"])


def test_the_coach_is_off_until_it_is_chosen_for_a_new_game(user):
    user.start(LEVEL_GAME, black=Level.EASY)
    user.tap(BLUNDER)
    user.settle()
    assert len(user.moves) == 2
    user.press("Ctrl+N")
    for text in "More options", "Warn me of blunders", "Start":
        user.click(text, user.dialog())
    assert user.settings.get(COACH)


def test_a_blunder_is_explained_and_can_be_taken_back(coached):
    blunder(coached)
    warning = coached.panel.warning
    assert warning.text.text() == "e3-e4 is a blunder."
    assert warning.details.text().startswith("Black takes two men and crowns.")
    assert "e5xe3xe1" in warning.details.text()
    assert coached.board.advice.routes == (tuple(map(parse_square, ("e5", "e3", "e1"))),)
    assert not coached.page.game.hint.isEnabled()
    coached.press("Return")
    assert (coached.moves, coached.sees_the_game, warning.isVisible()) == ([], True, False)
    assert coached.board.advice.routes == ()


def test_nobody_pays_for_the_warning_and_playing_on_brings_the_reply(coached, searches):
    now = [0.0]
    coached.session.clock.now = lambda: now[0]
    blunder(coached)
    now[0] += 1000
    assert coached.session.clock.readings() == (180, 180)
    coached.click("Games")
    coached.click("Play")
    coached.click("Play on")
    coached.settle()
    assert (coached.moves, searches.limits[-1].clock) == (["e3-e4", "e5xe3xe1"], 180)


def test_a_sound_move_passes_in_silence(coached):
    coached.panel.warning.asked.connect(pytest.fail)
    coached.tap("a3 a4")
    coached.settle()
    assert len(coached.moves) == 2


@pytest.mark.parametrize("is_checking", [True, False])
def test_a_change_of_the_game_ends_the_check_or_the_warning(coached, searches, is_checking):
    user = coached
    for interrupt, plies in (
        (lambda: user.click("Undo"), 0),
        (user.start, 0),
        (lambda: (user.click("Resign"), user.click("Resign", user.panel.question)), 1),
        (lambda: user.settings.set(COACH, False), 2),
    ):
        user.start(LEVEL_GAME, black=Level.EASY)
        if is_checking:
            searches.hold()
            user.tap(BLUNDER)
        else:
            blunder(user)
        assert user.session.is_held
        interrupt()
        searches.release()
        user.wait_for_the_pool()
        assert (len(user.moves), user.panel.warning.isVisible(), user.session.is_held) == (plies, False, False)


def test_the_warning_waits_under_another_question(coached):
    blunder(coached)
    coached.click("Resign")
    assert not coached.panel.warning.isVisible()
    coached.press("Esc")
    assert (coached.panel.warning.isVisible(), len(coached.moves)) == (True, 1)


def test_a_move_that_draws_a_won_game_can_be_taken_back(coached):
    record = new_record(Setup((Seat(), Seat(level=Level.EASY)), Rules.CASUAL), Position.from_fen("W:WKa2,f2,g2,h2:Be5"))
    for move in ("a2-a1 e5-d5 a1-a2 d5-e5 " * 25).split()[:-2]:
        record.end.add(record.end.game.position.parse_move(move))
    coached.documents.play(Document(record))
    coached.tap("a1 a2")
    coached.wait_for_the_pool()
    assert coached.panel.warning.details.text() == "It draws a game in which you were ahead."
    coached.click("Take it back")
    assert (coached.session.ending, coached.session.awaits_board) == (None, True)


def test_two_people_get_no_warning(coached):
    coached.start(LEVEL_GAME)
    coached.tap(BLUNDER)
    assert not coached.session.is_held


def test_an_unanswered_warning_comes_again_at_the_next_start(coached):
    blunder(coached)
    coached.restart()
    coached.wait_until(coached.panel.warning.isVisible)
    assert coached.moves == ["e3-e4"]


def test_a_warning_outlasts_a_change_of_language(coached):
    blunder(coached)
    coached.change_language("tr")
    assert (coached.panel.warning.isVisible(), coached.moves) == (True, ["e3-e4"])


@pytest.mark.parametrize(("plies", "is_shortened"), [(11, False), (12, True)])
def test_a_long_line_loses_its_middle_and_keeps_its_numbers(coached, monkeypatch, plies, is_shortened):
    line = []

    def judge_at_length(engine, game, move, stop):
        judgement, after = judge(engine, game, move, stop, nodes=10_000), game.after(move)
        while len(line) < plies:
            line.append(after.position.legal_moves()[0])
            after = after.after(line[-1])
        return replace(judgement, punishment=replace(judgement.punishment, line=(move, *line)))

    monkeypatch.setattr("dama_engine.coach.judge", judge_at_length)
    blunder(coached)
    shown = " ".join(coached.panel.warning.details.text().splitlines()[-1].split())
    moves = [word for word in shown.split() if not word[0].isdigit()]
    expected = [*line[:4], "[…]", *line[-4:]] if is_shortened else line
    assert moves == [str(move) for move in expected]
    assert shown.endswith(f"7. {line[-1]}" if is_shortened else f"6. {line[-2]} {line[-1]}")


def test_the_hint_can_give_the_piece_and_then_its_route(user, searches):
    user.press("Ctrl+N")
    for text in "More options", "Show the piece first, then its route", "Start":
        user.click(text, user.dialog())
    assert user.settings.get(PIECE_FIRST)
    user.press("H")
    user.wait_for_the_pool()
    move = user.feature(Play).hints.move
    assert user.panel.status.text() == f"Hint: move the piece on {str(move)[:2]}. Ask again for its route."
    assert user.board.advice.piece == move.start
    user.press("H")
    assert (user.panel.status.text().splitlines()[0], user.board.advice.piece) == (f"Hint: {move}", None)
    assert searches.levels == [Level.HARD]


def test_where_one_piece_must_move_the_first_hint_gives_its_route(user):
    user.settings.set(PIECE_FIRST, True)
    user.start("W:Wa3,h2:Ba4,h7,g7")
    user.press("H")
    user.wait_for_the_pool()
    assert user.panel.status.text().splitlines()[0] == "Hint: a3xa5"
    user.settings.set(FEDERATION, True)
    assert user.panel.status.text().splitlines()[0] == "Hint: a3xa4"


def test_no_button_moves_for_a_warning(coached):
    def places():
        coached.rest()
        buttons = coached.panel.findChildren(QAbstractButton)
        wanted = [each for each in buttons if each.isVisible() and each.text() in ("Undo", "Resign", "New game")]
        return [each.mapTo(coached.panel, each.rect().center()) for each in wanted]

    before = places()
    blunder(coached)
    assert len(before) == 3 and places() == before
