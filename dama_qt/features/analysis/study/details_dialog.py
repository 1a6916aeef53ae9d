"""Editing who played, where and when, and who won."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from dama_engine import Side
from dama_qt.document.document import Document
from dama_qt.document.tree import ONLINE_TAG
from dama_qt.features.analysis.study.edits import set_tags
from dama_qt.features.analysis.study.result_box import ResultBox, contradiction_text
from dama_qt.features.analysis.titles import goes_by_event
from dama_qt.game.tags import read_setup, settled_result
from dama_qt.game.times import STOPPED_TAG
from dama_qt.game.wording import seat_name
from dama_qt.ui.widgets import Label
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
        if goes_by_event(document.record):
            del labels["Event"]
            labels = {"Event": self.tr("Name")} | labels
        layout = QFormLayout(self)
        layout.setContentsMargins(20, 20, 20, 16)
        layout.setSpacing(12)
        self.fields: dict[str, QLineEdit] = {}
        for tag, label in labels.items():
            value = document.record.tags.get(tag, "")
            self.fields[tag] = QLineEdit("" if value == "?" else date_text(value) if tag == "Date" else value)
            layout.addRow(label, self.fields[tag])
        if goes_by_event(document.record):
            self.fields["Event"].selectAll()
        self.fields["Date"].setPlaceholderText(self.tr("Day.month.year, such as 23.04.1998"))
        for side, tag in zip(Side, ("White", "Black"), strict=True):
            if seats[side].is_computer:
                self.fields[tag].setText(seat_name(seats, side))
                self.fields[tag].setEnabled(False)
        self.result_box, self.warning = ResultBox(), Label(wrap=True)
        self.warning.setProperty("danger", True)
        layout.addRow(self.tr("Result"), self.result_box)
        layout.addRow(self.warning)
        self._result_before = self._settled(document.record.tags.get("Result", "*"))
        self.result_box.show_result(self._result_before)
        # Dama itself was the arbiter of these, and the player's record counts them.
        self.result_box.setEnabled(not (any(seat.is_computer for seat in seats) or ONLINE_TAG in document.record.tags))
        self.result_box.currentIndexChanged.connect(self._question_result)
        self._question_result()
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
        if "Date" in changes:
            changes["Date"] = date_tag(changes["Date"])
        with self._document.edit() as record:
            set_tags(self._document, changes)
            if (result := self._settled(self.result_box.result)) != self._result_before:
                record.tags["Result"] = result
                for tag in "DamaEnding", STOPPED_TAG:  # they told of the old result
                    record.tags.pop(tag, None)

    def _settled(self, result: str) -> str:
        return settled_result(result, self._document.record.end.game.outcome)

    def _question_result(self) -> None:
        self.warning.set_text_or_hide(contradiction_text(self._document.record.end.game, self.result_box.result))
