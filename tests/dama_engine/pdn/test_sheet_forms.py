"""One game, or a few, in the many ways that people type and paste them."""

import pytest

from dama_engine.pdn import read_games, write_game

MOVES = "d3-d4 d6-d5 d4xd6xd8 g6-g5"
ROWS = "1. d3-d4 d6-d5\n2. d4xd8 g6-g5"
OTHER = "1. a3-a4 h6-h5\n2. b3-b4 g6-g5"
PLAYERS = {"White": "Ali", "Black": "Veli"}
DAY = {"Date": "2024.03.12"}


def fill(form):
    return form.format("d3-d4", "d6-d5", "d4xd8", "g6-g5")


def known(game):
    assert game.error is None
    return {name: value for name, value in game.record.tags.items() if value != "*"}


TYPED = [
    "{} {} {} {}",
    "{}\n{}\n{}\n{}",
    "{}, {}, {}, {}",
    "{} {}\n\n{} {}",
    "1) {} {} 2) {} {}",
    "1- {} {}\n2- {} {}",
    "1-{} {}\n2-{} {}",
    "1 - {} - {}\n2 - {} - {}",
    "1-) {} {}\n2-) {} {}",
    "1: {} {}\n2: {} {}",
    "1 {} {}\n2 {} {}",
    "#1 {} {}\n#2 {} {}",
    "[1] {} {}\n[2] {} {}",
    "١. {} {}\n٢. {} {}",
    "\u200f١- {} ، {}\n\u200f٢- {} ، {}",
    "1) {}, {}\n2) {}, {}",
    "1) {} / {}\n2) {} / {}",
    "1) {} ... {}\n2) {} ... {}",
    "1) {}\n   {}\n2) {}\n   {}",
    "1) {}\n2) {}\n3) {}\n4) {}",
    "1) {}\n1) {}\n2) {}\n2) {}",
    "1) {}\n1... {}\n2) {}\n2. ... {}",
    "1)\n{}\n{}\n2)\n{}\n{}",
    "1) {} {} {} {}",
    "Oyun\n1... {}\n{}\n2…. {}\n2... {}",
    "1. el: {} {}\n2. el: {} {}",
    "Tur 1: {} {}\nTur 2: {} {}",
    "1. White plays {}, Black plays {}\n2. White plays {}, Black plays {}",
    "1. ⚪ {} ⚫ {}\n2. ⚪ {} ⚫ {}",
    "1️⃣ {} {}\n2️⃣ {} {}",
    "1. {} {}\n2. sonra {} {}",
    "1. {} {}\n1. {} {}",
    "1. {}\n1. {}\n1. {}\n1. {}",
    "1... {} {}\n2…. {}\n2... {}",
    "1. B: {}\n1. S: {}\n2. B: {}\n2. S: {}",
    "Hamle 1: Beyaz {}, Siyah {}\nHamle 2: Beyaz {}, Siyah {}",
    "1. Beyaz: {} Siyah: {}\n2. Beyaz: {} Siyah: {}",
    "Beyaz: {}\nSiyah: {}\nBeyaz: {}\nSiyah: {}",
    "1. hamle: {} {}\n2. hamle: {} {}",
    "Hamle 1: {} {}\nHamle 2: {} {}",
    "Hamleler: {} {} {} {}",
    "- {} {}\n- {} {}",
    "* {} {}\n* {} {}",
    "> 1. {} {}\n> 2. {} {}",
    "**1.** {} {}\n**2.** {} {}",
    "*1. {} {}*\n*2. {} {}*",
    "1) {}! {}?? 2) {}!? {} +-",
    "1) {} (0:12) {} (0:15)\n2) {} 1:29:03 {} 1:28:00",
    "1) {} {} 👍\n2) {} 😮 {}\n🎉",
    "1) {} iyi hamle {}\n2) {} {} b3-b4 daha iyiydi",
    "1) {} (b3-b4 de olur) {}\n2) {} {} // a6-a5",
    "1) {} {}\nBurada b3-b4 oynanabilirdi.\n2) {} {}",
    "1) {} {}\nb3-b4 daha iyiydi\n2) {} {}\nDaha iyisi: a6-a5",
    "1) {} {}\ne5 e6 kareleri zayıf\n2) {} {}\nSonra 3. a3-a4 gelirdi",
    "1) {} {}; güzel açılış. 2) {} {}",
    "1) {} {}\n\nSayfa 2\n-----\n2) {} {}\n3)\n4)",
    "No  Beyaz  Siyah\n1   {}  {}\n2   {}  {}",
    "1) {} {} (2. a3-a4 olmaz)\n(1... a6-a5 2. a3-a4)\n2) {} {}",
    "Ali: {}\nVeli: {}\nVeli: a6-a5 daha iyiydi\nAli: {}\nCan: {}",
    "1. {} {}\n2. {} {}\n3.\n4.",
    "1) {} ; b3-b4 de olur\n{}\n2) {} {}",
    "Başlık\n1.. {} {}\n2.. {} {}",
    "1) {} {}\r2) {} {}\r",
    "1a. {} 1b. {}\n2a. {} 2b. {}",
    "1a) {}\n1b) {}\n2a) {}\n2b) {}",
    "1a {}\n1b {}\n2a {}\n2b {}",
    "1b. {}\n1s. {}\n2b. {}\n2s. {}",
    "1. {}/{}\n2. {}/{}",
    "1. [{}] [{}]\n2. [{}] [{}]",
    "[{}] [{}] [{}] [{}]",
    "1. ({}) ({})\n2. ({}) ({})",
    "({}) ({}) ({}) ({})",
    "1) ({} {})\n2) ({}, {})",
    "1. {} ({})\n2. {} ({})",
    "1) {} {}\n2) ({}) {}",
]
TABLES = [
    "1,{},{}\n2,{},{}",
    "{};{}\n{};{}",
    "No, White, Black\n1, {}, {}\n2, {}, {}",
    "sep=;\nNo;Beyaz;Siyah;\n1;{};{};\n;;;\n2;{};{};\n3;;;",
    ";;;\n;No;Beyaz;Siyah\n;1;{};{}\n;2;{};{}",
    "Siyah;Beyaz;No\n{1};{0};1\n{3};{2};2",
    "الأسود\tالأبيض\tرقم\n{1}\t{0}\t١\n{3}\t{2}\t٢",
    "Beyaz\tSiyah\n1\t{}\t{}\n2\t{}\t{}",
    "No;Beyaz;Süre;Siyah;Süre\n1;{};12;{};15\n2;{};3;{};1",
    "1;{};12;{};15\n2;{};3;{};1",
    "1\t{}\t0:12\t{}\t0:15\n2\t{}\t1:00\t{}\t1:01",
    "1.0,{},{}\n2.0,{},{}",
    'No,Beyaz,Siyah,Not\n1,{},{},"iyi, ama\nb3-b4 de olur"\n2,{},{},a6-a5',
    "No;Beyaz;Not;Siyah\n1;{};b3-b4 de olur;{}\n2;{};;{}",
    "| No | Beyaz | Siyah |\n|---|---|---|\n| 1 | {} | {} |\n| 2 | {} | {} |",
    "No;Taraf;Hamle\n1;Beyaz;{}\n1;Siyah;{}\n2;Beyaz;{}\n2;Siyah;{}",
    "Ply,Move\n1,{}\n2,{}\n3,{}\n4,{}",
    "Hamle;Beyaz;Siyah\n1;{};{}\nHamle;Beyaz;Siyah\n2;{};{}",
    "No;Beyaz;Siyah;;No;Beyaz;Siyah\n1;{};{};;2;{};{}",
    "No,From,To\n1,d3,d4\n2,d6,d5\n3,d4,d8\n4,g6,g5",
    '"1. {}","{}"\n"2. {}","{}"',
    "1\t{}\t{}\t{}\t{}",
    "1\t{} {}\n2\t{} {}",
]


