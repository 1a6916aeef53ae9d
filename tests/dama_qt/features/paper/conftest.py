import random

import pytest

from dama_engine.pdn import Record, read_games
from dama_qt.features.paper.drawing.diagram import Diagram
from dama_qt.features.paper.drawing.text import Text


class Pages:
    """Makes records, and reads what stands on a page."""

    @staticmethod
    def record(pdn):
        (game,) = read_games(pdn.encode())
        assert game.error is None
        return game.record

    @classmethod
    def problem(cls):
        return cls.record(
            '[FEN "W:Wa3,b2,Kc1:Ba4,g7,h6"] [Event "Week 1"] [Result "1-0"] '
            "{Mind the edge [%cal Ga3a5]} 1. a3xa5! {Secret reason} h6-h5 1-0"
        )

    @staticmethod
    def random_game(seed, plies=40):
        chance, record = random.Random(seed), Record()
        node = record.root
        while node.game.plies < plies and not node.game.outcome:
            node = node.add(chance.choice(node.game.position.legal_moves()))
        return record

    @staticmethod
    def texts(*sheets):
        return [item.what.text for sheet in sheets for item in sheet.items if isinstance(item.what, Text)]

    @classmethod
    def text(cls, *sheets):
        return " ".join(" ".join(cls.texts(*sheets)).split())

    @staticmethod
    def diagrams(*sheets):
        return [item.what for sheet in sheets for item in sheet.items if isinstance(item.what, Diagram)]


@pytest.fixture
def pages():
    return Pages
