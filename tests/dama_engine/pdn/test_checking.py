import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dama_engine.pdn import check_games, checking, read_games, split_parts, write_game

GAMES = [
    '[White "Ayşe"]\n\n1. a3-a4 h6-h5 *',
    '[White "A"]\n[Result "1-0"]\n1. a3-a4 {a note 1-0 *\n[White "B"]\n} h6-h5 1-0',
    '[Event "{"]\n[Beyaz "Işık"]\n[Date "12.03.2024"]\n1. a3-a4 (1. b3-b4) 0-1',
    '[White "A"]\n[DamaOnline "secret"]\n\n1. a3-a4 *',
    'Final 1-0\n[White "C"]\n1. a3-a4 ; a remark\n*',
    '[White "Bad"]\n1. a3-a8 *',
    '[White "Unended"]\n1. b3-b4',
    '[White "Odd"]\n1. a3-a4 h6-h5 (1... h6-h4) *',
    '[White "Forfeit"]\n[Result "1-0"]\n\n1-0',
    '[White "Typed"]\n1) A3–A4 h6h5\n2) b3b4',
]


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(GAMES), min_size=1, max_size=5), st.sampled_from(["\n", "\n\n"]), st.booleans())
def test_checking_part_by_part_gives_the_games_of_the_whole_file(games, gap, is_crlf):
    data = gap.join(games).replace("\n", "\r\n" if is_crlf else "\n").encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checking, "_PART", 0)
        checked = list(check_games(data))
    whole = list(read_games(data))
    assert [str(each.main_line.error) for each in checked] == [str(game.error) for game in whole]
    if texts := [each.text for each in checked if each.text]:
        stored = b"\n\n".join(texts)
        assert [write_game(game.record) for game in read_games(stored)] == [
            write_game(game.record) for game in whole if not game.error
        ]
        assert [stored[start:end] for start, end in split_parts(stored)] == texts
        assert b"secret" not in stored


@pytest.mark.parametrize(
    "moves",
    [
        "1. a3-a4 {iyi} h6-h5 2. a1-a5 g6-g5 (2... b6-b5) 0-1",
        "1. a3-a4 h6-h5 2. a1-a5 g6-g5",
        "1. a3-a4 h6-h5 2. b3-b4 g6-g5 3. c3-c9 0-1",
        "1. a3-a4 h6-h5 2. a1-a5 {never closed g6-g5 0-1",
        "1. a3-a4 h6-h5 2. a1-a5 (never closed g6-g5 0-1",
        "1) A3–A4 h6h5\n2) a1a5 g6-g5\n0-1",
    ],
)
def test_a_damaged_game_keeps_its_result_and_its_text_between_other_games(moves):
    (game,) = check_games(f'[Beyaz "Işık"]\n[Result "0-1"]\n[DamaOnline "secret"]\n\n{moves}'.encode())
    before, kept, after = read_games(b"\n\n".join([GAMES[0].encode(), game.damaged_text, GAMES[0].encode()]))
    assert [bool(each.error) for each in (before, kept, after)] == [False, True, False]
    assert (kept.record.tags["White"], kept.record.tags["Result"]) == ("Işık", "0-1")
    assert (b"g6-g5" in game.damaged_text, b"secret" in game.damaged_text) == (True, False)
