"""The coach's sentences, in the player's language and notation."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Move, square_name
from dama_engine.coach import Narrator, Story
from dama_qt.pages.notation import Spelling, spelling
from dama_qt.ui.bidi import isolated
from dama_qt.ui.wording import number_word


class LocalNarrator(Narrator):
    def __init__(self, spell: Spelling | None = None) -> None:
        self._spell = spell or spelling(federation=False)

    translate = staticmethod(QCoreApplication.translate)

    def move(self, game: Game, move: Move, /) -> str:
        return isolated(self._spell(game, move))

    def square(self, square: int, /) -> str:
        return isolated(square_name(square))

    def number(self, number: int, /) -> str:
        return number_word(number)


def story_text(story: Story) -> str:
    """What `story.side` gives and gets, or "" unless the line gains material, wins or draws."""
    return LocalNarrator().story(story)
