"""The guide in the Help menu."""

from dama_qt.features.guide.dialog import GuideDialog

__all__ = ["GuideDialog"]
