"""The column beside the board while a game is entered."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_qt.features.analysis.entry import words
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.entry.fields import Fields
from dama_qt.features.analysis.entry.move_field import MoveField
from dama_qt.features.analysis.entry.offers import Offers
from dama_qt.features.analysis.entry.sheet_text import SheetText
from dama_qt.features.analysis.study.result_box import ResultBox
from dama_qt.pages.collection_picker import collection_title
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.notation import FEDERATION
from dama_qt.pages.player_names import button_text
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, Notice, action_button, push_button, restyle, set_visible, tool_button

_ROOMY_LINES = 42  # of text: in a shorter panel the names give way to a bad move
_LONGEST_NAME = 18  # letters of a collection's name on its button


class EntryPanel(QWidget):
    def __init__(
        self,
        stepper: LineStepper,
        presentation: Presentation,
        edits: list[QAction],
        choose_collection: QAction,
        save: QAction,
        save_and_next: QAction,
    ) -> None:
        super().__init__()
        self._presentation = presentation
        self.fields, self.moves = Fields(), MoveList(stepper, presentation)
        self.sheet_text, self.offers = SheetText(), Offers()
        self.move_field, self.status, self.result_box = MoveField(), Notice(), ResultBox()
        self.take = push_button(self.tr("Apply"), primary=True)
        self.take.setToolTip(self.tr("Up and Down choose a move, and Enter takes it."))
        self.collection = action_button(choose_collection)
        self.collection.setIcon(icon("library"))
        self._save_and_next = action_button(save_and_next)
        self.moves.setMinimumHeight(self.moves.row_height)  # with large text, the offers need the room more
        column(self.moves, on=(card := Card()), margins=6)
        for part in self.moves, self.sheet_text, self.offers:
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        for field in self.result_box, self.collection:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column(
            self.fields,
            (card, 3),
            (self.sheet_text, 3),
            self.status,
            (self.offers, 4),
            row((self.move_field, 1), 4, self.take, *map(tool_button, edits), spacing=0),
            row((self.result_box, 5), (self.collection, 4)),
            row(action_button(save), (self._save_and_next, 1)),
            on=self,
        )

    def show_entry(self, entry: Entry) -> None:
        self.fields.show_entry(entry)
        self.result_box.show_result(entry.result)
        name = collection_title(entry.sheet.collection)
        name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        self.collection.setText(button_text(name))
        self.move_field.setPlaceholderText(words.prompt(entry))
        self.offers.show_entry(entry, federation=self._presentation.settings.get(FEDERATION))
        set_visible(dict.fromkeys((self.sheet_text, self.offers, self.take), bool(entry.waiting)))
        self.take.setEnabled(self.offers.current is not None)
        restyle(self._save_and_next, "primary", not entry.waiting)
        if entry.waiting:
            self.sheet_text.show_entry(entry, self._presentation.appearance.theme)
        self._share_room()
        text, is_wrong = words.advice(entry)
        self.status.show_text(text, danger=is_wrong)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._share_room()
        return super().event(event)

    def _share_room(self) -> None:
        is_roomy = self.height() >= _ROOMY_LINES * self.fontMetrics().lineSpacing()
        self.fields.setVisible(is_roomy or self.offers.isHidden())
