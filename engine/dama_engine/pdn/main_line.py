"""A game's main line without its tree, for whoever goes through many games."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dama_engine._core import lines
from dama_engine._errors import DamaError
from dama_engine._game import RULES_CODES, Outcome, Rules, outcome_of
from dama_engine._notation import Board
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.pdn import kinds, plain
from dama_engine.pdn.annotations import prose
from dama_engine.pdn.errors import MAX_PLIES, PdnError
from dama_engine.pdn.grammar import pattern, skip, tokens
from dama_engine.pdn.reader import GameReader, ReadGame
from dama_engine.pdn.start import start_of
from dama_engine.pdn.tags import read_rules

_COMMENT = r"\{([^}]*+)\}"
_BEFORE_THE_MOVES = r"(?:[\s$]|(?<=\$)\d++|\{(?!\[%before\])[^}]*+\})*"


class MainLine(NamedTuple):
    """As ReadGame, with positions in the place of a record. A game of which nothing could be read has none."""

    number: int
    line: int
    tags: Mapping[str, str]
    result: str  # as a record has it: 1-0, 0-1, 1/2-1/2, 0-0 or *
    moves: bytes  # the start and the moves, packed: equal for equal main lines, however they were written
    plies: int
    last_board: Board | None
    outcome: Outcome | None  # what the rules say at the end
    title: str = ""  # the comment above the moves
    comments: str = ""  # the words of all the others, those in variations too
    error: PdnError | None = None
    warnings: tuple[PdnError, ...] = ()

    @property
    def end(self) -> Position:
        assert self.last_board
        return Position._of(self.last_board)


def positions_in(moves: bytes) -> Iterator[Position]:
    """Of a `MainLine.moves`, from the start on."""
    return map(Position._of, lines.boards(moves))


def ply_of(move: Move) -> tuple[int, int, int]:
    """As the core has a move."""
    return move.start, move.end, sum(1 << square for square in move.captured)


def main_line_of(game: ReadGame) -> MainLine:
    if not game.record:
        return MainLine(game.number, game.line, game.tags, "*", b"", 0, None, None, "", "", game.error, game.warnings)
    root, end = game.record.root, game.record.end.game
    plies = [ply_of(node.move) for node in root.line() if node.move]
    comments = (text for node in root.walk() if node is not root for text in (node.comment_before, node.comment))
    return MainLine(
        game.number,
        game.line,
        game.tags,
        game.record.tags.get("Result", "*"),
        lines.pack(root.game.position._board, plies),
        len(plies),
        end.position._board,
        end.outcome,
        root.comment,
        " ".join(filter(None, comments)),
        game.error,
        game.warnings,
    )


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
    moves = reader.text[span.moves_start : span.moves_end]
    played = plain.play(start._board, RULES_CODES[rules], moves, number)
    if not played or not 0 < played.plies <= MAX_PLIES:
        return None
    return MainLine(
        reader.number,
        reader.line,
        reader.tags,
        tags["Result"],
        played.moves,
        played.plies,
        played.end,
        outcome_of(played.end, rules, played.idle, played.seen),
        *_title_and_comments(reader, moves),
    )


def _title_and_comments(reader: GameReader, moves: str) -> tuple[str, str]:
    title, comments = reader.title(), reader.afterword()
    if "{" in moves:
        first_move = skip(_BEFORE_THE_MOVES, moves, 0)
        title += pattern(_COMMENT).findall(moves, 0, first_move)
        comments.insert(0, " ".join(pattern(_COMMENT).findall(moves, first_move)))
    return prose(title) if title else "", prose(comments) if comments else ""
