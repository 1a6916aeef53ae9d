"""What the player has open in a window, to go on with in the next one."""

from dama_qt.app.window import MainWindow


class OpenWork:
    """Holds no Qt object, since the window that it is read from is deleted."""

    def __init__(self, window: MainWindow) -> None:
        self._page = next((number for number, tab in enumerate(window.pages.tabs) if tab.isChecked()), 0)
        self._imports, self._opening = window.files.importer.unfinished, window.files.opener.unfinished
        self._flips = window.play.board.is_flipped, window.study.board.is_flipped
        self._studied = window.study.study.current
        self._draft = window.editor.draft.fen
        self._lesson, self._exercise = window.learning.course.lesson, window.learning.course.place

    def take_up(self, window: MainWindow) -> None:
        if self._imports:
            window.files.importer.start(self._imports)
        if self._opening:
            window.files.open(self._opening)
        if window.play.board.is_flipped != self._flips[0]:
            window.play.flip()
        if window.study.board.is_flipped != self._flips[1]:
            window.study.flip()
        if self._draft != window.editor.draft.fen:
            window.editor.draft.read_fen(self._draft)
        if self._lesson:
            window.learning.course.open(self._lesson)
            window.learning.course.begin(self._exercise)
        window.pages.tabs[self._page].trigger()
        window.study.study.show(self._studied)
