"""The ten levels as characters: their names, how they play, and their ratings."""

from PySide6.QtCore import QCoreApplication

from dama_qt.base.player_file import Experience
from dama_qt.ui.wording import level_name

translate = QCoreApplication.translate

# Fitted to matches between the levels by `python -m training.ladder JOURNAL ladder`.
RATINGS = {1: 400, 2: 540, 3: 840, 4: 1140, 5: 1310, 6: 1480, 7: 1760, 8: 2130, 9: 2450, 10: 2870}
FIRST_OPPONENTS = {Experience.NEW: 1, Experience.SKIPPED: 2, Experience.PLAYS: 4, Experience.STRONG: 7}


def opponent_name(level: int) -> str:
    return (
        translate("Opponents", "Çaylak", "the novice"),
        translate("Opponents", "Çırak", "the apprentice"),
        translate("Opponents", "Tüccar", "the merchant"),
        translate("Opponents", "Akıncı", "the raider on horseback"),
        translate("Opponents", "Kalfa", "the builder"),
        translate("Opponents", "Bekçi", "the night watchman"),
        translate("Opponents", "Tilki", "the fox"),
        translate("Opponents", "Kaptan", "the sea captain"),
        translate("Opponents", "Usta", "the master"),
        translate("Opponents", "Sultan", "the strongest opponent"),
    )[level - 1]


def opponent_title(level: int) -> str:
    return f"{opponent_name(level)} · {level_name(level)}"


def opponent_line(level: int) -> str:
    """What the engine's style for that level looks like from across the board."""
    return (
        translate("Opponents", "The novice charges straight ahead, and leaves men hanging."),
        translate("Opponents", "The apprentice copies your moves, and overlooks combinations."),
        translate("Opponents", "The merchant trades men early, one for one."),
        translate("Opponents", "The raider races one man ahead for a king."),
        translate("Opponents", "The builder keeps his men shoulder to shoulder."),
        translate("Opponents", "The watchman keeps his back row at home."),
        translate("Opponents", "The fox sets traps. Look twice at his quiet moves."),
        translate("Opponents", "The captain sails along the edges, where men are hard to take."),
        translate("Opponents", "The master is slow to trade, and waits for your mistake."),
        translate("Opponents", "The engine at full strength. It forgives nothing."),
    )[level - 1]
