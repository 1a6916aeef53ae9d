import errno
import os
import re
import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dama_qt.database.crosstable import GameTags, crosstable
from dama_qt.document.document import Document
from dama_qt.features.paper import dialog as paper_dialog
from dama_qt.pages.requests import Analyse, PrintCrosstable, PrintGames

has_qt_print_dialog = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a dialog of their own")


@pytest.fixture(autouse=True)
def no_printers(monkeypatch, tmp_path):
    """Qt must find none of the machine's own, nor look for them on the network."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "cups.sock"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path / 'bus'}")
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)


def preview(user):
    dialog = user.dialog()
    user.wait_until(lambda: not dialog.status.text().startswith("Laying"))
    return dialog


def page_count(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_the_game_on_screen_is_previewed_changed_and_saved(user, pages, tmp_path):
    user.start(white="Ayşe", black="محمد")
    user.tap("a3 a4 h6 h5")
    user.press("Ctrl+P")
    dialog = preview(user)
    assert "Ayşe محمد" in pages.text(*dialog.preview.sheets)
    assert "1. a3-a4 h6-h5" in pages.text(*dialog.preview.sheets)
    user.click("Worksheet", dialog)
    QTest.keyClicks(dialog.title, "Class 3/B")
    (sheet,) = preview(user).preview.sheets
    assert pages.texts(sheet)[0] == "Class 3/B"
    assert pages.diagrams(sheet)[0].position == user.session.current.game.position
    user.click("Save as PDF…", dialog)
    name = user.dialog().findChild(QLineEdit, "fileNameEdit")
    assert name.text() == "Class 3 B.pdf"
    name.setText(str(tmp_path / "sheet"))
    user.dialog().accept()
    user.wait_until(lambda: dialog.status.text() == "“sheet.pdf” is saved.")
    data = (tmp_path / "sheet.pdf").read_bytes()
    assert page_count(tmp_path / "sheet.pdf") == 1
    assert b"/FontFile2" in data
    assert b"/Subtype /Image" not in data


def test_print_needs_a_document_and_the_blank_sheet_does_not(user, pages):
    user.go("Learn")
    assert not user.action("Print").isEnabled()
    user.choose("Print a Blank Score Sheet")
    dialog = preview(user)
    assert "Arbiter's signature" in pages.texts(*dialog.preview.sheets)
    user.click("Print…", dialog)
    assert user.dialog().text().startswith("No printer is installed.")


def test_a_puzzle_is_printed_with_its_solution_only_once_that_is_shown(user, pages):
    page = user.go("Puzzles")
    user.wait_until(lambda: page.attempt is not None and page.attempt.takes_moves)
    position, first = page.attempt.puzzle.position, page.attempt.puzzle.line[0]
    user.press("Ctrl+P")
    (sheet,) = preview(user).preview.sheets
    assert pages.diagrams(sheet)[0].position == position
    assert not re.search(r"[a-h]\d", pages.text(sheet))
    user.click("Close", user.dialog())
    page.attempt.reveal()
    user.wait_until(lambda: page.attempt.is_over)
    user.press("Ctrl+P")
    front, back = preview(user).preview.sheets
    assert pages.diagrams(front)[0].position == position
    assert str(first) in pages.text(back)


def test_a_crosstable_is_taken(user, pages):
    user.send(PrintCrosstable(crosstable([GameTags("Ali", "Veli", "1-0")])))
    assert {"Crosstable", "Ali", "Veli"} <= set(pages.texts(*preview(user).preview.sheets))


def test_too_many_games_or_pages_are_refused(user, pages, monkeypatch):
    user.send(PrintGames((pages.problem(),) * (PrintGames.MOST + 1)))
    assert "Up to 1000 games" in user.dialog().text()
    user.dialog().accept()
    monkeypatch.setattr(paper_dialog, "MOST_PAGES", 2)
    user.send(PrintGames((pages.problem(),) * 12))
    dialog = preview(user)
    assert "more than 2 pages" in dialog.status.text()
    user.click("Save as PDF…", dialog)
    assert user.dialogs() == [dialog]
    user.click("Solutions, on a page apart", dialog)
    assert preview(user).status.text() == "2 pages"


def test_a_pdf_that_fails_or_is_cancelled_leaves_the_old_file(user, pages, tmp_path, monkeypatch):
    def fill_disk(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (path := tmp_path / "old.pdf").write_bytes(b"old")
    user.send(Analyse(Document(pages.problem())))
    user.press("Ctrl+P")
    dialog = preview(user)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_disk)
        dialog.save_pdf(path)
        user.wait_until(lambda: user.dialog() is not dialog)
    assert user.dialog().text() == "“old.pdf” was not saved: No space left on device."
    user.dialog().accept()
    dialog.save_pdf(path)
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    user.rest()
    user.wait_for_the_pool()
    assert not user.dialogs()
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir() if each.is_file()] == [("old.pdf", b"old")]


@has_qt_print_dialog
@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize("folder", [".", "missing"])
def test_the_chosen_pages_go_to_the_printer_or_its_refusal_is_told(user, pages, tmp_path, monkeypatch, folder):
    def choose_pages():
        if not (chooser := dialog.findChild(QPrintDialog)):
            QTimer.singleShot(10, dialog, choose_pages)
            return
        chooser.printer().setOutputFileName(str(path))  # a file stands in for the printer
        chooser.printer().setPageRanges(QPageRanges.fromString("1,3-4"))
        chooser.printer().setPrintRange(QPrinter.PrintRange.PageRange)
        chooser.done(QPrintDialog.DialogCode.Accepted)

    path = tmp_path / folder / "printed.pdf"
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Laser"])
    user.send(PrintGames((pages.problem(),) * 13))
    dialog = preview(user)
    QTimer.singleShot(0, choose_pages)
    user.click("Print…", dialog)
    user.wait_until(lambda: dialog.status.text() != "Printing…")
    if folder == "missing":
        assert user.dialog().text() == "This cannot be printed: the printer did not take the pages."
    else:
        assert (dialog.status.text(), page_count(path)) == ("The pages have gone to the printer.", 3)
