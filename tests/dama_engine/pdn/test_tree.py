import pytest

TREE = "1. a3-a4 (1. b3-b4) (1. c3-c4 a6-a5 (1... b6-b5)) h6-h5"


def find(record, move):
    return next(node for node in record.root.walk() if str(node.move) == move)


def test_promote_lifts_the_innermost_variation_one_place(read):
    record = read(TREE)
    find(record, "a6-a5").promote()
    assert record == read("1. a3-a4 (1. c3-c4 a6-a5 (1... b6-b5)) (1. b3-b4) h6-h5")


def test_promote_to_main_line(read):
    record = read(TREE)
    node = find(record, "b6-b5")
    assert not node.is_main_line
    node.promote_to_main_line()
    assert node.is_main_line
    assert record == read("1. c3-c4 (1. a3-a4 h6-h5) (1. b3-b4) b6-b5 (1... a6-a5)")


def test_remove(read):
    record = read(TREE)
    find(record, "c3-c4").remove()
    assert record == read("1. a3-a4 (1. b3-b4) h6-h5")
    with pytest.raises(ValueError, match="root"):
        record.root.remove()


@pytest.mark.parametrize("other", ["a3-a4 h6-h5", "a3-a4!", "a3-a4 {x}", "a3-a4 1-0", '[Rules "casual"] a3-a4'])
def test_records_differ_by_any_part(read, other):
    assert read("a3-a4") != read(other)
