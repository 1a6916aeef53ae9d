"""What one feature may ask of another. The window hands each request to the feature that lists its type."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from dama_engine import Position, Rules
from dama_qt.document.document import Document

if TYPE_CHECKING:
    from dama_engine.coach import Judgement


class Request:
    shows_page = True  # the window turns to the page of the feature that takes it


Send = Callable[[Request], None]


@dataclass(frozen=True)
class Analyse(Request):
    """Open a tab for the document. The game in play is never changed by it."""

    document: Document
    with_engine: bool = False


@dataclass(frozen=True)
class Review(Request):
    document: Document


@dataclass(frozen=True)
class SetUpPosition(Request):
    position: Position
    rules: Rules


@dataclass(frozen=True)
class PlayOn(Request):
    """Make the document the game in play, with the players that its tags name."""

    document: Document


@dataclass(frozen=True)
class PlayFromPosition(Request):
    """Ask for the opponent, then begin a new game there."""

    position: Position
    rules: Rules
    shows_page = False


@dataclass(frozen=True)
class TryAgain(Request):
    """Set a review's mistakes as exercises, and then lead back to the review of the document."""

    mistakes: tuple["Judgement", ...]
    document: Document


@dataclass(frozen=True)
class RememberMistakes(Request):
    mistakes: tuple["Judgement", ...]
    shows_page = False


@dataclass(frozen=True)
class OpenLesson(Request):
    key: str = ""  # or the first


@dataclass(frozen=True)
class OpenFiles(Request):
    """One file is opened, and several are imported."""

    paths: tuple[Path, ...]
    shows_page = False


@dataclass(frozen=True)
class InviteFriend(Request):
    shows_page = False


@dataclass(frozen=True)
class JoinFriend(Request):
    shows_page = False


@dataclass(frozen=True)
class OpenSettings(Request):
    section: str = ""
    shows_page = False
