"""Questions about a record's tree."""

from collections.abc import Iterable, Iterator

from dama_engine.pdn import Node, Record, check_extent
from dama_qt.board.drawings import Drawing
from dama_qt.game.tags import ID_TAG

ONLINE_TAG = "DamaOnline"
NOTES = ("arrows", "clock", "commands", "comment", "comment_before", "glyphs", "marks")  # the fields of a node


def ancestry(node: Node) -> Iterator[Node]:
    """The node, its parent, and so on to the root."""
    yield node
    while node.parent:
        node = node.parent
        yield node


def nearest_attached(node: Node) -> Node:
    """The node itself or, if it has been cut from its tree, the place of the cut."""
    found = node
    for step in ancestry(node):
        if step.parent and step not in step.parent.children:
            found = step.parent
    return found


def variation_head(node: Node) -> Node | None:
    """The first move of the innermost variation that holds node; None on the main line."""
    return next((step for step in ancestry(node) if step.parent and step.parent.children[0] is not step), None)


def place_of(node: Node) -> list[int]:
    """Which child to take at each step from the root."""
    return [step.parent.children.index(step) for step in ancestry(nearest_attached(node)) if step.parent][::-1]


def node_at(root: Node, place: Iterable[int]) -> Node:
    """As far along the place as the tree goes."""
    node = root
    for index in place:
        if index not in range(len(node.children)):
            break
        node = node.children[index]
    return node


def node_count(record: Record) -> int:
    return sum(1 for _ in record.root.walk())


def copy_record(record: Record) -> Record:
    copy = Record(record.root.game.position, record.root.game.rules)
    copy.tags, copy.first_move_number = dict(record.tags), record.first_move_number
    twins = {record.root: copy.root}
    for node in record.root.walk():
        twin = twins[node]
        for name in NOTES:
            setattr(twin, name, getattr(node, name))
        twin.children = [Node(child.game, twin) for child in node.children]
        twins.update(zip(node.children, twin.children, strict=True))
    return copy


def without_online_state(record: Record) -> Record:
    """What resumes an online game belongs to its own file in the library, and to no copy."""
    for name in ONLINE_TAG, "DamaMatch":
        record.tags.pop(name, None)
    return record


def without_standing(record: Record) -> Record:
    """A copy that comes back from a collection is no game of the player's record, nor of their match."""
    for name in ID_TAG, "DamaSeries":
        record.tags.pop(name, None)
    return record


def check_limits(root: Node) -> None:
    """Raises DamaError for a tree that no file may hold."""
    plies, deepest, glyphs, lines = -1, 0, 0, [(root, 0)]
    while lines:
        first, depth = lines.pop()
        deepest = max(deepest, depth)
        for node in (first, *first.line()):
            plies += 1
            glyphs += len(node.glyphs)
            if len(node.children) > 1:
                lines += ((other, depth + 1) for other in node.children[1:])
    check_extent(plies, deepest, glyphs=glyphs)


def drawings_of(node: Node) -> tuple[Drawing, ...]:
    rings = (Drawing(square, square, colour) for square, colour in node.marks)
    return tuple(dict.fromkeys((*rings, *(Drawing(*arrow) for arrow in node.arrows))))
