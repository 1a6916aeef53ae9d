import pytest

from dama_engine.pdn.tag_names import standard_name, standard_result

NAMES = {
    "White": "white|BEYAZ|Beyaz oyuncu|الأبيض|اللاعب الابيض",
    "Black": "SİYAH|SIYAH|Siyahlar|الأسود",
    "Date": "TARİH|Maç tarihi|التاريخ",
    "Event": "Turnuva|Tournament|البطولة",
    "Site": "Yer|Place|المكان",
    "Round": "Tur|الجولة",
    "Result": "Sonuç|SONUC|النتيجة",
    None: "WhiteElo|White Club|BlackType|Hakem|EventDate|Result2|",
}
RESULTS = {
    "1-0": "2-0|(1:0)|١-٠|Beyaz kazandı.|SİYAH TERK ETTİ|Black resigns, White wins|فاز الأبيض|استسلم الأسود|Ali kazandı"
    "|Kazanan: Ali Işık|1-0 (White won on time)|Veli Işık pes etti",
    "0-1": "0 – 2|Black wins|White gave up|Veli kazandı|الفائز: الأسود",
    "1/2-1/2": "1-1|½-½|0,5-0,5|1/2|Berabere|Oyun berabere bitti|Draw agreed|تعادل",
    "*": "*|?||Yarım kaldı",
    None: "0-0|Beyaz kazanmalıydı|White offered a draw|Can kazandı|Işık kazandı|0-1 Beyaz kazandı|resigns|Ali|Beyaz",
}


@pytest.mark.parametrize(("text", "name"), [(text, name) for name, all_ in NAMES.items() for text in all_.split("|")])
def test_names(text, name):
    assert standard_name(text) == name


@pytest.mark.parametrize(("text", "end"), [(text, end) for end, all_ in RESULTS.items() for text in all_.split("|")])
def test_results(text, end):
    assert standard_result(text, "Ali Işık", "Veli Işık") == end
