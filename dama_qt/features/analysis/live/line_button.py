"""One of the engine's lines."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dama_qt.ui.appearance import Appearance

_PAD = 4
_RADIUS = 5


class LineButton(QAbstractButton):
    """The score, then as much of the line as fits. An empty one keeps its room, so that the panel stands still."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.score = ""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_line(self, score: str, moves: str, win: str = "") -> None:
        self.score = score
        self.setText(moves)
        heading = f"<p>{win}</p>" if win else ""
        self.setToolTip(f"<qt>{heading}<p>{moves}</p></qt>" if moves else "")  # as rich text, so that it wraps
        self.setAccessibleName(f"{win or score} {moves}" if moves else self.tr("No line"))
        self.setEnabled(bool(moves) or self.hasFocus())  # or the keys would leave it at every move
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 9)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.text():
            return
        theme, bold = self._appearance.theme, self.font()
        bold.setWeight(QFont.Weight.DemiBold)
        chip = QRect(2, 2, QFontMetrics(bold).horizontalAdvance("+00.00") + _PAD, self.height() - 4)
        rest = self.rect().adjusted(chip.right() + 2 * _PAD, 0, -_PAD, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.setPen(QColor(theme.link if self.hasFocus() else "transparent"))
            painter.setBrush(QColor(theme.hover if self.underMouse() else "transparent"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.window))
            painter.drawRoundedRect(chip, _RADIUS, _RADIUS)
            painter.setPen(QColor(theme.text))
            painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, self._fitted(rest.width()))
            painter.setFont(bold)
            painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, self.score)

    def _fitted(self, room: int) -> str:
        """Whole moves only, unless even the first is too long."""
        metrics, (text, *moves) = self.fontMetrics(), self.text().split(" ")
        if metrics.horizontalAdvance(self.text()) <= room:
            return self.text()
        for move in moves:
            if metrics.horizontalAdvance(f"{text} {move} …") > room:
                break
            text = f"{text} {move}"
        return metrics.elidedText(f"{text} …", Qt.TextElideMode.ElideRight, room)
