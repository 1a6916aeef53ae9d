"""Whether a game against the computer was played with help, kept in a tag so that it outlasts a restart."""

from dama_engine.pdn import Record
from dama_qt.game.playable import Playable
from dama_qt.game.tags import read_ending, read_setup

HELP_TAG = "DamaHelped"  # a game of the first release has none, so nobody knows
_NONE, _USED = "0", "1"


def is_against_computer(record: Record) -> bool:
    return any(seat.is_computer for seat in read_setup(record).seats)


def is_unaided(record: Record) -> bool:
    return record.tags.get(HELP_TAG) == _NONE


def is_helped(record: Record) -> bool:
    return record.tags.get(HELP_TAG) == _USED


def watch_for_help(record: Record) -> None:
    """For a game that is about to begin. The tag is saved with its first move."""
    if is_against_computer(record) and not record.root.children and not read_ending(record):
        record.tags.setdefault(HELP_TAG, _NONE)


def note_help(document: Playable) -> None:
    """Help that comes after the end changes nothing."""
    if is_against_computer(document.record) and not read_ending(document.record):
        document.set_tag(HELP_TAG, _USED)


def note_takeback(record: Record) -> None:
    """Inside the edit, so that Redo makes the game what it was."""
    if is_against_computer(record):
        record.tags[HELP_TAG] = _USED
