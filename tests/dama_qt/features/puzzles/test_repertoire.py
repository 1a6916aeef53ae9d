import random

import pytest

from dama_engine import Position, Side
from dama_engine.pdn import Record, read_games
from dama_qt.base.disk import collections_queue
from dama_qt.database.collections import StoredGame
from dama_qt.document.document import Document
from dama_qt.features.puzzles.repertoire import stored
from dama_qt.features.puzzles.repertoire.lines import Study
from dama_qt.pages.requests import Analyse, DrillStudy, OpenFiles

TWO_REPLIES = '[Event "<b>Wings"] 1. a3-a4 {Edge first.} h6-h5 (1... g6-g5 2. c3-c4) 2. b3-b4 g6-g5 *'


def record_of(text):
    return next(read_games(f'[GameType "30"] {text}')).record


def lines_of(text, side=Side.WHITE):
    return [" ".join(str(step.move) for step in line.steps) for line in Study(record_of(text), side).lines]


def drill(solver, text, command="Drill as White"):
    solver.user.send(Analyse(document := Document(record_of(text))))
    solver.user.choose(command)
    solver.settle()
    return document


def play(solver, moves):
    for move in moves.split():
        solver.play(move)


def due(solver):
    return stored.Repertoires(solver.user.app.progress).lines_due()


def test_lines_end_with_an_own_move_and_leave_out_its_marked_mistakes():
    text = "1. a3-a4 (1. d3-d4? d6-d5) h6-h5 (1... g6-g5? 2. c3-c4) (1... f6-f5) 2. b3-b4 g6-g5 *"
    assert lines_of(text) == ["a3-a4 h6-h5 b3-b4", "a3-a4 g6-g5 c3-c4"]
    assert lines_of(text, Side.BLACK) == ["a3-a4 h6-h5 b3-b4 g6-g5", "a3-a4 f6-f5", "d3-d4 d6-d5"]


def test_a_transposition_asks_for_the_move_that_the_other_order_has():
    text = "1. a3-a4 h6-h5 (1... g6-g5 2. b3-b4 h6-h5) 2. b3-b4 g6-g5 3. c3-c4 f6-f5 4. a2-a3 *"
    assert lines_of(text) == ["a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3", "a3-a4 g6-g5 b3-b4 h6-h5 c3-c4"]


@pytest.mark.parametrize("side", Side)
def test_the_lines_of_any_study_hold_all_its_own_moves_and_no_others(side):
    for seed in range(20):
        rng, record = random.Random(seed), Record()
        nodes = [record.root]
        for _ in range(60):
            node = rng.choice(nodes[-8:])
            nodes.append(node.add(rng.choice(node.game.position.legal_moves()[:3])))
        own = {(node.parent.game.position, node.move) for node in nodes[1:] if node.game.position.turn != side}
        drilled = set()
        for line in Study(record, side).lines:
            position = record.root.game.position
            for step in line.steps:
                drilled |= {(position, step.move)} if position.turn == side else set()
                position = position.after(step.move)
            assert position.turn != side
        assert drilled == own


def test_every_variation_is_drilled_and_a_missed_move_comes_back_sooner(solver, calendar):
    solver.open()
    assert not solver.user.action("My sets and repertoires").isVisible()
    drill(solver, TWO_REPLIES)
    play(solver, "a3-a4 b3-b4")
    assert solver.says.startswith("You know this line") and "Edge first." in solver.says
    assert "1 line(s) to go" in solver.panel.repertoire.facts.text()
    solver.click("Continue")
    play(solver, "a3-a4 b3-b4")
    assert "Your study plays c3-c4" in solver.says and solver.attempt.hints == 2
    play(solver, "c3-c4")
    assert "1 line(s) to go" in solver.panel.repertoire.facts.text()
    assert solver.user.action("My sets and repertoires").iconText() == "Mine (1)"
    solver.click("Continue")
    play(solver, "a3-a4 c3-c4")
    solver.click("Continue")
    assert "Right at the first try: 1 of 2" in solver.says
    assert due(solver) == 0 and solver.user.app.progress.value("puzzles") is None
    calendar.advance(1)
    solver.click("Mine")
    assert solver.panel.own.list.item(0).text() == "<b>Wings\nAs White · 2 line(s) due"
    solver.click("Drill")
    for moves in "a3-a4 b3-b4", "a3-a4 c3-c4":
        play(solver, moves)
        solver.click("Continue")
    calendar.advance(1)
    solver.user.restart()
    solver.user.go("Learn")
    solver.user.click(" 1 line(s) to drill")
    assert solver.user.panel.repertoire.facts.text() == "As White · 1 line(s) to go"


def test_each_of_several_own_moves_is_right_and_each_is_asked_for(solver):
    drill(solver, "1. a3-a4 h6-h5 (1... g6-g5 2. c3-c4 f6-f5) *", "Drill as Black")
    play(solver, "g6-g5 f6-f5")
    solver.click("Continue")
    play(solver, "g6-g5")
    assert solver.says.startswith("Also right")
    play(solver, "h6-h5")
    solver.click("Continue")
    assert "2 of 2" in solver.says


