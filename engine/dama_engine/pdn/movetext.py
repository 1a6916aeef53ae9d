"""Plays a game's tokens into a tree."""

import re
from collections import defaultdict

from dama_engine._errors import DamaError, MalformedMoveError, excerpt
from dama_engine._game import Game
from dama_engine._notation import find_move, readings
from dama_engine._position import Position
from dama_engine._values import Move, Side
from dama_engine.pdn import kinds
from dama_engine.pdn.annotations import BEFORE, ROUTE, Notes
from dama_engine.pdn.errors import MAX_PLIES, MAX_TOKENS, check_extent
from dama_engine.pdn.lookahead import Lookahead
from dama_engine.pdn.record import Node
from dama_engine.pdn.syntax import MOVE_START, NUMBER
from dama_engine.pdn.tokens import SYMBOLS, Token, tokens

_PLAYED_ROUTE = re.compile(rf"[!?]*+\s*+\{{{re.escape(ROUTE)}([a-h1-8x]++)\]")
_NUMBER_BEFORE = re.compile(rf"(?<![\w$])(?={NUMBER})\(?(\d++)\W*+(?:{MOVE_START}\S*+\s++)?\Z")


class TreeBuilder:
    """Reads moves below a root. After an error, `token` is the one at fault and the tree holds what came before."""

    def __init__(self, root: Node, text: str, is_turkish: bool) -> None:
        self.token: Token | None = None
        self.plies = 0
        self._root = self._node = root
        self._text = text
        self._is_turkish = is_turkish
        self._has_routes = ROUTE in text
        self._lookahead = Lookahead(text)
        self._notes: defaultdict[Node, Notes] = defaultdict(Notes)
        self._line_start = root
        self._slot = 0  # where the line's next move goes among its brothers
        self._outer: list[tuple[Node, Node, int, Token]] = []
        self._waiting: list[str] = []  # comments for the next move
        self._is_before = False

    def read(self, title: list[str], remarks: list[str]) -> None:
        """Title and remarks are comments on the game and on its last move."""
        if title:
            self._notes[self._root].after += title
        try:
            self._read_tokens()
            if remarks:
                self._notes[self._node].after += remarks
        finally:
            self._settle_comments(self._node)
            for node, notes in self._notes.items():
                notes.apply(node)

    def move_label(self) -> str | None:
        """The move at fault with its number, such as `2. a4-a6`."""
        if not self.token or (kind := self.token.lastgroup) not in ("plain", "move", "word"):
            return None
        game, start = self._node.game, self.token.start(kind)
        written = _NUMBER_BEFORE.search(self._text[max(0, start - 100) : start])
        number = int(written[1]) if written else (game.plies + self._root.game.position.turn) // 2 + 1
        dots = "." if game.position.turn == Side.WHITE else "..."
        return f"{number}{dots} {excerpt(' '.join(self.token[kind].split()))}"

    def _read_tokens(self) -> None:
        prose, glyphs = None, 0
        for count, token in enumerate(tokens(self._text), 1):
            self.token = token
            if count > MAX_TOKENS:
                check_extent(tokens=count)
            kind = token.lastgroup or ""
            text = token[kind]
            if kind == "plain" or kind == "move":
                self._play(text, token)
            elif kind == "skip":
                continue
            elif kind == "comment":
                if not text.endswith("}"):
                    raise DamaError("a comment opens with {{ and is never closed")
                check_closed(text[1:])
                self._comment(text[1:-1])
            elif kind == "glyph":
                found = _glyphs(text)
                glyphs += len(found)
                check_extent(glyphs=glyphs)
                self._notes[self._node].glyphs += found
            elif kind == "open":
                self._open(token)
            elif kind == "close":
                self._close()
            elif kind == "setup":
                self._set_up(text)
            elif kind == "word":
                self._refuse(text)
            else:
                prose = prose or (token if kind == "prose" else None)
                self._comment(text)
        if self._outer:
            self.token = self._outer[-1][3]
            raise DamaError("a variation opens with ( and is never closed")
        if self._node is self._root and self._root.children:
            self._root.children.clear()
            raise DamaError("the game has a variation but no move")
        if prose and not self.plies:
            self.token = prose
            raise DamaError("there is text where the moves should be: “{text}”", text=excerpt(prose[0]))

    def _play(self, text: str, token: Token) -> None:
        node = self._node
        position = node.game._position
        moves = readings(position, text)
        move = moves[0] if len(moves) == 1 else self._choose(position, text, moves, token)
        if self._has_routes:
            move = self._route_played(position, move, token)
        self.plies += 1
        if self.plies > MAX_PLIES:
            check_extent(plies=self.plies)
        self._node = Node(node.game._extended(move, position._after_legal(move)), node)
        node.children.insert(self._slot, self._node)
        self._slot, self._is_before = 0, False
        if self._waiting:
            self._notes[self._node].before, self._waiting = self._waiting, []

    def _choose(self, position: Position, text: str, moves: list[Move], token: Token) -> Move:
        if not moves and not self.plies and not self._is_turkish:
            kinds.check_first_move(position, text)
        return (moves and self._lookahead.settle(position, moves, token.end())) or find_move(position, text)

    def _route_played(self, position: Position, move: Move, token: Token) -> Move:
        if command := _PLAYED_ROUTE.match(self._text, token.end()):
            routes = (other for other in position.legal_moves(move.start) if other.key == move.key)
            return next((other for other in routes if str(other) == command[1]), move)
        return move

    def _refuse(self, word: str) -> None:
        if word == "}":
            raise DamaError("a }} closes no comment; comments cannot be nested")
        if not self.plies and not self._is_turkish:
            kinds.check_first_move(self._node.game.position, word)
        raise MalformedMoveError("“{text}” is not a move such as a3-a4 or a3xa5xc5", text=excerpt(word))

    def _comment(self, text: str) -> None:
        self._is_before = self._is_before or text.startswith(BEFORE)
        (self._waiting if self._is_before else self._notes[self._node].after).append(text)

    def _settle_comments(self, node: Node) -> None:
        """Comments that waited for a move in vain go to the move before them."""
        if self._waiting:
            self._notes[node].after += self._waiting
            self._waiting = []

    def _open(self, token: Token) -> None:
        check_extent(depth=len(self._outer) + 1)
        node = self._node
        self._settle_comments(node)
        self._outer.append((node, self._line_start, self._slot, token))
        # Before a line's first move, a variation stands beside the move to come.
        self._node = self._line_start = node if node is self._line_start or not node.parent else node.parent
        self._slot, self._is_before = len(self._node.children), True

    def _close(self) -> None:
        if not self._outer:
            raise DamaError("a ) closes no variation")
        last = None if self._node is self._line_start else self._node
        self._node, self._line_start, self._slot, _ = self._outer.pop()
        self._settle_comments(last or self._node)
        self._is_before = True

    def _set_up(self, fen: str) -> None:
        if not self._is_turkish:
            kinds.check_fen(fen)
        position = Position.from_fen(fen)
        if not self.plies and not self._outer:
            self._root.game = Game(position, self._root.game.rules)
        elif position != self._node.game.position:
            raise DamaError("a new position is set up in the middle of the game, which Dama cannot follow")


def check_closed(comment: str) -> None:
    """A comment that lacks its own } runs on to the next comment's, and would hide the moves between them."""
    if "{" in comment and re.search(MOVE_START, comment):
        raise DamaError("a comment opens with {{ and is not closed before the next one, so it hides moves")


def _glyphs(text: str) -> list[int]:
    if text[0] == "$":
        return [int(text[1:])]
    return [SYMBOLS[text]] if text in SYMBOLS else [SYMBOLS[part] for part in re.findall("[!?]{1,2}", text)]
