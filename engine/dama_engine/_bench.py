"""A fixed search whose node count changes only when the engine's behaviour does."""

import time

from dama_engine._core.endgame import Endgames
from dama_engine._engine import Engine
from dama_engine._game import Game
from dama_engine._limits import Limit
from dama_engine._position import Position

DEPTH = 12
POSITIONS = (
    Position.start().fen,
    "W:Wa2,b2,c2,f2,g2,h2,a3,b3,d3,e3,g3,h3,c4,d4,f4,h4:Ba5,b5,f5,a6,c6,d6,e6,f6,g6,h6,b7,c7,d7,e7,g7,h7",
    "B:Wb2,g2,a3,b3,c3,f3,g3,h3,a4,g4,h4:Ba5,c5,b6,c6,d6,f6,g6,h6,b7,e7,h7",
    "W:Wc2,b3,e3,h3,a4,b4,h4:Bf5,a6,b6,d6,g6,h6,g7",
    "B:WKa1,c3,d3,h3,h4:Bb5,a6,b6,f6,Ke8",
    "W:WKa1,Kc2,h3,b4:Bg5,e6,Kf8",
)


class _BenchEngine(Engine):
    def _tables_for(self, game: Game, limit: Limit) -> tuple[Endgames, None]:
        return Endgames(0, {}), None  # it measures the search alone, and must not wait for tables


def bench() -> tuple[int, float]:
    """The nodes searched, and the seconds taken."""
    engine = _BenchEngine()
    nodes, began = 0, time.perf_counter()
    for fen in POSITIONS:
        engine.clear()
        nodes += engine.search(Game(Position.from_fen(fen)), Limit(depth=DEPTH)).nodes
    return nodes, time.perf_counter() - began
