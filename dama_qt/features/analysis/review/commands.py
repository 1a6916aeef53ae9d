"""The review of the game in hand: the ways to its page, and its commands."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import DamaError, Side
from dama_engine.coach import Fault
from dama_qt.app.controller import Controller
from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.step_commands import Browsing
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.review.cursor import Aside
from dama_qt.features.analysis.review.page import ReviewPage
from dama_qt.features.analysis.review.saving import write_marks
from dama_qt.features.library.commands import Games
from dama_qt.game.tags import is_played_here
from dama_qt.ui.wording import error_text


class Reviewing(Controller):
    mistakes_found = Signal(object)  # tuple[Judgement, ...]: the player's own ? and ?? in a game played here
    retry_asked = Signal(object)  # tuple[Judgement, ...]: one side's marked moves

    def __init__(
        self, workspace: Workspace, stage: Stage, pages: Pages, browsing: Browsing, games: Games, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._workspace, self._session, self._pages, self._stage = workspace, workspace.session, pages, stage
        self._had_the_stage = False
        self.page = page = ReviewPage(workspace)
        self._review, self._place = page.review, page.place
        act = self.action
        self.review = act(
            self.tr("Re&view This Game"), self._open, "Ctrl+G", icon_name="review", short=self.tr("Review")
        )
        self.previous = act(self.tr("Previous Mistake"), self._seek_back, "Up", icon_name="previous")
        self.next = act(self.tr("Next Mistake"), self._seek_on, "Down", icon_name="next", short=self.tr("Next mistake"))
        self.why = act(self.tr("Show What Follows"), self._play_punishment, "W", short=self.tr("Show why"))
        self.better = act(self.tr("Show the Better Line"), self._play_better, "I", short=self.tr("Show better"))
        self.back = act(self.tr("Back to the Game"), page.place.leave_aside, "Esc")
        self.try_again = act(self.tr("Try the Mistakes Again"), self._try_again, short=self.tr("Try again"))
        self.save = act(self.tr("Write the Marks into the Game"), self._save, short=self.tr("Save marks"))
        flip = act(self.tr("Flip the Board"), page.flip, icon_name="flip")
        self._on_page = [self.previous, self.next, self.why, self.better, self.back, self.try_again, self.save]
        self._sides = QMenu(page)
        self._retries: dict[Side, QAction] = {}
        for side, text in zip(Side, (self.tr("White's Mistakes"), self.tr("Black's Mistakes")), strict=True):
            self._retries[side] = act(text, partial(self._retry, side))
            self._sides.addAction(self._retries[side])

        pages.add(page, self._on_page)
        stage.add(page)
        browsing.add(page, page.place)
        page.panel.add_steps([flip, *browsing.steps])
        asides = {Aside.PUNISHMENT: self.why, Aside.BETTER: self.better}
        page.panel.verdict.add_actions(self.previous, self.next, asides)
        page.panel.add_commands(self.try_again, self.save)
        # Queued, because the window first turns to the play page for any game that starts.
        games.opened_to_review.connect(self._open, Qt.ConnectionType.QueuedConnection)
        stage.occupied.connect(self._return_to_play)
        page.review.finished.connect(self._tell_mistakes)
        for signal in page.review.changed, page.place.changed, self._session.changed:
            signal.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        menu.addAction(self.review)
        menu.addMenu(self.tr("In the Review")).addActions(self._on_page)
        menu.addSeparator()

    @property
    def _own_side(self) -> Side | None:
        """None where two people played at one board, or the game came from elsewhere."""
        path = self._workspace.autosave.path
        is_imported = path is not None and self._workspace.library_folder.is_imported(path)
        return self._session.own_side if is_played_here(self._session.record) and not is_imported else None

    def _open(self) -> None:
        self._pages.show_page(self.page)
        self._review.resume()

    def _return_to_play(self, has_page: bool) -> None:
        """A game in progress goes back to its end, but only now that Study has had its chance to keep the place."""
        if has_page:
            was_here, self._had_the_stage = self._had_the_stage, self._stage.page is self.page
            session = self._session
            if was_here and not self._had_the_stage and is_played_here(session.record) and not session.ending:
                session.show(session.end)

    def _seek_back(self) -> None:
        self._place.seek(list(self._review.report.faults), backwards=True)

    def _seek_on(self) -> None:
        self._place.seek(list(self._review.report.faults))

    def _play_punishment(self) -> None:
        self._toggle(Aside.PUNISHMENT)

    def _play_better(self) -> None:
        self._toggle(Aside.BETTER)

    def _toggle(self, aside: Aside) -> None:
        if self._place.aside is aside:
            self._place.leave_aside()
        elif judgement := self._review.report.at(self._place.ply):
            self._place.play(aside, judgement)

    def _try_again(self) -> None:
        if (side := self._own_side) is not None:
            self._retry(side)
        else:
            self._sides.popup(self.page.panel.try_again.mapToGlobal(QPoint(0, -self._sides.sizeHint().height())))

    def _retry(self, side: Side) -> None:
        """From the marked move on show, and round to those before it."""
        report, ply = self._review.report, self._place.ply
        if mistakes := report.mistakes(side):
            first = bisect_left(report.marked(side), ply) if ply in report.faults else 0
            self.retry_asked.emit(mistakes[first:] + mistakes[:first])

    def _tell_mistakes(self) -> None:
        if (side := self._own_side) is not None and (mistakes := self._review.report.mistakes(side, Fault.MISTAKE)):
            self.mistakes_found.emit(mistakes)

    def _save(self) -> None:
        say = self.page.panel.verdict.say
        try:
            write_marks(self._session, self._review.report)
        except DamaError as error:
            say(self.tr("The marks were not saved: {cause}.").format(cause=error_text(error)), danger=True)
        else:
            say(self.tr("The marks and the better lines are now in the game. Study shows them."))

    def _refresh(self) -> None:
        self.review.setEnabled(self._session.allows_help)
        review, report, own = self._review, self._review.report, self._own_side
        judgement = report.at(self._place.ply) if self._place.ply in report.faults else None
        for action in self.previous, self.next:
            action.setEnabled(bool(report.faults))
        self.why.setEnabled(judgement is not None and bool(judgement.replies))
        self.better.setEnabled(judgement is not None)
        self.back.setEnabled(self._place.aside is not None)
        for side, action in self._retries.items():
            action.setEnabled(own in (None, side) and bool(report.marked(side)))
        self.try_again.setEnabled(not review.is_running and any(each.isEnabled() for each in self._retries.values()))
        self.save.setEnabled(not review.is_running and bool(report.judgements))