@pytest.mark.parametrize("form", TYPED + TABLES)
def test_ways_to_write_the_moves(read, main_line, form):
    record = read(fill(form))
    assert (main_line(record), record.tags) == (MOVES, {"Result": "*"})


@pytest.mark.parametrize(
    "prefix",
    [
        "12.03.2024 21:10 - {}: ",
        "12/03/24, 9:10\u202fPM - {}: ",
        "12.03.2024 ÖS 9:10 - {}: ",
        "\u200f١٢\u200f/٣\u200f/٢٠٢٤، ٩:١٠ م - \u202a{}\u202c: ",
        "\u200e[12.03.2024 21:10:05] {}: ",
        "[21:10, 12.03.2024] {}: ",
        "{}, [12.03.2024 21:10]\n",
        "\n{}, [12 Mar 2024 at 21:10:05]:\n",
    ],
)
def test_chats(read, main_line, prefix):
    said = ["selam", "hadi", "d3-d4", "d6-d5", "berabere?", "hayır", "d4xd8 😀", "g6-g5", "sıra bende", "Terk ediyorum"]
    record = read("\n".join(prefix.format(("Ali", "Veli")[i % 2]) + text for i, text in enumerate(said)))
    assert (main_line(record), record.tags) == (MOVES, PLAYERS | DAY | {"Result": "1-0"})
    assert "Ali: berabere?" in write_game(record)


