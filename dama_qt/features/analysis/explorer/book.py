"""What the engine's book says of a position, with its traps. No Qt here."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dama_engine import Game, Move
from dama_engine.coach import Story, story_of
from dama_engine.theory import SOUND, BookMove, book_moves, traps_after

_FURTHER_TRAPS = 6
_MOST_POSITIONS = 400  # that are looked at for them


class Trap(NamedTuple):
    game: Game  # in which the losing move is made
    move: Move
    lead: tuple[Move, ...]  # from the position on show: no move, or sound ones and then the losing one
    refutation: tuple[Move, ...]
    story: Story  # of the refutation


class BookPage(NamedTuple):
    game: Game
    moves: list[BookMove]  # none outside the book
    traps: list[Trap]  # the one just fallen into, those to avoid and those that a sound move sets; or else the nearest

    def is_sound(self, entry: BookMove) -> bool:
        return _is_sound(entry, self.moves)

    def sets_trap(self, move: Move) -> bool:
        return any(trap.lead[:-1] == (move,) for trap in self.traps)


def look_up_book(game: Game) -> BookPage:
    moves, traps = book_moves(game.position), list[Trap]()
    if (before := game.previous) and (played := game.last_move):
        earlier = book_moves(before.position)
        traps += [_trap(before, each, ()) for each in earlier if each.is_trap and each.move.key == played.key]
    traps += [_trap(game, each, (each.move,)) for each in moves if each.is_trap]
    page = BookPage(game, moves, traps)
    for bait in (each.move for each in moves if page.is_sound(each)):
        traps += [_trap(game.after(bait), reply, (bait, reply.move)) for reply in traps_after(game.position, bait)]
    if not traps:
        traps += islice(_nearest_traps(game), _FURTHER_TRAPS)
    return page


def _nearest_traps(start: Game) -> Iterator[Trap]:
    """Along sound moves, breadth first, so the shortest lines come first and the best moves lead."""
    lines, seen = [(start, tuple[Move, ...]())], {start.position}
    for game, lead in islice(lines, _MOST_POSITIONS):  # the list grows meanwhile
        for entry in (moves := book_moves(game.position)):
            if entry.is_trap:
                yield _trap(game, entry, (*lead, entry.move))
            elif _is_sound(entry, moves) and (after := game.after(entry.move)).position not in seen:
                seen.add(after.position)
                lines.append((after, (*lead, entry.move)))


def _is_sound(entry: BookMove, moves: list[BookMove]) -> bool:
    return round(moves[0].score - entry.score, 2) <= SOUND and not entry.is_trap


def _trap(game: Game, entry: BookMove, lead: tuple[Move, ...]) -> Trap:
    story = story_of(game.after(entry.move), entry.refutation, game.position.turn.opponent, -entry.score)
    return Trap(game, entry.move, lead, story.line if story.is_telling else entry.refutation, story)
