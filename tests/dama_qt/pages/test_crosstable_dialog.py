import csv
import io

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from dama_qt.base.disk import outside_queue
from dama_qt.base.settings import Settings
from dama_qt.database.crosstable import GameTags, Scoring, crosstable
from dama_qt.pages.crosstable_cells import csv_data, legend
from dama_qt.pages.crosstable_dialog import CrosstableDialog
from dama_qt.ui.language import install_language

FORMULA, MARKUP = '=HYPERLINK("x";"y")', "<b>Ayşe</b>"
SWISS = [
    GameTags(FORMULA, MARKUP, "1-0", "1"),
    GameTags("Can", "Oya", "1/2-1/2", "1"),
    GameTags("Can", FORMULA, "1/2-1/2", "2"),
    GameTags(MARKUP, "Bay", "1-0", "2"),
]


@pytest.fixture
def show(qtbot, tmp_path):
    def show(games, sent=None):
        settings = Settings(tmp_path / "profile" / "settings.json")
        dialog = CrosstableDialog(games, settings, ([] if sent is None else sent).append, None)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return show


def cells(dialog):
    model = dialog.view.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def click(qtbot, dialog, text):
    (button,) = [button for button in dialog.findChildren(QPushButton) if button.text() == text]
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def test_a_swiss_has_a_column_for_each_round(show):
    assert cells(show(SWISS)) == [
        ["1", FORMULA, "3w1", "2b½", "1.5", "1", "0", "1.5", "1"],
        ["2", "Can", "4w½", "1w½", "1", "1.5", "0", "1", "0"],
        ["3", MARKUP, "1b0", "bye 1", "1", "1.5", "0", "0", "0"],
        ["4", "Oya", "2b½", "", "0.5", "1", "0", "0.5", "0"],
    ]


def test_a_round_robin_has_a_column_for_each_player(show):
    assert [line[:5] for line in cells(show([GameTags("A", "B", "1-0"), GameTags("B", "A", "1-0")]))] == [
        ["1=", "A", "×", "1 0", "1"],
        ["2=", "B", "0 1", "×", "1"],
    ]


def test_a_game_that_lacks_a_name_is_not_dropped_in_silence(qapp):
    assert "left out" not in legend(crosstable(SWISS))
    assert legend(crosstable([*SWISS, GameTags("Oya", "?", "1-0", "2")])).endswith("left out for lack of a name: 1.")


def test_a_repeated_game_counts_once_and_the_table_says_so(qapp):
    table = crosstable([*SWISS, GameTags("CAN", "oya", "1/2-1/2", "01")])
    assert table.standings == crosstable(SWISS).standings
    assert legend(table).endswith("Repeated games left out: 1.")
    match = [GameTags("A", "B", "1-0", number) for number in ("1.1", "1.2", "?", "?")]
    assert crosstable(match).standings[0].points == 4


def test_points_have_the_languages_decimal_point(show, english):
    install_language("tr")
    assert cells(show(SWISS))[0][-5] == "1,5"


def test_the_chosen_scoring_is_shown_and_printed(show, qtbot):
    dialog = show(SWISS, sent := [])
    click(qtbot, dialog, "3 – 1 – 0")
    assert [line[:5] for line in cells(dialog)[:2]] == [
        ["1", FORMULA, "2w3", "3b1", "4"],
        ["2", MARKUP, "1b0", "bye 3", "3"],
    ]
    assert dialog.legend.text().startswith("5w3: a win")
    click(qtbot, dialog, "Print…")
    assert [request.table for request in sent] == [crosstable(SWISS, Scoring.THREE_ONE)]


def test_a_name_is_no_formula_in_the_saved_spreadsheet(show, qtbot, tmp_path):
    dialog = show(SWISS)
    click(qtbot, dialog, "Save for a Spreadsheet…")
    name = dialog.findChild(QFileDialog).findChild(QLineEdit, "fileNameEdit")
    name.setText(str(tmp_path / "kupa"))
    qtbot.keyClick(name, Qt.Key.Key_Return)
    outside_queue.wait()
    assert dialog.notice.text() == "“kupa.csv” is saved."
    lines = list(csv.reader(io.StringIO((tmp_path / "kupa.csv").read_text("utf-8-sig"))))
    assert [line[1] for line in lines] == ["Player", "'" + FORMULA, "Can", MARKUP, "Oya"]


def test_a_turkish_spreadsheet_gets_semicolons_and_decimal_commas(qapp):
    text = csv_data(crosstable(SWISS), QLocale("tr_TR")).decode("utf-8-sig")
    assert text.splitlines()[4] == "4;Oya;2b½;;0,5;1;0;0,5;0"


def test_a_large_event_fits_the_screen(show):
    dialog = show([GameTags(f"A{number}", f"B{number}", "1-0", str(number)) for number in range(1, 21)])
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
