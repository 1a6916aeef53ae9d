"""Studying the session's record. No widgets."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import DamaError, Move
from dama_engine.pdn import Arrow, Mark, Node, Record
from dama_engine.pdn.errors import check_extent
from dama_qt.board.drawings import Drawing
from dama_qt.document import tree
from dama_qt.game import tags
from dama_qt.game.session import GameSession
from dama_qt.pages.notation import VERDICTS

_TYPING_MS = 500


class Study(QObject):
    """A second cursor on the session's record, free to leave the main line, and the edits made at it.

    Nothing can be edited while the session allows no help, and the main line of a game in progress stays as played.
    """

    refused = Signal(object)  # DamaError: the edit would pass a limit, and was not made
    edited = Signal()  # the record, by anyone; `changed` follows
    changed = Signal()  # the record or `current`

    def __init__(self, session: GameSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current = session.current
        self.is_open = False  # while it is not, `current` follows the play page
        self._session = session
        self._deleted: list[tuple[Node, int]] = []
        self._unannounced = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._unannounced.timeout.connect(session.amend)
        self.edited.connect(self._unannounced.stop)
        session.started.connect(self._restart)
        session.edited.connect(self._stay_in_tree)
        session.shown.connect(self._follow)

    @property
    def record(self) -> Record:
        return self._session.record

    @property
    def is_allowed(self) -> bool:
        return self._session.allows_help

    @property
    def is_in_progress(self) -> bool:
        return tags.is_played_here(self.record) and not self._session.ending

    @property
    def can_promote(self) -> bool:
        head = tree.variation_head(self.current)
        if not (self.is_allowed and head and head.parent):
            return False
        return not (self.is_in_progress and head.parent.children[1] is head and head.parent.is_main_line)

    @property
    def can_make_main(self) -> bool:
        return self.is_allowed and not self.is_in_progress and not self.current.is_main_line

    @property
    def can_delete(self) -> bool:
        is_fixed = self.current.parent is None or (self.is_in_progress and self.current.is_main_line)
        return self.is_allowed and not is_fixed

    @property
    def can_restore(self) -> bool:
        if not (self.is_allowed and self._deleted and (parent := self._deleted[-1][0].parent)):
            return False
        return tree.nearest_attached(parent) is parent and not (self.is_in_progress and parent is self._session.end)

    def show(self, node: Node) -> None:
        if node is not self.current:
            self.current = node
            self.changed.emit()

    def neighbour(self, offset: int) -> Node | None:
        """The alternative to the current move that many places down the list."""
        siblings = self.current.parent.children if self.current.parent else [self.current]
        index = siblings.index(self.current) + offset
        return siblings[index] if 0 <= index < len(siblings) else None

    def play(self, move: Move) -> None:
        """Follow the move if the tree has it, or else add it."""
        node, session = self.current, self._session
        if not self.is_allowed:
            return
        if node is not session.end:
            self._branch(node, [move])
        elif node.parent and node.move and (session.ending or self.is_in_progress):
            # A first child would be the game's next move. As in print, the variation repeats the last one.
            self._branch(node.parent, [node.move, move], avoiding=node)
        elif self._passes(lambda: check_extent(sum(1 for _ in self.record.root.walk()), 0)):
            session.extend_study(move)
            self.show(session.end)

    def promote(self) -> None:
        if self.can_promote:
            self._reorder(self.current.promote)

    def make_main(self) -> None:
        if self.can_make_main:
            self._reorder(self.current.promote_to_main_line)

    def delete(self) -> None:
        """The current move and all that follows it."""
        if self.can_delete and (parent := self.current.parent):
            self._deleted.append((self.current, parent.children.index(self.current)))
            self.current.remove()
            self.current = parent
            self._session.amend()

    def restore(self) -> None:
        """Put back what was deleted last."""
        if self.can_restore:
            node, index = self._deleted[-1]
            assert node.parent
            if self.is_in_progress and node.parent.is_main_line:
                index = max(1, index)
            node.parent.children.insert(index, node)
            if self._keep(node, node.remove):
                self._deleted.pop()
                self.changed.emit()

    def set_comment(self, text: str, *, is_before: bool = False) -> None:
        """In the record at once, but announced a moment later: saving a long game at every key would slow typing."""
        field = "comment_before" if is_before else "comment"
        if self.is_allowed and text.strip() != getattr(self.current, field):
            setattr(self.current, field, text.strip())
            if not self._unannounced.isActive():
                self._unannounced.start()

    def end_typing(self) -> None:
        if self._unannounced.isActive():
            self._session.amend()

    def toggle_verdict(self, glyph: int) -> None:
        node = self.current
        if self.is_allowed and node.parent:
            others = tuple(each for each in node.glyphs if each not in VERDICTS)
            node.glyphs = others if glyph in node.glyphs else (glyph, *others)
            self._session.amend()

    def toggle_drawing(self, drawing: Drawing) -> None:
        """The same drawing again rubs it out; another colour replaces it."""
        drawings = tree.drawings_of(self.current)
        others = [each for each in drawings if each[:2] != drawing[:2]]
        self.set_drawings(others if drawing in drawings else [*others, drawing])

    def set_drawings(self, drawings: list[Drawing]) -> None:
        if self.is_allowed:
            self.current.arrows = tuple(Arrow(*each) for each in drawings if each.start != each.end)
            self.current.marks = tuple(Mark(each.start, each.colour) for each in drawings if each.start == each.end)
            self._session.amend()

    def set_tags(self, values: Mapping[str, str]) -> None:
        """An empty value is PDN's unknown."""
        if self.is_allowed and values:
            self.record.tags.update({name: value or "?" for name, value in values.items()})
            self._session.amend()

    def _branch(self, node: Node, moves: list[Move], avoiding: Node | None = None) -> None:
        first_new = None
        for move in moves:
            child = next((child for child in node.children_by(move) if child is not avoiding), None)
            node = child or node.add(move)
            first_new = first_new or (None if child else node)
        if first_new:
            self._keep(node, first_new.remove)
        else:
            self.show(node)

    def _reorder(self, change: Callable[[], None]) -> None:
        forks = [(node, node.children[:]) for node in tree.ancestry(self.current) if len(node.children) > 1]

        def put_back() -> None:
            for node, children in forks:
                node.children = children

        change()
        self._keep(self.current, put_back)

    def _keep(self, current: Node, revert: Callable[[], None]) -> bool:
        """Announce the change just made to the tree, or revert it if the game could no longer be saved."""
        if not self._passes(lambda: tree.check_limits(self.record.root)):
            revert()
            return False
        self.current = current
        self._session.amend()
        return True

    def _passes(self, check: Callable[[], None]) -> bool:
        try:
            check()
        except DamaError as error:
            self.refused.emit(error)
            return False
        return True

    def _restart(self) -> None:
        self._deleted.clear()
        self.current = self._session.current
        self.edited.emit()
        self.changed.emit()

    def _stay_in_tree(self) -> None:
        self.current = tree.nearest_attached(self.current)
        self.edited.emit()
        self.changed.emit()

    def _follow(self) -> None:
        if not self.is_open:
            self.show(self._session.current)
