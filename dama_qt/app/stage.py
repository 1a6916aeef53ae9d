"""Which page with a board is on show, for the commands that work on any of them."""

from PySide6.QtCore import QObject, Signal

from dama_qt.pages.board_page import BoardPage


class Stage(QObject):
    occupied = Signal(bool)  # after every turn of the page: whether a board is on show

    def __init__(self, pages: list[BoardPage], parent: QObject) -> None:
        super().__init__(parent)
        self._pages: list[BoardPage] = []
        for page in pages:
            self.add(page)

    def add(self, page: BoardPage) -> None:
        self._pages.append(page)
        page.turned.connect(self._tell)

    @property
    def page(self) -> BoardPage | None:
        return next((page for page in self._pages if page.isVisible()), None)

    def flip(self) -> None:
        if page := self.page:
            page.flip()

    def _tell(self) -> None:
        self.occupied.emit(self.page is not None)
