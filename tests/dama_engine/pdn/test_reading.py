import pytest

from dama_engine import Rules
from dama_engine.pdn import Arrow, Mark, read_games

MOVES = "d3-d4 d6-d5 d4xd6xd8 g6-g5"
CLEAN = "1. d3-d4 d6-d5 2. d4xd6xd8 g6-g5"


@pytest.mark.parametrize(
    "text",
    [
        MOVES,
        f"{CLEAN} *",
        "1.d3-d4 d6-d5 2.d4xd8 g6-g5*",
        "1. d3-d4 d6-d5 2. d4xd5xd7 g6-g5",
        "1.d3d4 d6d5 2.d4:d6:d8 g6g5",
        "1) D3–D4   D6—D5\r\n\r\n2) D4 X D8=K   G6 - G5\r\n",
        "01. d3-d4 d6-d5\r02. d4xd8 g6-g5\r",
        "1- d3-d4, d6-d5; 2- d4xd8, g6-g5.",
        "1\td3-d4\td6-d5\n2\td4xd8\tg6-g5",
        "No,White,Black\n1,d3-d4,d6-d5\n2,d4xd8,g6-g5",
        "| 1 | d3-d4 | d6-d5 |\n| 2 | d4xd8 | g6-g5 |",
        "(1) d3-d4 - d6-d5 (2) d4xd8 - g6-g5",
        "1. d3 d4 d6 d5 2. d4 d8 g6 g5",
        "1. d3-d4 d6-d5 2. d4xd8 (K) g6-g5",
        "1. d3-d4 1... d6-d5 2. d4xd8 2. ... g6-g5",
        "1. d3-d4\n1… d6-d5\n2.\nd4xd8\ng6-\ng5",
        "1.\xa0d3-d4\xa0d6-d5 \u200f٢. d4×d8 g6-g5\x1a",
        "1. d3-d4 ! d6-d5?? 2. d4xd8* g6-g5 +- 1-0 (White won)",
        f"Bahar kupası, 2. tur (12.03.2024)\nAyşe - Can 1-0\n=====\n\n{CLEAN}\n\nBeyaz kazandı.\n",
        f"1. tur, A1 grubu\n{CLEAN} 2-0\n\nHakem: Deniz",
        f"The d3-d4 opening\n{CLEAN}",
        f"12-14 Mart 2024\nMoves: {MOVES}",
        f"Game 3: {CLEAN} resigns",
        f"% exported\n[Event 'x']\n\n[Site “y”] {{between}} [round 3]\nA title\n{CLEAN} ; the end\n* *",
        "1. d3-d4 (a quiet start) d6-d5 (0:12)\n\nPage two\n\n2. d4xd8 g6-g5",
        "1. d3-d4 (\n\n1. a3-a4 1-0) d6-d5 2. d4xd8 g6-g5",
        f'[Event "x"]\n3. tur (12.03.2024)\nAyşe - Can 1-0\n{CLEAN} Beyaz kazandı 2-0\n12.03.2024',
        "• d3-d4 / d6-d5\n• d4xd8 (K) / g6-g5",
        '"1. d3-d4","d6-d5"\n"2. d4xd8","g6-g5"',
        f"```\n{CLEAN}\n```",
    ],
)
def test_ways_to_write_a_game(read, main_line, text):
    assert main_line(read(text)) == MOVES


@pytest.mark.parametrize("start", ['[FEN "B:Bc6,h7:Wc5,a2."]', "B:Wa2,c5:Bc6,h7\n", '/FEN "B:Wa2,c5:Bc6,h7"/'])
def test_ways_to_set_up_a_position(read, start):
    assert read(f"{start} 14... c6xc4 *").end.game.position.fen == "W:Wa2:Bc4,h7"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1254"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(read, encoding, newline):
    text = '[White "Ayşe Yiğit"]\n[Açılış "Ş."]\n\n1. a3–a4 {güçlü\nhamle} ½–½\n'
    record = read(text.replace("\n", newline).encode(encoding))
    assert record.tags == {"White": "Ayşe Yiğit", "Açılış": "Ş.", "Result": "1/2-1/2"}
    assert record.end.comment == "güçlü\nhamle"


