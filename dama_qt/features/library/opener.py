"""From a file or pasted text to an open document, and what the player is told on the way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox

from dama_engine import DamaError, Move, Position
from dama_engine.mending import text_to_mend
from dama_engine.pdn import ReadGame
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps, Task, Workers
from dama_qt.database.collections import MY_GAMES, Collections, GameRef, StoredGame
from dama_qt.document.document import Document
from dama_qt.document.game_files import Failure, Listing, Loaded
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.library.game_picker import GamePicker
from dama_qt.features.library.importer import Importer
from dama_qt.features.library.preview import node_at_ply
from dama_qt.features.library.recent import remember_file
from dama_qt.features.library.route_picker import RoutePicker
from dama_qt.features.library.toasts import window_toast
from dama_qt.pages.notation import next_number
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import Analyse, EnterGame, PlayOn, Review, Send, SolveCollection
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

Purpose = type[Analyse | Review | PlayOn]

_WARNING_MS = 15_000


def _load_listed(listing: Listing, index: int, choices: tuple[Move, ...]) -> Steps[Loaded]:
    yield 1
    return listing.load(index, choices)


class Opener(QObject):
    def __init__(
        self,
        documents: OpenDocuments,
        collections: Collections,
        workers: Workers,
        presentation: Presentation,
        screen: Screen,
        send: Send,
        importer: Importer,
    ) -> None:
        super().__init__()
        self._documents, self._workers, self._presentation = documents, workers, presentation
        self._screen, self._send, self._importer = screen, send, importer
        self._path: Path | None = None
        self._purpose: Purpose = Analyse
        self._collections = collections
        self._ply: int | None = None  # where the game is to be shown
        self._stored = Task(workers, self)
        self._stored.finished.connect(self._take_stored)
        self._task = Task(workers, self)
        self._task.advanced.connect(self._show_progress)
        self._task.finished.connect(self._take)
        importer.correction_chosen.connect(self._correct)

    @property
    def toast(self) -> Toast:
        return window_toast(self._screen, "opening", self.cancel)

    def open(self, source: Path | str, purpose: Purpose = Analyse, ply: int | None = None) -> None:
        """Reads in the background. A string is the text of a game."""
        self._path, self._purpose = source.absolute() if isinstance(source, Path) else None, purpose
        self._ply = ply
        self.cancel()
        self._task.start(self._documents.library.load(self._path or source))

    def open_stored(self, game: GameRef, purpose: Purpose, ply: int | None) -> None:
        if game.collection == MY_GAMES:  # a file of its own, which may even hold several games
            self.open(self._documents.library.folder / game.key, purpose, ply)
        else:
            self.cancel()
            self._path, self._purpose, self._ply = self._collections.folder.path(game.collection), purpose, ply
            self._stored.start(self._collections.load([game]))

    def cancel(self) -> None:
        self._task.cancel()
        self._stored.cancel()
        self.toast.hide()

    @property
    def _name(self) -> str:
        return isolated_name(self._path.name or str(self._path)) if self._path else self.tr("Pasted text")

    def _show_progress(self, share: float) -> None:
        self.toast.show_progress(self.tr("Opening “{name}”…").format(name=self._name), share)

    def _take(self, found: Loaded | Listing | Failure) -> None:
        self.toast.hide()
        if isinstance(found, Failure):
            self._tell_unreadable(found.error)
        elif isinstance(found, Listing):
            picker = GamePicker(found, self._name, self._workers, self._screen.window)
            picker.picked.connect(self._open_listed)
            picker.import_chosen.connect(self._importer.start)
            picker.solving_chosen.connect(self._solve)
            open_dialog(picker)
        elif found.game.error is None:
            self._show(found)
        elif found.routes and found.is_pdn:
            self._ask_route(found)
        elif (text := text_to_mend(found.listing.data, found.game)) and not (found.is_pdn and self._path):
            self._send(EnterGame(text=text))
        elif found.routes:
            self._ask_route(found)
        elif found.game.record is None or not found.game.record.root.children:
            self._tell_unreadable(found.game.error)
        else:
            self._offer_part(found.game.error, partial(self._show, found), text)

    def _correct(self, game: GameRef) -> None:
        self.open_stored(game, Analyse, None)

    def _solve(self, listing: Listing, first: Position | None) -> None:
        self._importer.start([listing], then=lambda name: self._send(SolveCollection(name, first)))

    def _open_listed(self, listing: Listing, index: int, *choices: Move) -> None:
        self._path = listing.path
        self._task.start(_load_listed(listing, index, choices))

    def _take_stored(self, games: list[StoredGame] | FileError) -> None:
        if not isinstance(games, list):
            self._tell_unreadable(games)
        elif not (error := (game := games[0]).error):
            self._show_stored(game)
        elif text := text_to_mend(game.text, ReadGame(1, 1, game.record, error)):
            self._send(EnterGame(game.ref.collection, text, game.ref.key))
        else:
            self._offer_part(error, partial(self._show_stored, game))

    def _show_stored(self, game: StoredGame) -> None:
        self._hand_over(self._collections.document_for(game))

    def _hand_over(self, document: Document) -> None:
        purpose = Analyse if self._purpose is Review and not document.record.root.children else self._purpose
        self._send(purpose(document))
        if self._ply is not None and (shown := self._screen.page.document()):  # the game in play gets a copy
            shown.show(node_at_ply(shown.record, self._ply))

    def _ask_route(self, loaded: Loaded) -> None:
        record, theme = loaded.game.record, self._presentation.appearance.theme
        assert record is not None
        game = record.end.game
        number = next_number(game, record.first_move_number)
        picker = RoutePicker(game.position, loaded.routes, number, theme, self._screen.window)
        picker.picked.connect(partial(self._open_listed, loaded.listing, loaded.index, *loaded.choices))
        open_dialog(picker)

    def _show(self, loaded: Loaded) -> None:
        library, path = self._documents.library, loaded.listing.path
        self._hand_over(self._documents.document_for(loaded))
        if path and not library.holds(path):
            remember_file(self._presentation.settings, path)
        elif path:
            with library.locks.holding(path.name) as is_ours:
                if not is_ours:
                    self.toast.tell(self.tr("This game is in use elsewhere. Your changes will be kept as a copy."))
        if warnings := loaded.game.warnings:
            text = self.tr("The game is open. Something beside its moves was not understood ({cause}).")
            lines = [text.format(cause=error_text(warnings[0]))]
            if len(warnings) > 1:
                lines.append(self.tr("Other such places: {count}.").format(count=len(warnings) - 1))
            self.toast.tell(" ".join(lines), _WARNING_MS)

    def _offer_part(self, error: DamaError, show: Callable[[], None], sheet: str | None = None) -> None:
        text = self.tr("Part of “{name}” cannot be read: {cause}.")
        box = message_box(self._screen.window, text.format(name=self._name, cause=error_text(error)))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(box.addButton(self.tr("Open Up to There"), QMessageBox.ButtonRole.AcceptRole))
        box.accepted.connect(show)
        if sheet:
            mend = box.addButton(self.tr("Correct the Moves"), QMessageBox.ButtonRole.ActionRole)
            mend.clicked.connect(lambda: self._send(EnterGame(text=sheet)))
        open_dialog(box)

    def _tell_unreadable(self, error: OSError | DamaError) -> None:
        text = self.tr("“{name}” cannot be opened: {cause}.").format(name=self._name, cause=error_text(error))
        open_dialog(message_box(self._screen.window, text))
