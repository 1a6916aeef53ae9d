import subprocess
import sys
from zipfile import ZipFile

import pytest

from shipping import windows
from shipping.project import PACKAGING, BuildError


@pytest.fixture
def app(tmp_path):
    (tmp_path / "app" / "_internal" / "PySide6").mkdir(parents=True)
    (tmp_path / "app" / "Dama.exe").write_bytes(b"MZ")
    (tmp_path / "app" / "_internal" / "PySide6" / "Qt6Core.dll").write_bytes(b"MZ Qt")
    return tmp_path / "app"


def test_the_portable_zip_is_the_app_and_a_folder_for_its_profile(app, tmp_path):
    windows.write_portable(app, tmp_path / "portable.zip", quick=True)
    with ZipFile(tmp_path / "portable.zip") as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}
    assert "oyunlarınızı" in files.pop("Dama/profile/README.txt").decode("utf-8-sig")
    assert files == {"Dama/Dama.exe": b"MZ", "Dama/_internal/PySide6/Qt6Core.dll": b"MZ Qt"}
    assert not (app / "profile").exists()  # the installer is made of the same folder


@pytest.mark.parametrize("name", ["icuuc.dll", "icudt78.dll", "MSCMS.dll", "bcryptprimitives.dll", "ucrtbase.dll"])
def test_a_stand_in_of_wines_fails_the_build(app, name):
    windows.refuse_stand_ins(app)
    (app / "_internal" / name).touch()
    with pytest.raises(BuildError, match=name):
        windows.refuse_stand_ins(app)


@pytest.mark.skipif(sys.platform != "linux", reason="the Windows packages are built on Linux")
def test_a_step_runs_again_only_after_a_failure_or_a_new_input(tmp_path):
    script = 'set -e; source "$0"; work() { echo ran; test ! -e broken; }; step stamp work input'

    def has_run():
        command = ["bash", "-c", script, PACKAGING / "wine" / "common.sh"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True).stdout == b"ran\n"

    (tmp_path / "input").write_text("one")
    (tmp_path / "broken").touch()
    assert has_run()
    (tmp_path / "broken").unlink()
    assert [has_run(), has_run()] == [True, False]
    (tmp_path / "input").write_text("two")
    assert [has_run(), has_run()] == [True, False]
