"""A small board that shows, plays and writes a few moves as the settings say."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from dama_engine import Game, Position
from dama_qt.board import BoardView
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.notation import FEDERATION, line_text
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.ui.appearance import ANIMATION, MUTED
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import STRETCH, column
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Label

_START = "W:Wa3,b3,d3,f2,g3,h3,Ka1:Ba6,b7,d4,e5,g7,h6,Kh8"
_SIDE = 250
_SOUND_LOADING_MS = 900  # the sounds are loaded only once they are wanted


class Preview(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._settings = presentation.settings
        self._game = Game(Position.from_fen(_START))
        self._moves = self._game.position.legal_moves()[:1]
        self.board = BoardView()
        self.board.setFixedSize(_SIDE, _SIDE)
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notation = Label(wrap=True, centred=True)
        self._presenter = BoardPresenter(self.board, presentation)
        self._stepper = LineStepper(parent=self)
        self._stepper.changed.connect(self._present)
        self._stepper.set_line(self._game, self._moves)
        self._stepper.last()
        self._settings.changed.connect(self._follow)
        self._write_move()
        column(self.board, self.notation, STRETCH, on=self)

    def _follow(self, key: str) -> None:
        self._write_move()
        if key == ANIMATION.key:
            self._play()
        elif key == MUTED.key and not self._settings.get(MUTED):
            QTimer.singleShot(_SOUND_LOADING_MS, self, self._play)

    def _write_move(self) -> None:
        self.notation.setText(isolated(line_text(self._game, self._moves, federation=self._settings.get(FEDERATION))))

    def _play(self) -> None:
        self._stepper.show(self._stepper.root, play_on=True)
        self._stepper.go_on()

    def _present(self) -> None:
        self._presenter.present(self._stepper.current, takes_moves=False)
