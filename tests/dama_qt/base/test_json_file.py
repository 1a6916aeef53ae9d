import json
import threading
from pathlib import Path

import pytest

from dama_qt.base.disk import profile_queue
from dama_qt.base.json_file import MAX_BYTES, JsonFile


@pytest.fixture
def path(qapp, tmp_path):
    path = tmp_path / "progress.json"
    path.write_text('{"version": 1, "solved": 5, "lessons": ["men"]}')
    return path


def one_more(count):
    return (count or 0) + 1


def test_what_was_done_while_the_file_was_locked_is_added_to_it(path, monkeypatch):
    def locked(*_, **__):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        file = JsonFile(path)
        file.update("solved", one_more)
        profile_queue.wait()
    assert "could not be saved" in file.trouble.text(str)
    file.update("solved", one_more)
    profile_queue.wait()
    assert file.value("solved") == JsonFile(path).value("solved") == 7


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("{")], ids=["deleted", "damaged"])
def test_a_file_lost_while_the_app_runs_is_written_again_whole(path, lose):
    file = JsonFile(path)
    lose(path)
    file.update("solved", one_more)
    profile_queue.wait()
    assert json.loads(path.read_text()) == {"version": 1, "solved": 6, "lessons": ["men"]}


def test_a_file_is_never_made_too_large_to_read(path):
    file = JsonFile(path)
    file.update("notes", lambda _: "x" * MAX_BYTES)
    profile_queue.wait()
    assert "could not be saved" in file.trouble.text(str)
    assert JsonFile(path).value("solved") == 5


def test_an_update_does_not_wait_for_the_disk(path):
    file, disk = JsonFile(path), threading.Event()
    profile_queue.submit(lambda: disk.wait(60))
    file.update("solved", one_more)
    assert (file.value("solved"), json.loads(path.read_text())["solved"]) == (6, 5)
    disk.set()
    assert JsonFile(path).value("solved") == 6


@pytest.mark.parametrize(("meanwhile", "solved"), [(5, 7), (6, 7), (20, 20)])
def test_a_kill_just_after_updates_loses_none_and_undoes_no_later_one(path, monkeypatch, meanwhile, solved):
    file = JsonFile(path)
    with monkeypatch.context() as patch:
        patch.setattr(profile_queue, "submit", lambda *_: None)  # as if killed before the disk answered
        file.update("solved", one_more)
        file.update("solved", one_more)
    path.write_text(json.dumps({"version": 1, "solved": meanwhile}))
    assert JsonFile(path).value("solved") == json.loads(path.read_text())["solved"] == solved
    assert not list(path.parent.glob("drafts/*"))
