"""The Games page, and the File menu's commands."""

from dama_qt.base.jobs import Workers
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page, Screen
from dama_qt.pages.requests import OpenFiles, Send
from dama_qt.ui.presentation import Presentation


class Library(PageFeature):
    icon_name = "library"
    takes = (OpenFiles,)

    def __init__(
        self, documents: OpenDocuments, workers: Workers, presentation: Presentation, screen: Screen, send: Send
    ) -> None:
        super().__init__()

    def title(self) -> str:
        return self.tr("Games")

    def make_page(self) -> Page:
        return Page()
