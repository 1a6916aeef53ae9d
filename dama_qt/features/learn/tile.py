"""A lesson in the list: a small board, a title and how much is done."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPalette, QPixmap
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy

from dama_qt.board.diagram import diagram_image
from dama_qt.features.learn.model import Lesson
from dama_qt.features.learn.words import lesson_text
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Label
from dama_qt.ui.zoom import zoom_of

_PICTURE = 84
_TICK = 20


class Tile(QPushButton):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self.setAutoDefault(True)  # so that Enter presses it
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(lesson_text(lesson.summary))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._picture, self._tick = QLabel(), QLabel()
        self._count = Label(muted=True)
        self._count.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._bar = QProgressBar(maximum=len(lesson.exercises), textVisible=False)
        self._bar.setFixedHeight(6)
        title = Label(lesson_text(lesson.title), wrap=True, heading=1.1)
        summary = Label(lesson_text(lesson.summary), wrap=True, muted=True)
        words = column(title, summary, (None, 1), row((self._bar, 1), self._count, self._tick, spacing=8), spacing=2)
        self._row = row(self._picture, (words, 1), on=self, margins=(10, 10, 12, 10), spacing=12)
        self._bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()

    def refresh(self, solved: int, theme: Theme) -> None:
        total, zoom, ratio = len(self.lesson.exercises), zoom_of(self), self.devicePixelRatioF()
        name = self.tr("{lesson}: {solved} of {total} solved")
        self.setAccessibleName(name.format(lesson=lesson_text(self.lesson.title), solved=solved, total=total))
        self._bar.setValue(solved)
        self._count.setText(f"{solved}/{total}")
        self._tick.setPixmap(icon("tick", QPalette.ColorRole.Link).pixmap(QSize(_TICK, _TICK) * zoom, ratio))
        self._tick.setVisible(solved == total)
        position = self.lesson.exercises[-1].start.position
        self._picture.setPixmap(QPixmap(diagram_image(position, theme, round(_PICTURE * zoom), pixel_ratio=ratio)))
