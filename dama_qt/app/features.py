"""The one list of features. Those with a page stand in the page bar in this order."""

from typing import TYPE_CHECKING

from dama_qt.app.services import Services
from dama_qt.base.player_file import PlayerFile
from dama_qt.features.analysis.feature import Analysis
from dama_qt.features.guide.feature import Guide
from dama_qt.features.learn.feature import Learn
from dama_qt.features.library.batch_review.feature import BatchReviews
from dama_qt.features.library.feature import Library
from dama_qt.features.online.feature import Online
from dama_qt.features.paper.feature import Paper
from dama_qt.features.play.feature import Play
from dama_qt.features.players.feature import Players
from dama_qt.features.progress.feature import ProgressFeature
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.features.settings.feature import SettingsFeature
from dama_qt.features.share.feature import Share
from dama_qt.pages.feature import Feature
from dama_qt.pages.requests import Send
from dama_qt.pages.summaries import Summaries

if TYPE_CHECKING:
    from dama_qt.database.collections import Collections


def make_features(services: Services, send: Send) -> list[Feature]:
    session, documents, engines, workers = services.session, services.documents, services.engines, services.workers
    presentation, screen, progress = services.presentation, services.screen, services.progress

    def collections() -> "Collections":
        return services.collections

    def summarise(file: PlayerFile) -> Summaries:
        return Summaries.of(feature.summary(file) for feature in features)

    features = [
        Play(session, documents, engines, progress, presentation, send),
        Learn(session, engines, progress, presentation, summarise, send),
        Puzzles(session, documents, collections, engines, workers, progress, presentation, send),
        Library(documents, collections, lambda: services.index, workers, progress, presentation, screen, send),
        BatchReviews(session, documents, engines, collections, screen),
        Analysis(session, documents, engines, collections, lambda: services.index, progress, presentation, send),
        Online(session, documents, presentation, screen, send),
        Share(workers, services.settings, screen),
        Paper(services.settings, screen),
        Guide(presentation, send),
        SettingsFeature(workers, presentation, screen),
        Players(session, documents, progress, workers, screen, summarise, send),
        ProgressFeature(progress, workers, screen, summarise, send),
    ]
    return features
