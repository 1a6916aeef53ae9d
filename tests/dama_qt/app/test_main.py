import json
import os
import subprocess
import sys

import pytest


def dama(*arguments, without=(), **variables):
    environment = {name: value for name, value in os.environ.items() if name not in without} | variables
    command = [sys.executable, "-m", "dama_qt", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=150)


def test_the_self_check_passes_and_leaves_the_profile_alone(tmp_path):
    done = dama("--self-check", "--profile", str(tmp_path / "profile"))
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    assert list(figures) == ["first_frame_ms", "frame_gap_p99_ms", "frame_gap_max_ms", "peak_mb"]
    assert min(figures.values()) > 0
    assert not (tmp_path / "profile").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_named_as_the_cause():
    done = dama(without=("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"))
    assert done.returncode == 1
    assert done.stderr.startswith("dama: there is no display")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need no packages")
def test_a_library_that_will_not_load_is_named_with_its_package(tmp_path):
    (tmp_path / "libEGL.so.1").write_bytes(b"")
    done = dama(LD_LIBRARY_PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.startswith("dama: Qt needs libEGL.so.1")
    assert "sudo " in done.stderr


def test_the_self_check_fails_when_a_save_loses_moves():
    script = """
import dama_engine, dama_qt.main, dama_qt.document.source_file
dama_engine.Engine.choose_move = lambda self, game, level, **_: self.search(game, dama_engine.Limit(depth=1))
dama_qt.document.source_file.write_game = lambda record: "1. a3-a4 *"
raise SystemExit(dama_qt.main.main(["--self-check"]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=150)
    assert done.returncode == 1
    assert "not the one saved" in done.stderr
