import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from dama_engine import Level, Move, parse_square
from dama_engine.pdn import read_games
from dama_engine.pdn.federation import landing_comment
from dama_qt.features.analysis.study.notes import CommentBox
from dama_qt.features.library.file_dialogs import FOLDER
from dama_qt.features.library.recent import recent_files
from dama_qt.pages.requests import OpenFiles, PlayOn
from dama_qt.ui.toast import Toast

TWO_GAMES = '[White "Ali"]\n1. a3-a4 h6-h5 *\n\n[White "Zehra"]\n1. b3-b4 g6-g5 2. c3-c4 *\n'
BAD_GAME = '[Result "1-0"]\n1. a3-a4 h6-h5\n2. a4-a8 g6-g5 1-0\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "oyun ğ.pdn"


def choose_file(user, name):
    field = user.dialog().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(name))
    QTest.keyClick(field, Qt.Key.Key_Return)


def open_file(user, path):
    user.send(OpenFiles((path,)))


def shown(user):
    return [str(move) for move in user.page.document().record.end.game.moves]


def wait_for(user, *moves):
    user.wait_until(lambda: user.page.document() is user.documents.active and shown(user) == list(moves))


def tap(user, squares):
    """On the board of the tab."""
    board = user.page.view.board
    for square in squares.split():
        QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.square_center(parse_square(square)))


def save(user, path=None):
    user.press("Ctrl+Shift+S" if path else "Ctrl+S")
    if path:
        user.dialog().setOption(QFileDialog.Option.DontConfirmOverwrite)
        choose_file(user, path)
    user.wait_for_the_pool()


def test_a_saved_game_resumes_against_the_same_opponent(user, path):
    user.start(white="Ali", black=Level.MEDIUM)
    user.tap("c3 c4")
    user.settle()
    moves, setup = user.moves, user.session.setup
    user.press("Ctrl+S")
    choose_file(user, path.with_suffix(""))
    user.wait_until(path.exists)
    user.start()
    user.press("Ctrl+O")
    choose_file(user, path)
    wait_for(user, *moves)
    assert (user.moves, "oyun ğ.pdn" in user.window.windowTitle()) == ([], True)
    user.send(PlayOn(user.page.document()))
    assert (user.moves, user.session.setup) == (moves, setup)
    user.press("Ctrl+Z")
    assert "oyun ğ.pdn*" in user.window.windowTitle()
    save(user)
    assert not user.dialogs()
    assert "c3-c4" not in path.read_text(encoding="utf-8")


def test_save_acts_on_the_page_on_screen(user, path, qapp):
    user.start()
    user.tap("c3 c4")
    qapp.clipboard().setText("1. a3-a4")
    user.press("Ctrl+V")
    wait_for(user, "a3-a4")
    save(user, path)
    assert ("a3-a4" in path.read_text(), user.moves) == (True, ["c3-c4"])
    user.go("Learn")
    assert not user.action("Save").isEnabled()


def test_recent_files_are_absolute_with_no_documents_folder(user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    user.settings.set(FOLDER, ".")
    user.start()
    save(user, "a.pdn")
    assert [(each.is_absolute(), each.exists()) for each in recent_files(user.settings)] == [(True, True)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "no game"), (b'[FEN "W:Wz9:Ba6"]\n*', "z9"), (b"1. a3-a8 *", "line 1")],
)
def test_a_bad_file_gets_its_cause_and_the_game_stays(user, path, content, cause):
    if content is not None:
        path.write_bytes(content)
    user.start()
    user.tap("c3 c4")
    open_file(user, path)
    assert cause in user.dialog().text()
    assert user.dialog().textFormat() == Qt.TextFormat.PlainText
    assert user.moves == ["c3-c4"]


def test_an_unwritable_file_gets_its_cause(user, path):
    user.start()
    save(user, path / "game.pdn")
    assert "No such file or directory" in user.dialog().text()
    assert user.documents.source_of(user.documents.in_play) is None


def test_one_of_several_games_is_saved_back_with_the_others_untouched(user, path):
    before, after = b'[White "G\xfcl"]\r\n1. a3-a9 *\r\n\r\n', b'\r\n\r\n[White  "Can"]\r\n1.h3h4   *'
    path.write_bytes(before + b'[White "I\xfe\xfdk"]\r\n1. b3-b4 *' + after)
    open_file(user, path)
    picker = user.dialog()
    QTest.keyClicks(picker.search, "ISIK")
    user.click("Open", picker)
    wait_for(user, "b3-b4")
    for move in "g6 g5", "c3 c4":
        tap(user, move)
        save(user)
        data = path.read_bytes()
        assert (data.startswith(before), data.endswith(after), user.dialogs()) == (True, True, [])
        assert list(read_games(data))[1].record == user.page.document().record


