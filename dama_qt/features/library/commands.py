"""The page of the player's games: search, preview, open, review, and delete with undo."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow

from dama_engine import DamaError, Game, Side, StopFlag
from dama_qt.app.controller import Controller
from dama_qt.app.page_bar import Pages
from dama_qt.app.workspace import Workspace
from dama_qt.base.jobs import JobRunner, Task
from dama_qt.features.library.file_commands import Files
from dama_qt.features.library.index import Found, Index, Query
from dama_qt.features.library.page import GamesPage
from dama_qt.features.library.rows import read_record
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

_PROGRESS_BETWEEN_SEARCHES = 0.2


def _search(index: Index, query: Query, _stop: StopFlag) -> Found | OSError:
    return index.search(query)


def _main_line(path: Path, _stop: StopFlag) -> tuple[Game | None, int]:
    """With its first move's number."""
    record, _ = read_record(path)
    return (record.end.game, record.first_move_number) if record else (None, 1)


class Games(Controller):
    opened_to_review = Signal()

    def __init__(self, workspace: Workspace, files: Files, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace, self._files, self._pages = workspace, files, pages
        self._library_folder, self._index = workspace.library_folder, Index(workspace.library_folder)
        self._query = Query()
        self._deleted: list[tuple[Path, Path]] = []  # where each is, and where it was
        self._wanted = ""
        self._to_review: Path | None = None  # while it is being read
        self._searched_at = -1.0
        self._updating = Task(workspace.workers, self)
        self._updating.advanced.connect(self._show_progress)
        self._updating.finished.connect(self._take_update)
        self._searching, self._previewing = JobRunner(workspace.workers, self), JobRunner(workspace.workers, self)
        self._searching.answered.connect(self._show_found)
        self._previewing.answered.connect(self._show_preview)
        self.page = page = GamesPage(workspace.appearance, files.import_files)
        for signal in page.appeared, workspace.autosave.stored:
            signal.connect(self._update)
        for signals, slot in (
            ((page.open.clicked, page.list.open_asked), self._open),
            ((page.review.clicked,), self._open_to_review),
            ((page.delete.clicked, page.list.delete_asked), self._delete),
            ((page.undo.clicked, page.undo_asked), self._undo),
        ):
            for signal in signals:
                signal.connect(slot)
        page.search.changed.connect(self._search)
        page.list.chosen.connect(self._preview)
        workspace.session.started.connect(self._note_start)
        files.importer.began.connect(self._turn_to)
        files.importer.ended.connect(self._show_imported)
        pages.add(page, [])
        self._preview()

    @property
    def _chosen(self) -> Path | None:
        return self._library_folder.folder / row.name if (row := self.page.list.row) else None

    def _turn_to(self) -> None:
        self._pages.show_page(self.page)

    def _show_imported(self, name: str) -> None:
        self._wanted = name
        self._searching.cancel()
        self._update()
        self.page.search.clear()

    def _update(self) -> None:
        """Only for a page on show, so that play never pays for the index."""
        if self.page.isVisible():
            self._searched_at = -1.0
            self._updating.start(self._index.update())

    def _show_progress(self, share: float) -> None:
        if share > self._searched_at + _PROGRESS_BETWEEN_SEARCHES:
            self._searched_at = share
            self._search()
        self.page.status.setText(self.tr("Reading games… {percent}%").format(percent=round(share * 100)))

    def _take_update(self, error: OSError | None) -> None:
        if error:
            self._searching.cancel()
            self._show_found(error)
        else:
            self._search()

    def _search(self) -> None:
        self._query = self.page.search.query(self._workspace.session.current.game.position)
        self._searching.ask(partial(_search, self._index, self._query))

    def _show_found(self, found: Found | OSError) -> None:
        if isinstance(found, OSError):
            self.page.list.set_rows([])
            text = self.tr("The cause: {cause}. Your games are in {folder}, and File > Open reads them.")
            advice = text.format(cause=error_text(found), folder=self._library_folder.folder)
            self.page.show_message(self.tr("The games cannot be listed"), advice)
        elif found.total or not self._updating.is_busy:
            self.page.show_found(found, self._wanted)
            if not self._updating.is_busy:
                self._wanted = ""
            self._preview()

    def _preview(self) -> None:
        path = self._chosen
        self.page.open.setEnabled(path is not None)
        self.page.delete.setEnabled(path is not None)
        games = row.games if (row := self.page.list.row) else 1
        self.page.review.setEnabled(row is not None and (row.plies > 0 or games > 1))
        self.page.delete.setText(self.tr("Delete %n games", None, games) if games > 1 else self.tr("Delete"))
        if path:
            self._previewing.ask(partial(_main_line, path))
        else:
            self._previewing.cancel()
            self._show_preview((None, 1))

    def _show_preview(self, main_line: tuple[Game | None, int]) -> None:
        (game, first_number), row = main_line, self.page.list.row
        flipped = bool(row and row.side == Side.BLACK)
        self.page.preview.show_game(game, flipped=flipped, at=self._query.position, first_number=first_number)

    def _open(self) -> None:
        self._to_review = None
        if path := self._chosen:
            self._files.open(path)

    def _open_to_review(self) -> None:
        self._open()
        self._to_review = self._chosen

    def _note_start(self) -> None:
        """The opening may have been refused or cancelled, and this be quite another game."""
        path, self._to_review = self._to_review, None
        has_moves = self._workspace.session.end.parent is not None
        if path and has_moves and self._workspace.autosave.path in (path, None):
            self.opened_to_review.emit()

    def _delete(self) -> None:
        if not (path := self._chosen):
            return
        autosave = self._workspace.autosave
        autosave.journal.wait()
        try:
            self._deleted.append((self._library_folder.delete(path, is_locked=path == autosave.path), path))
        except (OSError, DamaError) as error:
            self._tell(self.tr("The game was not deleted: {cause}."), error)
        else:
            self.page.list.set_rows([row for row in self.page.list.games.rows if row.name != path.name])
        self._after_change()

    def _undo(self) -> None:
        if self._deleted:
            try:
                self._wanted = self._library_folder.restore(*self._deleted.pop()).name
            except OSError as error:
                self._tell(self.tr("The game could not be brought back: {cause}."), error)
            self._after_change()

    def _after_change(self) -> None:
        self.page.undo.setVisible(bool(self._deleted))
        self._searching.cancel()
        self._update()

    def _tell(self, text: str, error: OSError | DamaError) -> None:
        open_dialog(message_box(self.window, text.format(cause=error_text(error))))
