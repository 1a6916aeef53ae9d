"""The text and colour of the badge for a right and a wrong answer. It lies on wood, so is alike in both themes."""

from dama_qt.ui.theme import LIGHT

VERDICT_BADGES = {True: ("✓", LIGHT.accent), False: ("✗", LIGHT.danger)}
