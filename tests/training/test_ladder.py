from dama_engine import Game, Position
from dama_engine._levels import HANDICAPS
from training.ladder import journal
from training.ladder.__main__ import main
from training.ladder.figures import is_gift
from training.ladder.games import Measure, Pairing, play_pair


def test_a_man_left_for_nothing_is_a_gift_and_a_shot_is_not():
    game = Game(Position.from_fen("W:Wd4,a2,b2,g2,h2:Bd6,a7,b7,g7,h7"))
    assert is_gift(game, game.position.parse_move("d4-d5"))
    game = Game(Position.from_fen("W:Wa4,a3,a2:Ba6,b5,h7"))
    assert not is_gift(game, game.position.parse_move("a4-a5"))


def test_the_points_of_each_game_go_to_its_winner():
    assert play_pair(Pairing(HANDICAPS[6], HANDICAPS[1]._replace(noise=2000)), 0) == ([1, 1], [0, 0])


def test_one_side_alone_crowns_first():
    pair = play_pair(Pairing(HANDICAPS[4], HANDICAPS[1], Measure.STYLE), 0)
    assert [sorted(game) for game in zip(*pair, strict=True)] == [[0, 100], [0, 100]]


def test_a_run_goes_on_from_its_journal_and_plays_again_what_was_cut_short(tmp_path, capsys, monkeypatch):
    path = tmp_path / "ladder.jsonl"
    arguments = [str(path), "ladder", "styles", "--levels", "2", "--games", "4", "--cores", "1"]
    main(arguments)
    first = capsys.readouterr().out
    assert [line.split(":")[0] for line in first.splitlines()] == ["ladder 2 over 1", "style 2"]

    played, play = [], journal.play_pair
    monkeypatch.setattr(journal, "play_pair", lambda *pair: played.append(pair) or play(*pair))
    path.write_bytes(path.read_bytes()[:-5])
    main(arguments)
    assert (capsys.readouterr().out, len(played)) == (first, 1)
