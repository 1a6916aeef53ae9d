import sys
from pathlib import Path

from dama_qt.base.paths import dialog_folder


def test_a_dialog_starts_where_the_player_was_last_or_else_in_the_usual_folder(tmp_path):
    assert dialog_folder(str(tmp_path), str(tmp_path.parent)) == str(tmp_path)
    assert dialog_folder(str(tmp_path / "gone"), str(tmp_path.parent)) == str(tmp_path.parent)
    assert dialog_folder("", ".") == str(Path.home())


def test_a_portable_copy_offers_its_own_folder(tmp_path, monkeypatch):
    (tmp_path / "profile").mkdir()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Dama.exe"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert dialog_folder("", str(tmp_path.parent)) == str(tmp_path)
