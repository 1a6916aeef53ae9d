"""The study page."""

from dama_engine import Side
from dama_qt.app.workspace import Workspace
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.board.picture import Picture
from dama_qt.document.tree import drawings_of
from dama_qt.features.analysis.live.analysis import Analysis
from dama_qt.features.analysis.live.bar import EvaluationBar
from dama_qt.features.analysis.live.words import score_text
from dama_qt.features.analysis.study.panel import StudyPanel
from dama_qt.features.analysis.study.study import Study
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.presenter import BoardPresenter


class StudyPage(BoardPage):
    def __init__(self, workspace: Workspace) -> None:
        self.study = study = Study(workspace.session)
        self.analysis = Analysis(study, workspace.session, workspace.engines)
        self.panel = StudyPanel(study, self.analysis, workspace)
        self.bar = EvaluationBar(workspace.appearance)
        self.board = DrawingBoard()
        super().__init__(self.board, self.panel, self.bar)
        study.setParent(self)
        self._session = workspace.session
        self._presenter = BoardPresenter(self.board, workspace)
        self._presenter.explained.connect(self.panel.warn)
        self.board.move_chosen.connect(study.play)
        self.board.entry_changed.connect(self._follow_hand)
        self.board.drawn.connect(study.toggle_drawing)
        for box in self.panel.comment_before, self.panel.comment:
            box.left.connect(self._focus_board)
        self.turned.connect(self._note_turn)
        study.changed.connect(self._catch_up)
        self.analysis.changed.connect(self._draw_analysis)
        self._session.started.connect(self._face_player)
        self._face_player()
        self._draw_analysis()

    def flip(self) -> None:
        self._set_flipped(not self.board.is_flipped)

    def picture(self) -> Picture:
        node = self.study.current
        return Picture(node.game.position, node.move, drawings_of(node), self.board.is_flipped)

    def _follow_hand(self) -> None:
        self.panel.follow_hand(self.board.is_mid_capture)

    def _face_player(self) -> None:
        self._set_flipped(self._session.own_side == Side.BLACK)

    def _set_flipped(self, is_flipped: bool) -> None:
        self.board.set_flipped(is_flipped)
        self.bar.set_flipped(is_flipped)

    def _focus_board(self) -> None:
        self.board.setFocus()

    def _note_turn(self) -> None:
        self.study.is_open = self.isVisible()
        if self.study.is_open:
            self._catch_up()
            self._focus_board()
        else:
            self.board.set_moves(())  # the board falls behind from here on, and a piece may still be in the air
        self.analysis.refresh()

    def _catch_up(self) -> None:
        if not self.study.is_open:
            return  # a move in play must not wait for a board that nobody sees
        self._presenter.present(self.study.current, takes_moves=self.study.is_allowed)
        self.board.set_drawings(drawings_of(self.study.current))
        self._draw_analysis()

    def _draw_analysis(self) -> None:
        analysis = self.analysis
        threat = analysis.threat if analysis.is_threat_asked else None
        self.board.show_routes(threat.line[:1] if threat else analysis.moves, is_threat=threat is not None)
        self.bar.setVisible(analysis.is_on)
        if analysis.is_on and analysis.white_chance is not None:
            reading = analysis.reading
            self.bar.set_chance(analysis.white_chance, score_text(reading, reading.lines[0]) if reading else "")
