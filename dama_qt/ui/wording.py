"""The game's values in the player's language."""

import errno
import os

from PySide6.QtCore import QCoreApplication, QDate

from dama_engine import DamaError, Level, Rules, Side
from dama_qt.ui.bidi import isolated, isolated_name

translate = QCoreApplication.translate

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


def rules_name(rules: Rules) -> str:
    return translate("Wording", "Federation rules") if rules == Rules.TUDAF else translate("Wording", "Casual rules")


def gain_text(points: int) -> str:
    """A change of rating."""
    return isolated(f"{points:+}".replace("-", "−"))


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


def error_text(error: OSError | DamaError) -> str:
    """The cause of a failure, as a clause. A DamaError's template is its source text in the context `Errors`."""
    if isinstance(error, OSError):
        return _system_texts().get(error.errno) or system_text(error.strerror or str(error))
    values = {key: _value_text(key, value) for key, value in error.values.items()}
    return translate("Errors", error.template).format(**values)


def system_text(cause: str) -> str:
    """A cause that has come as the system's words alone, from a subprocess or a database."""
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
