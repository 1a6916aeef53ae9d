"""Entering a game from its score sheet."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import Level
from dama_engine.pdn import read_games
from dama_qt.app.services import Services
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.game.tags import is_played_here
from dama_qt.pages.requests import Analyse, EnterGame, FollowRenaming, OpenFiles

_Key, _CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
_KEYS = {"\n": _Key.Key_Return, "\b": _Key.Key_Backspace, "↓": _Key.Key_Down, "←": _Key.Key_Left, "⎀": _Key.Key_Insert}
_KEYS |= {"\t": _Key.Key_Tab, "⎋": _Key.Key_Escape}
SHEET = "Ali - Veli\n1) a3-a4 h6-h5 iyi\n2) b3-b5 g6-g5\n3) b4-c4 f6-f1\n4) c4-d4 f5-e5\n0-1"
LAST_MAN = '[FEN "W:Wa3,h2:Ba4"]\n'


def keys(text):
    for key in text:
        QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget(), _KEYS.get(key, key))


def control(key):
    QTest.keyClick(QApplication.focusWidget(), key, _CTRL)


def moves(analyst):
    return " ".join(map(str, analyst.document.record.end.game.moves))


def waiting(analyst):
    return " ".join(each.text or "?" for each in Entry.of(analyst.document).waiting)


def marked(analyst):
    return [mark.cursor.selectedText() for mark in analyst.panel.sheet_text.extraSelections()]


def begin(analyst, typed, collection=None):
    analyst.send(EnterGame(collection))
    analyst.panel.move_field.setFocus()
    keys(typed)


def save(analyst):
    document = analyst.document
    control(_Key.Key_Return)
    analyst.wait_until(lambda: document not in analyst.documents.tabs)


def stored(analyst, name):
    return [game.record for game in read_games((analyst.app.profile / "collections" / f"{name}.pdn").read_bytes())]


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # the popup of names
def test_two_sheets_by_the_keyboard_alone(analyst):
    analyst.send(EnterGame("Kupa"))
    date = analyst.panel.fields.by_tag["Date"]
    keys("Ali Kaya\nVeli Can\nBahar\n3\n")
    keys("d3d4 d6-d5 D4xD5xD7 ")
    analyst.tap("g6 g5")
    date.setText("12 Mart 2024")
    keys("0-1\n")
    save(analyst)
    analyst.wait_until(lambda: "Veli Can" in analyst.panel.fields.by_tag["White"].names)
    keys("vel↓\nali kaya\na3a4 1/2\n")
    save(analyst)
    first, second = stored(analyst, "Kupa")
    shared = {"Event": "Bahar", "Round": "3", "Date": "2024.03.12"}
    assert first.tags == shared | {"White": "Ali Kaya", "Black": "Veli Can", "Result": "0-1"}
    assert second.tags == shared | {"White": "Veli Can", "Black": "Ali Kaya", "Result": "1/2-1/2"}
    assert [str(move) for move in first.end.game.moves] == ["d3-d4", "d6-d5", "d4xd6xd8", "g6-g5"]
    assert (analyst.dialogs(), analyst.library) == ([], [])


def test_a_replaced_move_keeps_the_later_ones_and_undo_brings_all_back(analyst):
    begin(analyst, "a3a4 h6h5 b3b4 g6g5 b4c4 f6f5 ←←←←c3c4 ")
    assert (moves(analyst), waiting(analyst)) == ("a3-a4 h6-h5 c3-c4 g6-g5", "b4-c4 f6-f5")
    assert "3. b4-c4 cannot be played" in analyst.panel.status.text()
    control(_Key.Key_Z)
    assert (moves(analyst), waiting(analyst)) == ("a3-a4 h6-h5 b3-b4 g6-g5 b4-c4 f6-f5", "")
    keys("⎀")
    assert waiting(analyst) == "? ? b3-b4 g6-g5 b4-c4 f6-f5"
    keys("e3e4 d6d5 ")
    assert moves(analyst) == "a3-a4 h6-h5 e3-e4 d6-d5 b3-b4 g6-g5 b4-c4 f6-f5"


def test_moves_typed_past_a_bad_one_wait_for_it_and_survive_a_kill(analyst, tmp_path):
    begin(analyst, "a3a4 h6h5 b3b6 b3b5 g6g5 b4c4 f6f5 e3e4 \b")
    assert (moves(analyst), waiting(analyst)) == ("a3-a4 h6-h5", "b3b5 g6g5 b4c4 f6f5")
    analyst.documents.library.disk.queue(analyst.app.profile / "tabs").wait()
    copy = Services(shutil.copytree(analyst.app.profile, tmp_path / "killed", ignore=shutil.ignore_patterns("locks")))
    assert Entry.of(copy.documents.active).sheet == Entry.of(analyst.document).sheet
    copy.close()
    copy.deleteLater()
    analyst.restart()
    analyst.go("Analysis")
    keys("\n")
    assert (moves(analyst), analyst.library) == ("a3-a4 h6-h5 b3-b4 g6-g5 b4-c4 f6-f5", [])
    analyst.choose("Close the Tab")
    analyst.click("Cancel", analyst.dialog())
    assert analyst.documents.tabs


def test_a_pasted_sheet_opens_at_each_bad_move_in_turn(analyst, qapp):
    qapp.clipboard().setText(SHEET)
    analyst.press("Ctrl+V")
    analyst.wait_until(lambda: bool(analyst.documents.tabs))
    assert (moves(analyst), marked(analyst), analyst.dialogs()) == ("a3-a4 h6-h5", ["b3-b5"], [])
    keys("\n")
    assert marked(analyst) == ["f6-f1"]
    keys("\n")
    assert (moves(analyst), waiting(analyst)) == ("a3-a4 h6-h5 b3-b4 g6-g5 b4-c4 f6-f5 c4-d4 f5-e5", "")
    save(analyst)
    [path] = (analyst.app.profile / "games").iterdir()
    [game] = read_games(path.read_bytes())
    assert game.record.tags == {"White": "Ali", "Black": "Veli", "Result": "0-1"}
    assert "{iyi}" in path.read_text()


def test_a_damaged_pdn_file_can_be_corrected_and_is_nobodys_own_game(analyst, tmp_path):
    path = tmp_path / "a.pdn"
    path.write_text('[DamaFormat "1"]\n[DamaBlackLevel "3"]\n1. a3-a4 h6-h4 2. b3-b4 h5-g5 (2... g6-g5) *')
    analyst.send(OpenFiles((path,)))
    analyst.click("Correct the Moves", analyst.dialog())
    analyst.click("Apply")
    assert (moves(analyst), len(analyst.documents.tabs)) == ("a3-a4 h6-h5 b3-b4 h5-g5", 1)
    record = analyst.page.document().record
    assert not is_played_here(record)
    assert [str(node.move) for node in record.end.parent.children] == ["h5-g5", "g6-g5"]


def test_a_sheet_pasted_into_an_entry_keeps_its_event(analyst, qapp):
    analyst.send(EnterGame("Kupa"))
    keys("\n\nBahar\n2\n")
    qapp.clipboard().setText(SHEET)
    control(_Key.Key_V)
    [entry] = map(Entry.of, analyst.documents.tabs)
    tags = entry.record().tags
    assert (entry.sheet.collection, tags["Event"], tags["White"], marked(analyst)) == (
        "Kupa",
        "Bahar",
        "Ali",
        ["b3-b5"],
    )


@pytest.mark.parametrize(
    ("text", "typed", "objection", "result", "comment"),
    [
        (LAST_MAN + "1. a3xa5", "0-1\n", "By the rules the result is 1–0", "0-1", ""),
        (SHEET, "", "only as a comment", "0-1", "iyi b3-b5 g6-g5 b4-c4 f6-f1 c4-d4 f5-e5"),
    ],
    ids=["result", "bad move"],
)
def test_a_doubtful_game_is_saved_only_at_the_second_time(analyst, text, typed, objection, result, comment):
    analyst.send(EnterGame("Kupa", text))
    keys(typed)
    control(_Key.Key_Return)
    assert (objection in analyst.panel.status.text(), len(analyst.documents.tabs)) == (True, 1)
    save(analyst)
    [record] = stored(analyst, "Kupa")
    assert (record.tags["Result"], record.end.comment) == (result, comment)


def test_a_half_entered_game_is_neither_drilled_nor_checked(analyst):
    begin(analyst, "a3a4 h6h5 ")
    enabled = {
        action.text().replace("&", "")
        for group in analyst.page.commands()
        for action in group.actions
        if action.isEnabled()
    }
    assert "Edit This Position" in enabled
    assert not enabled & {"Drill as White", "Drill as Black", "Check This Problem"}


def test_a_game_that_cannot_be_stored_stays_in_its_tab(analyst):
    begin(analyst, "a3a4 1-0\n", "Kupa")
    (analyst.app.profile / "collections").write_text("in the way")
    control(_Key.Key_Return)
    analyst.wait_until(lambda: "not saved" in analyst.panel.status.text())
    assert moves(analyst) == "a3-a4"


def test_the_result_is_edited_in_players_and_event(analyst):
    analyst.open_text(LAST_MAN + '[Result "1-0"]\n1. a3xa5 *')
    analyst.choose("Players and Event")
    dialog = analyst.dialog()
    QTest.keyClick(dialog.result_box, _Key.Key_Down)
    assert "By the rules the result is 1–0" in dialog.warning.text()
    analyst.click("OK", dialog)
    assert analyst.document.record.tags["Result"] == "0-1"
    analyst.choose("Undo")
    assert analyst.document.record.tags["Result"] == "1-0"
    analyst.start(black=Level.EASY)
    analyst.send(Analyse(analyst.documents.in_play))
    analyst.choose("Players and Event")
    assert not analyst.dialog().result_box.isEnabled()


def test_a_forfeit_by_both_is_entered(analyst):
    begin(analyst, "0-0\n", "Kupa")
    save(analyst)
    assert [record.tags["Result"] for record in stored(analyst, "Kupa")] == ["0-0"]


def test_a_correction_keeps_a_forfeit_by_both_and_a_problems_goal(analyst):
    analyst.send(EnterGame("Kupa", '[DamaGoal "save"]\n[Result "0-0"]\n1. a3-a4 h6-h4 2. b3-b4 h5-g5 *'))
    analyst.click("Apply")
    save(analyst)
    assert [(each.tags["Result"], each.tags["DamaGoal"]) for each in stored(analyst, "Kupa")] == [("0-0", "save")]


def test_an_entry_follows_its_collection_to_a_new_name(analyst):
    begin(analyst, "e3-e4 d6-d5 1-0\n", "Kupa")
    analyst.send(FollowRenaming("Kupa", "Lig"))
    save(analyst)
    assert len(stored(analyst, "Lig")) == 1
    assert not (analyst.app.profile / "collections" / "Kupa.pdn").exists()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_the_only_name_on_offer_is_taken_and_a_new_one_stays_possible(analyst):
    analyst.send(EnterGame("Kupa"))
    white = analyst.panel.fields.by_tag["White"]
    analyst.wait_until(lambda: white.names == [])
    white.set_names(["Ümit Gül", "Salih", "Can Ak", "Can Er"])
    cases = {"umit\t": "Ümit Gül", "gul\n": "Ümit Gül", "Umit⎋\n": "Umit", "Ali\n": "Ali", "Can\t": "Can"}
    for typed, name in cases.items():
        white.clear()
        white.setFocus()
        keys(typed)
        assert (analyst.document.record.tags["White"], white.hasFocus()) == (name, False)


def test_a_typed_move_corrects_the_marked_one_and_no_offer_takes_that_back(analyst):
    begin(analyst, "a3a4 h6h5 a4a5 a6xa4 ←←←e3e4 ")
    assert (moves(analyst), waiting(analyst)) == ("e3-e4 h6-h5", "a4-a5 a6xa4")
    keys("\n")
    assert moves(analyst).startswith("e3-e4 ")


def test_the_last_move_is_corrected_only_after_a_click_on_it(analyst):
    begin(analyst, "a3a4 e3e4 ")
    assert (moves(analyst), waiting(analyst)) == ("a3-a4", "e3e4")
    keys("\b")
    listed = analyst.panel.moves
    QTest.mouseClick(
        listed.viewport(), Qt.MouseButton.LeftButton, pos=listed.rect_of(analyst.document.current).center()
    )
    keys("e3e4 ")
    assert (moves(analyst), waiting(analyst)) == ("e3-e4", "")


def test_a_rejected_move_and_an_impossible_date_are_named_and_a_second_save_overrules_them(analyst):
    begin(analyst, "a3a4 h6h5 1-0\n←h6h1 ", "Kupa")
    analyst.panel.fields.by_tag["Date"].setText("31.02.2026")
    control(_Key.Key_Return)
    assert analyst.panel.status.text().startswith("h6h1 was not played. There is no such date. To save it anyway")
    save(analyst)
    assert [record.end.game.plies for record in stored(analyst, "Kupa")] == [2]


def test_a_collections_only_event_is_filled_in(analyst):
    analyst.send(EnterGame("Kupa", '[Event "Bahar"]\n1. a3-a4 1-0'))
    save(analyst)
    analyst.send(EnterGame("Kupa"))
    analyst.wait_until(lambda: analyst.panel.fields.by_tag["Event"].text() == "Bahar")
    assert analyst.document.record.tags["Event"] == "Bahar"


@pytest.mark.parametrize("slip", ["b3", "b3b", "bb4", "3b4", "b3b9", "j3b4", "b33b4"])
@pytest.mark.parametrize("number", ["", "2. "])
def test_a_mistyped_move_keeps_its_place_and_swallows_no_other(analyst, slip, number):
    begin(analyst, f"a3a4 h6h5 {number}{slip} g6g5 b4c4 f6f5 4.\n")
    assert (moves(analyst), waiting(analyst)) == ("a3-a4 h6-h5", f"{slip} g6g5 b4c4 f6f5")
    analyst.click("Apply")
    assert moves(analyst) == "a3-a4 h6-h5 b3-b4 g6-g5 b4-c4 f6-f5"


@pytest.mark.parametrize("typed", ["a3 a4 h6 - h5", "1 a3 - a4 h6h5", "1.a3-a4 1... h6-h5", "1) a3a4 h6h5 2."])
def test_spaces_and_numbers_may_stand_among_the_moves_and_a_space_ends_a_draw(analyst, typed):
    begin(analyst, f"{typed} 1/2 ")
    assert (moves(analyst), Entry.of(analyst.document).result) == ("a3-a4 h6-h5", "1/2-1/2")


def test_end_goes_back_to_the_last_move(analyst):
    begin(analyst, "a3a4 h6h5 b3b4 ")
    for key in _Key.Key_Home, _Key.Key_End:
        QTest.keyClick(analyst.panel.move_field, key)
        assert Entry.of(analyst.document).is_at_end == (key == _Key.Key_End)


def test_a_game_with_one_name_is_questioned_in_a_collection(analyst):
    begin(analyst, "1-0\n", "Kupa")
    analyst.panel.fields.by_tag["White"].setText("Ali")
    control(_Key.Key_Return)
    assert "For a bye" in analyst.panel.status.text()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_click_on_the_move_field_ends_a_name_whose_list_is_open(analyst):
    begin(analyst, "")
    name, field = analyst.panel.fields.by_tag["Black"], analyst.panel.move_field
    analyst.wait_for_the_pool()
    name.set_names(["Can Er"])
    name.setFocus()
    keys("Can Er")
    popup = QApplication.activePopupWidget()
    place = popup.mapFromGlobal(field.mapToGlobal(field.rect().center()))
    QTest.mouseClick(popup, Qt.MouseButton.LeftButton, pos=place)
    analyst.wait_until(field.hasFocus)
    keys("a3a4 ")
    assert (name.text(), moves(analyst)) == ("Can Er", "a3-a4")
