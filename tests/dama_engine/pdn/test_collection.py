import pytest

from dama_engine.pdn import Collection, EncodingError, NotPdnError, PdnError

FIRST = '[White "{name}"]\r\n1) A3–A4 1-0\r\n\r\n'
FITTING = [("cp1254", "Ali"), ("cp1254", "Çağla"), ("cp1256", "Ali"), ("cp1256", "مريم")]
SECOND = '[White "Can"]\r\n1. b3-b4 *'
THIRD = '\r\n\r\n[White "{name}"]\r\n1. a3-a9 {{open\r\n'


def test_games_are_listed_with_their_tags_and_read_on_demand():
    collection = Collection((FIRST + SECOND + THIRD).format(name="Ece").encode())
    entries = list(collection)
    assert [(e.number, e.line, e.tags["White"]) for e in entries] == [(1, 1, "Ece"), (2, 4, "Can"), (3, 7, "Ece")]
    assert 0 < entries[0].progress < entries[1].progress < entries[2].progress <= 1
    assert str(collection.read(1).record.end.move) == "b3-b4"
    assert "game 3, line 8" in str(collection.read(2).error)
    with pytest.raises(IndexError):
        collection.read(3)


@pytest.mark.parametrize(
    ("codec", "mark", "name"),
    [
        ("utf-8", "\ufeff", "Işıl"),
        ("utf-16-le", "\ufeff", "Işıl"),
        ("utf-16-be", "", "سعيد"),
        ("cp1254", "", "Işıl"),
        ("cp1256", "", "سعيد"),
    ],
)
@pytest.mark.parametrize("new_name", ["Ali", "Çağla", "مريم", "高 Ş", "Ã§"])
def test_replacing_a_game_keeps_the_other_bytes(read, codec, mark, name, new_name):
    before, after = (mark + FIRST).format(name=name).encode(codec), THIRD.format(name=name).encode(codec)
    record = read(f'[White "{new_name}"] 1. c3-c4 {{two\nlines}} *')
    collection = Collection(before + SECOND.encode(codec) + after)
    if codec.startswith("utf") or (codec, new_name) in FITTING:
        data = collection.replaced(1, record)
        assert data.startswith(before)
        assert data.endswith(after)
    else:
        with pytest.raises(EncodingError):
            collection.replaced(1, record)
        data = collection.replaced(1, record, as_utf8=True)
        assert data.decode().endswith(THIRD.format(name=name))
    assert [entry.tags["White"] for entry in Collection(data)] == [name, new_name, name]
    assert Collection(data).read(1).record == record


def test_a_game_that_fits_keeps_the_code_page(read):
    data = Collection((FIRST + SECOND).format(name="Işıl").encode("cp1254")).replaced(1, read('[White "Çağla"]'))
    assert "Çağla" in data.decode("cp1254")


@pytest.mark.parametrize(
    "text",
    [
        '[Event "tags alone"] {and a comment}\n\n[Event "old"] 1. b3-b4\n\n[Event "last"]',
        "1. a3-a4 * 1. b3-b4 * 1. d3-d4",
        'Ali - Veli\n1) a3-a4\n[Event "old"] 1. b3-b4 *\n\nThird\n1. d3-d4',
    ],
)
def test_a_replaced_game_does_not_merge_with_its_neighbours(read, text):
    old, record = Collection(text.encode()), read("1. c3-c4")
    new = Collection(old.replaced(1, record))
    assert [new.read(entry.number - 1).record for entry in new] == [old.read(0).record, record, old.read(2).record]


def test_a_file_without_a_game_is_refused():
    with pytest.raises(PdnError, match="empty"):
        Collection(b"")


@pytest.mark.parametrize("text", ["1. a3-a4 h6-h5\n2. b3-b4 1-0", '[White "Ali"]\nNo,Beyaz,Siyah\n1,a3-a4,h6-h5'])
def test_pdn_is_never_written_into_typed_text(text):
    collection = Collection(text.encode())
    assert not collection.is_pdn(0)
    with pytest.raises(NotPdnError):
        collection.replaced(0, collection.read(0).record)


def test_a_file_of_mixed_encodings_takes_new_letters_only_as_utf8(read):
    collection = Collection('[White "Işıl"] *\n'.encode("cp1254") + '[White "高"] *\n[White "Can"] *'.encode())
    record = read('[White "Çağla"]')
    with pytest.raises(EncodingError):
        collection.replaced(2, record)
    data = collection.replaced(2, record, as_utf8=True)
    assert [entry.tags["White"] for entry in Collection(data)] == ["Işıl", "高", "Çağla"]
    assert "Işıl" in data.decode()
