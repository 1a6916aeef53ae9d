"""The filters and the list of all puzzles. The chosen one is on the board."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QListView, QSizePolicy

from dama_engine.coach import Puzzle, Theme
from dama_qt.features.puzzles.browser import Filter, number_of
from dama_qt.features.puzzles.daily_card import result_icon
from dama_qt.features.puzzles.kinds import Difficulty, Length
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.features.puzzles.words import telling_themes
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, push_button
from dama_qt.ui.zoom import text_scale

T = TypeVar("T")

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


def _lines_in_a_row() -> int:
    """The panel widens more slowly than large text does."""
    return 1 if text_scale() == 1 else 2


class _Box(QComboBox, Generic[T]):
    """Its first item, None, chooses nothing."""

    def __init__(self, name: str, labels: Mapping[T, str]) -> None:
        super().__init__(maxVisibleItems=len(labels) + 1)
        self._values = [None, *labels]
        self.addItems([name, *labels.values()])
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> T | None:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(self._values.index(value))


class _Rows(QAbstractListModel):
    puzzles: Sequence[Puzzle] = ()
    results: Mapping[str, bool] = {}
    names_themes = True  # not when the list is of one theme
    height = 0

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.puzzles)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        puzzle = self.puzzles[index.row()]
        result = self.results.get(puzzle.id)
        if role == _Role.DisplayRole:
            names_theme = self.names_themes and puzzle.themes
            pieces = self.tr("%n piece(s)", "", puzzle.piece_count)
            about = theme_words(telling_themes(puzzle)[0])[0] if names_theme else pieces
            number = self.tr("No. {number}").format(number=number_of(puzzle))
            moves = self.tr("%n move(s)", "", puzzle.solver_moves)
            return f"{number} · {moves}\n{about}" if _lines_in_a_row() > 1 else f"{number} · {moves} · {about}"
        if role == _Role.DecorationRole:
            return icon("untried") if result is None else result_icon(result)
        if role == _Role.AccessibleDescriptionRole and result is not None:
            return self.tr("Solved") if result else self.tr("Missed")
        return QSize(0, self.height) if role == _Role.SizeHintRole else None


class _List(QListView):
    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.rows = _Rows(self)
        self.setModel(self.rows)
        self.setAccessibleName(self.tr("Puzzles"))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._fit_rows()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_rows()

    def _fit_rows(self) -> None:
        line = self.fontMetrics().height()
        self.rows.height = _lines_in_a_row() * line + 12
        self.setIconSize(QSize(line, line))
        self.setMinimumHeight((4 - _lines_in_a_row()) * self.rows.height)


class BrowserCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.theme = _Box(self.tr("Any theme"), {theme: theme_words(theme)[0] for theme in Theme})
        lengths = self.tr("1 move"), self.tr("2 moves"), self.tr("3 or 4 moves"), self.tr("5 or more")
        self.length = _Box(self.tr("Length"), dict(zip(Length, lengths, strict=True)))
        levels = self.tr("Easy"), self.tr("Medium"), self.tr("Hard")
        self.difficulty = _Box(self.tr("Difficulty"), dict(zip(Difficulty, levels, strict=True)))
        self.only_missed = QCheckBox(self.tr("Missed ones"))
        self.meaning = Label(muted=True, wrap=True)
        self.count = Label(muted=True)
        self.list = _List()
        self.add = push_button("")
        self.add.setToolTip(self.tr("Make a set to send or to print. Hold Ctrl or Shift to choose several."))
        self.add.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.list.selectionModel().selectionChanged.connect(self._count_selected)
        for box in self.theme, self.length, self.difficulty:
            box.activated.connect(self._apply_filter)
        self.only_missed.clicked.connect(self._apply_filter)
        self.list.selectionModel().currentChanged.connect(self._preview)
        narrowing = row((self.length, 1), (self.difficulty, 1)), row((self.only_missed, 1), self.count)
        column(self.theme, self.meaning, *narrowing, (self.list, 1), self.add, on=self, margins=(10, 10, 10, 8))

    def refresh(self) -> None:
        trainer, rows, chosen = self._trainer, self.list.rows, self._trainer.browse.filter
        self.theme.choose(chosen.theme)
        self.length.choose(chosen.length)
        self.difficulty.choose(chosen.difficulty)
        self.only_missed.setChecked(chosen.only_missed)
        self.meaning.set_text_or_hide(theme_words(chosen.theme)[1] if chosen.theme else "")
        self.count.setText(self.tr("%n puzzle(s)", "", len(trainer.browse.listed)))
        if rows.puzzles is not trainer.browse.listed:
            rows.beginResetModel()
            rows.puzzles, rows.results = trainer.browse.listed, trainer.rating.standing.results
            rows.names_themes = chosen.theme is None
            rows.endResetModel()
        if (shown := self._trainer.puzzle) and shown != self._puzzle_at(self.list.currentIndex()):
            self.list.setCurrentIndex(rows.index(trainer.browse.listed.index(shown)))
        self._count_selected()

    def selected(self) -> list[Puzzle]:
        """In the list's order."""
        chosen = sorted(index.row() for index in self.list.selectionModel().selectedIndexes())
        return [self.list.rows.puzzles[row] for row in chosen] or list(filter(None, [self._trainer.puzzle]))

    def _count_selected(self) -> None:
        count = len(self.selected())
        text = self.tr("Add to Collection…")
        self.add.setText(f"{text} ({count})" if count > 1 else text)
        self.add.setEnabled(count > 0)

    def _puzzle_at(self, index: QModelIndex) -> Puzzle | None:
        return self.list.rows.puzzles[index.row()] if index.isValid() else None

    def _apply_filter(self) -> None:
        chosen = Filter(self.theme.value, self.length.value, self.difficulty.value, self.only_missed.isChecked())
        self._trainer.browse.narrow(chosen)

    def _preview(self, index: QModelIndex) -> None:
        if (puzzle := self._puzzle_at(index)) and puzzle != self._trainer.puzzle:
            self._trainer.browse.preview(puzzle)