HEADINGS = {
    "Ali - Veli": PLAYERS,
    "Ali × Veli": PLAYERS,
    "Ali-Veli 0-2": PLAYERS | {"Result": "0-1"},
    "Ali - Veli 0-0": PLAYERS | {"Result": "0-0"},
    "Ali 1-0 Veli": PLAYERS | {"Result": "1-0"},
    "## Ali vs. Veli (½–½)": PLAYERS | {"Result": "1/2-1/2"},
    "Oyun 3: Ali – Veli, 12 Mart 2024": PLAYERS | DAY,
    "1. Ali - Veli 1-0": PLAYERS | {"Result": "1-0"},
    "Veli (Siyah) - Ali (Beyaz)": PLAYERS,
    "Ali (1850) - Veli (1700)": PLAYERS,
    "Oyuncular: Ali - Veli": PLAYERS,
    "Beyaz: Ali   Siyah: Veli": PLAYERS,
    "SİYAH : Veli, BEYAZ : Ali": PLAYERS,
    "__White:__ Ali\n**Black:** Veli": PLAYERS,
    "Beyaz - Ali\nSiyah - Veli": PLAYERS,
    "Beyaz\tAli\nSiyah\tVeli": PLAYERS,
    "Ali - Veli\nKazanan: Veli": PLAYERS | {"Result": "0-1"},
    "Ali - Veli\nAli kazandı.": PLAYERS | {"Result": "1-0"},
    "Ali - Veli berabere": PLAYERS | {"Result": "1/2-1/2"},
    "علي ضد حسن ١-٠": {"White": "علي", "Black": "حسن", "Result": "1-0"},
    "الأبيض: علي\nالتاريخ: ١٢ آذار ٢٠٢٤\nالنتيجة: تعادل": {"White": "علي", "Result": "1/2-1/2"} | DAY,
    "Bahar Kupası, 3. tur, Bursa, 12.03.2024": {"Event": "Bahar Kupası", "Round": "3", "Site": "Bursa"} | DAY,
    "Turnuva: Bahar\nYer: İzmir, Konak\nTur: 2": {"Event": "Bahar", "Site": "İzmir, Konak", "Round": "2"},
    "Date: March 12, 2024 21:10": DAY,
    "Sonuç: Siyah terk etti": {"Result": "1-0"},
    "Güzel oyundu, siyah kazandı!": {"Result": "0-1"},
    "Beyaz 25. hamlede kazandı": {"Result": "1-0"},
    "Beyaz Ali\nSiyah Veli\nTarih 12.03.2024\nSonuç 1-0": PLAYERS | DAY | {"Result": "1-0"},
    "Işık, Ali - Çağ, Ayşe": {"White": "Işık, Ali", "Black": "Çağ, Ayşe"},
    "Ali 1 - Veli 0": PLAYERS | {"Result": "1-0"},
    "Ali (0) - (2) Veli": PLAYERS | {"Result": "0-1"},
    "Veli (S) - Ali (B)": PLAYERS,
    "Ali - Veli\nVeli Ali'yi yendi": PLAYERS | {"Result": "0-1"},
    "Ali - Veli\nAli beat Veli": PLAYERS | {"Result": "1-0"},
    "Ali - Veli\nVeli 2-0 kazandı": PLAYERS | {"Result": "0-1"},
    "Siyahın süresi bitti": {"Result": "1-0"},
    "انتهت المباراة بفوز الأبيض": {"Result": "1-0"},
    "Hakem: Can - Efe": {},
    "# Exported: 2024-05-01": {},
    "Siyah beraberlik teklif etti": {},
    "Beyaz kazanmalıydı": {},
    "Geçen hafta 2-0 öndeydik": {},
    "güzel oyun - tebrik ederim": {},
}


