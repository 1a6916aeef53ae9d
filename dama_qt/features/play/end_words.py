"""What the end of a game meant for the player."""

from PySide6.QtCore import QCoreApplication

from dama_qt.features.play.ladder import Ladder
from dama_qt.game.help_used import is_helped
from dama_qt.game.match_wording import standing_text
from dama_qt.game.session import Session
from dama_qt.game.tags import is_played_here
from dama_qt.ui.wording import gain_text

translate = QCoreApplication.translate


def is_won_here(session: Session) -> bool:
    """Whether somebody at this board has won."""
    winner = session.ending.winner if session.ending else None
    return winner is not None and session.players[winner].uses_board and is_played_here(session.record)


def consequences(session: Session, ladder: Ladder) -> str:
    """A line for the match, and one for the rating, where there is something to say."""
    match = standing_text(session.setup, session.ending, session.own_side) if session.setup.match else ""
    return "\n".join(filter(None, (match, rating_text(session, ladder))))


def rating_text(session: Session, ladder: Ladder) -> str:
    if change := ladder.rating_change:
        gain = gain_text(change.after - change.before)
        return translate("EndWords", "Your rating: {rating} ({change})").format(rating=change.after, change=gain)
    if ladder.level and is_helped(session.record):
        return translate("EndWords", "Played with help, so not rated.")
    if ladder.level and session.setup.has_odds:
        return translate("EndWords", "Played at odds, so not rated.")
    return ""
