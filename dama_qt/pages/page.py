"""What the window's commands know of the page on screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from dama_engine.pdn import Record
from dama_qt.document.document import Document
from dama_qt.ui.commands import CommandGroup

if TYPE_CHECKING:
    from dama_qt.board.picture import Picture


class Page(QWidget):
    """A page's commands are its children, and work only while it is on screen. So two pages may use the same keys."""

    changed = Signal()  # one of the methods below may have a new answer

    def commands(self) -> list[CommandGroup]:
        return []

    def document(self) -> Document | None:
        """What Save and Copy act on. A page that edits no document makes one from what it shows."""
        return None

    def records_to_collect(self) -> list[Record]:
        """What Add to Collection stores."""
        return [document.record_to_save()] if (document := self.document()) else []

    def study_to_collect(self) -> Document | None:
        """A tab's study, which Add to Collection moves instead of copying. A set-up becomes one now."""
        return None

    def picture(self) -> "Picture | None":
        """What the board shows, unless there is none or that is no possible position."""
        return None


class Screen(QObject):
    """The window and its page, for the features whose commands act on whatever is shown."""

    changed = Signal()  # another page, or the page's own `changed`

    window: QMainWindow
    page: Page

    def set_page(self, page: Page) -> None:
        self.page = page
        self.changed.emit()
