"""The players and the end of a game, in the player's language."""

import re

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Reason, Rules, Side
from dama_engine.pdn import Record
from dama_qt.game.opponents import opponent_name, opponent_title
from dama_qt.game.setup import Ending, Seat
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.wording import side_name

translate = QCoreApplication.translate

_NOBODY = (Seat(), Seat())
_LANDING_NOTE = re.compile(r"The notation does not say where the king stops: (\w\d) is the nearest square that fits\.")


def has_reader_notes(text: bytes) -> bool:
    """Of a game as Dama writes it."""
    return _LANDING_NOTE.search(" ".join(text.decode().split())) is not None


def translate_reader_notes(record: Record) -> None:
    """The PDN reader says in an English comment where it had to choose a king's square."""
    text = translate(
        "Wording", "The notation does not say where the king stops: {square} is the nearest square that fits."
    )
    for node in record.root.walk():
        node.comment = _LANDING_NOTE.sub(lambda found: text.format(square=found[1]), node.comment)


def seat_name(seats: tuple[Seat, Seat], side: Side) -> str:
    if (level := seats[side].level) is not None:
        return opponent_title(level)
    return seats[side].name or (translate("Wording", "You") if seats[side.opponent].is_computer else side_name(side))


def person_name(seats: tuple[Seat, Seat], side: Side, longest: int = 24) -> str:
    """The subject of a sentence about a side: its colour, where no name tells the two apart."""
    if level := seats[side].level:
        return opponent_name(level)
    names = [seat.name if len(seat.name) <= longest else seat.name[: longest - 1] + "…" for seat in seats]
    return isolated_name(names[side]) if names[side] and names[0] != names[1] else side_name(side)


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
