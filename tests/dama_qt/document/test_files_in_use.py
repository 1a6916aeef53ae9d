"""Windows neither replaces nor removes a file that is open. On other systems that is imitated."""

import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from dama_engine import DamaError, _atomic
from dama_qt.base import disk

WINDOWS = SimpleNamespace(platform="win32")


def test_a_save_outwaits_a_scanner_and_names_a_file_that_stays_in_use(tmp_path, monkeypatch):
    refusal = PermissionError()
    refusal.winerror = 5
    path, replace, refusals = tmp_path / "game.pdn", Path.replace, [refusal] * 3

    def replace_when_free(temporary, target):
        if refusals:
            raise refusals.pop()
        replace(temporary, target)

    monkeypatch.setattr(_atomic, "sys", WINDOWS)
    monkeypatch.setattr(disk, "sys", WINDOWS)
    monkeypatch.setattr(_atomic, "time", SimpleNamespace(sleep=lambda _: None))
    monkeypatch.setattr(Path, "replace", replace_when_free)
    files = disk.Disk(tmp_path / "profile")
    files.write(path, b"first")
    refusals += [refusal] * 100
    with pytest.raises(DamaError, match=r"game\.pdn.* is in use"):
        files.write(path, b"second")
    assert [file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()] == [b"first"]


@pytest.mark.skipif(sys.platform != "win32", reason="only on Windows can a program hold a file")
def test_a_file_that_is_really_held_is_named_and_left_whole(start, tmp_path):
    import _winapi

    copy = start().new_game("a3-a4")
    library, document, outside = copy.documents.library, copy.documents.in_play, tmp_path / "açılış.pdn"
    kept, _ = library.add(document.record)
    assert copy.save(document, outside) is None
    copy.play("h6-h5")
    with outside.open("rb"), kept.open("rb"):  # as a viewer holds a file: others may only read it
        assert "“açılış.pdn” is in use" in str(copy.save(document, outside))
        with pytest.raises(DamaError, match=f"{kept.name}” is in use"):
            library.delete(kept)
    unshared = _winapi.CreateFile(str(kept), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    with pytest.raises(DamaError, match=f"{kept.name}” is in use"):
        library.read(kept)
    _winapi.CloseHandle(unshared)
    assert b"a3-a4" in library.read(kept) and not list(copy.profile.glob("deleted/*"))
    assert copy.save(document, outside) is None and b"h6-h5" in outside.read_bytes()


def test_one_thread_opens_replaces_and_moves_a_game(start, monkeypatch):
    copy, threads = start(), set()

    def watched(function):
        def call(*arguments, **options):
            if any(isinstance(each, Path) and each.suffix == ".pdn" for each in arguments):
                threads.add(threading.current_thread())
            return function(*arguments, **options)

        return call

    for owner, name in (Path, "open"), (Path, "replace"), (Path, "unlink"), (os, "rename"):
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    library = copy.documents.library
    assert b"h6-h5" in library.read(copy.new_game("a3-a4 h6-h5").path)
    library.restore(library.delete(copy.play("b3-b4").path), copy.path)
    library.add(copy.open(copy.path).record)
    copy.close()
    assert len(threads) == 1
    assert threading.main_thread() not in threads


@pytest.mark.skipif(sys.platform == "win32", reason="about macOS, whose fcntl module Windows lacks")
def test_on_macos_the_drive_is_made_to_store_the_file_and_its_folder(tmp_path, monkeypatch):
    import fcntl

    calls = []
    monkeypatch.setattr(_atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, command: calls.append((os.fstat(file).st_ino, command)))
    _atomic.write_file(path := tmp_path / "game.pdn", b"1. a3-a4 *")
    assert calls == [(path.stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]
