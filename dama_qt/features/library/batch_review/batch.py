"""Reviewing several games as the player sees it: progress, Cancel, and what came of it."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from dama_engine.coach import Fault
from dama_qt.base.disk import FileError
from dama_qt.database.collections import GameRef
from dama_qt.features.library.batch_review.stored_review import Omission, StoredReview
from dama_qt.features.library.quit_question import quit_question
from dama_qt.features.library.toasts import window_toast
from dama_qt.game.session import Session
from dama_qt.pages.page import Screen
from dama_qt.pages.review.report import Report
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

_SUMMARY_MS = 20_000


class BatchReview(QObject):
    """One game after another, each stored as it is done."""

    ended = Signal()

    def __init__(
        self, new_review: Callable[[], StoredReview], session: Session, screen: Screen, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._new_review, self._session, self._screen = new_review, session, screen
        self._waiting: dict[GameRef, None] = {}  # in order, from the one under review
        self._review: StoredReview | None = None
        self._reviewed = 0
        self._faults, self._omitted = Counter[Fault](), Counter[Omission]()
        session.changed.connect(self._follow_session)
        screen.changed.connect(self._show_progress)

    @property
    def toast(self) -> Toast:
        return window_toast(self._screen, "reviewing", self._end)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def start(self, refs: Sequence[GameRef]) -> None:
        """After any games that are waiting already."""
        self._waiting |= dict.fromkeys(refs)
        if self._waiting and not self._review:
            self._go_on()

    def confirm_quit(self) -> bool:
        """False during a review: the player is asked, and their answer may close the window again."""
        if not self._waiting:
            return True
        text = self.tr("Dama is still reviewing games.")
        advice = self.tr("Those that are done have their marks. Games left: {count}.").format(count=len(self._waiting))
        box = quit_question(self._screen.window, text, advice, self.tr("Go On Reviewing"), self._end)
        self.ended.connect(box.reject)
        open_dialog(box)
        return False

    def close(self) -> None:
        if review := self._review:
            self._review = None
            review.stop()
            review.deleteLater()

    def _go_on(self) -> None:
        self._review = review = self._new_review()
        review.setParent(self)
        review.advanced.connect(self._show_progress)
        review.finished.connect(self._take)
        review.start(next(iter(self._waiting)))
        self._follow_session()
        self._show_progress()

    def _follow_session(self) -> None:
        if self._review:
            self._review.set_paused(not self._session.allows_help)

    def _take(self, result: Report | Omission | FileError) -> None:
        if isinstance(result, Report):
            self._reviewed += 1
            self._faults.update(result.faults.values())
        elif isinstance(result, Omission):
            self._omitted[result] += 1
        else:
            self._end(result)
            return
        self.close()
        del self._waiting[next(iter(self._waiting))]
        if self._waiting:
            self._go_on()
        else:
            self._end()

    def _end(self, error: FileError | None = None) -> None:
        self.close()
        if error:
            self.toast.hide()
            text = self.tr("The marks were not saved: {cause}.").format(cause=error_text(error))
            open_dialog(message_box(self._screen.window, text, self._summary()))
        else:
            self.toast.tell(self._summary(), _SUMMARY_MS)
        self._waiting, self._reviewed = {}, 0
        self._faults, self._omitted = Counter(), Counter()
        self.ended.emit()

    def _show_progress(self) -> None:
        """Only in Games: elsewhere it would cover the moves for minutes."""
        if not self._review:
            return
        if self._screen.page.objectName() != "games":
            self.toast.hide()
            return
        done = self._reviewed + self._omitted.total()
        total = done + len(self._waiting)
        if self._session.allows_help:
            text = self.tr("Reviewing game {number} of {count}…").format(number=done + 1, count=total)
        else:
            text = self.tr("The review waits until the online game is over.")
        self.toast.show_progress(text, (done + self._review.share) / total)

    def _summary(self) -> str:
        lines = [self.tr("Games reviewed and saved with their marks: {count}.").format(count=self._reviewed)]
        if self._reviewed:
            marks = self.tr("Blunders: {blunders}, mistakes: {mistakes}, inaccuracies: {inaccuracies}.")
            blunders, mistakes, inaccuracies = (self._faults[each] for each in sorted(Fault, reverse=True))
            lines.append(marks.format(blunders=blunders, mistakes=mistakes, inaccuracies=inaccuracies))
        counts = (
            (len(self._waiting), self.tr("Not reviewed: {count}.")),
            (self._omitted[Omission.IN_PROGRESS], self.tr("Left out, since you may still play on: {count}.")),
            (self._omitted[Omission.NO_MOVES], self.tr("With no moves: {count}.")),
            (self._omitted[Omission.UNUSABLE], self.tr("Damaged, or changed meanwhile: {count}.")),
        )
        return "\n".join(lines + [text.format(count=count) for count, text in counts if count])
