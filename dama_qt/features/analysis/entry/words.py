"""What the entry's panel says."""

import re

from PySide6.QtCore import QCoreApplication

from dama_engine import AmbiguousMoveError, MoveError, Side
from dama_engine.mending import Repair
from dama_engine.pdn import federation_text, standard_date
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.study.result_box import contradiction_text
from dama_qt.game.setup import Ending
from dama_qt.game.tags import player_name
from dama_qt.game.wording import reason_text
from dama_qt.ui.bidi import isolated
from dama_qt.ui.wording import error_text

translate = QCoreApplication.translate


def numbered(entry: Entry, ply: int, text: str) -> str:
    """`12. e3-e4` or `12… e6-e5`, for a ply that counts from 0."""
    moves, is_black = divmod(ply + entry.start.turn, 2)
    return f"{entry.document.record.first_move_number + moves}{'…' if is_black else '.'} {text}".strip()


def _written(entry: Entry, ply: int) -> str:
    return isolated(numbered(entry, ply, entry.sheet.written[ply].text))


def prompt(entry: Entry) -> str:
    """What a move that is typed now would do."""
    ply, written = entry.document.current.game.plies, entry.sheet.written
    if entry.types_on:
        ply = len(written)
    elif ply < len(written) and written[ply].text and not (entry.is_at_end and entry.sheet.is_typing_on):
        moves = [_written(entry, each) for each in (ply - 1, ply) if each == ply or (ply and not entry.is_at_end)]
        return translate("Entry", "In place of {move}").format(move=" / ".join(moves))
    number = numbered(entry, ply, "")
    if (ply + entry.start.turn) % 2 == Side.WHITE:
        return translate("Entry", "{number} White's move").format(number=number)
    return translate("Entry", "{number} Black's move").format(number=number)


def advice(entry: Entry) -> tuple[str, bool]:
    """With whether it tells of something wrong."""
    if entry.waiting:
        return _trouble(entry), True
    if contradiction := contradiction_text(entry.end.game, entry.result):
        return contradiction, True
    if not entry.is_at_end:
        return translate(
            "Entry", "Type the right move for the marked one or the next. End goes back to the last."
        ), False
    if outcome := entry.outcome:
        return reason_text(Ending(outcome.winner, outcome.reason), entry.end.game), False
    if entry.sheet.text:
        return translate("Entry", "The sheet now plays through to its end."), False
    if entry.result != "*":
        return translate("Entry", "Ctrl+Enter saves the game and begins the next."), False
    return translate("Entry", "Type a move such as e3e4, then Space. At the end type the result, such as 1-0."), False


def _trouble(entry: Entry) -> str:
    ply, (bad, *later) = entry.end.game.plies, entry.waiting
    text = translate("Entry", "Move {move} is missing.").format(move=_written(entry, ply))
    try:
        if bad.text:
            entry.end.game.position.parse_move(bad.text)
    except AmbiguousMoveError:
        text = translate("Entry", "Which capture was played? {move} fits more than one.")
        text = text.format(move=_written(entry, ply))
    except MoveError as error:
        text = translate("Entry", "{move} cannot be played: {cause}.")
        text = text.format(move=_written(entry, ply), cause=error_text(error))
    if count := sum(bool(each.text) for each in later):
        text += " " + translate("Entry", "The moves after it are kept: {count}.").format(count=count)
    return text


def objection(entry: Entry) -> str:
    """Why the game should be looked at again before it is saved, or nothing."""
    date = entry.document.record.tags.get("Date", "")
    if entry.waiting:
        text = translate("Entry", "The moves from {move} on would be kept only as a comment.")
        return text.format(move=_written(entry, entry.end.game.plies))
    if date.strip("?.") and not standard_date(date):
        if len(re.findall(r"\d+", date)) > 1:
            return translate("Entry", "There is no such date.")
        return translate("Entry", "The date is not a day.month.year such as 23.04.1998.")
    if entry.result == "*":
        return translate("Entry", "The game has no result.")
    if entry.sheet.collection and sum(bool(player_name(entry.document.record.tags, side)) for side in Side) == 1:
        return translate("Entry", "One player has no name. For a bye, type “bye” there.")
    return contradiction_text(entry.end.game, entry.result)


def change_text(entry: Entry, repair: Repair, *, federation: bool) -> str:
    written = entry.sheet.written
    if repair.move is None:
        moves = " ".join(each.text for each in written[repair.ply : repair.ply + repair.removed])
        return translate("Entry", "Leave out {move}").format(move=isolated(numbered(entry, repair.ply, moves)))
    move = isolated(numbered(entry, repair.ply, federation_text(repair.move) if federation else str(repair.move)))
    if not repair.removed:
        return translate("Entry", "Add {move}").format(move=move)
    if repair.ply < entry.end.game.plies:
        return translate("Entry", "{move}, not {old}").format(move=move, old=isolated(written[repair.ply].text))
    return move


def reach_text(entry: Entry, repair: Repair) -> str:
    if not repair.left:
        return translate("Entry", "plays to the end") if repair.plays_on else ""
    if not repair.plays_on:
        return ""
    last = repair.ply + bool(repair.move) + repair.plays_on - 1
    return translate("Entry", "as far as move {number}").format(number=numbered(entry, last, "").rstrip(".…"))