@pytest.mark.parametrize("layout", ["{0}\n{1}", "{0}\n\n{1}", "{1}\n{0}", "{1}\n\n{0}\n"])
@pytest.mark.parametrize("heading", HEADINGS)
def test_headings_above_or_below(heading, layout):
    (game,) = read_games(layout.format(heading, ROWS))
    assert known(game) == HEADINGS[heading]


@pytest.mark.parametrize(
    "text",
    [
        "Beyaz:;Ali;\nSiyah:;Veli;\nSonuç;1-0;\nNo;Beyaz;Siyah\n1;{};{}\n2;{};{}",
        "Beyaz;Ali;Siyah;Veli\n1;{};{}\n2;{};{}\n3;1-0;",
        "Ali - Veli,,\n1,{},{}\n2,{},{},1-0",
        "No;Beyaz (Ali);Siyah (Veli)\n1;{};{}\n2;{};{}\n;Beyaz kazandı;",
        "No;Ali;Veli\n1;{};{}\n2;{};{}\nSonuç;1;0",
        "Beyaz;Siyah;Sonuç\nAli;Veli;1-0\n\nNo;Beyaz;Siyah\n1;{};{}\n2;{};{}",
        "No,White,Black,Result,Moves\n7,Ali,Veli,1-0,1. {} {} 2. {} {}",
        "1. Ali: {}\n1. Veli: {}\n2. Ali: {}\n2. Veli: {}\n1-0",
        "1. {} {} 2. {} {}\n**White:** Ali\n**Black:** Veli\n**Result:** 1-0",
        "1. {} {}\n2. {} {}\n* White: Ali\n* Black: Veli\n* Result: 1-0",
        "Ali - Veli\n1. {} {}\n2. {} {}\nVeli 0-1 Ali",
        "Ali - Veli\n1. {} {}\n2. {} {}\nVeli lost to Ali",
        "Ali - Veli\n1. {} {}\n2. {} {}\nAli won against Veli",
        "Ali - Veli\n1. {} {}\n2. {} {}\nفاز الأبيض على الأسود",
        "Ali: {}\nVeli: {}\nAli: {}\nVeli: {}\n1-0",
        "Ali - Veli\n1) {} {}\n2) {} {}\n3) Siyah terk",
        "Ali - Veli: 1. {} {} 2. {} {} Ali kazandı",
    ],
)
def test_players_and_result_among_the_moves(read, main_line, text):
    record = read(fill(text))
    assert (main_line(record), record.tags) == (MOVES, PLAYERS | {"Result": "1-0"})


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Ali - Veli 1-0\n{0}\nCan - Efe 0-1\n{1}", ["1-0", "0-1"]),
        ("{0}\nAli - Veli 1-0\n{1}\nCan - Efe 0-1", ["1-0", "0-1"]),
        ("{0}\n\nAli - Veli 1-0\n\n{1}\n\nCan - Efe 0-1", ["1-0", "0-1"]),
        ("Ali - Veli\n{0}\n\nBerabere\n\nCan - Efe\n{1}", ["1/2-1/2", "*"]),
        ("Ali - Veli\n{0}\nVeli kazandı\nCan - Efe\n{1}\nCan kazandı", ["0-1", "1-0"]),
        ("Ali - Veli\n{0}\n\nCan - Efe 0-1\n\n{1}", ["*", "0-1"]),
        ("Beyaz: Ali\n{0}\n\nSonuç: 0-1\nBeyaz: Can\n{1}", ["*", "0-1"]),
        ("Beyaz: Ali\nSonuç: 1-0\n\n{0}\nSonuç: 1-0\nBeyaz: Can\n\n{1}", ["1-0", "1-0"]),
        ("Ali - Veli 1-0\n{0}\nBeyaz kazandı\n\nCan - Efe\n{1}", ["1-0", "*"]),
    ],
)
def test_each_game_gets_its_own_names_and_result(text, results):
    games = [game.record.tags for game in read_games(text.format(ROWS, OTHER))]
    assert [(tags["White"], tags["Result"]) for tags in games] == list(zip(["Ali", "Can"], results, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Ali - Veli;;;;Can - Efe;;\nNo;Beyaz;Siyah;;No;Beyaz;Siyah\n1;{};{};;1;a3-a4;h6-h5\n2;{};{};;;;",
        "Ali - Veli          Can - Efe\n1. {} {}      1. a3-a4 h6-h5\n2. {} {}",
        "Beyaz,Siyah,Hamleler\nAli,Veli,{} {} {} {}\nCan,Efe,a3-a4 h6-h5",
        "Ali - Veli\n{} {}\n{} {}\n\nCan - Efe\na3-a4 h6-h5",
    ],
)
def test_two_games(main_line, text):
    games = [(known(game)["White"], main_line(game.record)) for game in read_games(fill(text))]
    assert games == [("Ali", MOVES), ("Can", "a3-a4 h6-h5")]