def test_each_game_has_its_own_code_page():
    names = {"cp1256": "سعيد الأحمد", "utf-8": "Çağla 高", "cp1254": "Işıl"}
    data = b"".join(f'[White "{name}"]\n1. a3-a4 *\n'.encode(codec) for codec, name in names.items())
    assert [game.record.tags["White"] for game in read_games(data)] == list(names.values())


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("2-0", "1-0"),
        ("0 – 2", "0-1"),
        ("1-1", "1/2-1/2"),
        ("½-½", "1/2-1/2"),
        ("0,5-0,5", "1/2-1/2"),
        ("(1:0)", "1-0"),
    ],
)
def test_results(read, written, result):
    assert read(f"1. a3-a4 {written}").tags == {"Result": result}
    assert read(f'[Result "{written}"] 1. a3-a4 *').tags == {"Result": result}


def test_a_double_forfeit_is_a_result_and_any_other_score_is_kept(read):
    assert read('[Result "0-0"] *').tags == {"Result": "0-0"}
    assert read('[Result "3-1"] *').tags == {"Result": "*", "OriginalResult": "3-1"}


@pytest.mark.parametrize(
    ("written", "value"),
    [(r'"a \"b\" \\"', 'a "b" \\'), ('"a "b" c"', 'a "b" c'), ('"C:\\games\\"', "C:\\games\\"), ('"a\n b"', "a b")],
)
def test_tag_values(read, written, value):
    assert read(f'[Site {written}]\n[Round "1"] *').tags == {"Site": value, "Round": "1", "Result": "*"}


@pytest.mark.parametrize(
    "text",
    [
        "1. a3-a4 * 1. b3-b4 1-0 1. c3-c4",
        "Game 1\n1. a3-a4\n\nGame 2\n1. b3-b4\n\n1. c3-c4",
        '[Event "1"] 1. a3-a4 [Event "2"] 1. b3-b4 1-0 {won}\nThird\n[Event "3"] 1. c3-c4',
        '\ufeff[Event "1"]\n1. a3-a4 {as in\n[Event "0"] *} *\n\ufeff[Event "2"]\n1. b3-b4 *\nc3-c4',
    ],
)
def test_many_games(main_line, text):
    games = [(game.number, main_line(game.record), game.error) for game in read_games(text)]
    assert games == [(1, "a3-a4", None), (2, "b3-b4", None), (3, "c3-c4", None)]


def test_games_of_tags_alone_stay_apart():
    assert [game.line for game in read_games('[Event "1"]\n\n[Event "2"]\n')] == [1, 3]


def test_annotations(read):
    record = read(
        "Title\n{intro} 1. a3-a4!? $14 {good [%clk 1:02:03] move [%cal Ra3a4,Gb3b4][%csl Yd4] [%eval 0.3]}"
        " ({or} 1. b3-b4 (1. c3-c4) h6-h5) {then} a6-a5 {[%clock w0:00:10 B0:00:03]} *"
    )
    first, second, third = record.root.children
    assert record.root.comment == "Title intro"
    assert (first.glyphs, first.comment, first.clock, first.commands) == ((5, 14), "good move", 3723, ("[%eval 0.3]",))
    assert (first.arrows, first.marks) == ((Arrow(16, 24, "R"), Arrow(17, 25)), (Mark(27, "Y"),))
    assert (second.comment_before, str(second.children[0].move), str(third.move)) == ("or", "h6-h5", "c3-c4")
    assert (record.end.comment_before, record.end.clock) == ("then", 3)


def test_a_variation_before_the_first_move_is_not_the_main_line(read, main_line):
    assert main_line(read('[Event "x"] (1. b3-b4) 1. a3-a4 *')) == "a3-a4"


@pytest.mark.parametrize(
    ("moves", "first"), [("a1xa4 h7-h6 a7-b7", "a1xa7"), ("a1xa4 (h2-h3) {x} h7-h6 h2-h3 h6-g6 a5-b5", "a1xa5")]
)
def test_later_moves_settle_an_ambiguous_one(moves, first):
    (game,) = read_games(f'[FEN "W:WKa1,h2:Ba4,h7"] {moves}')
    assert str(game.record.root.children[0].move) == first


def test_moves_may_go_on_past_a_draw(read):
    assert read('[FEN "W:Wa2:Bh7"] 1. a2-a3 h7-h6').end.game.plies == 2


def test_rules_come_from_the_caller_then_the_file():
    text = '[Rules "Casual"] *'
    assert next(read_games(text)).record.root.game.rules == Rules.CASUAL
    assert next(read_games(text, Rules.TUDAF)).record.root.game.rules == Rules.TUDAF
