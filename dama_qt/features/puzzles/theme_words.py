"""The themes' names, and what each means."""

from PySide6.QtCore import QCoreApplication

from dama_engine.coach import Theme

translate = QCoreApplication.translate


def theme_words(theme: Theme) -> tuple[str, str]:
    """The name, and what it means."""
    names = {
        Theme.SACRIFICE: translate("Puzzles", "Sacrifice"),
        Theme.LONGEST_CAPTURE: translate("Puzzles", "Longest-capture trap"),
        Theme.BREAKTHROUGH: translate("Puzzles", "Breakthrough"),
        Theme.KING_HUNT: translate("Puzzles", "King hunt"),
        Theme.ENDGAME: translate("Puzzles", "Endgame"),
        Theme.CAPTURE_CHOICE: translate("Puzzles", "Choose the capture"),
        Theme.DOUBLE_ATTACK: translate("Puzzles", "Double attack"),
        Theme.TWO_FOR_ONE: translate("Puzzles", "Give one, take two"),
        Theme.QUIET_MOVE: translate("Puzzles", "Quiet move"),
        Theme.FREE_MOVE: translate("Puzzles", "Free move"),
        Theme.SWEEP: translate("Puzzles", "Big capture"),
        Theme.KING_STRIKE: translate("Puzzles", "Crown and strike"),
        Theme.LONG_COMBINATION: translate("Puzzles", "Long combination"),
        Theme.DEFENCE: translate("Puzzles", "Stop the threat"),
        Theme.DRAW: translate("Puzzles", "Hold the draw"),
    }
    meanings = {
        Theme.SACRIFICE: translate("Puzzles", "Give pieces away, for something worth more."),
        Theme.LONGEST_CAPTURE: translate("Puzzles", "The duty to take the most pieces leads the opponent astray."),
        Theme.BREAKTHROUGH: translate("Puzzles", "A man gets through to the far row and is crowned."),
        Theme.KING_HUNT: translate("Puzzles", "An enemy king is lured or trapped, and taken."),
        Theme.ENDGAME: translate("Puzzles", "Few pieces are left, and each move counts."),
        Theme.CAPTURE_CHOICE: translate("Puzzles", "There is more than one way to take, and only one is right."),
        Theme.DOUBLE_ATTACK: translate("Puzzles", "One move attacks two pieces, and only one can get away."),
        Theme.TWO_FOR_ONE: translate("Puzzles", "Give one piece, and take two with the next move."),
        Theme.QUIET_MOVE: translate("Puzzles", "The first move gives nothing and takes nothing."),
        Theme.FREE_MOVE: translate("Puzzles", "The opponent has to take anyway, which leaves you a move to spend."),
        Theme.SWEEP: translate("Puzzles", "One move takes four pieces or more."),
        Theme.KING_STRIKE: translate("Puzzles", "A man is crowned, and the new king goes on to capture."),
        Theme.LONG_COMBINATION: translate("Puzzles", "It takes five moves or more, and each must be right."),
        Theme.DEFENCE: translate("Puzzles", "The opponent threatens to win, and one move alone stops it."),
        Theme.DRAW: translate("Puzzles", "The ending looks lost, but one way leads to a draw."),
    }
    return names[theme], meanings[theme]
