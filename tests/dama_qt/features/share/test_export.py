from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtWidgets import QApplication, QLineEdit, QProgressDialog, QPushButton

from dama_engine.pdn import Record, read_games
from dama_qt.board.picture import Picture
from dama_qt.document.document import Document
from dama_qt.features.share.gif import PIXELS
from dama_qt.features.share.image import DIAGRAM_PIXELS, to_image
from dama_qt.features.share.menu import ShareMenu
from dama_qt.pages.requests import Analyse

GIF = "Export the Game as an Animated GIF"


@pytest.fixture
def sharing(user):
    user.start("W:Wa3,b2,Kc1:Ba4,g7,h6")
    user.tap("a3 a5 h6 h5")
    return user.window.findChild(ShareMenu)


def export(user, command, path):
    user.choose(command)
    dialog = user.dialog()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_copies(user, sharing):
    clipboard = QApplication.clipboard()
    user.press("Left")
    user.press("Ctrl+Shift+C")
    assert clipboard.text() == "B:WKc1,b2,a5:Bh6,g7"
    assert sharing.toast.isVisible() and sharing.toast.text.text() == "The FEN is copied."
    user.choose("Copy the Game as PDN")
    assert [game.record for game in read_games(clipboard.text().encode())] == [user.session.record]
    user.choose("Copy the Position as a Picture")
    assert clipboard.image() == to_image(user.page.picture())
    clipboard.clear()


def test_a_copy_is_of_the_tab_on_screen_and_cannot_resume_an_online_game(user, sharing):
    record = Record()
    record.tags |= {"White": "Ali", "DamaOnline": "secret"}
    user.send(Analyse(Document(record)))
    user.choose("Copy the Game as PDN")
    text = QApplication.clipboard().text()
    assert ("Ali" in text, "secret" in text, "a5" in text) == (True, False, False)
    user.go("Learn")
    assert not user.action("Copy the Game as PDN").isEnabled()
    assert not user.action("Copy the Position as FEN").isEnabled()


def test_diagrams_are_a_png_and_an_svg_of_shapes_alone(user, sharing, tmp_path):
    export(user, "Export a Diagram as PNG", tmp_path / "d")
    export(user, "Export a Diagram as SVG", tmp_path / "d")
    user.wait_for_the_pool()
    assert sharing.toast.isVisible() and "d.svg" in sharing.toast.text.text()
    with Image.open(tmp_path / "d.png") as image:
        assert (image.format, image.width) == ("PNG", DIAGRAM_PIXELS)
    shapes = list(ElementTree.parse(tmp_path / "d.svg").iter())
    assert not [shape for shape in shapes if shape.tag.endswith(("image", "text"))]
    assert sum(shape.get("r") == "38" for shape in shapes) == 5


def test_each_frame_of_the_gif_is_its_position(user, sharing, tmp_path):
    export(user, GIF, tmp_path / "g.gif")
    user.wait_until((tmp_path / "g.gif").exists, timeout=60_000)
    assert not user.dialogs()
    root = user.session.record.root
    boards = [to_image(Picture(node.game.position, node.move), PIXELS) for node in (root, *root.line())]
    boards = [Image.frombytes("RGB", (PIXELS, PIXELS), bytes(board.constBits()), "raw", "BGRX") for board in boards]
    with Image.open(tmp_path / "g.gif") as gif:
        assert (gif.n_frames, gif.info["loop"]) == (3, 0)
        for number in range(3):
            gif.seek(number)
            errors = [sum(ImageStat.Stat(ImageChops.difference(gif.convert("RGB"), board)).rms) for board in boards]
            assert errors[number] == min(errors) < 15


def test_a_cancelled_gif_writes_nothing(user, sharing, tmp_path):
    export(user, GIF, tmp_path / "g.gif")
    progress = user.window.findChild(QProgressDialog)
    progress.findChild(QPushButton).click()
    user.wait_for_the_pool()
    assert not user.dialogs()
    assert not (tmp_path / "g.gif").exists()


def test_a_failed_export_is_told(user, sharing, tmp_path):
    export(user, GIF, tmp_path / "missing" / "g.gif")
    user.wait_until(lambda: not user.window.findChild(QProgressDialog), timeout=60_000)
    assert "“g.gif” was not saved" in user.dialog().text()
