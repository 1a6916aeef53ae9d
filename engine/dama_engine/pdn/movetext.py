"""Plays a game's tokens into a tree, for both readers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dama_engine._errors import DamaError, MalformedMoveError, excerpt
from dama_engine._notation import MOVE, ambiguity, find_move, readings
from dama_engine._position import Position
from dama_engine._values import Move, Side
from dama_engine.pdn import kinds
from dama_engine.pdn.annotations import BEFORE, ROUTE, Notes
from dama_engine.pdn.errors import MAX_PLIES, LimitError, check_extent
from dama_engine.pdn.federation import Lookahead, landing_comment, nearest_landing
from dama_engine.pdn.glyphs import glyphs_of
from dama_engine.pdn.grammar import Token, is_blacks, move_number, pattern
from dama_engine.pdn.record import Node


class TokenFault(NamedTuple):
    cause: DamaError
    at: int
    move: str | None  # with its number, such as `2. a4-a6`


class _UnplayableError(DamaError):
    """Sound PDN that a tree of legal moves cannot hold."""


class _Line:
    """The main line or a variation, while it is read."""

    __slots__ = ("first", "is_before", "node", "number", "opening", "slot", "waiting")

    def __init__(self, first: Node, opening: Token | None) -> None:
        self.first = self.node = first  # the position before its first move, and after its latest
        self.opening = opening
        self.slot = len(first.children)  # where its next move goes among its siblings
        self.is_before = bool(opening)  # whether a comment here belongs to the next move
        self.waiting: list[str] = []  # the comments that do
        self.number: int | None = None  # the main line's latest, as written


class TreeBuilder:
    """Reads moves below a root. A fault in the main line ends it; one in a variation is only a warning."""

    def __init__(self, root: Node, text: str, tokens: list[Token], choices: Iterable[Move], is_turkish: bool) -> None:
        self.fault: TokenFault | None = None
        self.warnings: list[TokenFault] = []
        self._text, self._tokens, self._index = text, tokens, 0
        self._choices = iter(choices)
        self._is_turkish = is_turkish
        self._root = root
        self._line = _Line(root, None)
        self._outer: list[_Line] = []
        self._notes: defaultdict[Node, Notes] = defaultdict(Notes)
        self._lookahead = Lookahead()
        self._plies = self._glyphs = 0

    def read(self, title: list[str], remarks: list[str]) -> None:
        """Title and remarks are comments on the game and on its last move."""
        if title:
            self._notes[self._root].after += title
        try:
            self._read_tokens()
            if remarks:
                self._notes[self._line.node].after += remarks
        except DamaError as cause:
            self.fault = self._fault(cause)
        self._settle_comments(self._line.node)
        for node, notes in self._notes.items():
            notes.apply(node)

    def _read_tokens(self) -> None:
        tokens = self._tokens
        while self._index < len(tokens):
            try:
                self._read(tokens[self._index])
            except LimitError:
                raise
            except DamaError as cause:
                if not self._outer or not self._keep_as_text(cause):
                    raise
            self._index += 1
        check_extent(tokens=len(tokens))
        if opening := self._line.opening:
            self._index = tokens.index(opening)
            raise DamaError("a variation opens with ( and is never closed")
        if self._line.node is self._root and self._root.children:
            self._root.children.clear()
            raise DamaError("the game has a variation but no move")

    def _read(self, token: Token) -> None:
        kind, text, _ = token
        if kind == "move":
            self._play(text)
        elif kind == "number":
            self._check_number(token)
        elif kind == "comment":
            self._comment(comment_text(text))
        elif kind == "remark":
            self._comment(text[1:])
        elif kind == "note":
            self._comment(text)
        elif kind == "glyph":
            self._glyph(text)
        elif kind == "open":
            self._open(token)
        elif kind == "close":
            self._close()
        elif kind == "null":
            # `23. -- h7-h6` only stands for White's half of a first move that is Black's.
            if self._plies or self._outer or self._root.game.position.turn == Side.WHITE:
                raise _UnplayableError("a side cannot pass its turn")
        elif kind == "setup":
            self._set_up(text)
        elif kind in ("word", "numbered"):
            self._refuse(text)

    def _play(self, text: str) -> None:
        line = self._line
        parent = line.node
        position = parent.game._position
        moves = readings(position._board, text)
        move, is_guess = (moves[0], False) if len(moves) == 1 else self._choose(position, text, moves)
        if len(move.captured) > 1:
            move = self._route_played(position, move)
        self._plies += 1
        if self._plies > MAX_PLIES:
            check_extent(plies=self._plies)
        line.node = node = Node(parent.game._extended(move, position._after_legal(move)), parent)
        parent.children.insert(line.slot, node)
        line.slot, line.is_before = 0, False
        if line.waiting:
            self._notes[node].before, line.waiting = line.waiting, []
        if is_guess:
            self._notes[node].after.append(landing_comment(move))

    def _choose(self, position: Position, text: str, moves: list[Move]) -> tuple[Move, bool]:
        """The move for a text that fits none or several, and whether its landing square is a guess."""
        if not moves:
            if not self._plies and not self._is_turkish:
                kinds.check_first_move(position, text)
            return find_move(position._board, text), False
        moves = self._lookahead.fitting(position._board, moves, (t.text for t in self._later() if t.kind == "move"))
        if nearest := nearest_landing(moves):
            return nearest, len(moves) > 1
        if not self._outer and (choice := next(self._choices, None)) and choice in moves:
            return choice, False
        raise ambiguity(text, moves)

    def _later(self) -> Iterator[Token]:
        """The rest of the line that is being read, without its variations, up to and with its `)`."""
        depth = 0
        for index in range(self._index + 1, len(self._tokens)):
            token = self._tokens[index]
            if not depth:
                yield token
            depth += (token.kind == "open") - (token.kind == "close")
            if depth < 0:
                return

    def _route_played(self, position: Position, move: Move) -> Move:
        following = next((token for token in self._later() if token.kind != "glyph"), None)
        if not following or not following.text.startswith("{" + ROUTE):
            return move
        route = following.text[len(ROUTE) + 1 :].partition("]")[0]
        return next((m for m in position.legal_moves(move.start) if m.key == move.key and str(m) == route), move)

    def _check_number(self, token: Token) -> None:
        """A number that jumps ahead shows a gap, unless the next one shows it to be a slip."""
        line = self._line
        if self._outer or (number := move_number(token)) is None:
            return
        previous, line.number = line.number, number
        if previous is None or number <= previous + 1 or number <= (expected := line.node._next_number()):
            return
        later = (move_number(t) for t in self._later() if t.kind == "number" and not is_blacks(t))
        if next(later, None) != expected + 1:
            raise DamaError("move {number} is missing", number=expected)

    def _glyph(self, text: str) -> None:
        found = glyphs_of(text)
        self._glyphs += len(found)
        check_extent(glyphs=self._glyphs)
        self._notes[self._line.node].glyphs += found

    def _comment(self, text: str) -> None:
        line = self._line
        line.is_before = line.is_before or text.startswith(BEFORE)
        (line.waiting if line.is_before else self._notes[line.node].after).append(text)

    def _settle_comments(self, node: Node) -> None:
        """Comments that waited for a move in vain go to the move before them."""
        if self._line.waiting:
            self._notes[node].after += self._line.waiting
            self._line.waiting = []

    def _open(self, token: Token) -> None:
        check_extent(depth=len(self._outer) + 1)
        line = self._line
        self._settle_comments(line.node)
        self._outer.append(line)
        # Before a line's first move, a variation stands beside the move to come.
        self._line = _Line(line.node if line.node is line.first else line.node.parent or line.node, token)

    def _close(self) -> None:
        if not self._outer:
            raise DamaError("a ) closes no variation")
        line = self._line
        self._settle_comments(self._outer[-1].node if line.node is line.first else line.node)
        self._line = self._outer.pop()
        self._line.is_before = True

    def _keep_as_text(self, cause: DamaError) -> bool:
        """Make a comment of the rest of this variation, or all of it if no move was played. False if it has no end."""
        line, last = self._line, next((token for token in self._later() if token.kind == "close"), None)
        if not (line.opening and last):
            return False
        if not isinstance(cause, _UnplayableError):
            self.warnings.append(self._fault(cause))
        if line.node is line.first:
            line.waiting = [self._text[line.opening.at : last.end]]
        else:
            first = self._index - (self._tokens[self._index - 1].kind == "number")
            line.waiting.append(self._text[self._tokens[first].at : last.at])
        self._index = self._tokens.index(last, self._index)
        self._close()
        return True

    def _set_up(self, setup: str) -> None:
        """One before the first move is the game's start, and was read with the tags."""
        if (self._plies or self._outer) and Position.from_fen(setup.strip("/")) != self._line.node.game.position:
            raise _UnplayableError("a new position is set up in the middle of the game, which Dama cannot follow")

    def _refuse(self, word: str) -> None:
        if word == "}":
            raise DamaError("a }} closes no comment; comments cannot be nested")
        if not self._plies and not self._is_turkish:
            kinds.check_first_move(self._line.node.game.position, word)
        if not self._plies and word.isalpha():
            raise DamaError("there is text where the moves should be: “{text}”", text=excerpt(word))
        raise MalformedMoveError("“{text}” is not a move such as a3-a4 or a3xa5xc5", text=excerpt(word))

    def _fault(self, cause: DamaError) -> TokenFault:
        kind, text, at = self._tokens[min(self._index, len(self._tokens) - 1)]
        node = self._line.node
        dots = "." if node.game.position.turn == Side.WHITE else "..."
        label = f"{node._next_number()}{dots} {excerpt(' '.join(text.split()))}"
        is_move = kind in ("move", "numbered", "null") or (kind == "word" and isinstance(cause, MalformedMoveError))
        # Without its frames, which would hold the whole file.
        return TokenFault(cause.with_traceback(None), at, label if is_move else None)


def comment_text(comment: str) -> str:
    """A comment that lacks its own } runs on to the next comment's, and would hide the moves between them."""
    if not comment.endswith("}"):
        raise DamaError("a comment opens with {{ and is never closed")
    if "{" in comment[1:] and pattern(MOVE).search(comment):
        raise DamaError("a comment opens with {{ and is not closed before the next one, so it hides moves")
    return comment[1:-1]
