"""Editing who played, where and when."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from dama_engine import Side
from dama_qt.document.document import Document
from dama_qt.features.analysis.study.edits import set_tags
from dama_qt.game.tags import read_setup
from dama_qt.game.wording import seat_name
from dama_qt.ui.wording import date_tag, date_text, side_name


class DetailsDialog(QDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Players and Event"))
        self._document, seats = document, read_setup(document.record).seats
        labels = {
            "White": side_name(Side.WHITE),
            "Black": side_name(Side.BLACK),
            "Event": self.tr("Event"),
            "Site": self.tr("Place"),
            "Date": self.tr("Date"),
            "Round": self.tr("Round"),
        }
        layout = QFormLayout(self)
        layout.setContentsMargins(20, 20, 20, 16)
        layout.setSpacing(12)
        self.fields: dict[str, QLineEdit] = {}
        for tag, label in labels.items():
            value = document.record.tags.get(tag, "")
            self.fields[tag] = QLineEdit("" if value == "?" else date_text(value) if tag == "Date" else value)
            layout.addRow(label, self.fields[tag])
        self.fields["Date"].setPlaceholderText(self.tr("Day.month.year, such as 23.04.1998"))
        for side, tag in zip(Side, ("White", "Black"), strict=True):
            if seats[side].is_computer:
                self.fields[tag].setText(seat_name(seats, side))
                self.fields[tag].setEnabled(False)
        self._before = {tag: field.text() for tag, field in self.fields.items()}
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout.addRow(buttons)
        self.setMinimumWidth(440)

    def accept(self) -> None:
        super().accept()
        texts = {tag: field.text() for tag, field in self.fields.items()}
        changes = {tag: text.strip() for tag, text in texts.items() if text != self._before[tag]}
        set_tags(self._document, {tag: date_tag(text) if tag == "Date" else text for tag, text in changes.items()})
