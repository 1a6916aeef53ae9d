import pytest

from dama_engine import Level, Reason, Side
from dama_qt.game.setup import Ending


@pytest.mark.parametrize(("key", "ending"), [("Esc", None), ("Return", Ending(Side.BLACK, Reason.RESIGNATION))])
def test_the_keys_answer_the_question(user, key, ending):
    user.click("Resign")
    user.press(key)
    assert (user.panel.question.isVisible(), user.session.ending) == (False, ending)


@pytest.mark.parametrize(("how", "what"), [("press", "F"), ("click", "Hint"), ("click", "Games"), ("tap", "a3")])
def test_anything_else_withdraws_the_question(user, how, what):
    question = user.panel.question
    user.click("Resign")
    getattr(user, how)(what)
    assert question.isHidden()
    user.press("Return")
    assert user.session.ending is None


def test_either_of_two_players_can_offer_or_resign_out_of_turn(user):
    user.start(white="Ali", black="Zehra")
    user.tap("a3 a4")
    user.click("Draw")
    user.click("Ali", user.panel.question)
    user.press("F")
    assert user.panel.question.text.text() == "Ali offers a draw. Zehra, do you accept?"
    user.click("Decline")
    assert user.panel.status.text() == "Zehra declines the draw."
    user.click("Resign")
    user.click("Ali", user.panel.question)
    assert user.session.ending == Ending(Side.BLACK, Reason.RESIGNATION)


def test_a_refused_draw_does_not_stay_under_the_next_question(user):
    user.start("W:Wa2,b2:BKf8,Kg8,Kh8,g7", black=Level.HARD)
    user.click("Draw")
    user.wait_until(lambda: "declines" in user.panel.status.text())
    user.click("Resign")
    assert "declines" not in user.panel.status.text()
