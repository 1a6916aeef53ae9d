"""What each system is told about the app."""

import configparser
import os
import plistlib
import shutil
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from dama_engine import __version__
from dama_qt.ui.language import NAMES
from shipping import macos
from shipping.project import LANGUAGES, MIME_TYPE, PACKAGING, BuildError

LINUX = PACKAGING / "linux"


def entry_in(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, "utf-8")
    return parser["Desktop Entry"]


def test_every_language_of_the_app_is_shipped():
    assert set(LANGUAGES) == set(NAMES)


def test_the_menu_entry_opens_pdn_files_and_speaks_every_language():
    entry, (kind,) = entry_in(LINUX / "Dama.desktop"), ElementTree.parse(LINUX / "dama.xml").getroot()
    assert entry["MimeType"] == f"{kind.get('type')};" == f"{MIME_TYPE};"
    assert kind.find("{*}glob").get("pattern") == "*.pdn"
    assert all(entry[f"{key}[{code}]"] for key in ("Name", "GenericName", "Comment") for code in LANGUAGES[1:])


def test_the_mac_app_opens_the_type_that_it_declares():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    (opened,), (declared,) = plist["CFBundleDocumentTypes"], plist["UTImportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["pdn"]
    assert plist["CFBundleVersion"] == __version__


def test_a_binary_for_a_later_macos_than_the_app_declares_fails_the_build(tmp_path):
    pytest.importorskip("macholib", reason="PyInstaller brings macholib only on macOS")

    def library(name, major, minor):
        header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 8, 1, 24, 0, 0)
        (tmp_path / name).write_bytes(header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0))

    assert macos.info_plist()["LSMinimumSystemVersion"] == "12.0.0"
    (tmp_path / "README.txt").write_text("no binary")
    library("QtCore", 12, 0)
    macos.check_oldest_system(tmp_path)
    library("QtGui", 12, 3)
    with pytest.raises(BuildError, match=r"QtGui needs macOS 12\.3"):
        macos.check_oldest_system(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="the portable archive is for Linux")
def test_a_portable_copy_joins_the_menu_and_leaves_it(tmp_path):
    app, data = tmp_path / "my $5 games", tmp_path / "data"
    for folder in ("applications", "icons", "mime/packages"):
        (app / "share" / folder).mkdir(parents=True)
    shutil.copy(LINUX / "Dama.desktop", app / "share/applications")
    script = shutil.copy(LINUX / "add-to-menu.sh", app)
    environment = os.environ | {"XDG_DATA_HOME": str(data)}

    subprocess.run([script], env=environment, check=True)
    assert entry_in(data / "applications/Dama.desktop")["Exec"] == rf'env "{tmp_path}/my \\$5 games/Dama" %f'
    subprocess.run([script, "--remove"], env=environment, check=True)
    assert not (data / "applications/Dama.desktop").exists()
