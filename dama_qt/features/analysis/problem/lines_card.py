"""The lines of a checked problem. The chosen one is played out on the board, and can be stepped through."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from dama_engine import Game, Move
from dama_qt.features.analysis.problem.words import Row
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.notation import line_text
from dama_qt.ui.bidi import isolated
from dama_qt.ui.commands import command
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label, tool_row

_MOST_PLIES_WRITTEN = 15
_ROW_PADDING = 12


class LinesCard(Card):
    def __init__(self, stepper: LineStepper) -> None:
        super().__init__()
        self._stepper = stepper
        self._rows: list[Row] = []
        self._game, self._solution = Game(), tuple[Move, ...]()
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Lines"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves, self.note = Label(wrap=True, centred=True), Label(wrap=True, muted=True, centred=True)
        self._back = command(self, self.tr("Previous move"), stepper.previous, icon_name="previous")
        self._play = command(self, self.tr("Show on the board"), self._play_out, icon_name="play")
        self._on = command(self, self.tr("Next move"), self._step_on, icon_name="next")
        steps = tool_row([self._back, self._play, self._on])
        column((self.list, 1), self.moves, self.note, steps, on=self, margins=(6, 6, 6, 4), spacing=4)
        self.list.currentRowChanged.connect(self._play_out)
        self.list.itemClicked.connect(self._play_out)

    @property
    def next_move(self) -> Move | None:
        """The chosen line's first, while the board stands before it."""
        if not self._rows:
            return None
        start, line = self._chosen()
        return line[0] if self._stepper.current.game == start else None

    def show_rows(
        self, rows: list[Row], game: Game, solution: tuple[Move, ...], first_number: int, *, federation: bool
    ) -> None:
        """A row's line leaves the solution, which is played from game."""
        if (rows, game) != (self._rows, self._game):
            self._rows, self._game = rows, game
            self._fill_list()
        self._solution = solution
        if not rows:
            return
        start, line = self._chosen()
        text = line_text(start, line[:_MOST_PLIES_WRITTEN], federation=federation, first_number=first_number)
        self.moves.setText(isolated(text + " …" * (len(line) > _MOST_PLIES_WRITTEN)))
        self.note.set_text_or_hide(rows[self.list.currentRow()].note)
        stepper, is_shown = self._stepper, self._is_on_board()
        self._back.setEnabled(is_shown and stepper.current is not stepper.side_line[0])
        self._on.setEnabled(not (is_shown and stepper.is_at_end))

    def _fill_list(self) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            for row in self._rows:
                item = QListWidgetItem(row.title, self.list)
                item.setSizeHint(QSize(0, self.fontMetrics().height() + _ROW_PADDING))
            self.list.setCurrentRow(0)

    def _chosen(self) -> tuple[Game, tuple[Move, ...]]:
        way, game = self._rows[self.list.currentRow()].way, self._game
        for move in self._solution[: way.ply]:
            game = game.after(move)
        return game, way.line

    def _is_on_board(self) -> bool:
        (start, line), nodes = self._chosen(), self._stepper.side_line
        return bool(nodes) and nodes[0].game == start and tuple(node.move for node in nodes[1:]) == line

    def _play_out(self) -> None:
        self._stepper.play_side_line(*self._chosen())

    def _step_on(self) -> None:
        if not self._is_on_board():
            self._play_out()
        self._stepper.next()
