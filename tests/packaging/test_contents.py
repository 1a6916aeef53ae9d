import re
from importlib import metadata
from pathlib import Path

import PySide6
import pytest

from shipping import contents, notices
from shipping.project import ROOT, BuildError

QT = Path(PySide6.__file__).parent


@pytest.mark.parametrize(
    ("system", "path", "is_kept"),
    [
        ("linux", "PySide6/Qt/lib/libQt6WaylandClient.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", False),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("linux", "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so", True),
        ("linux", "PySide6/Qt/translations/qtbase_ar.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_de.qm", False),
        ("linux", "PySide6/Qt/lib/libQt6PrintSupport.so.6", True),
        ("linux", "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("linux", "libcups.so.2", False),
        ("linux", "libgnutls.so.30", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "libtiff-20b7e810.so.6.3.0", True),
        ("win32", "PySide6\\Qt6Widgets.dll", True),
        ("win32", "PySide6\\Qt6PrintSupport.dll", True),
        ("win32", "PySide6\\Qt6Quick.dll", False),
        ("win32", "PySide6\\Qt6Graphs2DImpl.dll", False),
        ("win32", "PySide6\\avcodec-61.dll", False),
        ("win32", "PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("win32", "PySide6\\translations\\qtbase_tr.qm", True),
        ("win32", "libcrypto-3.dll", True),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("darwin", "PySide6/Qt/lib/QtVirtualKeyboard.framework/Versions/A/Resources/Info.plist", False),
        ("darwin", "QtQmlModels", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/libavcodec.61.dylib", False),
    ],
)
def test_each_system_keeps_only_what_the_app_uses(system, path, is_kept):
    assert contents.is_wanted(path, system) == is_kept


def test_nothing_that_the_app_imports_is_left_out():
    sources = [*(ROOT / "dama_qt").rglob("*.py"), *(ROOT / "engine/dama_engine").rglob("*.py")]
    code = "\n".join(path.read_text("utf-8") for path in sources if "_core" not in path.parts)
    imported = {*re.findall(r"^ *(?:from|import) ([\w.]+)", code, re.MULTILINE)}
    assert not {*imported, *(name.partition(".")[0] for name in imported)} & {*contents.UNUSED_MODULES}
    qt_modules = {name.removeprefix("PySide6.Qt") for name in imported if name.startswith("PySide6.")}
    assert {"Widgets"} <= qt_modules <= contents.QT_MODULES


def test_sources_of_resources_stay_behind(tmp_path):
    for name in ("translations/dama_tr.qm", "translations/dama_tr.ts", "tools/make.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert contents.resource_files(tmp_path) == [tmp_path / "translations/dama_tr.qm"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (QT / "QtCharts.abi3.so", "Qt Charts"),
        (QT / "Qt6VirtualKeyboard.dll", "Qt VirtualKeyboard"),
        (Path("/lib/libreadline.so.8"), "under the GPL"),
        (Path("/lib/libstranger.so.1"), "no known licence"),
        (metadata.distribution("zipstream-ng").locate_file("zipstream/__init__.py"), "LGPL"),
    ],
    ids=lambda value: Path(value).name,
)
def test_a_file_that_may_not_ship_fails_the_build(path, cause):
    with pytest.raises(BuildError, match=cause):
        notices.components([Path(path)])


def test_the_notices_name_what_is_bundled_and_carry_its_licence(tmp_path):
    sources = [QT / "__init__.py", Path(pytest.__file__), Path("/lib/libxcb-cursor.so.0")]
    notices.write(tmp_path / "licences", sources + contents.resource_files(ROOT / "resources"), tmp_path / "work")
    index = (tmp_path / "licences/README.txt").read_text("utf-8")
    assert f"pytest {pytest.__version__}" in index
    assert f"Qt for Python {PySide6.__version__}" in index
    assert "Twisted" not in index
    for text in ("Qt/LGPL-3.0.txt", "Qt/GPL-3.0.txt", "Python/LICENSE.txt", "pytest/LICENSE", "xcb-util/xcb-util.txt"):
        assert (tmp_path / "licences" / text).stat().st_size > 500
