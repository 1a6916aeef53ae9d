import subprocess
import sys

import pytest

from shipping import project


@pytest.mark.skipif(sys.platform == "win32", reason="the script is for bash, which Wine lacks")
def test_the_check_of_the_subprocesses_passes_the_app_and_fails_a_broken_one(tmp_path):
    script = project.PACKAGING / "check_subprocesses.sh"
    assert subprocess.run([script, sys.executable, "-m", "dama_qt"], cwd=tmp_path).returncode == 0
    assert subprocess.run([script, "false"], cwd=tmp_path).returncode == 1


def test_a_busy_tool_is_tried_again_and_a_broken_one_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(project.time, "sleep", lambda _: None)
    busy_once = "import os, sys; print('made') if os.path.exists(sys.argv[1]) else (os.mkdir(sys.argv[1]), sys.exit(1))"
    assert project.run_patiently(sys.executable, "-c", busy_once, tmp_path / "tried") == "made\n"
    with pytest.raises(project.BuildError, match="status 1"):
        project.run_patiently(sys.executable, "-c", "raise SystemExit(1)")
