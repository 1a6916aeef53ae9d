"""The one list of features. Those with a page stand in the page bar in this order."""

from importlib import import_module
from importlib.util import find_spec

from dama_qt.app.services import Services
from dama_qt.pages.feature import Feature
from dama_qt.pages.requests import Send


def make_features(services: Services, send: Send) -> list[Feature]:
    session, documents, engines, workers = services.session, services.documents, services.engines, services.workers
    presentation, screen, progress = services.presentation, services.screen, services.progress
    listed = [
        ("play", "Play", (session, documents, engines, presentation, send)),
        ("learn", "Learn", (session, engines, progress, presentation, send)),
        ("puzzles", "Puzzles", (session, engines, progress, presentation, send)),
        ("library", "Library", (documents, workers, presentation, screen, send)),
        ("analysis", "Analysis", (session, documents, engines, presentation, send)),
        ("online", "Online", (session, documents, presentation, screen, send)),
        ("share", "Share", (workers, services.settings, screen)),
        ("guide", "Guide", (presentation, send)),
        ("settings", "SettingsFeature", (presentation, screen)),
    ]
    modules = ((f"dama_qt.features.{folder}.feature", name, given) for folder, name, given in listed)
    return [getattr(import_module(module), name)(*given) for module, name, given in modules if find_spec(module)]
