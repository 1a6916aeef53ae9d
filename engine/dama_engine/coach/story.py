"""What a line shows, counted by playing it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dama_engine import tables
from dama_engine._game import Game, Outcome
from dama_engine._position import Position
from dama_engine._values import Move, Side

KING_WORTH = 3  # men
DECISIVE_LEAD = 6  # men; a line need show no more than this
_POSITIONAL = 1.25  # men; so much of a score may never turn into pieces
_FOR_A_KING = 1.75  # and so much, where men are given for a king
_TRUSTED_PLIES = 21  # of one search's line, whose far end is a guess
_QUIET_PLIES = 4  # shown of a line that gains nothing


class Haul(NamedTuple):
    """What one side takes and crowns."""

    men: int = 0
    kings: int = 0
    crowned: int = 0

    @property
    def worth(self) -> int:
        return self.men + KING_WORTH * self.kings + (KING_WORTH - 1) * self.crowned

    def beyond(self, other: "Haul") -> "Haul":
        """The men and the kings by which it leaves its side better off on the board than other does."""
        crowned = self.crowned - other.crowned
        return Haul(max(0, self.men - other.men - crowned), max(0, self.kings - other.kings + crowned))


@dataclass(frozen=True, slots=True)
class Story:
    """A line as `side` sees it. Every count is of `line` alone."""

    side: Side
    line: tuple[Move, ...]
    won: Haul
    lost: Haul
    outcome: Outcome | None = None  # if the line ends the game
    ending: tables.Verdict | None = None  # if it ends within the endgame tables

    @property
    def gain(self) -> int:
        return self.won.worth - self.lost.worth

    @property
    def is_combination(self) -> bool:
        """Whether the line is all offers and captures, from the first capture to the last."""
        captures = [ply for ply, move in enumerate(self.line) if move.captured]
        return all(later - earlier <= 2 for earlier, later in pairwise(captures))

    @property
    def is_telling(self) -> bool:
        """Whether there is anything to say: the line wins or draws, gains material, or gives men for a king."""
        if end := self.outcome or self.ending:
            return end.winner != self.side.opponent
        kings = self.won.crowned + self.won.kings - self.lost.crowned - self.lost.kings
        return self.gain > 0 or (kings > 0 and self.won.crowned > 0 and self.gain >= -1)


def material_lead(position: Position, side: Side) -> int:
    *armies, kings, _ = position._board
    worth = [army.bit_count() + (KING_WORTH - 1) * (army & kings).bit_count() for army in armies]
    return worth[side] - worth[side.opponent]


def misfit(story: Story, lead: int, score: float) -> float:
    """The men by which a story that starts at this material lead fails to show where its side's score comes from."""
    is_sacrifice = story.gain < 0 and story.is_telling
    least = min(score, max(DECISIVE_LEAD, lead + 2)) - (_FOR_A_KING if is_sacrifice else _POSITIONAL)
    most = max(score, min(-DECISIVE_LEAD, lead - 2)) + _POSITIONAL
    return max(0, least - lead - story.gain, lead + story.gain - most)


def rests(game: Game, line: Sequence[Move], side: Side) -> Iterator[Story]:
    """The line up to each point with nothing left to take, and up to the end of the game."""
    hauls = {each: Haul() for each in Side}
    for plies, move in enumerate(line, 1):
        before, game = game.position, game.after(move)
        pieces = before.pieces()
        kings = sum(pieces[square].is_king for square in move.captured)
        is_crowned = game.position.piece_at(move.end) != pieces[move.start]
        men, old_kings, crowned = hauls[before.turn]
        hauls[before.turn] = Haul(men + len(move.captured) - kings, old_kings + kings, crowned + is_crowned)
        if outcome := game.outcome:
            yield Story(side, tuple(line[:plies]), hauls[side], hauls[side.opponent], outcome)
            return
        if not game.position._moves()[0].captured:
            yield Story(side, tuple(line[:plies]), hauls[side], hauls[side.opponent])


def story_of(game: Game, line: Sequence[Move], side: Side, score: float | None = None) -> Story:
    """The line cut at side's payoff: the first rest at which it has a gain that lasts.

    Given side's score, it is cut only where the material on the board comes nearest to that score.
    """
    nothing = Story(side, (), Haul(), Haul())
    stories = list(rests(game, line[:_TRUSTED_PLIES] if score is None else line, side)) or [nothing]
    last = stories[-1]
    if last.outcome and (last.outcome.winner != side.opponent or score is None):
        return nothing if last.outcome.winner == side.opponent else last
    stories = [story for story in stories if story.gain <= max(0, last.gain)]
    stories = [story for story in stories if story.gain > 0 or len(story.line) >= _QUIET_PLIES] or stories[-1:]
    if score is not None:
        lead = material_lead(game.position, side)
        least = min(misfit(story, lead, score) for story in stories)
        stories = [story for story in stories if misfit(story, lead, score) == least]
    payoffs = (story for story in stories if story.is_telling and last.is_telling)
    return next(payoffs, None) or next(story for story in stories if story.gain == stories[-1].gain)
