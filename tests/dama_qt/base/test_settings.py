import json

import pytest

from dama_qt.base.disk import profile_queue
from dama_qt.base.settings import Setting, Settings

LEVEL = Setting("level", 2, range(1, 11))
NAME = Setting("name", "")


@pytest.fixture
def path(qapp, tmp_path):
    return tmp_path / "settings.json"


def test_two_copies_keep_each_others_keys_and_a_later_releases(path):
    path.write_text('{"version": 9, "clock": [3, 2]}')
    first, second = Settings(path), Settings(path)
    first.set(LEVEL, 5)
    second.set(NAME, "Ayşe")
    profile_queue.wait()
    assert json.loads(path.read_text()) == {"version": 9, "clock": [3, 2], "level": 5, "name": "Ayşe"}


@pytest.mark.parametrize("value", [True, "5", 11, 5.0, None, [5]])
def test_a_wrong_value_reads_as_the_default(path, value):
    path.write_text(json.dumps({"version": 1, "level": value}))
    assert Settings(path).get(LEVEL) == 2


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "le', b"[]", b"{}", b"\xff\xfe\xff", b"[" * 100_000], ids=len)
def test_a_damaged_file_is_set_aside_each_time(path, damage):
    for number in 1, 2:
        path.write_bytes(damage)
        settings = Settings(path)
        settings.set(LEVEL, 5)
        profile_queue.wait()
        aside = path.with_name(f"settings.damaged-{number}.json")
        assert aside.read_bytes() == damage
        assert aside.name in settings.trouble.text(str)
        assert Settings(path).get(LEVEL) == 5


def test_a_profile_that_cannot_be_written_is_reported_and_the_value_still_holds(path):
    path.write_text("a file, not a folder")
    settings = Settings(path / "settings.json")
    settings.set(LEVEL, 5)
    profile_queue.wait()
    assert "could not be saved" in settings.trouble.text(str)
    assert settings.get(LEVEL) == 5
