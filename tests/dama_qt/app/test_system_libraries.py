import ctypes
import platform
import sys

import pytest

from dama_qt.app.system_libraries import explain_import_failure, explain_platform_failure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's own packages")


@pytest.fixture(autouse=True)
def system_without_xcb_cursor(monkeypatch):
    def load(name):
        if name == "libxcb-cursor.so.0":
            raise OSError(f"{name}: cannot open shared object file")

    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "ubuntu", "ID_LIKE": "debian"})


def test_all_that_is_missing_is_named_in_one_command():
    error = ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")
    assert explain_import_failure(error, {}).endswith("\n    sudo apt install libegl1 libxcb-cursor0")


def test_an_unknown_system_gets_every_command(monkeypatch):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "other"})
    advice = explain_platform_failure([], {"DISPLAY": ":0"})
    assert "apt install libxcb-cursor0" in advice
    assert "dnf install xcb-util-cursor" in advice
