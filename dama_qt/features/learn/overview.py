"""The list of lessons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from dama_qt.features.learn.course import Course
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group
from dama_qt.features.learn.tile import Tile
from dama_qt.features.learn.words import group_name, lesson_text
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Label, push_button
from dama_qt.ui.zoom import set_zoom, zoom_for, zoom_of

_TILE_WIDTH = 285
_MOST_COLUMNS = 4
_MARGIN = 16


class Overview(QScrollArea):
    def __init__(self, course: Course, appearance: Appearance) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._course = course
        self._appearance = appearance
        self._appearance.changed.connect(self._refresh)
        self.tiles = [Tile(lesson) for lesson in all_lessons()]
        self._grids = {group: QGridLayout() for group in Group}
        self._columns = 0
        self._sheet = QWidget()
        self.standing = Label(muted=True, wrap=True)
        self.resume = push_button("", primary=True)
        self.resume.setAutoDefault(True)
        self.resume.clicked.connect(self._resume)
        head = column(Label(self.tr("Learn dama by playing"), heading=1.7), self.standing, spacing=0)
        self._frame = column(row((head, 1), self.resume, spacing=8), on=self._sheet, spacing=8)
        for group, grid in self._grids.items():
            self._frame.addLayout(column(8, Label(group_name(group), heading=1.25), grid, spacing=8))
        self._frame.addStretch(1)
        for tile in self.tiles:
            tile.setParent(self._sheet)
            tile.clicked.connect(partial(course.open, tile.lesson))
        self.setWidget(self._sheet)

    def showEvent(self, _event: QShowEvent) -> None:
        self._arrange()
        self._refresh()
        (self.tiles[0] if self.resume.isHidden() else self.resume).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        if (zoom := zoom_for(self.window().size())) != zoom_of(self._sheet):
            set_zoom(self._sheet, zoom)
            self._refresh()
        margin = max(_MARGIN, round(self.width() - 1.2 * _MOST_COLUMNS * _TILE_WIDTH * zoom) // 2)
        self._frame.setContentsMargins(margin, 12, margin, _MARGIN)
        columns = max(1, min(_MOST_COLUMNS, int((self.width() - 2 * margin) / (_TILE_WIDTH * zoom))))
        if columns == self._columns:
            return
        self._columns = columns
        for group, grid in self._grids.items():
            for place, tile in enumerate(tile for tile in self.tiles if tile.lesson.group == group):
                grid.removeWidget(tile)
                grid.addWidget(tile, *divmod(place, columns))
            for index in range(_MOST_COLUMNS):
                grid.setColumnStretch(index, index < columns)
                grid.setColumnMinimumWidth(index, index < columns)  # or an empty column loses its gap

    def _refresh(self) -> None:
        progress = self._course.progress
        for tile in self.tiles:
            tile.refresh(progress.solved_in(tile.lesson), self._appearance.theme)
        done, lesson = sum(map(progress.is_finished, all_lessons())), progress.lesson_to_continue()
        self.resume.setVisible(lesson is not None)
        if lesson is None:
            self.standing.setText(self.tr("You have finished every lesson. Try the puzzles next!"))
        elif any(map(progress.solved_in, all_lessons())):
            text = self.tr("Lessons finished: {done} of {total}")
            self.standing.setText(text.format(done=done, total=len(self.tiles)))
            self.resume.setText(self.tr("Continue: {lesson}").format(lesson=lesson_text(lesson.title)))
        else:
            self.standing.setText(self.tr("Each lesson takes a minute or two."))
            self.resume.setText(self.tr("Start the first lesson"))

    def _resume(self) -> None:
        self._course.open(self._course.progress.lesson_to_continue())
