"""The game's values in the player's language."""

import errno
import os

from PySide6.QtCore import QCoreApplication, QDate

from dama_engine import DamaError, Game, Level, Reason, Rules, Side
from dama_qt.game.setup import Ending, Seat
from dama_qt.ui.bidi import isolated_name

translate = QCoreApplication.translate

_NOBODY = (Seat(), Seat())
_TAG_DATE, _SHOWN_DATE = "yyyy.MM.dd", "dd.MM.yyyy"


def side_name(side: Side) -> str:
    return translate("Wording", "White") if side == Side.WHITE else translate("Wording", "Black")


def level_name(level: int) -> str:
    names: dict[int, str] = {
        Level.EASY: translate("Wording", "Easy"),
        Level.MEDIUM: translate("Wording", "Medium"),
        Level.HARD: translate("Wording", "Hard"),
    }
    return names.get(level) or translate("Wording", "Level {number}").format(number=level)


def seat_name(seats: tuple[Seat, Seat], side: Side) -> str:
    if (level := seats[side].level) is not None:
        return translate("Wording", "Computer · {level}").format(level=level_name(level))
    return seats[side].name or (translate("Wording", "You") if seats[side.opponent].is_computer else side_name(side))


def person_name(seats: tuple[Seat, Seat], side: Side, longest: int = 24) -> str:
    """The subject of a sentence about a side: its colour, where no name tells the two apart."""
    if seats[side].is_computer:
        return translate("Wording", "The computer", "the subject of a sentence")
    names = [seat.name if len(seat.name) <= longest else seat.name[: longest - 1] + "…" for seat in seats]
    return isolated_name(names[side]) if names[side] and names[0] != names[1] else side_name(side)


def rules_name(rules: Rules) -> str:
    return translate("Wording", "Federation rules") if rules == Rules.TUDAF else translate("Wording", "Casual rules")


def number_word(number: int) -> str:
    """A count within a sentence: a word from two to ten, else digits."""
    words = {
        2: translate("Wording", "two", "a count of pieces"),
        3: translate("Wording", "three", "a count of pieces"),
        4: translate("Wording", "four", "a count of pieces"),
        5: translate("Wording", "five", "a count of pieces"),
        6: translate("Wording", "six", "a count of pieces"),
        7: translate("Wording", "seven", "a count of pieces"),
        8: translate("Wording", "eight", "a count of pieces"),
        9: translate("Wording", "nine", "a count of pieces"),
        10: translate("Wording", "ten", "a count of pieces"),
    }
    return words.get(number, str(number))


def date_text(tag: str) -> str:
    """A `Date` tag, day first. Anything but a whole date stays as it is written."""
    day = QDate.fromString(tag, _TAG_DATE)
    return day.toString(_SHOWN_DATE) if day.isValid() else tag


def date_tag(text: str) -> str:
    """The reverse of `date_text`."""
    day = QDate.fromString(text, "d.M.yyyy")
    return day.toString(_TAG_DATE) if day.isValid() else text


def points_text(points: float) -> str:
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


def result_text(ending: Ending, seats: tuple[Seat, Seat], own_side: Side | None) -> str:
    if ending.winner is None:
        return translate("Wording", "Draw")
    if ending.winner == own_side:
        return translate("Wording", "You win")
    return translate("Wording", "{name} wins").format(name=person_name(seats, ending.winner))


def reason_text(ending: Ending, game: Game, seats: tuple[Seat, Seat] = _NOBODY, own_side: Side | None = None) -> str:
    if ending.winner is not None and (texts := _loss_texts(ending.reason)):
        loser = ending.winner.opponent
        return texts[0] if loser == own_side else texts[1].format(name=person_name(seats, loser))
    is_tudaf = game.rules == Rules.TUDAF
    match ending.reason:
        case Reason.AGREEMENT if own_side is not None:
            return translate("Wording", "You agreed a draw.")
        case Reason.AGREEMENT:
            return translate("Wording", "The players agreed a draw.")
        case Reason.REPETITION:
            return translate("Wording", "The same position has occurred three times.")
        case Reason.MOVE_LIMIT if is_tudaf:
            return translate("Wording", "Each side has made 40 moves with no capture and no man moved.")
        case Reason.MOVE_LIMIT:
            return translate("Wording", "Fifty king moves have been made since the last capture.")
        case Reason.ONE_PIECE_EACH:
            return _one_piece_each(game)
    return translate("Wording", "This is the recorded result. No reason is given.")


