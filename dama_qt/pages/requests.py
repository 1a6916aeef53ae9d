"""What one feature may ask of another. The window hands each request to the feature that lists its type."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from dama_engine import Position, Rules, Side
from dama_qt.base.history import GameReviewed
from dama_qt.base.player_file import FIRST
from dama_qt.document.document import Document

if TYPE_CHECKING:
    from dama_engine.coach import Judgement
    from dama_engine.pdn import Record
    from dama_qt.database.collections import GameRef
    from dama_qt.database.crosstable import Crosstable


class Request(Struct, frozen=True):
    shows_page: ClassVar[bool] = True  # the window turns to the page of the feature that takes it


Send = Callable[[Request], None]


class Analyse(Request, frozen=True):
    """Open a tab for the document. The game in play is never changed by it."""

    document: Document
    with_engine: bool = False


class Review(Request, frozen=True):
    document: Document


class SetUpPosition(Request, frozen=True):
    position: Position
    rules: Rules


class PlayOn(Request, frozen=True):
    """Make the document the game in play, with the players that its tags name."""

    document: Document


class PlayAtThisComputer(Request, frozen=True):
    """Ask two people for their names and terms, then begin their game."""

    shows_page = False


class PlayFromPosition(Request, frozen=True):
    """Ask for the opponent, then begin a new game there."""

    position: Position
    rules: Rules
    shows_page = False


class TryAgain(Request, frozen=True):
    """Set a review's mistakes as exercises, and then lead back to the review of the document."""

    mistakes: tuple["Judgement", ...]
    document: Document


class RememberMistakes(Request, frozen=True):
    mistakes: tuple["Judgement", ...]
    player: str = FIRST  # whose game it was, who may not be the one playing now
    shows_page = False


class RememberReview(Request, frozen=True):
    review: GameReviewed
    player: str
    shows_page = False


class OpenProgress(Request, frozen=True):
    shows_page = False


class OpenDailyPuzzle(Request, frozen=True):
    pass


class PractiseMistakes(Request, frozen=True):
    """Those that are due."""


class TrainTheme(Request, frozen=True):
    theme: str


class OpenLesson(Request, frozen=True):
    key: str = ""  # or the first


class OpenFiles(Request, frozen=True):
    """One file is opened, and several are imported."""

    paths: tuple[Path, ...]
    shows_page = False


class InviteFriend(Request, frozen=True):
    shows_page = False


class JoinFriend(Request, frozen=True):
    shows_page = False


class OpenSettings(Request, frozen=True):
    section: str = ""
    shows_page = False


class OpenCollection(Request, frozen=True):
    name: str
    game: "GameRef | None" = None  # the one to select


class AddToCollection(Request, frozen=True):
    """Ask which collection, then store there what the page on screen gives to collect."""

    shows_page = False


class FollowRenaming(Request, frozen=True):
    """A collection has a new name."""

    old: str
    new: str
    shows_page = False


class FindPosition(Request, frozen=True):
    """List the games that reach it."""

    position: Position
    mirrored: bool = True  # or its mirror image
    collection: str | None = None  # None for all
    player: str = ""
    side: Side | None = None  # the player's


class ReviewGames(Request, frozen=True):
    """Review stored games in the background, and save the marks in them."""

    refs: tuple["GameRef", ...]
    shows_page = False


class EnterGame(Request, frozen=True):
    """Open a tab for typing in a score sheet: an empty one, or a text that has a bad move."""

    collection: str | None = None  # where the game is to go, or else where the last one went
    text: str = ""
    replaces: str = ""  # the key of the damaged game in that collection whose text it is


class SolveCollection(Request, frozen=True):
    """Set a collection's positions as puzzles."""

    name: str
    first: Position | None = None  # the one to begin with, as its record starts; else where the player left off


class DrillStudy(Request, frozen=True):
    """Make the study one of the player's repertoires, for that side, and drill it."""

    document: Document
    side: Side


class DrillRepertoires(Request, frozen=True):
    """The lines that are due."""


class PrintGames(Request, frozen=True):
    """Show the preview: a worksheet of problems, or games with their notes."""

    records: tuple["Record", ...]
    title: str = ""
    MOST: ClassVar[int] = 1000  # records; more are refused
    shows_page = False


class PrintCrosstable(Request, frozen=True):
    table: "Crosstable"
    shows_page = False