@pytest.mark.parametrize(
    ("text", "message", "plies"),
    [
        ("1) a3-a4 h6-h5\n3) b3-b4 g6-g5", "line 2: move 2 is missing", 2),
        ("1;a3-a4;h6-h5\n2;;\n5;b3-b4;g6-g5", "line 3: moves 2 to 4 are missing", 2),
        ("Ali - Veli\n2) a3-a4 h6-h5", "line 2: move 1 is missing", 0),
        ("1) a3-a4\n2) h6-h5\n4) g6-g5", "line 3: move 3 is missing", 2),
        ("1) a3-a4 h6-h5\n2) b3-b4\n3) c3-c4 f6-f5", "line 2: one side's half of move 2 is missing", 2),
        ("No;Beyaz;Siyah\n1;a3-a4;h6-h5\n2;;g6-g5", "line 3: one side's half of move 2 is missing", 2),
        ("1) a3-a4 h6-h5\n2) b3-b4 g6-g5\n2) b3-b4 g6-g5", "line 3: move 2 is written twice", 4),
        ("1) a3-a4 h6-h5\n1) a3-a4 h6-h5\n2) b3-b4", "line 2: move 1 is written twice", 2),
        ("1) a3-a4 h6-h5 b3-b4\n2) c3-c4 g6-g5", "line 1: move 1 has more than one move for each side", 2),
        ("1) a3-a4 h6-h5\n2) b3-b", "“b3-b” is not a move", 2),
        ("1) a3-a4 h6-h5\n2) b3'ten b4'e", "is not a move", 2),
        ("1) a3-a4 h6-h5\n2) b3-b4 gg-g5", "“gg-g5” is not a move", 3),
        ("1) a3-a4 h6-h5 {open\n2) b3-b4", "line 1: a comment opens with { and is never closed", 2),
        ("Ali - Veli 1-0\n1) a3-a4 h6-h5\nBerabere", "line 3: the game has two results, 1-0 and 1/2-1/2", 2),
        ("1) a3-a4 h6-h5 1-0\n2) b3-b4", "line 2: moves go on after the result", 2),
    ],
)
def test_a_fault_is_named_and_spares_the_next_game(text, message, plies):
    bad, sound = read_games(f"{text}\n\nCan - Efe\n{ROWS}")
    assert message in str(bad.error)
    assert (bad.record.end.game.plies, known(sound)["White"]) == (plies, "Can")


