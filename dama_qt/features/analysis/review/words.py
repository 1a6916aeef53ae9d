"""What the review says of a move. It claims no more than the engine's lines show."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Move, Side
from dama_engine.coach import Fault, Judgement
from dama_qt.pages.notation import Spelling, next_number
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


def numbered(game: Game, move: Move, spell: Spelling, first_number: int) -> str:
    """`12. a3-a4` for White, `12… a6-a5` for Black."""
    dots = "." if game.position.turn == Side.WHITE else "…"
    return isolated(f"{next_number(game, first_number)}{dots} {spell(game, move)}")


def fault_name(fault: Fault) -> str:
    return {
        Fault.INACCURACY: translate("Review", "Inaccuracies"),
        Fault.MISTAKE: translate("Review", "Mistakes"),
        Fault.BLUNDER: translate("Review", "Blunders"),
    }[fault]


def verdict_text(judgement: Judgement, move: str) -> str:
    if judgement.is_forced:
        text = translate("Review", "{move} was the only move")
    elif judgement.fault == Fault.BLUNDER:
        text = translate("Review", "{move} is a blunder")
    elif judgement.fault == Fault.MISTAKE:
        text = translate("Review", "{move} is a mistake")
    elif judgement.fault == Fault.INACCURACY:
        text = translate("Review", "{move} is an inaccuracy")
    elif judgement.move.key == judgement.best_line[0].key:
        text = translate("Review", "{move} is the engine's choice too")
    else:
        text = translate("Review", "{move} costs little or nothing")
    return text.format(move=move)


def chances_text(white_chance: float) -> str:
    white = round(white_chance)
    return translate("Review", "Winning chances: White {white}%, Black {black}%.").format(
        white=white, black=100 - white
    )


def choice_text(judgement: Judgement, spell: Spelling) -> str:
    """Nothing, if the move was the engine's."""
    if (best := judgement.best_line[0]).key == judgement.move.key:
        return ""
    return translate("Review", "The engine would play {move}.").format(move=isolated(spell(judgement.game, best)))