def test_another_game_is_never_saved_over_a_collection(user, path):
    path.write_text(TWO_GAMES)
    save(user, path)
    assert "other games" in user.dialog().text()
    assert path.read_text() == TWO_GAMES


def test_only_save_changes_a_file_and_not_one_changed_since(user, path):
    path.write_text("1. a3-a4  *")
    open_file(user, path)
    wait_for(user, "a3-a4")
    assert user.library == []
    tap(user, "h6 h5")
    assert (user.library, path.read_text()) == ([], "1. a3-a4  *")
    path.write_text("1. b3-b4 *")
    user.press("Ctrl+S")
    assert "has changed since" in user.dialog().text()
    assert path.read_text() == "1. b3-b4 *"


def test_pasted_moves_are_opened_and_kept_and_a_fen_is_set_up(user, qapp):
    qapp.clipboard().setText("1) A3–A4 h6h5")
    user.press("Ctrl+V")
    wait_for(user, "a3-a4", "h6-h5")
    qapp.clipboard().setText(" B:Wa2,Kc4:Bd6,e7\n")
    user.press("Ctrl+V")
    user.wait_until(lambda: user.page.picture().position.fen == "B:Wa2,Kc4:Bd6,e7")
    qapp.clipboard().setText("hello")
    user.press("Ctrl+V")
    assert "no game was found" in user.dialog().text()
    assert user.library == [[], ["a3-a4", "h6-h5"]]


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # the only constructor that Qt 6.8 has
def test_a_file_dropped_on_the_board_opens_and_becomes_recent(user, path, qapp):
    path.write_text("1. a3-a4 *")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    point = user.board.mapTo(user.window, user.board.rect().center())
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(point, actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        qapp.sendEvent(user.window.windowHandle(), event)
    wait_for(user, "a3-a4")
    user.documents.close_tab(user.documents.active)
    user.go("Play")
    menu = user.action("Open Recent").menu()
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    wait_for(user, "a3-a4")


def test_a_long_file_shows_progress_and_can_be_cancelled(user, library, path):
    path.write_text(TWO_GAMES * 200_000)
    toast = library.opener.toast
    open_file(user, path)
    user.wait_until(toast.isVisible)
    user.click("Cancel", toast)
    user.wait_for_the_pool()
    assert not toast.isVisible()
    assert not user.dialogs()


@pytest.mark.parametrize(("answer", "moves"), [("Open Up to There", ["a3-a4", "h6-h5"]), ("Cancel", [])])
def test_a_bad_game_is_offered_up_to_the_bad_move(user, path, answer, moves):
    path.write_text(BAD_GAME)
    open_file(user, path)
    assert "line 3" in user.dialog().text()
    user.click(answer, user.dialog())
    assert (shown(user), user.documents.source_of(user.page.document())) == (moves, None)
    assert user.page.document().record.tags.get("Result", "*") == "*"
    save(user, path)
    assert path.read_text() == BAD_GAME


def test_a_save_while_typing_a_comment_leaves_no_star(user, path):
    path.write_text("1. a3-a4 *")
    open_file(user, path)
    wait_for(user, "a3-a4")
    notes = next(box for box in user.page.findChildren(CommentBox) if box.isVisible())
    notes.setFocus()
    QTest.keyClicks(notes, "good")
    save(user)
    notes.clearFocus()
    assert ("*" in user.window.windowTitle(), "{good}" in path.read_text()) == (False, True)


def test_the_chooser_marks_a_bad_game(user, path):
    path.write_text(TWO_GAMES + BAD_GAME)
    open_file(user, path)
    model = user.dialog().table.model()
    user.wait_until(lambda: [model.index(row, 4).data() for row in range(3)] == ["", "", "Damaged"])


def test_a_toast_leaves_the_board_clear(user, library):
    toast = library.opener.toast
    toast.tell("A long line of news. " * 5)
    assert toast.x() >= user.board.mapTo(user.window, user.board.rect().topRight()).x()


SHEET = "No;Beyaz;Siyah\n1;a3-a4;h6-h5\n"
# The man on d3 reaches d7 by the left or by the right, and the notation names only the ends.
TWO_ROUTES = '[FEN "W:Wd3,h2:Bc3,b4,c5,d6,e3,f4,e5,a7"]\n23. d3xd7 a7-a6 24. h2-h3 *\n'


@pytest.mark.parametrize(("name", "proposed"), [("a.csv", "a.pdn"), ("a.txt", "a.pdn"), ("a.pdn", "a-2.pdn")])
def test_a_score_sheet_is_saved_beside_itself(user, tmp_path, name, proposed):
    sheet = tmp_path / name
    sheet.write_text(SHEET)
    open_file(user, sheet)
    wait_for(user, "a3-a4", "h6-h5")
    tap(user, "b3 b4")
    user.press("Ctrl+S")
    assert isinstance(user.dialog(), QFileDialog)
    QTest.keyClick(user.dialog().findChild(QLineEdit, "fileNameEdit"), Qt.Key.Key_Return)
    user.wait_for_the_pool()
    assert next(read_games((tmp_path / proposed).read_bytes())).record == user.page.document().record
    user.documents.save(user.page.document(), sheet)
    assert "not a PDN file" in user.dialog().text()
    assert sheet.read_text() == SHEET


@pytest.mark.parametrize(("answer", "encoding"), [("Save as UTF-8", "utf-8-sig"), ("Cancel", "cp1254")])
def test_text_that_does_not_fit_the_file_is_offered_utf8(user, path, answer, encoding):
    other = '[White "Ayşe Işık"]\n[Event "Şişli Gençlik Turnuvası"]\n1. b3-b4 *\n'
    path.write_text(other.replace("b3-b4", "a3-a4") + "\n" + other, encoding="cp1254")
    open_file(user, path)
    user.click("Open", user.dialog())
    wait_for(user, "a3-a4")
    with user.page.document().edit() as record:
        record.end.comment = "نقلة"
    user.press("Ctrl+S")
    user.click(answer, user.dialog())
    user.wait_for_the_pool()
    text = path.read_text(encoding=encoding)
    assert (text.endswith(other), "نقلة" in text) == (True, answer != "Cancel")


@pytest.mark.parametrize("victim", ["b4", "f4"])
def test_the_player_picks_a_route_and_the_reading_goes_on(user, qapp, victim):
    qapp.clipboard().setText(TWO_ROUTES)
    user.press("Ctrl+V")
    picker = user.dialog()
    assert "Move 23" in picker.question.text()
    (item,) = picker.routes.findItems(victim, Qt.MatchFlag.MatchContains)
    route = item.text().split()[0]
    QTest.mouseClick(
        picker.routes.viewport(), Qt.MouseButton.LeftButton, pos=picker.routes.visualItemRect(item).center()
    )
    user.click("This One", picker)
    wait_for(user, route, "a7-a6", "h2-h3")
    assert user.library == [shown(user)]


def test_a_game_is_numbered_from_its_own_first_move(user, path):
    path.write_text('[FEN "B:Wa2,c2:Bf7,h7"]\n23... h7-h6 (23... f7-f6) 24. c2-c3 *')
    open_file(user, path)
    wait_for(user, "h7-h6", "c2-c3")
    assert [node.move_number for node in user.page.document().record.root.line()] == [23, 24]


def test_a_fault_in_a_variation_is_told_without_a_dialog(user, library, path):
    path.write_text("1. a3-a4 h6-h5 (1... h6-h4) 2. b3-b4 *")
    open_file(user, path)
    wait_for(user, "a3-a4", "h6-h5", "b3-b4")
    assert "h6-h4" in library.opener.toast.text.text()
    assert not user.dialogs()


def test_an_import_accounts_for_every_game_and_file(user, library, path):
    odd = '[White "Can"]\n1. a3-a4 h6-h5 (1... h6-h4) *\n'
    path.write_text("\n".join([TWO_GAMES, TWO_GAMES, odd, TWO_ROUTES, BAD_GAME]))
    path.with_suffix(".csv").write_text(SHEET)
    library.importer.start([path, path.with_suffix(".csv"), path.with_suffix(".txt")])
    assert user.dialog().text().partition("\n\n")[0].splitlines() == [
        "Games imported: 6.",
        "Of these, with a move to correct: 2. Their results count all the same.",
        "Of these, with a tag or a variation that was not understood: 1.",
        "In the collection already: 2.",
        "Files that could not be read: 1.",
    ]


def test_a_file_that_opens_behind_save_as_does_not_change_what_is_saved(user, path, tmp_path):
    user.start()
    user.tap("a3 a4")
    user.press("Ctrl+Shift+S")
    user.dialog()
    path.write_text("1. b3-b4 *")
    open_file(user, path)
    wait_for(user, "b3-b4")
    choose_file(user, mine := tmp_path / "mine.pdn")
    user.wait_until(lambda: any("mine.pdn" in toast.text.text() for toast in user.window.findChildren(Toast)))
    assert ("a3-a4" in mine.read_text(), path.read_text(), user.moves) == (True, "1. b3-b4 *", ["a3-a4"])


def test_the_readers_note_on_a_kings_square_is_in_the_players_language(user, path):
    user.change_language("tr")
    path.write_text(f"1. a3-a4 {{{landing_comment(Move((1, parse_square('b6')), (9,)))}}} *")
    open_file(user, path)
    wait_for(user, "a3-a4")
    assert user.page.document().record.end.comment.endswith("uyan en yakın kare b6.")
