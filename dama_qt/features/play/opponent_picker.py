"""Choosing one of the ten opponents."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from dama_engine import Level
from dama_qt.features.play.standing import Standing
from dama_qt.game.emblems import Tick, paint_emblem
from dama_qt.game.opponents import RATINGS, opponent_line, opponent_name
from dama_qt.game.setup import LEVELS
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Label, push_button
from dama_qt.ui.wording import level_name

_COLUMNS = 5
_EMBLEM = 48
_PADDING = 6


class OpponentPicker(QWidget):
    changed = Signal()

    def __init__(self, level: int, standing: Standing) -> None:
        super().__init__()
        self._standing = standing
        self._group = QButtonGroup(self)
        self.tiles = {each: _Tile(each, standing.tick(each)) for each in LEVELS}
        grid = QGridLayout()
        grid.setSpacing(6)
        for each, tile in self.tiles.items():
            self._group.addButton(tile, each)
            grid.addWidget(tile, *divmod(each - 1, _COLUMNS))
            grid.setColumnStretch((each - 1) % _COLUMNS, 1)
        self.line = Label(wrap=True)
        self.ratings = Label(muted=True, wrap=True)
        self.ratings.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # so that the dialog keeps its height
        even = push_button(self.tr("An even game"))
        even.setAutoDefault(False)
        even.setToolTip(self.tr("Pick the opponent nearest to your rating"))
        even.clicked.connect(self._choose_even)
        column(grid, self.line, row((self.ratings, 1), even), on=self)
        self._group.idToggled.connect(self._refresh)
        self.choose(level)

    @property
    def value(self) -> int:
        return self._group.checkedId()

    def choose(self, level: int) -> None:
        self.tiles[level].setChecked(True)

    def _choose_even(self) -> None:
        self.choose(self._standing.even_level)

    def _refresh(self, level: int, is_chosen: bool) -> None:
        if not is_chosen:
            return
        standing = self._standing
        parts = [self.tr("Rating {rating}").format(rating=RATINGS[level])]
        if standing.games:
            parts.append(self.tr("Yours: {rating}").format(rating=standing.rating))
        self.line.setText(opponent_line(level))
        self.ratings.setText(f"{' · '.join(parts)}\n{self.tiles[level].toolTip()}".strip())
        self.changed.emit()


class _Tile(QPushButton):
    """An emblem over a name. Easy, Medium and Hard say so underneath, and the others give their number."""

    def __init__(self, level: int, tick: Tick) -> None:
        super().__init__(autoDefault=False)
        self._level, self._tick = level, tick
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setToolTip({Tick.HELPED: self.tr("Beaten with help"), Tick.UNAIDED: self.tr("Beaten")}.get(tick, ""))
        self.setAccessibleName(f"{opponent_name(level)}, {level_name(level)}")
        self.setAccessibleDescription(f"{opponent_line(level)} {self.toolTip()}".strip())

    def sizeHint(self) -> QSize:
        name, caption = QFontMetrics(self._font(1)), QFontMetrics(self._font(0.85))
        texts = name.horizontalAdvance(opponent_name(self._level)), caption.horizontalAdvance(self._caption()) + 12
        return QSize(max(_EMBLEM, *texts) + 2 * _PADDING, _EMBLEM + name.height() + caption.height() + 2 * _PADDING + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            square = QRectF((self.width() - _EMBLEM) / 2, _PADDING, _EMBLEM, _EMBLEM)
            paint_emblem(painter, square, self._level, self._tick)
            painter.setFont(self._font(1))
            name = QRect(0, _PADDING + _EMBLEM + 1, self.width(), painter.fontMetrics().height())
            painter.drawText(name, Qt.AlignmentFlag.AlignCenter, opponent_name(self._level))
            self._paint_caption(painter, name.bottom() + 1)

    def _paint_caption(self, painter: QPainter, top: int) -> None:
        is_named, role = self._level in tuple(Level), QPalette.ColorRole
        palette = self.window().palette()
        painter.setFont(self._font(0.85))
        width, height = painter.fontMetrics().horizontalAdvance(self._caption()) + 12, painter.fontMetrics().height()
        rect = QRectF((self.width() - width) / 2, top, width, height)
        if is_named:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.color(role.Highlight))
            painter.drawRoundedRect(rect, 6, 6)
        painter.setPen(palette.color(role.HighlightedText if is_named else role.PlaceholderText))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._caption())

    def _caption(self) -> str:
        return level_name(self._level) if self._level in tuple(Level) else str(self._level)

    def _font(self, scale: float) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold)
        return font