def _loss_texts(reason: Reason | None) -> tuple[str, str] | None:
    """Said to the loser, and said of the loser."""
    match reason:
        case Reason.NO_PIECES:
            return translate("Wording", "You have no pieces left."), translate("Wording", "{name} has no pieces left.")
        case Reason.NO_MOVES:
            return (
                translate("Wording", "You are blocked and cannot move."),
                translate("Wording", "{name} is blocked and cannot move."),
            )
        case Reason.RESIGNATION:
            return translate("Wording", "You resigned."), translate("Wording", "{name} resigned.")
        case Reason.TIME:
            return translate("Wording", "You ran out of time."), translate("Wording", "{name} ran out of time.")
    return None


def _one_piece_each(game: Game) -> str:
    if any(move.captured for move in game.position.legal_moves()):
        return translate(
            "Wording", "Each side has one piece left. That draws at once, even though one could now take the other."
        )
    if game.rules == Rules.CASUAL:
        return translate("Wording", "A lone king faces a lone king.")
    return translate("Wording", "Each side has one piece left.")


def error_text(error: OSError | DamaError) -> str:
    """The cause of a failure, as a clause. A DamaError's template is its source text in the context `Errors`."""
    if isinstance(error, OSError):
        return _system_texts().get(error.errno) or system_text(error.strerror or str(error))
    values = {key: _value_text(key, value) for key, value in error.values.items()}
    return translate("Errors", error.template).format(**values)


def system_text(cause: str) -> str:
    """A cause that has come as the system's words alone, from a helper process or a database."""
    texts = {os.strerror(number): text for number, text in _system_texts().items() if number}
    texts["database or disk is full"] = texts[os.strerror(errno.ENOSPC)]
    return texts.get(cause) or isolated_name(cause)


def _value_text(key: str, value: object) -> object:
    if isinstance(value, DamaError):
        return error_text(value)
    if not isinstance(value, str):
        return value
    return translate("Errors", value) if key == "kind" else isolated_name(value)


def _system_texts() -> dict[int | None, str]:
    denied = translate("SystemErrors", "Permission denied")
    return {
        errno.EACCES: denied,
        errno.EPERM: denied,
        errno.ENOENT: translate("SystemErrors", "No such file or directory"),
        errno.ENOSPC: translate("SystemErrors", "No space left on device"),
        errno.EDQUOT: translate("SystemErrors", "Disk quota exceeded"),
        errno.EROFS: translate("SystemErrors", "Read-only file system"),
        errno.EEXIST: translate("SystemErrors", "File exists"),
        errno.EISDIR: translate("SystemErrors", "Is a directory"),
        errno.ENOTDIR: translate("SystemErrors", "Not a directory"),
        errno.ENAMETOOLONG: translate("SystemErrors", "File name too long"),
        errno.EFBIG: translate("SystemErrors", "File too large"),
        errno.EIO: translate("SystemErrors", "Input/output error"),
        errno.EBUSY: translate("SystemErrors", "Device or resource busy"),
        errno.ENODEV: translate("SystemErrors", "No such device"),
        errno.EINVAL: translate("SystemErrors", "Invalid argument"),
        errno.ELOOP: translate("SystemErrors", "Too many levels of symbolic links"),
        errno.EMFILE: translate("SystemErrors", "Too many open files"),
        errno.ENOMEM: translate("SystemErrors", "Cannot allocate memory"),
    }
