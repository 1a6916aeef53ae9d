"""Learn: short lessons on the board."""

from functools import cached_property
from typing import TYPE_CHECKING

from dama_qt.base.player_file import PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import OpenLesson, Request, Send
from dama_qt.pages.summaries import LessonSummary, Summarise
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.features.learn.course import Course


class Learn(PageFeature):
    takes = (OpenLesson,)
    icon_name = "learn"

    def __init__(
        self,
        session: Session,
        engines: EngineService,
        progress: PlayerProgress,
        presentation: Presentation,
        summarise: Summarise,
        send: Send,
    ) -> None:
        super().__init__()
        self._session, self._engines, self._progress = session, engines, progress
        self._presentation, self._summarise, self._send = presentation, summarise, send

    @cached_property
    def course(self) -> "Course":
        from dama_qt.features.learn.course import Course

        return Course(self._session, self._engines, self._progress, self)

    def title(self) -> str:
        return self.tr("Learn")

    def make_page(self) -> Page:
        from dama_qt.features.learn.page import LearnPage
        from dama_qt.pages.today_card import TodayBar

        today = TodayBar(self._progress, self._summarise, self._send)
        return LearnPage(self.course, today, self._presentation, self._send)

    def summary(self, file: PlayerFile) -> LessonSummary:
        from dama_qt.features.learn.lessons import all_lessons
        from dama_qt.features.learn.progress import Progress
        from dama_qt.features.learn.words import lesson_text

        lessons, progress = all_lessons(), Progress(file)
        upcoming = progress.lesson_to_continue()
        return LessonSummary(
            finished=sum(map(progress.is_finished, lessons)),
            total=len(lessons),
            next_key=upcoming.key if upcoming else "",
            next_title=lesson_text(upcoming.title) if upcoming else "",
        )

    def take(self, request: Request) -> None:
        assert isinstance(request, OpenLesson)
        self.course.open_by_key(request.key)
