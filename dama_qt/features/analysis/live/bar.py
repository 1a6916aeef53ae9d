"""The evaluation bar."""

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from dama_qt.ui.appearance import Appearance

_GLIDE_MS = 250
_RADIUS = 4
_SCORE_INSET = 8


class EvaluationBar(QWidget):
    """White's share of the winning chances, filled from White's side of the board."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._is_flipped = False
        self.score = ""
        self.white_chance = self._drawn = 50.0
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._draw)
        self.setAccessibleName(self.tr("Evaluation bar"))

    def set_flipped(self, is_flipped: bool) -> None:
        self._is_flipped = is_flipped
        self.update()

    def set_chance(self, white_chance: float, score: str) -> None:
        """From 0 to 100."""
        self.score = score
        self.update()
        white = round(white_chance)
        text = self.tr("Winning chances: White {white}%, Black {black}%").format(white=white, black=100 - white)
        self.setToolTip(text)
        self.setAccessibleDescription(text)
        if white_chance != self.white_chance:
            self.white_chance = white_chance
            self._glide.stop()
            self._glide.setKeyValues([(0.0, self._drawn), (1.0, white_chance)])
            self._glide.start()

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, area = self._appearance.theme, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        outline = QPainterPath()
        outline.addRoundedRect(area, _RADIUS, _RADIUS)
        height = area.height() * self._drawn / 100
        white = QRectF(area.x(), area.top() if self._is_flipped else area.bottom() - height, area.width(), height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.fillRect(area, QColor(theme.board.black_pieces.pale))
            painter.fillRect(white, QColor(theme.board.white_pieces.pale))
            painter.fillRect(QRectF(area.x(), area.center().y() - 1, area.width(), 2), QColor(theme.accent))
            painter.setClipping(False)
            painter.setPen(QColor(theme.disabled_text))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPath(outline)
            self._paint_score(painter)

    def _paint_score(self, painter: QPainter) -> None:
        """Along the bar, which is too narrow for it, at the end of the side that leads."""
        board, is_whites = self._appearance.theme.board, self._drawn >= 50
        font = self.font()
        font.setPixelSize(self.width() - 2)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor((board.black_pieces if is_whites else board.white_pieces).pale))
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        painter.rotate(-90)
        along = QRectF(_SCORE_INSET - self.height(), 0, self.height() - 2 * _SCORE_INSET, self.width())
        end = Qt.AlignmentFlag.AlignRight if is_whites == self._is_flipped else Qt.AlignmentFlag.AlignLeft
        painter.drawText(along, end | Qt.AlignmentFlag.AlignVCenter, self.score)

    def _draw(self, white_chance: float) -> None:
        self._drawn = white_chance
        self.update()
