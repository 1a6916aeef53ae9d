"""Ending a match's game once its result is plain, which saves most of its moves."""

from dama_engine import Game, Side
from dama_engine.tables import probe_text, table_set

WON_LEAD, WON_SCORES = 2.0, 4  # men, and how many scores in a row must reach it
LEVEL_LEAD, LEVEL_SCORES, LEVEL_FROM_PLY = 0.12, 8, 20


class Adjudicator:
    """Judges one game by the endgame tables, and by the scores that both players agree on."""

    def __init__(self) -> None:
        self._leads: list[float] = []  # White's, since the last move without a score

    def hear(self, game: Game, score: float | None) -> None:
        """Note the score of the side that is to move in game."""
        if score is None:
            self._leads.clear()
        elif len(game.position._moves()) > 1:  # a forced move is hardly searched
            self._leads.append(score if game.position.turn == Side.WHITE else -score)

    def result(self, game: Game) -> float | None:
        """White's score, or None if the game should go on."""
        if (known := probe_text(table_set(game.rules).at_hand(), game.position)) != "unknown":
            return 0.5 if known == "draw" else float(known.startswith("win") == (game.position.turn == Side.WHITE))
        if len(leads := self._leads[-WON_SCORES:]) == WON_SCORES and (
            min(leads) >= WON_LEAD or max(leads) <= -WON_LEAD
        ):
            return float(leads[0] > 0)
        if len(leads := self._leads[-LEVEL_SCORES:]) == LEVEL_SCORES and game.plies >= LEVEL_FROM_PLY + LEVEL_SCORES:
            return 0.5 if max(map(abs, leads)) <= LEVEL_LEAD else None
        return None
