import json
import os
import subprocess
import sys

import pytest


def dama(*arguments, without=(), **variables):
    environment = {name: value for name, value in os.environ.items() if name not in without} | variables
    command = [sys.executable, "-m", "dama_qt", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=150)


def test_the_self_check_passes_and_leaves_the_profile_alone(tmp_path):
    done = dama("--self-check", "--profile", str(tmp_path / "profile"))
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    assert list(figures) == ["first_frame_ms", "frame_gap_p99_ms", "frame_gap_max_ms", "peak_mb"]
    assert min(figures.values()) > 0
    assert not (tmp_path / "profile").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux itself: other systems always have a display")
def test_no_display_is_named_as_the_cause(tmp_path):
    names = "QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"
    done = dama("--profile", tmp_path, without=names)
    assert done.returncode == 1
    assert done.stderr.startswith("dama: there is no display")
    assert "no display" in (tmp_path / "errors.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's own packages")
def test_a_library_that_will_not_load_is_named_with_its_package(tmp_path):
    (tmp_path / "libEGL.so.1").write_bytes(b"")
    done = dama("--profile", tmp_path, LD_LIBRARY_PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.startswith("dama: Qt needs libEGL.so.1")
    assert "sudo " in done.stderr


def test_the_self_check_fails_when_a_save_loses_moves(tmp_path):
    script = """
import sys, dama_engine, dama_qt.main, dama_qt.document.source_file
dama_engine.Engine.choose_move = lambda self, game, level, **_: self.search(game, dama_engine.Limit(depth=1))
dama_qt.document.source_file.write_game = lambda record: "1. a3-a4 *"
raise SystemExit(dama_qt.main.main(["--self-check", "--profile", sys.argv[1]]))
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, encoding="utf-8", timeout=150)
    assert done.returncode == 1
    assert "not the one saved" in done.stderr
    assert "not the one saved" in (tmp_path / "errors.log").read_text("utf-8")


def test_the_self_check_of_a_bundle_fails_when_its_tables_give_no_answer(tmp_path):
    script = """
import sys, dama_engine, dama_engine.tables, dama_qt.main
dama_engine.Engine.choose_move = lambda self, game, level, **_: self.search(game, dama_engine.Limit(depth=1))
sys.frozen = type(dama_engine.tables.table_set("tudaf")).is_shipped = True
dama_engine.tables.verdict = lambda game: None
raise SystemExit(dama_qt.main.main(["--self-check", "--profile", sys.argv[1]]))
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, encoding="utf-8", timeout=150)
    assert (done.returncode, "the endgame tables miss a win" in done.stderr) == (1, True), done.stderr


def without_console(folder, *arguments, before):
    """As the bundle's program in `folder` runs after a double click. Returns its status and the text of its box."""
    script = f"""
import ctypes, json, shutil, subprocess, sys, tempfile
sys.stderr, sys.frozen, sys.executable, tempfile.tempdir = None, True, sys.argv[1] + "/Dama", sys.argv[1]
tell = lambda text: open(sys.argv[1] + "/box.json", "w").write(json.dumps(text))
if sys.platform == "win32":
    ctypes.windll.user32.MessageBoxW = lambda _parent, text, _title, _style: tell(text)
else:
    shutil.which, subprocess.run = bool, lambda command, **_: tell(command[-1])
{before}
from dama_qt.main import main
sys.exit(main(sys.argv[2:]))
"""
    done = subprocess.run([sys.executable, "-c", script, folder, *arguments], capture_output=True, timeout=150)
    return done.returncode, json.loads((folder / "box.json").read_bytes())


@pytest.mark.parametrize("module", ["PySide6", "dama_engine", "dama_qt.app.window"])
def test_with_no_console_a_failed_import_is_told_in_the_players_language_and_logged(tmp_path, module):
    (profile := tmp_path / "profile").mkdir()
    (profile / "settings.json").write_text('{"language": "tr"}')
    status, text = without_console(tmp_path, before=f"sys.modules['{module}'] = None")
    assert status == 1 and text.startswith("Dama açılamadı.") and text.endswith(str(profile / "errors.log"))
    assert "Traceback" in (log := (profile / "errors.log").read_text("utf-8")) and module in log


def test_an_old_processor_is_told_before_qt_can_die_of_it(tmp_path):
    before = """
class OldProcessor:
    def find_spec(name, *_):
        assert name != "PySide6"
        if name == "dama_engine":
            raise ImportError("too old", name="dama_engine._processor")
sys.meta_path.insert(0, OldProcessor)
"""
    status, text = without_console(tmp_path, "--profile", tmp_path, "--lang", "tr", before=before)
    assert status == 1 and "işlemcisi çok eski" in text


def test_a_profile_that_takes_no_log_has_it_put_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    arguments = "--profile", tmp_path / "file" / "profile", "--lang", "ar"
    _, text = without_console(tmp_path, *arguments, before="sys.modules['PySide6'] = None")
    assert text.startswith("تعذّر") and text.endswith(str(next(tmp_path.glob("dama-*/errors.log"))))


def test_a_desktops_own_log_is_no_console(tmp_path):
    before = """
import os
os.environ["HOME"] = os.environ["USERPROFILE"] = sys.argv[1]
sys.stderr, sys.modules["PySide6"] = open(sys.argv[1] + "/.xsession-errors", "w"), None
"""
    _, text = without_console(tmp_path, "--profile", tmp_path, "--lang", "en", before=before)
    assert text.startswith("Dama could not start.")


def test_with_no_console_wrong_arguments_are_named(tmp_path):
    (tmp_path / "profile").mkdir()
    status, text = without_console(tmp_path, "--colour", before="")
    assert status == 2 and "--colour" in text


def test_a_portable_copy_keeps_its_profile_and_its_tables_beside_itself(tmp_path):
    (profile := tmp_path / "profile").mkdir()
    before = """
import os
from dama_qt.app.dama import Dama
from dama_engine.tables._files import folder
del os.environ["DAMA_TABLES"]
Dama.begin = lambda dama: (tell([str(dama.services.profile), str(folder())]), os._exit(0))
"""
    assert without_console(tmp_path, before=before) == (0, [str(profile), str(profile / "tables")])
