"""Small widgets that every page uses. Text given to them is never read as markup."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QFont, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from dama_qt.ui.announcements import announce
from dama_qt.ui.layouts import STRETCH, Part, column, row, widget_of
from dama_qt.ui.zoom import text_scale

if TYPE_CHECKING:  # a Qt class takes time to import, and the first frame needs no dialog
    from PySide6.QtWidgets import QDialog, QMessageBox

T = TypeVar("T")

_JOINER, _UNBREAKABLE_SPACE = "\u2060", "\u00a0\u2060"
_INSIDE_A_MOVE = re.compile(r"(?<=[a-h][1-8]-)(?=[a-h][1-8])")
_AFTER_ITS_NUMBER = re.compile(r"(?<=\d[.…]) (?=[a-h][1-8][-x])")


class Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("card", True)


class Label(QLabel):
    def __init__(
        self, text: str = "", *, muted: bool = False, wrap: bool = False, heading: float = 0, centred: bool = False
    ) -> None:
        """A heading is bold, and that many times the usual size."""
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)
        self.setProperty("muted", muted)
        if wrap:
            self.setMinimumWidth(1)  # one long word, such as a name, must not widen a panel
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if heading:
            font = self.font()
            font.setPointSizeF(font.pointSizeF() * heading)
            font.setWeight(QFont.Weight.DemiBold)
            self.setFont(font)

    def setText(self, text: str) -> None:
        """A line never ends inside a move, or between a move and its number."""
        if self.wordWrap():
            text = _INSIDE_A_MOVE.sub(_JOINER, _AFTER_ITS_NUMBER.sub(_UNBREAKABLE_SPACE, text))
        super().setText(text)

    def set_text_or_hide(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def text(self) -> str:
        return super().text().replace(_UNBREAKABLE_SPACE, " ").replace(_JOINER, "")


class Notice(Label):
    """Two lines in the middle of a panel, for advice or for what is wrong. A screen reader speaks each new text."""

    def __init__(self) -> None:
        super().__init__(wrap=True, centred=True)
        self._announced = ""
        # Deferred, so that the move is spoken first, and only the last of several texts is.
        self._announcement = QTimer(self, singleShot=True, interval=0)
        self._announcement.timeout.connect(self._announce)
        self._reserve_lines()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._reserve_lines()

    def _reserve_lines(self) -> None:
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)  # so that nothing moves when a line wraps

    def show_text(self, text: str, *, danger: bool = False) -> None:
        if text != self.text():
            self.setText(text)
            self._announcement.start()
        restyle(self, "danger", danger)

    def showEvent(self, _event: QShowEvent) -> None:
        self._announcement.start()

    def _announce(self) -> None:
        if self.isVisible() and self.text() != self._announced:
            self._announced = self.text()
            announce(self, self._announced)


class ElidedLabel(Label):
    """One line that gives way to its neighbours, for a name of any length."""

    def minimumSizeHint(self) -> QSize:
        filled = self.fontMetrics().size(0, self.text() or "0")  # Qt makes an empty label a pixel shorter
        return QSize(0, max(filled.height(), super().minimumSizeHint().height()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, _event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Choice(QWidget, Generic[T]):
    """A row of buttons, one of them down."""

    changed = Signal()

    def __init__(self, labels: Mapping[T, str], value: T) -> None:
        super().__init__()
        self._values = list(labels)
        self._group = QButtonGroup(self)
        layout = row(on=self)
        for number, (option, label) in enumerate(labels.items()):
            button = QPushButton(label, autoDefault=False)
            button.setCheckable(True)
            button.setChecked(option == value)
            self._group.addButton(button, number)
            layout.addWidget(button, 1)
        self._group.idToggled.connect(self.changed)

    @property
    def value(self) -> T:
        return self._values[self._group.checkedId()]

    def choose(self, value: T) -> None:
        self._group.button(self._values.index(value)).setChecked(True)


class _ToolButton(QToolButton):
    def follow_visibility(self) -> None:
        """Outside a tool bar, Qt leaves the button of a hidden action on show."""
        self.defaultAction().visibleChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setVisible(self.defaultAction().isVisible())


def tool_button(action: QAction, *, with_text: bool = False) -> _ToolButton:
    button = _ToolButton()
    button.setDefaultAction(action)
    button.setIconSize(QSize(22, 22) * ((1 + text_scale()) / 2))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if with_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setStyleSheet("QToolButton { padding-left: 0; padding-right: 0; }")  # six long words must fit in a row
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


def plain_tip(text: str) -> str:
    """A tooltip that shows the text as it is, where Qt would guess at markup."""
    import html  # not before the first frame

    return f'<p style="white-space: pre">{html.escape(text)}</p>' if text else ""


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at. Polishing alone would undo the zoom of the font."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            return  # Qt polishes it when it is first shown, and QStyle is slow to import before the first frame
        points = widget.font().pointSizeF()
        widget.style().polish(widget)
        if (font := widget.font()).pointSizeF() != points:
            font.setPointSizeF(points)
            widget.setFont(font)


def set_visible(widgets: Mapping[Any, bool]) -> None:
    """Hides before it shows, or the layout would for a moment make room for all of them."""
    for widget in sorted(widgets, key=widgets.__getitem__):
        widget.setVisible(widgets[widget])


def scrolling_part(*parts: Part, spacing: int = 6) -> QWidget:
    """The parts of a panel that scroll when large text leaves no room for all, so that its buttons stay in view."""
    content = widget_of(column(*parts, spacing=spacing))
    if text_scale() == 1:
        return content
    from dama_qt.ui.scrolling import Scroller

    scroller = Scroller(content)
    scroller.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    scroller.setMinimumHeight(3 * scroller.fontMetrics().lineSpacing())
    return scroller


def open_dialog(dialog: "QDialog") -> None:
    """Show a dialog and return at once. `exec` would handle timers and results in the middle of its caller."""
    from dama_qt.ui.scrolling import fit_to_screen

    dialog.finished.connect(dialog.deleteLater)
    fit_to_screen(dialog)
    dialog.open()


def empty_card(heading: QLabel, advice: QLabel, button: QPushButton | None = None) -> Card:
    """What a panel shows while it has nothing to list."""
    card = Card()
    layout = column(STRETCH, heading, advice, on=card, margins=(24, 12, 24, 12))
    for label in heading, advice:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    if button:
        layout.addWidget(button, 0, Qt.AlignmentFlag.AlignCenter)
    layout.addStretch()
    return card


def message_box(parent: QWidget, text: str, details: str = "") -> "QMessageBox":
    """A warning, not yet shown."""
    from PySide6.QtWidgets import QMessageBox

    title = QCoreApplication.translate("Files", "Dama", "the app's name")
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", QMessageBox.StandardButton.Ok, parent)
    restyle(box.button(QMessageBox.StandardButton.Ok), "primary", True)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{details}" if details else text)
    return box


def tool_row(actions: list[QAction], *, with_text: bool = False) -> QWidget:
    """Buttons of equal width. Bare icons are arrows, which keep their order in any language."""
    buttons = [tool_button(action, with_text=with_text) for action in actions]
    widget = widget_of(row(*((button, 1) for button in buttons), spacing=0))
    if not with_text:
        widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    for button in buttons:
        button.follow_visibility()
    return widget
