"""The guide in the Help menu."""

from dama_qt.guide.dialog import GuideDialog

__all__ = ["GuideDialog"]
