"""The Analysis place: review, study and set-up, with a tab for each open document."""

from functools import cached_property
from typing import TYPE_CHECKING

from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import Analyse, Request, Review, Send, SetUpPosition
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.features.analysis.tabs import Tabs


class Analysis(PageFeature):
    takes = Analyse, Review, SetUpPosition
    icon_name = "review"

    def __init__(
        self, session: Session, documents: OpenDocuments, engines: EngineService, presentation: Presentation, send: Send
    ) -> None:
        super().__init__()
        self._session, self._documents, self._engines = session, documents, engines
        self._presentation, self._send = presentation, send

    @cached_property
    def tabs(self) -> "Tabs":
        from dama_qt.features.analysis.tabs import Tabs

        return Tabs(self._session, self._documents, self._engines, self._send, self)

    def title(self) -> str:
        return self.tr("Analysis")

    def make_page(self) -> Page:
        from dama_qt.features.analysis.page import AnalysisPage

        return AnalysisPage(self.tabs, self._presentation)

    def take(self, request: Request) -> None:
        match request:
            case Analyse(document, with_engine):
                self.tabs.study(document, with_engine=with_engine)
            case Review(document):
                self.tabs.review(document)
            case SetUpPosition(position, rules):
                self.tabs.set_up(position, rules)
