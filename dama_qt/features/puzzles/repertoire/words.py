"""What the Puzzles page says of a repertoire."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_qt.features.puzzles import words
from dama_qt.features.puzzles.modes.repertoire import Refusal, RepertoireMode
from dama_qt.features.puzzles.repertoire.attempt import LineAttempt
from dama_qt.features.puzzles.repertoire.stored import Repertoire
from dama_qt.features.puzzles.words import Message, Note
from dama_qt.pages.exercise import Phase
from dama_qt.pages.notation import Spelling, move_label
from dama_qt.ui.bidi import isolated, isolated_name

translate = QCoreApplication.translate


def side_text(side: Side) -> str:
    return translate("Repertoire", "As White") if side == Side.WHITE else translate("Repertoire", "As Black")


def name_text(repertoire: Repertoire) -> str:
    return isolated_name(repertoire.entry.name) or translate("Repertoire", "Repertoire")


def repertoire_message(mode: RepertoireMode, spell: Spelling) -> Message:
    attempt = mode.trainer.attempt
    if not isinstance(attempt, LineAttempt):
        return _between_rounds(mode)
    if attempt.is_over:
        if attempt.result:
            return Message(translate("Repertoire", "You know this line"), "", "tick")
        text = translate("Repertoire", "It comes back tomorrow.")
        if attempt.line not in mode.results:
            text = translate("Repertoire", "It comes once more in this round, and again tomorrow.")
        return Message(translate("Repertoire", "End of the line"), text, "again")
    if attempt.phase not in (Phase.WRONG, Phase.AGAIN):
        question = Message(translate("Repertoire", "Your turn"), translate("Repertoire", "Play your study's move."))
        return words.with_help(attempt, words.right_move() if attempt.phase == Phase.RIGHT else question, spell)
    if attempt.was_free:
        text = translate("Repertoire", "Your study has another move here as well. Play that one now.")
        return words.with_help(attempt, Message(translate("Repertoire", "Also right"), text, "tick"), spell)
    move = isolated(spell(attempt.asked.game, attempt.right_move(attempt.asked.game)))
    return words.wrong_move()._replace(text=translate("Repertoire", "Your study plays {move}.").format(move=move))


def repertoire_notes(mode: RepertoireMode, *, federation: bool) -> list[Note]:
    """The latest first. One on the opponent's last move could name the answer, so it waits for it."""
    if not isinstance(attempt := mode.trainer.attempt, LineAttempt):
        return []
    steps = attempt.line.steps[: None if attempt.is_over else max(0, attempt.asked.game.plies - 1)]
    pairs = zip(attempt.stepper.nodes[1:], steps, strict=False)
    told = ((node, step) for node, step in pairs if step.comment and step.after == node.game.position)
    return [Note(isolated(move_label(node, federation=federation)), step.comment) for node, step in told][::-1]


def repertoire_footnote(mode: RepertoireMode) -> str:
    if (repertoire := mode.repertoire) and repertoire.entry.is_behind:
        return translate("Repertoire", "The study has grown too large, so its latest changes are not drilled.")
    return ""


def _between_rounds(mode: RepertoireMode) -> Message:
    if mode.refusal == Refusal.NO_ROOM:
        text = translate("Repertoire", "There is no room for this study. Shorten it, or stop drilling another.")
        return Message(translate("Repertoire", "Too large"), text, "cross")
    if not (repertoire := mode.repertoire) or not repertoire.study.lines:
        text = translate("Repertoire", "The study has no moves for that side. Play some in Analysis first.")
        return Message(translate("Repertoire", "Nothing to drill"), text, "study")
    sentences = []
    if results := list(mode.results.values()):
        text = translate("Repertoire", "Right at the first try: {right} of {all}.")
        sentences.append(text.format(right=sum(results), all=len(results)))
    if (day := repertoire.next_day) and not repertoire.due():
        text = translate("Repertoire", "The next line comes back on {date}.")
        sentences.append(text.format(date=words.day_text(day)))
    if not results:
        return Message(translate("Repertoire", "Nothing is due"), " ".join(sentences), "calendar")
    return Message(translate("Repertoire", "All done"), " ".join(sentences), "tick" if all(results) else "again")
