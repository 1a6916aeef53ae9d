import subprocess
import sys

import pytest

from shipping import linux
from shipping.project import BuildError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's own libraries")


def test_a_missing_library_lets_the_bundle_finish_but_stops_the_package(tmp_path, monkeypatch, capsys):
    (inside := tmp_path / "Dama" / "_internal").mkdir(parents=True)
    shared = ["gcc", "-shared", "-xc", "/dev/null", "-o"]
    subprocess.run([*shared, tmp_path / "libabsent.so"], check=True)
    subprocess.run([*shared, inside / "libsound.so", f"-L{tmp_path}", "-Wl,--no-as-needed", "-labsent"], check=True)
    linux.finish(inside.parent)
    assert "libabsent.so" in capsys.readouterr().err
    monkeypatch.setattr(linux, "DIST", tmp_path)
    with pytest.raises(BuildError, match=r"libabsent\.so"):
        linux.package(quick=True)
    (tmp_path / "libabsent.so").rename(inside / "libabsent.so")
    linux.finish(inside.parent)
    assert not capsys.readouterr().err
