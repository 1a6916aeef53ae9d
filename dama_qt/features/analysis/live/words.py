"""The engine's findings in the player's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from dama_engine import SearchResult, Side
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.findings import Evaluation, Win, with_turn_passed
from dama_qt.pages.notation import Spelling
from dama_qt.pages.story_words import story_text
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


def score_text(evaluation: Evaluation, line: SearchResult) -> str:
    """White's lead in men or, after #, the moves to a proven win."""
    if win := evaluation.proven_win(line):
        return f"{'+' if win.side == Side.WHITE else '−'}#{win.moves}"
    return lead_text(evaluation.white_score(line))


def lead_text(men: float) -> str:
    score = round(men, 2)
    point = "," if QLocale().decimalPoint() == "," else "."  # the digits stay Western, as in the moves
    return (f"{score:+.2f}".replace("-", "−") if score else "0.00").replace(".", point)


def verdict_text(analysis: LiveAnalysis) -> str:
    if outcome := analysis.outcome:
        if outcome.winner is None:
            return translate("Analysis", "Draw")
        is_white = outcome.winner == Side.WHITE
        return translate("Analysis", "White has won") if is_white else translate("Analysis", "Black has won")
    if not (evaluation := analysis.evaluation):
        return ""
    if evaluation.verdict and evaluation.verdict.winner is None:
        return translate("Analysis", "Draw")
    return win_text(evaluation.win) or isolated(score_text(evaluation, evaluation.lines[0]))


def win_text(win: Win | None) -> str:
    if not win:
        return ""
    if win.side == Side.WHITE:
        return translate("Analysis", "White wins in %n", "moves", win.moves)
    return translate("Analysis", "Black wins in %n", "moves", win.moves)


def progress_text(analysis: LiveAnalysis) -> str:
    evaluation = analysis.evaluation
    if analysis.outcome:
        return ""
    if not evaluation:
        return translate("Analysis", "Waiting…") if analysis.gives_way else translate("Analysis", "Thinking…")
    if evaluation.verdict:
        return translate("Analysis", "Endgame tables")
    text = translate("Analysis", "Depth {depth}…") if analysis.is_searching else translate("Analysis", "Depth {depth}")
    return text.format(depth=evaluation.depth)


def threat_text(analysis: LiveAnalysis, spell: Spelling) -> str:
    if not analysis.is_threat_asked:
        return ""
    is_whites_turn = analysis.game.position.turn == Side.WHITE
    if analysis.must_capture:
        if is_whites_turn:
            return translate("Analysis", "White must capture first. Ask about threats after that.")
        return translate("Analysis", "Black must capture first. Ask about threats after that.")
    if not analysis.is_threat_known:
        return translate("Analysis", "Looking for a threat…")
    if not (threat := analysis.threat):
        if is_whites_turn:
            return translate("Analysis", "Black has no direct threat.")
        return translate("Analysis", "White has no direct threat.")
    move, deeds = threat.line[0], story_text(threat)
    if move.captured and not deeds:
        white = translate("Analysis", "White could capture with {move}, but the line shows no gain.")
        black = translate("Analysis", "Black could capture with {move}, but the line shows no gain.")
    else:
        white = translate("Analysis", "White threatens {move}.")
        black = translate("Analysis", "Black threatens {move}.")
    spelt = isolated(spell(with_turn_passed(analysis.game), move))
    return f"{(black if is_whites_turn else white).format(move=spelt)} {deeds}".strip()
