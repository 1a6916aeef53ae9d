import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dama_engine.pdn import read_games
from dama_qt.base.settings import Settings
from dama_qt.board import BoardView
from dama_qt.document.document import Document
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.pages.step_buttons import step_buttons
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.language import install_language
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.sound import Sounds

GAME = b'[GameType "30"]\n\n1. e3-e4 a6-a5 2. h3-h4 {Quiet <b>play} (2. g3-g4 b6-b5) 2... c6-c5 *'


class PlainPage(BoardPage):
    """The least that a page with a board is made of."""

    def __init__(self, stepper, presentation, *, with_notes=False):
        self.stepper, self.board, self.panel = stepper, BoardView(), QWidget()
        self.moves = MoveList(stepper, presentation, with_notes=with_notes)
        self.buttons = step_buttons(stepper)
        self.column = QVBoxLayout(self.panel)
        self.column.addWidget(self.moves, 1)
        self.column.addWidget(self.buttons)
        super().__init__(self.board, self.panel, stepper)
        self.board.set_animation_ms(1)
        self.presenter = BoardPresenter(self.board, presentation)
        self.addActions([action for group in self.commands() for action in group.actions])
        stepper.changed.connect(self.present)
        self.present()

    def present(self):
        self.presenter.present(self.stepper.current, takes_moves=True)


@pytest.fixture
def stepper(qapp):
    (game,) = read_games(GAME)
    assert not game.error
    return LineStepper(Document(game.record))


@pytest.fixture
def open_page(qapp, qtbot, stepper, tmp_path, rest):
    settings, sounds = Settings(tmp_path / "settings.json"), Sounds()
    sounds.muted = True
    presentation = Presentation(settings, Appearance(settings, settings), sounds)
    pages = []

    def open_page(size=(1024, 640), **options):
        pages.append(page := PlainPage(stepper, presentation, **options))
        page.resize(*size)
        with qtbot.waitActive(page):
            page.show()
        rest()
        return page

    yield open_page
    for each in *pages, settings:
        each.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def use_language(qapp):
    yield install_language
    install_language("en")
