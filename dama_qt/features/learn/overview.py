"""The list of lessons, one course at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QScrollArea, QWidget

from dama_qt.features.learn.course import Course
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group
from dama_qt.features.learn.progress import MOST_STARS
from dama_qt.features.learn.tile import GroupTab, Tile, picture_side
from dama_qt.features.learn.words import lesson_text
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Label, push_button, set_visible
from dama_qt.ui.zoom import set_zoom, zoom_for, zoom_of

_WORDS_WIDTH = 205  # of a tile, beside its picture
_MOST_COLUMNS = 3
_MARGIN = 16


class Overview(QScrollArea):
    def __init__(self, course: Course, today: QWidget, appearance: Appearance) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._course = course
        self._appearance = appearance
        self._appearance.changed.connect(self._refresh)
        self.tabs = {group: GroupTab(group) for group in Group}
        self.tiles = [Tile(lesson) for lesson in all_lessons()]
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._laid_out: tuple[Group, int] | None = None  # with the number of columns
        self._sheet = QWidget()
        self.standing = Label(muted=True, wrap=True)
        self.resume = push_button("", primary=True)
        self.resume.setAutoDefault(True)
        self.resume.clicked.connect(self._resume)
        head = column(Label(self.tr("Learn dama by playing"), wrap=True, heading=1.7), self.standing, spacing=0)
        tabs = row(*((tab, 1) for tab in self.tabs.values()))
        top = row((head, 1), self.resume)
        self._frame = column(top, today, tabs, self._grid, (None, 1), on=self._sheet, spacing=16)
        choice = QButtonGroup(self)
        for group, tab in self.tabs.items():
            choice.addButton(tab)
            tab.clicked.connect(partial(self._show_group, group))
        for tile in self.tiles:
            tile.setParent(self._sheet)
            tile.clicked.connect(partial(course.open, tile.lesson))
        self.setWidget(self._sheet)
        course.opened.connect(self._follow_course)

    def showEvent(self, _event: QShowEvent) -> None:
        self._show_group(self._course.group)
        (self.tabs[self._course.group] if self.resume.isHidden() else self.resume).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _follow_course(self) -> None:
        if self.isVisible():
            self._show_group(self._course.group)

    def _show_group(self, group: Group) -> None:
        self._course.group = group
        self.tabs[group].setChecked(True)
        self._arrange()
        self._refresh()

    def _shown_tiles(self) -> Sequence[Tile]:
        return [tile for tile in self.tiles if tile.lesson.group == self._course.group]

    def _arrange(self) -> None:
        if (zoom := zoom_for(self.window().size())) != zoom_of(self._sheet):
            set_zoom(self._sheet, zoom)
            self._refresh()
        tile_width = picture_side(zoom) + _WORDS_WIDTH * zoom
        margin = max(_MARGIN, round(self.width() - 1.25 * _MOST_COLUMNS * tile_width) // 2)
        self._frame.setContentsMargins(margin, 12, margin, _MARGIN)
        columns = max(1, min(_MOST_COLUMNS, int((self.width() - 2 * margin) / tile_width)))
        if self._laid_out == (self._course.group, columns):
            return
        self._laid_out, shown = (self._course.group, columns), self._shown_tiles()
        for tile in self.tiles:
            self._grid.removeWidget(tile)
        for place, tile in enumerate(shown):
            self._grid.addWidget(tile, *divmod(place, columns))
        set_visible({tile: tile in shown for tile in self.tiles})
        for index in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(index, index < columns)
            self._grid.setColumnMinimumWidth(index, index < columns)  # or an empty column loses its gap

    def _refresh(self) -> None:
        progress = self._course.progress
        for tile in self._shown_tiles():
            tile.refresh(progress, self._appearance.theme)
        for group, tab in self.tabs.items():
            stars = [progress.stars(lesson) for lesson in all_lessons() if lesson.group == group]
            tab.show_stars(sum(stars), MOST_STARS * len(stars))
        done, lesson = sum(map(progress.is_finished, all_lessons())), progress.lesson_to_continue()
        self.resume.setVisible(lesson is not None)
        if lesson is None:
            self.standing.setText(self.tr("You have finished every lesson. Try the puzzles next!"))
        elif any(map(progress.solved_in, all_lessons())):
            text = self.tr("Lessons finished: {done} of {total}")
            self.standing.setText(text.format(done=done, total=len(self.tiles)))
            self.resume.setText(self.tr("Continue: {lesson}").format(lesson=lesson_text(lesson.title)))
        else:
            self.standing.setText(self.tr("Each lesson takes a few minutes, and earns up to three stars."))
            text = self.tr("Start the first lesson") if lesson is all_lessons()[0] else self.tr("Start: {lesson}")
            self.resume.setText(text.format(lesson=lesson_text(lesson.title)))

    def _resume(self) -> None:
        self._course.open(self._course.progress.lesson_to_continue())
