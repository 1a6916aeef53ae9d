"""Code that comes inside another's package has its notice too."""

import importlib
import shutil
import sys
from pathlib import Path

import pytest

from shipping import notices
from shipping.project import ROOT, BuildError


def written(folder, *modules, files=()):
    sources = [Path(importlib.import_module(name).__file__) for name in modules]
    notices.write(folder / "licences", [*sources, *files], folder / "work")
    return lambda name: (folder / "licences" / name).read_text("utf-8")


def test_what_is_inside_qt_and_python_is_named(tmp_path):
    text = written(tmp_path, "PySide6")
    assert all(name in text("Qt/qt-third-party.txt") for name in ("HarfBuzz", "PCRE2", "Emoji Segmenter", "XSVG"))
    assert "Matthew Conte" in text("Qt/qt-multimedia-and-windows.txt")
    assert "Mersenne Twister" in text("Python/python-incorporated.txt")


def test_each_rust_crate_points_to_a_licence_beside_it(tmp_path):
    text = written(tmp_path, "cryptography")
    lines = text("cryptography/rust-crates.txt").splitlines()
    crates = {
        name.split()[0]: text(f"cryptography/{licence.split()[-1]}")
        for name, licence in zip(lines[::2], lines[1::2], strict=True)
    }
    assert "Apache License" in crates["pyo3"]
    assert "Alex Gaynor" in crates["asn1"]
    assert "pkg-config" not in crates  # it only builds the others


def test_a_crate_whose_licence_is_not_at_hand_fails_the_build(tmp_path, monkeypatch):
    texts = shutil.copytree(ROOT / "packaging/licences", tmp_path / "texts", ignore=shutil.ignore_patterns("pem.txt"))
    monkeypatch.setattr(notices, "_TEXTS", texts)
    with pytest.raises(BuildError, match="the crate pem"):
        written(tmp_path, "cryptography")


@pytest.mark.parametrize("name", ["certifi", "charset-normalizer", "filelock", "ifaddr", "msgspec"])
def test_a_dependency_brings_its_own_licence(tmp_path, name):
    written(tmp_path, name.replace("-", "_"))
    assert any(path.stat().st_size > 500 for path in (tmp_path / "licences" / name).glob("LICENSE*"))


def test_the_libraries_of_a_windows_build_are_named_and_a_strange_one_is_refused(tmp_path):
    dlls = Path(sys.base_prefix, "DLLs")
    files = [dlls / "ffi-8.dll", dlls / "liblzma.dll", ROOT / "engine/dama_engine/_core/rules.pyd"]
    index = written(tmp_path, files=files)("README.txt")
    assert all(name in index for name in ("libffi", "liblzma", "MinGW-w64"))
    with pytest.raises(BuildError, match="no known licence"):
        written(tmp_path, files=[dlls / "stranger.dll"])