def test_edits_reach_the_repertoire_which_outlasts_its_tab_until_it_is_removed(solver):
    user = solver.user
    document = drill(solver, "1. a3-a4 h6-h5 2. b3-b4 *")
    play(solver, "a3-a4 b3-b4")
    solver.click("Edit")
    with document.edit() as record:
        record.root.children[0].remove()
    document.undo()
    assert due(solver) == 0
    document.show(document.record.root.children[0])
    user.tap("g6 g5 c3 c4")
    assert due(solver) == 1
    user.documents.close_tab(document)
    user.go("Puzzles")
    solver.settle()
    play(solver, "a3-a4 c3-c4")
    solver.click("Edit")
    user.wait_until(lambda: bool(user.documents.tabs))
    assert user.documents.active.file.path == document.file.path
    user.go("Puzzles")
    for text in "Mine", "Remove", "Yes":
        solver.click(text)
    assert solver.trainer.rated.is_current and not user.action("My sets and repertoires").isVisible()


def test_an_outside_file_is_left_as_it_is_and_each_player_has_their_own(solver, tmp_path):
    user, progress = solver.user, solver.user.app.progress
    (path := tmp_path / "wings.pdn").write_text(f'[GameType "30"] {TWO_REPLIES}')
    user.send(OpenFiles((path,)))
    user.wait_until(lambda: bool(user.documents.tabs))
    for _ in range(2):
        user.send(DrillStudy(user.documents.active, Side.WHITE))
    assert due(solver) == 2 and not user.documents.is_modified(user.documents.active)
    progress.switch_to(progress.add("Ayşe").player)
    assert due(solver) == 0 and solver.trainer.rated.is_current


def test_a_study_that_cannot_be_drilled_says_why_and_a_damaged_entry_is_kept(solver, monkeypatch):
    progress = solver.user.app.progress
    empty = {"study": "b", "side": "white", "name": "", "pdn": ""}
    progress.update(stored.KEY, lambda _: {"entries": {"a": 7, "b": empty}})
    drill(solver, "1. a3-a4 *", "Drill as Black")
    assert solver.says.startswith("Nothing to drill")
    monkeypatch.setattr(stored, "MOST_BYTES", 500)
    drill(solver, f"1. a3-a4 {{{'long ' * 100}}} *")
    assert solver.says.startswith("Too large")
    document = drill(solver, "1. a3-a4 *")
    with document.edit() as record:
        record.end.comment = "long " * 100
    solver.trainer.resume()
    assert "too large" in solver.panel.note.text() and due(solver) == 1
    assert len(progress.value(stored.KEY)["entries"]) == 3


def changed(change, *arguments):
    """Waits for a change to the collections, and returns the games' refs."""
    change(*arguments, (done := []).append)
    collections_queue.wait()
    return done[0].refs


def open_stored(user, ref):
    collections = user.app.collections
    text = collections.folder.texts(ref.collection, [ref.key])[ref.key]
    user.send(Analyse(collections.document_for(StoredGame(ref, next(read_games(text)).record, text))))
    return user.documents.active


def cut_the_second_line(document):
    with document.edit() as record:
        record.root.children[0].children[1].remove()
    collections_queue.wait()


def drilled_and_closed(solver):
    document = drill(solver, TWO_REPLIES)
    solver.user.documents.close_tab(document)
    solver.user.documents.save_now()
    return solver.user.app.collections.ref_of(document)


def test_an_edited_copy_leaves_the_repertoire_alone_and_is_drilled_as_another(solver):
    user, original = solver.user, drilled_and_closed(solver)
    cut_the_second_line(copy := open_stored(user, *changed(user.app.collections.copy, [original], "For Ali")))
    assert due(solver) == 2
    user.go("Puzzles")
    solver.click("Mine (2)")
    solver.click("Edit")
    user.wait_until(lambda: user.app.collections.ref_of(user.documents.active) == original)
    user.send(DrillStudy(copy, Side.WHITE))
    assert [len(each.study.lines) for each in solver.trainer.repertoire.kept.all()] == [2, 1]


def test_a_moved_study_is_still_found_and_followed(solver):
    user, original = solver.user, drilled_and_closed(solver)
    (moved,) = changed(user.app.collections.move, [original], "Openings")
    solver.click("Mine (2)")
    solver.click("Edit")
    user.wait_until(lambda: bool(user.documents.tabs))
    assert user.app.collections.ref_of(user.documents.active) == moved
    cut_the_second_line(user.documents.active)
    assert due(solver) == 1


def test_a_finished_game_is_still_followed_when_cutting_it_short_gives_it_a_new_file(solver):
    document = drill(solver, '[Result "1-0"] 1. a3-a4 h6-h5 (1... g6-g5 2. c3-c4) 2. b3-b4 1-0')
    first_file = document.file.path
    with document.edit() as record:
        record.root.children[0].children[0].remove()
    assert document.file.path != first_file and due(solver) == 1


def test_an_online_game_bars_the_drill_until_it_ends(solver, set_help):
    drill(solver, TWO_REPLIES)
    set_help(False)
    assert solver.attempt is None and "online game" in solver.says and solver.sees(Position.start())
    assert not any(solver.user.action(name).isVisible() for name in ("Hint", "Practise now", "Next"))
    set_help(True)
    solver.settle()
    play(solver, "a3-a4 b3-b4")
    assert solver.says.startswith("You know this line")
