"""Small widgets that every page uses. Text given to them is never read as markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QLabel, QMessageBox, QPushButton, QSizePolicy, QToolButton, QWidget


class Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("card", True)


class Label(QLabel):
    def __init__(self, text: str = "", *, muted: bool = False, wrap: bool = False, heading: float = 0) -> None:
        """A heading is bold, and that many times the usual size."""
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("muted", muted)
        self.setWordWrap(wrap)
        if heading:
            font = self.font()
            font.setPointSizeF(font.pointSizeF() * heading)
            font.setWeight(QFont.Weight.DemiBold)
            self.setFont(font)


class ElidedLabel(Label):
    """One line that gives way to its neighbours, for a name of any length."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, _event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def tool_button(action: QAction, *, with_text: bool = False) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setIconSize(QSize(22, 22))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    if with_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    return button


def push_button(text: str, *, primary: bool = False) -> QPushButton:
    button = QPushButton(text)
    button.setProperty("primary", primary)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def action_button(action: QAction, *, primary: bool = False) -> QPushButton:
    button = push_button(action.iconText(), primary=primary)
    button.setToolTip(action.toolTip())
    button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(button.setEnabled)
    button.clicked.connect(action.trigger)
    return button


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog and return at once. `exec` would run the game on inside its caller."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def message_box(parent: QWidget, text: str, details: str = "") -> QMessageBox:
    """A warning, not yet shown."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Dama", "", QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{details}" if details else text)
    return box