@pytest.mark.parametrize(
    "remark",
    [
        "Not: 3. a3-a4 h6-h5",
        "Açılış: d3-d4",
        "Not: 1. hamlede d3-d4 d6-d5",
        "2. hamlede d4xd8 yerine a3-a4",
        "Hoca dedi ki: 3. a3-a4 daha iyiydi",
        "ملاحظة: 3. a3-a4",
    ],
)
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n{0}"])
def test_a_move_in_a_remark_is_not_played(read, main_line, remark, layout):
    record = read(layout.format(ROWS, remark))
    assert main_line(record) == MOVES
    assert remark in record.root.comment + record.end.comment


def test_no_text_is_lost(read):
    record = read("Dostluk için\n1) d3-d4! sağlam d6-d5 1:29:03\nBurada e5 zayıf.\n2) d4xd8 (dama) terk\nHakem: Deniz")
    first, second, third = record.root.line()
    assert (record.root.comment, first.comment, first.glyphs) == ("Dostluk için", "sağlam", (1,))
    assert (second.clock, second.comment) == (5343, "Burada e5 zayıf.")
    assert (third.comment, record.tags["Result"]) == ("dama terk Hakem: Deniz", "1-0")


def test_a_position_lets_black_begin_at_any_number(read):
    assert read("Problem\nB:Wa2,c5:Bc6,h7\n14) c6xc4\n15) a2-a3 h7-h6").end.game.position.fen == "W:Wa3:Bc4,h6"


def test_a_position_needs_no_moves():
    games = read_games("1) a3-a4\n\nB:Wa2:Bd6,e7\nW:Wa2:Bd6,h7\n1) a2-a3\nW:Wb2,c2:Bd6\n")
    assert [game.record.end.game.position.fen for game in games][1:] == ["B:Wa2:Bd6,e7", "B:Wa3:Bd6,h7", "W:Wb2,c2:Bd6"]


@pytest.mark.parametrize("gap", [" ", "\n", ";\n"])
def test_a_game_past_the_limit_is_refused(gap):
    (game,) = read_games("Title\n" + f"a3-b3{gap}" * 30_000)
    assert "20,000 plies" in str(game.error)


@pytest.mark.parametrize("rows", ["1. d3/d4 d6/d5\n2. d4/d8 g6/g5", "1;D3/D4;D6/D5\n2;D4/D6/D8;G6/G5"])
def test_a_slash_may_join_the_squares(read, main_line, rows):
    assert main_line(read(rows)) == MOVES


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"Ali - Veli\n{ROWS}\nSonuç: Veli", "0-1"),
        (f"Ali Can - Veli Ak\nSonuç: ali\n{ROWS}", "1-0"),
        (f"Ali - Veli\n{ROWS}\nResult: White", "1-0"),
        (f"Beyaz,Siyah,Sonuç,Hamleler\nAli,Veli,Veli,{MOVES}", "0-1"),
        (f'[Beyaz "Ali"]\n[Siyah "Veli"]\n[Sonuç "Veli"]\n{ROWS} *', "0-1"),
        (f"Ali - Veli\n{ROWS}\nSonuç: Hasan", "*"),
        (f"Ali Kaya - Veli Kaya\n{ROWS}\nSonuç: Kaya", "*"),
    ],
)
def test_a_name_as_the_result_is_the_winners(read, text, result):
    assert read(text).tags["Result"] == result
