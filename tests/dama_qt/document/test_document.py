import random

import pytest

from dama_engine import DamaError
from dama_engine.pdn import Mark, Record, write_game
from dama_qt.document.document import Document
from dama_qt.document.tree import copy_record, node_at, place_of


def change(document, rng):
    record = document.record
    node = rng.choice(list(record.root.walk()))
    match rng.randrange(9):
        case 0 if node.parent:
            node.remove()
        case 1:
            node.promote_to_main_line()
        case 2:
            node.comment = rng.choice(["", "a", "b"])
        case 3:
            node.marks = (Mark(rng.randrange(64)),)
        case 4:
            record.tags[rng.choice("AB")] = rng.choice("xy")
        case 5:
            record.tags.pop(rng.choice("AB"), None)
        case 6:
            record.first_move_number = rng.randint(1, 3)
        case _:
            document.current = node.add(rng.choice(node.game.position.legal_moves()))


@pytest.mark.parametrize("seed", range(25))
def test_undo_and_redo_pass_through_exactly_the_states_that_edits_made(qapp, seed):
    rng, document = random.Random(seed), Document(Record())

    def state():
        return write_game(document.record), list(document.record.root.walk())

    states, at, last_key = [state()], 0, None
    for _ in range(120):
        if (dice := rng.random()) < 0.25:
            document.undo()
            at, last_key = max(0, at - 1), None
        elif dice < 0.4:
            last_key = None if document.can_redo else last_key
            document.redo()
            at = min(len(states) - 1, at + 1)
        elif dice < 0.5:
            with pytest.raises(KeyError), document.edit():
                change(document, rng)
                raise KeyError
        else:
            key, before = rng.choice([None, None, "typing"]), copy_record(document.record)
            with document.edit(key):
                change(document, rng)
                with document.edit():
                    change(document, rng)
            if document.record != before or state()[1] != states[at][1]:
                at += not (key and key == last_key)
                del states[at:]
                states.append(None)
                last_key = key
            states[at] = state()
        assert state() == states[at]
        assert (document.can_undo, document.can_redo) == (at > 0, at < len(states) - 1)
        assert node_at(document.record.root, place_of(document.current)) is document.current


def test_a_tag_set_outside_any_edit_outlives_undo(qapp):
    document = Document(Record())
    with document.edit() as record:
        record.tags["White"] = "Ayşe"
    record.tags["DamaId"] = "game"
    document.undo()
    assert record.tags == {"DamaId": "game"}


def test_an_edit_that_no_file_could_hold_changes_nothing(qapp):
    document = Document(Record())
    with pytest.raises(DamaError), document.edit() as record:
        record.root.glyphs = (1,) * 1_000_000
    assert (record, document.can_undo) == (Record(), False)
