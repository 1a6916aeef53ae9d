"""Rows and fields for the dialogs that start a game."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from dama_engine import Side
from dama_qt.game.preferences import MAX_NAME_LENGTH
from dama_qt.ui.widgets import Choice, Label
from dama_qt.ui.wording import side_name

ROW_GAP = 9


class FormDialog(QDialog):
    """Stays on the screen when more of its rows are shown."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.left(), max(room.top(), room.bottom() - frame.height()))


def colour_choice(chosen: str) -> Choice[str]:
    lot = QCoreApplication.translate("Forms", "By lot")
    return Choice({"white": side_name(Side.WHITE), "lot": lot, "black": side_name(Side.BLACK)}, chosen)


def name_field(name: str, placeholder: str) -> QLineEdit:
    return QLineEdit(name, maxLength=MAX_NAME_LENGTH, placeholderText=placeholder)


def form(*rows: tuple[str, QWidget]) -> QWidget:
    """A label stands beside its field or, if that has one, the field's `first_line`."""
    form = QWidget()
    layout = QFormLayout(form)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(ROW_GAP)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in rows:
        label = Label(text)
        label.setBuddy(field)
        if text:
            first_line = getattr(field, "first_line", field)
            label.setFixedHeight(first_line.sizeHint().height())
        layout.addRow(label, field)
    return form


def align_labels(dialog: QWidget) -> None:
    """Across all of its forms."""
    labels = [label for label in dialog.findChildren(Label) if label.buddy()]
    width = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(width)
