"""The board and the panel of a game that is being entered, and what their keys and clicks do."""

from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dama_engine import DamaError, Move
from dama_engine.pdn import standard_result
from dama_qt.base.disk import FileError
from dama_qt.board import BoardView
from dama_qt.database.collections import MY_GAMES, ChangeReport
from dama_qt.document.document import Document
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.entry import words
from dama_qt.features.analysis.entry.entries import Entries
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.entry.panel import EntryPanel
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.game.tags import RESULTS
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.collection_picker import pick_collection, report_text
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.ui.bidi import isolated
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.layouts import column
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.toast import Toast
from dama_qt.ui.wording import error_text

_Key, _CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_LONGEST_QUOTE = 30  # letters of a rejected move


class EntryView(BoardPage):
    _entry: Entry

    def __init__(self, tabs: Tabs, entries: Entries, common: Commands, presentation: Presentation) -> None:
        self.board, side = BoardView(), QWidget()
        super().__init__(self.board, side, tabs.stepper, QWidget())  # an empty gauge keeps the board where a game's is
        self._tabs, self._entries, self._settings = tabs, entries, presentation.settings
        self._shown: Document | None = None
        self._questioned: tuple[str, dict[str, str]] | None = None  # the typed move and the tags that met an objection
        self._is_clicked = False  # the marked move was, and nothing has changed since
        self._events: WeakKeyDictionary[Document, tuple[str, str]] = WeakKeyDictionary()  # collection, event filled in
        self._presenter, self._toast = BoardPresenter(self.board, presentation), Toast(self)
        self._names = tabs.engines.runner(self)
        self._make_commands()
        edits = [self._delete, common.undo, common.redo]
        self.panel = panel = EntryPanel(tabs.stepper, presentation, edits, self._choose, self._save, self._save_next)
        column(panel, on=side)

        self.board.move_chosen.connect(self._play)
        self._presenter.explained.connect(self._warn)
        panel.fields.changed.connect(lambda tag, value: self._entry.set_tag(tag, value))
        panel.fields.finished.connect(panel.move_field.setFocus)
        panel.result_box.activated.connect(lambda: self._entry.set_tag("Result", panel.result_box.result))
        panel.move_field.submitted.connect(self._submit)
        panel.move_field.pasted.connect(self._paste)
        panel.move_field.stepped.connect(panel.offers.step)
        panel.moves.move_clicked.connect(self._note_click)
        panel.offers.picked.connect(self._show_offer)
        panel.offers.chosen.connect(self._take_offer)
        panel.take.clicked.connect(self._take_offer)
        self._names.answered.connect(panel.fields.set_names)
        entries.saved.connect(self._tell_saved)
        tabs.database.updated.connect(self._learn_names)
        tabs.database.stale.connect(self._ask_for_names)

    def _make_commands(self) -> None:
        self._delete = command(
            self,
            self.tr("&Delete the Move"),
            partial(self._edit, Entry.delete_move),
            _Key.Key_Backspace,
            _Key.Key_Delete,
            icon_name="delete",
        )
        self._delete.setAutoRepeat(False)  # or a key held to clear the field would go on into the game
        self._insert = command(
            self, self.tr("Insert a &Missing Row"), partial(self._edit, Entry.insert_row), _Key.Key_Insert
        )
        self._choose = command(self, self.tr("Choose the Co&llection…"), self._ask_collection)
        enters = _Key.Key_Return, _Key.Key_Enter
        self._save = command(
            self,
            self.tr("Save the Game and &Finish"),
            partial(self._try_to_save, with_next=False),
            *(_CTRL | _SHIFT | key for key in enters),
            short=self.tr("Save"),
        )
        self._save_next = command(
            self,
            self.tr("Save and Enter the Ne&xt Game"),
            partial(self._try_to_save, with_next=True),
            *(_CTRL | key for key in enters),
            short=self.tr("Save, next game"),
        )
        for action in self._save, self._save_next:
            action.setAutoRepeat(False)

    def commands(self) -> list[CommandGroup]:
        return [
            *super().commands(),
            CommandGroup(Menu.GAME, [self._delete, self._insert], order=40),
            CommandGroup(Menu.GAME, [self._choose, self._save_next, self._save], order=50),
        ]

    def document(self) -> Document:
        return Document(self._entry.record(), is_flipped=self._entry.document.is_flipped)

    def show_entry(self, entry: Entry) -> None:
        self._entry, self._is_clicked = entry, False
        self.panel.show_entry(entry)
        self._presenter.present(entry.document.current, takes_moves=True)
        self._draw_offer()
        for action in self._save, self._save_next:
            action.setEnabled(bool(entry.sheet.written) or entry.result in RESULTS)  # a forfeit has no moves
        if entry.document is not self._shown:
            self._shown, self._questioned = entry.document, None
            self.panel.move_field.clear()
            self._take_keyboard()
            self._ask_for_names()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._take_keyboard()
            self._ask_for_names()

    def _open_move_box(self) -> None:
        self.panel.move_field.setFocus()

    def _take_keyboard(self) -> None:
        (self.panel.fields.by_tag["White"] if self._entry.is_blank else self.panel.move_field).setFocus()

    def _ask_for_names(self) -> None:
        if self.isVisible():
            self._tabs.database.update()

    def _learn_names(self) -> None:
        if self.isVisible():
            catalogue = self._tabs.database.catalogue
            self._names.ask(lambda _stop: (catalogue.players(), catalogue.events()))
            self._fill_event()

    def _fill_event(self) -> None:
        """With the collection's only one, whose crosstable another would end. What the player types or clears stays."""
        entry, catalogue = self._entry, self._tabs.database.catalogue
        name, typed = entry.sheet.collection, entry.document.record.tags.get("Event", "").strip("?")
        last, filled = self._events.get(entry.document, (None, ""))
        if name != last and typed in ("", filled):
            event = catalogue.events(name)[0] if name != MY_GAMES and catalogue.contents(name).events == 1 else ""
            self._events[entry.document] = name, event
            if event != typed:
                entry.set_tag("Event", event)

    def _note_click(self) -> None:
        self._is_clicked = True
        self.panel.move_field.setFocus()

    def _edit(self, edit: Callable[[Entry], None]) -> bool:
        try:
            edit(self._entry)
        except DamaError as error:
            self._warn(self.tr("Not played: {cause}.").format(cause=error_text(error)))
            return False
        return True

    def _play(self, move: Move) -> None:
        self._edit(lambda entry: entry.play(move))
        if self.board.key_cursor.square is None:
            self.panel.move_field.setFocus()

    def _submit(self, text: str) -> bool:
        """A move, a result, or nothing, which takes the offer."""
        is_taken = True
        if not text:
            self._take_offer()
        elif (result := standard_result("½" if text == "=" else text) or text) in RESULTS:
            self._entry.set_tag("Result", result)
        else:
            self.board.finish_animation()
            is_taken = self._edit(lambda entry: entry.type_move(text, is_clicked=self._is_clicked))
        (self.panel.move_field.clear if is_taken else self.panel.move_field.selectAll)()
        return is_taken

    def _paste(self, text: str) -> None:
        if not self._entries.paste(self._entry, text):
            self._warn(self.tr("Only the moves of one game can be pasted here."))

    def _show_offer(self) -> None:
        if repair := self.panel.offers.current:
            self._tabs.stepper.show(self._tabs.stepper.nodes[repair.ply])
            self.panel.move_field.setFocus()

    def _draw_offer(self) -> None:
        repair, ply = self.panel.offers.current, self._entry.document.current.game.plies
        self.board.show_routes([repair.move] if repair and repair.move and repair.ply == ply else [])

    def _take_offer(self) -> None:
        if repair := self.panel.offers.current:
            self._edit(lambda entry: entry.repair(repair))
            self.panel.move_field.setFocus()

    def _ask_collection(self) -> None:
        title = self.tr("Where Is the Game to Go?")
        pick_collection(
            self._entries.collections,
            self._settings,
            self,
            title,
            self._set_collection,
            with_my_games=True,
        )

    def _set_collection(self, name: str) -> None:
        self._entry.set_collection(name)
        self._ask_for_names()
        self._take_keyboard()

    def _try_to_save(self, *, with_next: bool) -> None:
        """An objection is raised once, and the same key again overrules it."""
        typed = self.panel.move_field.text().strip()
        rejected = typed if typed and not self._submit(typed) else ""
        entry = self._entry
        unplayed = rejected and self.tr("{move} was not played.").format(move=isolated(rejected[:_LONGEST_QUOTE]))
        objections = list(filter(None, (unplayed, words.objection(entry))))
        if objections and self._questioned != (rejected, entry.document.record.tags):
            self._questioned = rejected, dict(entry.document.record.tags)
            self._warn(" ".join([*objections, self.tr("To save it anyway, press Save once more.")]))
        else:
            self._entries.save(entry, with_next=with_next)

    def _tell_saved(self, result: ChangeReport | FileError) -> None:
        if isinstance(result, ChangeReport):
            self._toast.tell(report_text(result))
        else:
            self._warn(self.tr("The game is not saved: {cause}.").format(cause=error_text(result)))

    def _warn(self, text: str) -> None:
        self.panel.status.show_text(text, danger=True)
