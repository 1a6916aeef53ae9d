"""A game's main line without its tree, for whoever goes through many games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dama_engine._errors import DamaError
from dama_engine._game import RULES_CODES, Outcome, Rules, outcome_of
from dama_engine._notation import Board
from dama_engine._position import Position
from dama_engine.pdn import kinds, plain
from dama_engine.pdn.errors import MAX_PLIES, PdnError
from dama_engine.pdn.grammar import tokens
from dama_engine.pdn.reader import GameReader, ReadGame
from dama_engine.pdn.start import start_of
from dama_engine.pdn.tags import read_rules


class MainLine(NamedTuple):
    """As ReadGame, with positions in the place of a record. A game of which nothing could be read has none."""

    number: int
    line: int
    tags: Mapping[str, str]
    boards: Sequence[Board]
    outcome: Outcome | None  # what the rules say at the end
    error: PdnError | None = None
    warnings: tuple[PdnError, ...] = ()

    @property
    def plies(self) -> int:
        return max(0, len(self.boards) - 1)

    @property
    def end(self) -> Position:
        return Position._of(self.boards[-1])

    def positions(self) -> Iterator[Position]:
        """From the start on."""
        return map(Position._of, self.boards)


def main_line_of(game: ReadGame) -> MainLine:
    nodes = [game.record.root, *game.record.root.line()] if game.record else []
    boards = [node.game.position._board for node in nodes]
    outcome = nodes[-1].game.outcome if nodes else None
    return MainLine(game.number, game.line, game.tags, boards, outcome, game.error, game.warnings)


def plain_main_line(reader: GameReader, rules: Rules | None) -> MainLine | None:
    """Played in the core. None for a game that needs the full reader."""
    span, tags = reader.span, reader.standard
    rules = rules or read_rules(tags.get("Rules", ""))
    if not span.is_plain or reader.block.broken or not rules:
        return None
    try:
        opening = tokens(reader.text, span.moves_start, span.moves_end) if "FEN" in tags else ()
        start, number = start_of(tags, opening, kinds.check_tags(tags))
    except DamaError:
        return None
    played = plain.play(start._board, RULES_CODES[rules], reader.text[span.moves_start : span.moves_end], number)
    if not played or not 1 < len(played[0]) <= MAX_PLIES + 1:
        return None
    boards, idle, repeatable = played
    seen = boards[-1 - repeatable :].count(boards[-1])
    return MainLine(reader.number, reader.line, reader.tags, boards, outcome_of(boards[-1], rules, idle, seen))
