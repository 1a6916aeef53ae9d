"""A record as a problem: a set-up position, with its solution as the main line.

| tag | holds |
| --- | --- |
| `Event` | the title |
| `DamaGoal` | `win` or `save`. Without it, a `Result` that is the solver's win or a draw says the same |
| `DamaPuzzle` | the title that Dama gave one of its own puzzles |

The comment before the first move is the task, which a solver sees with the title.
"""

from dama_engine import Side
from dama_engine.coach import Goal, Puzzle
from dama_engine.pdn import Node, Record
from dama_qt.game.tags import WINNERS, is_new_game_position, is_study, mark_as_study, player_name

GOAL_TAG, _PUZZLE_TAG = "DamaGoal", "DamaPuzzle"
_GOOD_GLYPHS = frozenset({1, 3})  # ! and !!
_BAD_GLYPHS = frozenset({2, 4, 6})  # ?, ?? and ?!
_LONGEST_TITLE = 100
_LONGEST_SOLUTION = 40  # plies


def is_problem(record: Record) -> bool:
    return not is_new_game_position(record)


def looks_played(record: Record) -> bool:
    """A game may begin at a set-up position too. It has no goal, and two players or more moves than a solution."""
    has_players = not is_study(record) and all(player_name(record.tags, side) for side in Side)
    return GOAL_TAG not in record.tags and (has_players or record.end.game.plies > _LONGEST_SOLUTION)


def is_marked_good(node: Node) -> bool:
    return not _GOOD_GLYPHS.isdisjoint(node.glyphs)


def is_marked_bad(node: Node) -> bool:
    return not _BAD_GLYPHS.isdisjoint(node.glyphs)


def problem_start(record: Record) -> Node:
    """Where the solver is to move: after the first move, if that is the loser's or a marked mistake with no rival."""
    root, winner = record.root, WINNERS.get(record.tags.get("Result", ""))
    is_losers = winner == root.game.position.turn.opponent or all(map(is_marked_bad, root.children))
    return root.children[0] if is_losers and root.children and root.children[0].children else root


def problem_goal(record: Record) -> Goal | None:
    if goal := next((goal for goal in Goal if goal == record.tags.get(GOAL_TAG, "").strip().lower()), None):
        return goal
    if (result := record.tags.get("Result", "")) not in WINNERS:
        return None
    return {problem_start(record).game.position.turn: Goal.WIN, None: Goal.SAVE}.get(WINNERS[result])


def problem_title(record: Record) -> str:
    """The event, or else whatever names are given. It may be empty."""
    event = " ".join(record.tags.get("Event", "")[:_LONGEST_TITLE].split())
    names = " – ".join(filter(None, (player_name(record.tags, side) for side in Side)))
    return event if event.strip("?-. ") else names[:_LONGEST_TITLE]


def authors_title(record: Record) -> str:
    """Empty while one of Dama's puzzles is still called by its number."""
    return "" if (title := problem_title(record)) == record.tags.get(_PUZZLE_TAG) else title


def puzzle_record(puzzle: Puzzle, title: str) -> Record:
    record = Record(puzzle.position)
    record.tags.update({"Event": title, "Result": "*", GOAL_TAG: puzzle.goal.value, _PUZZLE_TAG: title})
    mark_as_study(record)
    node = record.root
    for move in puzzle.line:
        node = node.add(move)
    return record
