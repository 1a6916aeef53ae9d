"""What the review says of a move. It claims no more than the engine's lines show."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Move, Side
from dama_engine.coach.chances import Fault, chance
from dama_engine.coach.judge import Judgement
from dama_qt.bidi import isolated
from dama_qt.play.notation import Spelling, spelling
from dama_qt.story_words import story_text

translate = QCoreApplication.translate


def numbered(game: Game, move: Move, spell: Spelling) -> str:
    """`12. a3-a4` for White, `12… a6-a5` for Black."""
    turn = game.position.turn
    black_started = (game.plies + turn) % 2
    number = (game.plies + black_started) // 2 + 1
    return isolated(f"{number}{'.' if turn == Side.WHITE else '…'} {spell(game, move)}")


def fault_name(fault: Fault) -> str:
    return {
        Fault.INACCURACY: translate("Review", "Inaccuracies"),
        Fault.MISTAKE: translate("Review", "Mistakes"),
        Fault.BLUNDER: translate("Review", "Blunders"),
    }[fault]


def verdict_text(judgement: Judgement, spell: Spelling) -> str:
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
    return text.format(move=numbered(judgement.game, judgement.move, spell))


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


def fall_text(judgement: Judgement) -> str:
    if judgement.side == Side.WHITE:
        text = translate("Review", "White's chances fall from {before}% to {after}%.")
    else:
        text = translate("Review", "Black's chances fall from {before}% to {after}%.")
    return text.format(before=round(chance(judgement.best_score)), after=round(chance(judgement.score)))


def punishment_text(judgement: Judgement) -> str:
    """Nothing, unless the line wins material or ends the game."""
    story = judgement.punishment
    if story.outcome and story.outcome.winner is None and len(story.line) == 1:
        return translate("Review", "The move draws the game at once.")
    return story_text(story)


def better_text(judgement: Judgement, spell: Spelling) -> str:
    move = isolated(spell(judgement.game, judgement.best_line[0]))
    if story := story_text(judgement.better):
        return translate("Review", "Better was {move}: {sentence}").format(move=move, sentence=story)
    return translate("Review", "Better was {move}.").format(move=move)


def remark(judgement: Judgement) -> str:
    """For the record, which keeps it as the move's comment."""
    better = better_text(judgement, spelling(federation=False))
    return " ".join(filter(None, (fall_text(judgement), punishment_text(judgement), better)))
