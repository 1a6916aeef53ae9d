"""Windows neither replaces nor removes a file that is open. Here that is imitated."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from dama_qt.base import atomic, locks

WINDOWS = SimpleNamespace(platform="win32")


def test_a_save_outwaits_a_scanner_but_not_for_ever(tmp_path, monkeypatch):
    path, replace, refusals = tmp_path / "game.pdn", Path.replace, [PermissionError()] * 3

    def replace_when_free(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(atomic, "sys", WINDOWS)
    monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=lambda _: None))
    monkeypatch.setattr(Path, "replace", replace_when_free)
    atomic.write_atomically(path, b"first")
    refusals += [PermissionError()] * 100
    with pytest.raises(PermissionError):
        atomic.write_atomically(path, b"second")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"first"]


def test_a_released_lock_leaves_no_file(tmp_path, monkeypatch):
    path, unlink = tmp_path / "running.lock", Path.unlink
    file = path.open("ab")

    def unlink_if_closed(target):
        if not file.closed:
            raise PermissionError
        unlink(target)

    monkeypatch.setattr(locks, "sys", WINDOWS)
    monkeypatch.setattr(Path, "unlink", unlink_if_closed)
    locks.Lock(path, file).release()
    assert not path.exists()
