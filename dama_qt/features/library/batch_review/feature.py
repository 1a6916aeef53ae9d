"""Takes the request to review several games."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import Request, ReviewGames

if TYPE_CHECKING:
    from dama_qt.database.collections import Collections
    from dama_qt.features.library.batch_review.batch import BatchReview


class BatchReviews(Feature):
    takes = (ReviewGames,)

    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        engines: EngineService,
        collections: Callable[[], "Collections"],
        screen: Screen,
    ) -> None:
        super().__init__()
        self._session, self._documents, self._engines = session, documents, engines
        self._collections, self._screen = collections, screen

    @cached_property
    def batch(self) -> "BatchReview":
        from dama_qt.features.library.batch_review.batch import BatchReview
        from dama_qt.features.library.batch_review.stored_review import StoredReview

        new_review = partial(StoredReview, self._collections(), self._documents, self._engines)
        return BatchReview(new_review, self._session, self._screen, self)

    def take(self, request: Request) -> None:
        assert isinstance(request, ReviewGames)
        self.batch.start(request.refs)

    def confirm_quit(self) -> bool:
        return "batch" not in vars(self) or self.batch.confirm_quit()

    def close(self) -> None:
        if "batch" in vars(self):
            self.batch.close()
