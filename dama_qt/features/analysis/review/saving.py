"""Writing a review into the game's record."""

from dama_engine import DamaError
from dama_engine.coach import annotate
from dama_qt.document.tree import check_limits
from dama_qt.features.analysis.review.report import Report
from dama_qt.game.session import GameSession
from dama_qt.pages.story_words import LocalNarrator


def write_marks(session: GameSession, report: Report) -> None:
    """All of them or, with a DamaError if the game could no longer be saved, none. The main line stays as it is."""
    before = [(node, node.glyphs, node.comment, node.commands, node.children[:]) for node in session.record.root.walk()]
    annotate(session.record, report.judgements, LocalNarrator())
    try:
        check_limits(session.record.root)
    except DamaError:
        for node, glyphs, comment, commands, children in before:
            node.glyphs, node.comment, node.commands, node.children = glyphs, comment, commands, children
        raise
    session.amend()
