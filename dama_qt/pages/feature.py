"""What the window knows of a feature."""

from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from dama_qt.pages.page import Page
from dama_qt.pages.requests import Request
from dama_qt.ui.commands import CommandGroup

if TYPE_CHECKING:
    from dama_qt.base.player_file import PlayerFile
    from dama_qt.pages.summaries import Summary


class Feature(QObject):
    """Lives as long as the app, and holds whatever must outlast a window: a change of language builds a new one.

    Its module is imported before the first frame, so it imports its widgets only when it is asked for them.
    """

    takes: ClassVar[tuple[type[Request], ...]] = ()

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        """The commands that work on every page, owned by the window. Asked for just after its first frame."""
        return []

    def make_bar_widget(self) -> QWidget | None:
        """Something small to stand under the page bar's buttons, on every page. It shows and hides itself."""
        return None

    def make_bar_button(self) -> QWidget | None:
        """A button for the foot of the page bar, above Settings."""
        return None

    def begin(self, *, is_first_start: bool) -> None:
        """Called once, when a player has started the app and its window is up."""

    def take(self, request: Request) -> None:
        """Called for each request of a type in `takes`."""

    def summary(self, file: "PlayerFile") -> "Summary | None":
        """Of any player, from their file alone. It builds no page and stores nothing."""
        return None

    def confirm_quit(self) -> bool:
        """False if the player is to be asked first. Their answer may close the window again."""
        return True

    def close(self) -> None:
        """The app is quitting."""


class PageFeature(Feature):
    """A feature with a page, which is built when it is first shown."""

    icon_name: ClassVar[str]
    page_wanted = Signal()

    def title(self) -> str:
        raise NotImplementedError

    def make_page(self) -> Page:
        raise NotImplementedError
