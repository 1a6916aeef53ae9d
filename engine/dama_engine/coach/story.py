"""What a line shows, counted by playing it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dama_engine._game import Game, Outcome
from dama_engine._values import Move, Side

KING_WORTH = 3  # men
_LONGEST = 21  # plies; the far end of a searched line is a guess
_QUIET_PLIES = 4  # shown of a line that gains nothing


class Haul(NamedTuple):
    """What one side takes and crowns."""

    men: int = 0
    kings: int = 0
    crowned: int = 0

    @property
    def worth(self) -> int:
        return self.men + KING_WORTH * self.kings + (KING_WORTH - 1) * self.crowned


@dataclass(frozen=True, slots=True)
class Story:
    """A line as `side` sees it. Every count is of `line` alone."""

    side: Side
    line: tuple[Move, ...]
    won: Haul
    lost: Haul
    outcome: Outcome | None = None  # if the line ends the game

    @property
    def gain(self) -> int:
        return self.won.worth - self.lost.worth

    @property
    def is_telling(self) -> bool:
        """Whether there is anything to say: the line gains material or ends the game."""
        return self.gain > 0 or self.outcome is not None


def story_of(game: Game, line: Sequence[Move], side: Side) -> Story:
    """The line cut at side's payoff: the first rest, with nothing left to take, at which it has a gain that lasts."""
    rests = [Story(side, (), Haul(), Haul())]
    hauls = {each: Haul() for each in Side}
    for plies, move in enumerate(line[:_LONGEST], 1):
        before, game = game.position, game.after(move)
        pieces = before.pieces()
        kings = sum(pieces[square].is_king for square in move.captured)
        is_crowned = game.position.piece_at(move.end) != pieces[move.start]
        men, old_kings, crowned = hauls[before.turn]
        hauls[before.turn] = Haul(men + len(move.captured) - kings, old_kings + kings, crowned + is_crowned)
        story = Story(side, tuple(line[:plies]), hauls[side], hauls[side.opponent], game.outcome)
        if story.outcome:
            return rests[0] if story.outcome.winner == side.opponent else story
        if not game.position._moves()[0].captured:
            rests.append(story)
    lasting = rests[-1].gain
    if lasting <= 0:
        return next((rest for rest in rests if len(rest.line) >= _QUIET_PLIES), rests[-1])
    return next(rest for rest in rests if 0 < rest.gain <= lasting)
