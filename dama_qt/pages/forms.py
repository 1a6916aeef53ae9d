"""Rows and fields for the dialogs that start a game."""

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from dama_engine import Side
from dama_qt.game.preferences import MAX_NAME_LENGTH
from dama_qt.ui.scrolling import fit_to_screen
from dama_qt.ui.widgets import Choice, Label
from dama_qt.ui.wording import side_name
from dama_qt.ui.zoom import text_scale

ROW_GAP = 9


class FormDialog(QDialog):
    """Makes room when more of its rows are shown, and stays on the screen."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            QTimer.singleShot(0, self, self._fit)  # once all the rows have come and gone
        return super().event(event)

    def _fit(self) -> None:
        if text_scale() > 1:  # it scrolls then, so its layout no longer sets its size
            fit_to_screen(self)
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        left = max(room.left(), min(frame.left(), room.right() - frame.width()))
        top = max(room.top(), min(frame.top(), room.bottom() - frame.height()))
        if not room.contains(frame):
            self.move(left, top)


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
