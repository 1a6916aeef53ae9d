"""What PDN 3.0 and PGN's habits allow beyond bare moves, and the faults that must not cost a main line."""

import pytest

from dama_engine import Side
from dama_engine.pdn import read_games, write_game

TAGS = '[Event "A"]\n\n'
MOVES = "a3-a4 h6-h5 b3-b4 g6-g5"


def comments(record):
    return " ".join(f"{node.comment_before} {node.comment}" for node in record.root.walk())


@pytest.mark.parametrize(
    ("moves", "plies"),
    [
        ("1. a3-a4 h6-h5 ; b3-b4?!\n*", 2),
        ("1. a3-a4; b3-b4\n*", 1),
        ("1. a3-a4 h6-h5 ; 2. b3-b4 de olur", 2),
        ("1. a3-a4 ; b3-b4 de olur\nh6-h5 *", 2),
        ("1. a3-a4 h6-h5 ; better 2. b3-b4 {or ( 1-0\n2. c3-c4 *", 3),
        ("1. a3-a4 h6-h5; güzel açılış. 2. b3-b4 g6-g5 1-0", 4),
        ("1. a3-a4; h6-h5\n2. b3-b4; g6-g5\n1-0", 4),
    ],
)
def test_a_semicolon_hides_its_line_unless_the_game_goes_on_there(read, moves, plies):
    assert read(TAGS + moves).end.game.plies == plies


@pytest.mark.parametrize(("sign", "glyphs"), [("N", (146,)), ("!N", (1, 146)), (" ⩲", (14,)), (" +/−", (16,))])
def test_signs(read, sign, glyphs):
    assert read(f"1. a3-a4{sign} h6-h5 *").root.children[0].glyphs == glyphs


@pytest.mark.parametrize(
    ("variation", "kept", "warning"),
    [
        ("(1... -- 2. b3-b4)", "(1... -- 2. b3-b4)", None),
        ("(1... f6-f5 2. Z0 f5-f4)", "2. Z0 f5-f4", None),
        ('(/FEN "W:Wa2:Bh7"/ 1. a2-a3)', "W:Wa2:Bh7", None),
        ("(1... f6-f5 1-0 2. c3-c4)", "", None),
        ("(1... h6-h4 2. b3-b4)", "(1... h6-h4 2. b3-b4)", "line 3, move 1... h6-h4"),
        ("(1... f6-f5 2. oops (2. c3-c4) f5-f4)", "2. oops (2. c3-c4) f5-f4", "oops"),
    ],
)
def test_a_variation_never_costs_the_main_line(read, main_line, variation, kept, warning):
    (game,) = read_games(f"{TAGS}1. a3-a4 h6-h5 {variation} 2. b3-b4 g6-g5 *")
    assert (game.error, main_line(game.record)) == (None, MOVES)
    assert [warning in str(each) for each in game.warnings] == [True] * bool(warning)
    assert kept in comments(read(write_game(game.record)))


@pytest.mark.parametrize("tag", ['[BlackType: "x"]', '[White Club "x"]', '[ "x"]', '[2nd "x"]', '[Round "x'])
def test_an_odd_tag_is_kept(read, main_line, tag):
    record = read(f'[Event "A"]\n{tag}\n[White "Ali"]\n\n{MOVES} *')
    assert (record.tags["White"], main_line(record)) == ("Ali", MOVES)
    assert '"x' in write_game(record)


def test_a_game_cut_off_anywhere_spares_the_next(read):
    cut = (
        '[Event "A"]\n[White "Ali"]\n[FEN "W:Wa2,c2:Bf7,h7"]\n\n1. a2-a3 {good} (1. c2-c3 $1) h7-h6 ; so\n2. c2-c3 1-0'
    )
    whole = '[Event "B"]\n[White "Can"]\n\n1. b3-b4 {fine} 0-1\n'
    for end in range(len("[Event "), len(cut)):
        *_, last = read_games(f"{cut[:end]}\n\n{whole}")
        assert (last.error, last.warnings, last.record) == (None, (), read(whole)), cut[:end]


@pytest.mark.parametrize("first", ["23... h7-h6", "23. ... h7-h6", "23. -- h7-h6"])
def test_the_first_move_keeps_its_number(read, first):
    record = read(f'[FEN "B:Wa2,c2:Bf7,h7"] {first} 24. c2-c3 *')
    assert [node.move_number for node in record.root.line()] == [23, 24]
    assert write_game(record).endswith("23... h7-h6 24. c2-c3 *\n")


@pytest.mark.parametrize(
    ("text", "turn", "moves"),
    [
        ('[FEN "?:Wa2:Bf7,h7"] 1. h7-h6 *', Side.BLACK, "h7-h6"),
        ('[FEN "?:Wa2:Bf7,h7"] 1. a2-a3 *', Side.WHITE, "a2-a3"),
        ('[GameType "30,B,8,8,A0,0"] 1. h6-h5 a3-a4 2. g6-g5 *', Side.BLACK, "h6-h5 a3-a4 g6-g5"),
        ('[GameType "30,W,8,8,N2,0"] 1. 41-33 24-32 1-0', Side.WHITE, "a3-a4 h6-h5"),
        ('[GameType "30,W,8,8,N0,0"] [FEN "W:W9-10,K17:B56"] 1. 17-20 *', Side.WHITE, "a3-d3"),
    ],
)
def test_who_starts_and_how_squares_are_named(read, main_line, text, turn, moves):
    record = read(text)
    assert (record.root.game.position.turn, main_line(record)) == (turn, moves)


def test_tags_in_other_languages_become_standard():
    (game,) = read_games('[Beyaz "Ali"]\n[الأسود "Veli"]\n[Tarih "12 Mart 2024"]\n[Sonuç "1-0"]\n\n1. a3-a4')
    assert game.record.tags == {"White": "Ali", "Black": "Veli", "Date": "2024.03.12", "Result": "1-0"}
    assert (game.tags["Beyaz"], game.tags["White"]) == ("Ali", "Ali")


def test_a_starred_word_is_no_result(read):
    assert read("1. a3-a4 h6-h5\n*Beyaz:* Ali").tags["White"] == "Ali"


def test_pdn_and_typed_games_share_a_file(main_line):
    text = f'{TAGS}1. a3-a4 1-0\n\nAli - Veli 0-1\n1) b3-b4\n[White "Can"]\nNo,Beyaz,Siyah\n1,c3-c4,h6-h5\nBerabere'
    games = [(game.tags.get("White"), game.tags["Result"], main_line(game.record)) for game in read_games(text)]
    assert games == [(None, "1-0", "a3-a4"), ("Ali", "0-1", "b3-b4"), ("Can", "1/2-1/2", "c3-c4 h6-h5")]
