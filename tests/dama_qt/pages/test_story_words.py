import pytest

from dama_engine import Outcome, Reason, Side
from dama_engine.coach import Haul, Story
from dama_qt.pages.story_words import story_text
from dama_qt.ui.language import install_language

WHITE_WINS, DRAWN = Outcome(Side.WHITE, Reason.NO_PIECES), Outcome(None, Reason.ONE_PIECE_EACH)


@pytest.mark.parametrize(
    ("side", "won", "lost", "outcome", "text"),
    [
        (Side.WHITE, (3, 0, 1), (1, 0, 0), None, "White gives one man, takes three men and crowns."),
        (
            Side.BLACK,
            (2, 1, 0),
            (0, 0, 1),
            None,
            "Black allows a crowning. In return, Black takes two men and one king.",
        ),
        (Side.WHITE, (3, 1, 1), (0, 0, 0), None, "White takes three men and one king, and crowns."),
        (
            Side.WHITE,
            (4, 0, 1),
            (1, 0, 1),
            None,
            "White gives one man and allows a crowning. In return, White takes four men and crowns.",
        ),
        (Side.BLACK, (0, 0, 2), (0, 0, 0), None, "Black crowns two men."),
        (Side.WHITE, (1, 0, 0), (0, 2, 0), WHITE_WINS, "White gives two kings, takes one man and wins the game."),
        (Side.WHITE, (0, 0, 0), (0, 0, 0), DRAWN, "White draws the game."),
        (Side.WHITE, (2, 0, 0), (2, 0, 0), None, ""),
        (Side.BLACK, (5, 0, 0), (1, 0, 0), WHITE_WINS, ""),
    ],
)
def test_the_words_say_what_the_line_proves_and_nothing_of_one_that_brings_nothing(side, won, lost, outcome, text):
    assert story_text(Story(side, (), Haul(*won), Haul(*lost), outcome)) == text


def test_the_turkish_coach_speaks_as_a_player_does(english):
    install_language("tr")
    story = Story(Side.BLACK, (), Haul(3, 0, 1), Haul(2, 0, 0), None)
    assert story_text(story) == "Siyah iki taş verir, üç taş yer ve damaya çıkar."
