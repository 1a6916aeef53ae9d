"""The buttons of the list: a course with its stars, and a lesson with a small board and how much is done."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy

from dama_qt.board.diagram import diagram_image
from dama_qt.features.learn.model import Group, Lesson
from dama_qt.features.learn.progress import Progress
from dama_qt.features.learn.stars import Stars, star_icon
from dama_qt.features.learn.words import group_name, lesson_text
from dama_qt.ui.layouts import column, row
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Label
from dama_qt.ui.zoom import text_scale, zoom_of

_PICTURE = 132
_STAR = 15


def picture_side(zoom: float) -> int:
    """It grows with the window but not with the text, which needs the room more."""
    return round(_PICTURE * zoom / text_scale())


class _LaidOutButton(QPushButton):
    """It holds widgets instead of a text, and takes its size from them."""

    _parts: QBoxLayout

    def __init__(self) -> None:
        super().__init__()
        self.setAutoDefault(True)  # so that Enter presses it
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._parts.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._parts.minimumSize()


class GroupTab(_LaidOutButton):
    def __init__(self, group: Group) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(group_name(group))
        self._star, self._count = QLabel(), Label(muted=True)
        self._count.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        name = Label(group_name(group), wrap=True, heading=1.15, centred=True)
        stars = row((None, 1), self._star, self._count, (None, 1), spacing=4)
        self._parts = column((name, 1), stars, on=self, margins=(4, 8, 4, 8), spacing=0)

    def show_stars(self, earned: int, most: int) -> None:
        self._star.setPixmap(star_icon().pixmap(QSize(_STAR, _STAR) * zoom_of(self), self.devicePixelRatioF()))
        self._count.setText(f"{earned}/{most}")
        self.setAccessibleDescription(self.tr("Stars: {earned} of {most}").format(earned=earned, most=most))


class Tile(_LaidOutButton):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self._picture, self.stars = QLabel(), Stars(1.2)
        self._count = Label(muted=True)
        self._count.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._bar = QProgressBar(maximum=len(lesson.exercises), textVisible=False)
        self._bar.setFixedHeight(6)
        title = Label(lesson_text(lesson.title), wrap=True, heading=1.2)
        summary = Label(lesson_text(lesson.summary), wrap=True, muted=True)
        words = column(title, summary, (None, 1), row((self._bar, 1), self._count, self.stars, spacing=8), spacing=2)
        self._parts = row(self._picture, (words, 1), on=self, margins=(10, 10, 12, 10), spacing=12)
        self._bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def refresh(self, progress: Progress, theme: Theme) -> None:
        solved = progress.solved_in(self.lesson)
        self.stars.set_earned(progress.stars(self.lesson))
        self.setAccessibleDescription(f"{self.stars.accessibleName()}. {lesson_text(self.lesson.summary)}")
        total, ratio = len(self.lesson.exercises), self.devicePixelRatioF()
        name = self.tr("{lesson}: {solved} of {total} solved")
        self.setAccessibleName(name.format(lesson=lesson_text(self.lesson.title), solved=solved, total=total))
        self._bar.setValue(solved)
        self._count.setText(f"{solved}/{total}")
        position = self.lesson.exercises[-1].start.position
        self._picture.setPixmap(QPixmap(diagram_image(position, theme, picture_side(zoom_of(self)), pixel_ratio=ratio)))
