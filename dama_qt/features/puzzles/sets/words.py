"""What the Puzzles page says of a set."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_engine.coach import Goal
from dama_qt.features.puzzles import words
from dama_qt.features.puzzles.modes.problems import ProblemsMode
from dama_qt.features.puzzles.sets.attempt import ProblemAttempt
from dama_qt.features.puzzles.sets.judging import Remark
from dama_qt.features.puzzles.sets.problem import Problem
from dama_qt.features.puzzles.sets.reading import MOST_PROBLEMS
from dama_qt.features.puzzles.words import Message, Note
from dama_qt.pages.exercise import Phase
from dama_qt.pages.notation import Spelling, line_text, move_label
from dama_qt.ui.bidi import isolated
from dama_qt.ui.wording import error_text

translate = QCoreApplication.translate


def set_message(mode: ProblemsMode, spell: Spelling) -> Message:
    attempt = mode.trainer.attempt
    if not isinstance(attempt, ProblemAttempt):
        return _about_set(mode)
    remark = attempt.answer.remark if attempt.answer else Remark.NONE
    if attempt.phase == Phase.JUDGING:
        return words.checking()
    if remark == Remark.ALSO_WINS:
        return words.ending(attempt, f"{translate('Sets', 'That wins too.')} {words.line_story(attempt)}".strip())
    if attempt.is_over:
        is_saved = attempt.problem.goal == Goal.SAVE
        text = translate("Sets", "That saves the game.") if is_saved else words.line_story(attempt)
        return words.ending(attempt, text)
    if remark == Remark.ONLY_A_TRY:
        text = translate("Sets", "The author looks at this move too, but it is not the solution. It costs you nothing.")
        return Message(translate("Sets", "A fair try"), text, "again")
    if remark == Remark.REJECTED:
        return words.wrong_move()._replace(text=translate("Sets", "The author marks this move as a mistake."))
    if attempt.answer and attempt.answer.judgement:
        return words.refutation(attempt.answer.judgement, spell)
    return words.with_help(attempt, _question(attempt), spell)


def set_notes(mode: ProblemsMode, *, federation: bool) -> list[Note]:
    """The title and the task come first. A comment on a move waits until it can give nothing away."""
    problem, attempt = mode.problem, mode.trainer.attempt
    if problem is None:
        return []
    notes = [Note(problem.title, problem.record.root.comment)]
    if isinstance(attempt, ProblemAttempt) and (attempt.is_over or attempt.is_refuted):
        nodes = problem.nodes_along(attempt.stepper.end.game)[1 if attempt.is_over else attempt.asked.game.plies + 1 :]
        if attempt.answer and attempt.answer.remark == Remark.ALSO_WINS:
            game = attempt.asked.game
            line = line_text(game, attempt.authors_line(game), federation=federation)
            notes.append(Note(translate("Sets", "The intended solution"), isolated(line)))
            nodes += problem.line_from(nodes[-1] if nodes else problem.record.root)
        for node in nodes:
            if comment := f"{node.comment_before} {node.comment}".strip():
                notes.append(Note(isolated(move_label(node, federation=federation)), comment))
    return [note for note in notes if any(note)]


def set_footnote(mode: ProblemsMode) -> str:
    if mode.problem and mode.problem.is_engines and mode.trainer.attempt:
        return translate("Sets", "The author gives no moves here, so the solution is the engine's.")
    if mode.problems and (mode.place == 0 or not mode.problem):
        if mode.set.is_cut_short:
            return translate("Sets", "Only the first {count} positions are set.").format(count=MOST_PROBLEMS)
        if mode.set.left_out:
            text = translate("Sets", "Left out, as whole games or as damaged: {count}.")
            return text.format(count=mode.set.left_out)
    return ""


def _question(attempt: ProblemAttempt) -> Message:
    if attempt.was_free:
        text = translate("Sets", "It is not the solution, though. Look again: it costs you nothing.")
        return Message(translate("Sets", "A good move"), text, "again")
    if attempt.phase == Phase.RIGHT:
        return words.right_move()
    return _goal(attempt.problem)


def _goal(problem: Problem) -> Message:
    if problem.goal == Goal.SAVE:
        return Message(words.goal_heading(Goal.SAVE, problem.side), translate("Sets", "Find a way not to lose."))
    if problem.goal or problem.is_engines:
        return Message(words.goal_heading(Goal.WIN, problem.side), translate("Sets", "Find the way to win."))
    heading = translate("Sets", "White to move") if problem.side == Side.WHITE else translate("Sets", "Black to move")
    return Message(heading, translate("Sets", "Find the best move."))


def _about_set(mode: ProblemsMode) -> Message:
    if mode.is_busy:
        text = translate("Sets", "The author gives no moves here, so the engine is looking for a solution.")
        return Message(translate("Sets", "One moment…"), text if mode.problem else "", "engine")
    if mode.problem:
        text = translate("Sets", "The author gives no moves here, and the engine finds no clear solution.")
        return Message(translate("Sets", "Skipped"), text, "next")
    if mode.error:
        text = translate("Sets", "The collection cannot be read: {cause}.").format(cause=error_text(mode.error))
        return Message(translate("Sets", "No puzzles"), text, "cross")
    if not mode.problems:
        text = translate("Sets", "This collection has no set-up positions. Add some from Puzzles or Analysis.")
        return Message(translate("Sets", "No puzzles"), text, "puzzle")
    text = translate("Sets", "Solved without a miss: {solved} of {all}.").format(solved=mode.solved, all=mode.size)
    if mode.solved < mode.size or not mode.size:
        return Message(translate("Sets", "End of the set"), text, "again")
    return Message(translate("Sets", "All solved!"), text, "tick")
