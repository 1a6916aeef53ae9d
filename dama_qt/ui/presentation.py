"""What any page needs to look and sound as the player chose."""

from typing import NamedTuple

from dama_qt.base.settings import Settings
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.sound import Sounds


class Presentation(NamedTuple):
    settings: Settings
    appearance: Appearance
    sounds: Sounds
