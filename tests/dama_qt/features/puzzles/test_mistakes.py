from dataclasses import replace

from dama_engine import Engine, Game, Position
from dama_engine.coach import Judgement, Narrator, judge
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards
from dama_qt.game.session import Session
from dama_qt.pages.requests import Review


def another_good_move(blunder):
    game, engine = blunder.game, Engine()
    moves = (move for move in game.position.legal_moves() if move != blunder.best_line[0])
    return next(move for move in moves if judge(engine, game, move).drop < 3)


def test_try_again_walks_through_the_mistakes_and_sums_up(solver, blunders, launch, calendar):
    first, second = blunders
    solver.remember(blunders)
    solver.try_again((first, first, second))
    solver.settle()
    assert solver.board.isVisible()
    assert solver.panel.mistakes.title.text() == "Mistake 1 of 2"
    assert not solver.panel.mistakes.due.isVisible()
    assert "White played e4-e5" in solver.says
    assert solver.board.advice.routes == (first.move.route,)
    solver.play(another_good_move(first))
    assert solver.says.startswith("Good move!")
    solver.click("Continue")

    assert solver.board.is_flipped
    solver.play(second.move)
    assert solver.says.startswith("That was your mistake White takes one man")
    assert len(solver.board.shown_pieces()) < len(second.game.position.pieces())
    solver.press("N")
    assert solver.sees(second.game.position)
    solver.play(second.best_line[0])
    assert solver.says.startswith(f"Best move! {Narrator().reason(solver.attempt.answer.advice)}")
    solver.press("N")
    assert "first try: 1 of 2" in solver.says
    assert solver.user.app.progress.value("puzzles") is None

    cards = MistakeCards(launch().progress)
    assert [card.step for card in cards.cards()] == [1, 0]
    assert cards.due() == []
    calendar.advance(1)
    assert [mistake.played for mistake in cards.due()] == [first.move, second.move]


def test_remembered_mistakes_wait_under_my_mistakes(solver, blunders):
    solver.open()
    solver.click("Mistakes")
    assert solver.says.startswith("No mistakes yet")
    solver.user.click("Play")
    for _ in range(2):
        solver.remember(blunders)
    assert solver.user.page.document() is solver.user.documents.in_play
    solver.user.click("Puzzles")
    solver.click("Mistakes (2)")
    for blunder in blunders:
        assert solver.sees(blunder.game.position)
        solver.click("Solution")
        assert solver.moves[0] == blunder.best_line[0] and solver.panel.moves.isVisible()
        solver.click("Continue")
    solver.click("Rated puzzles")
    solver.click("Mistakes")
    assert solver.says.startswith("Nothing is due")
    solver.click("Practise now")
    assert solver.sees(blunders[0].game.position)


def test_an_online_game_closes_the_mistakes_and_leaves_the_puzzles(solver, blunders, monkeypatch):
    solver.remember(blunders)
    solver.try_again(blunders)
    solver.settle()
    solver.play(blunders[0].move, settle=False)
    with monkeypatch.context() as online:
        online.setattr(Session, "allows_help", False)
        solver.user.session.changed.emit()
        for key in "H", "S", "P":
            solver.press(key)
            assert solver.says.startswith("Off during this game")
        assert solver.board.advice.routes == ()
    solver.user.session.changed.emit()
    solver.settle()
    assert solver.sees(blunders[0].game.position)
    assert len(solver.trainer.mistakes.kept.due()) == 2  # the try that was being judged was dropped

    monkeypatch.setattr(Session, "allows_help", False)
    solver.user.session.changed.emit()
    solver.click("Rated puzzles")
    assert "online game goes on" in solver.panel.note.text()
    solver.solve()
    assert solver.attempt.result


def test_try_again_files_nothing_and_leads_to_the_game_and_back_to_its_review(solver, blunders):
    user = solver.user
    user.start()
    user.tap("e3 e4", "h6 h5", "e4 e5")
    review = user.send(Review(user.documents.in_play)).document()
    solver.try_again(blunders[:1], review)
    solver.settle()
    solver.click("Solution")
    line = solver.moves
    user.click("Analyse")
    assert user.page.document().record.end.game.moves == blunders[0].game.moves + line
    assert user.moves == ["e3-e4", "h6-h5", "e4-e5"]
    user.click("Puzzles")
    solver.click("Continue")
    assert "That was hard" in solver.says and "tomorrow" not in solver.says
    assert solver.trainer.mistakes.kept.cards() == []
    user.click("Back to the review")
    assert user.page.document() is review


def test_the_move_played_is_never_accepted(solver, blunders):
    harmless = another_good_move(blunders[0])
    solver.user.click("Puzzles")
    solver.trainer.mistakes.begin_round([replace(Mistake.of(blunders[0]), played=harmless)])
    solver.settle()
    solver.play(harmless)
    assert solver.says.startswith("That was your mistake")


def test_a_mistake_that_rests_on_repetition_is_not_kept(solver):
    game = Game(Position.from_fen("B:WKb2,Kc1,Kd1:BKe8"))
    for text in ["e8-f8", "b2-b3", "f8-e8", "b3-b2", "e8-f8", "b2-b3", "f8-e8"]:
        game = game.after(text)
    repeats, wins, errs = map(game.position.parse_move, ["b3-b2", "c1-a1", "d1-e1"])
    solver.remember([Judgement(game, repeats, (wins,), 9, (repeats,), 0)])
    assert solver.trainer.mistakes.kept.cards() == []
    solver.remember([Judgement(game, errs, (wins,), 9, (errs,), 0)])
    assert len(solver.trainer.mistakes.kept.cards()) == 1
