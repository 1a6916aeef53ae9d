"""Searching on from the end of a line until its point is on the board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dama_engine import tables
from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game, Reason
from dama_engine._limits import Limit
from dama_engine._position import Position
from dama_engine._values import Move, Side
from dama_engine.coach.endings import is_known, perfect_move
from dama_engine.coach.story import Story, material_lead, misfit, rests, story_of

_GUESSED_PLIES = 6  # at the far end of a search's line, which are searched again
_LEAST_KEPT = 6  # plies of a line
_HINT_OF_GAIN = 0.6  # men by which a score exceeds the material
_DRAWN, _WON = 0.3, 4.0  # men: the scores that foresee a draw and a win
_FORCED_REPETITION = 2  # plies within which a side can simply claim the draw
_PATIENCE = 22  # plies to wait for such a gain
_LONGEST = 60  # plies to wait for the material to fit the score, outside the tables
_NEARLY_FITS = 1.0  # men of misfit; a king on a full board is worth more than the three that it counts
_CROWNING_COST = 0.5  # men of score that a line may give up to crown sooner


@dataclass(frozen=True, slots=True)
class LineFinder:
    engine: Engine
    nodes: int  # of each search
    stop: StopFlag | None = None

    def follow(self, game: Game, line: Sequence[Move], side: Side, score: float) -> Story:
        """A line for which a search gave side this score, made longer or shorter to end at its point."""
        played, ahead = game, _trusted(line)
        lead = material_lead(game.position, side)
        expects_gain = score - lead >= _HINT_OF_GAIN
        near: Story | None = None  # the first that tells something and nearly fits
        while True:
            played = _after(played, self._crowning_soon(played, ahead, side, min(lead, score - _HINT_OF_GAIN)))
            moves = played.moves[game.plies :]
            if played.outcome or is_known(played):
                story = _to_known_end(game, played, side, score, self.stop)
                return story if story.is_telling else near or story
            ahead = _trusted(self.engine.search(played, Limit(nodes=self.nodes), stop=self.stop).line)
            story = story_of(game, moves + ahead, side, score)
            *_, last = story, *rests(game, moves + ahead, side)
            is_borne_out = len(story.line) <= len(moves)  # by a search from beyond its end
            if not story.is_telling:  # nothing to show, unless a combination is under way or to come
                is_at_rest = len(last.line) > len(moves) and last.gain == story.gain
                is_borne_out &= is_at_rest and not (expects_gain and len(moves) < _PATIENCE)
            is_shown = is_borne_out and not misfit(story, lead, score)
            if is_borne_out and story.is_telling and misfit(story, lead, score) < _NEARLY_FITS:
                near = near or story
            longest = min(_LONGEST, len(near.line) + _PATIENCE) if near else _LONGEST
            if is_shown or len(moves) >= longest or (self.stop and self.stop.is_set()):
                return story if is_shown and story.is_telling else near or story

    def _crowning_soon(self, game: Game, line: tuple[Move, ...], side: Side, due: float) -> tuple[Move, ...]:
        """The line, cut short by a crowning where side could first make one with a material lead of less than due.

        A search puts off a crowning that nothing can prevent, often for good, and the men given for it would seem lost.
        """
        for ply, move in enumerate(line):
            position = game.position
            is_short = position.turn == side and not move.captured and material_lead(position, side) < due
            if is_short and (crownings := [each for each in position._moves() if _crowns(position, each)]):
                crowned = game.after(crownings[0])
                if move in crownings or crowned.outcome or self._score(game) + self._score(crowned) > _CROWNING_COST:
                    return line
                return (*line[:ply], crownings[0])
            game = game.after(move)
        return line

    def _score(self, game: Game) -> float:
        return self.engine.search(game, Limit(nodes=self.nodes), stop=self.stop).score


def _crowns(position: Position, move: Move) -> bool:
    return position._after_legal(move).piece_at(move.end) != position.piece_at(move.start)


def _trusted(line: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(line[: max(_LEAST_KEPT, len(line) - _GUESSED_PLIES)])


def _after(game: Game, moves: Sequence[Move]) -> Game:
    """As far as the game's end or the tables."""
    for move in moves:
        game = game.after(move)
        if game.outcome or is_known(game):
            break
    return game


def _to_known_end(game: Game, played: Game, side: Side, score: float, stop: StopFlag | None) -> Story:
    """A win for side is played to the end of the game; any other ending, until nothing is left to take."""
    ending = tables.verdict(played, stop)
    is_won = ending is not None and ending.winner == side
    while move := perfect_move(played, stop):
        if not (is_won or move.captured or played.plies - game.plies == 1):  # a first move always gets its reply
            break
        played = played.after(move)
    moves = played.moves[game.plies :]
    if not (end := played.outcome or ending):  # stopped, or too long to prove
        return story_of(game, moves, side, score)
    *_, story = story_of(game, (), side), *rests(game, moves, side)
    story = story if story.outcome else replace(story, ending=tables.verdict(played, stop))
    # A result that the score does not foresee may come of a slip along the way, and is not told.
    is_foreseen = abs(score) < _DRAWN if end.winner is None else score * (1 if end.winner == side else -1) >= _WON
    earlier = story_of(game, moves[: -1 if story.outcome else None], side, score)
    lead = material_lead(game.position, side)
    if story.outcome and story.outcome.reason == Reason.REPETITION and len(moves) > _FORCED_REPETITION:
        is_foreseen &= lead < 0  # a level game is repeated by choice, which proves nothing
    is_enough = end.winner == side and earlier.gain > 0 and not misfit(earlier, lead, score)
    return earlier if is_enough or not is_foreseen else story
