"""`dama --self-check`: a short game through the real window, timed."""

import json
import math
import sys
import time
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QMouseEvent
from PySide6.QtWidgets import QApplication

from dama_engine import Game, Level, Move, Position, Rules, Side, tables
from dama_engine.pdn import read_games
from dama_qt.app.dama import Dama
from dama_qt.app.frame_meter import FrameMeter
from dama_qt.app.process_figures import peak_mb
from dama_qt.app.services import Services
from dama_qt.base.disk import Disk
from dama_qt.board import BoardView
from dama_qt.document.document import Document
from dama_qt.features.play.feature import Play
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import OpenFiles, PrintGames
from dama_qt.ui.fonts import FAMILY
from dama_qt.ui.language import FOLDER, current_language, install_language

_TURNS = 4
_PATIENCE_S = 30
_FOUR_PIECE_WIN = "W:WKa1,Kb2,Kc1:Bh7"


class _CheckFailedError(Exception):
    pass


def self_check(language: str) -> str:
    """Prints the figures. Returns what went wrong, if anything did."""
    install_language(language)
    faults: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _traceback: faults.append(error)  # where Qt sends a slot's exception
    with TemporaryDirectory(prefix="dama-") as folder, closing(Dama(Services(Path(folder)))) as dama:
        meter = FrameMeter(dama, _board(dama))
        dama.start()
        try:
            _wait("the first frame", lambda: meter.first_frame_ms is not None)
            _check_resources()
            _play(dama)
            _save_and_reopen(dama)
            _save_pdf(dama)
            if _is_bundle():
                _check_tables()
        except Exception as failure:
            faults.append(failure)
        dama.window.close()
    gaps = sorted(meter.gaps_ms)
    figures = {
        "first_frame_ms": meter.first_frame_ms,
        "frame_gap_p99_ms": gaps[math.ceil(len(gaps) * 0.99) - 1] if gaps else None,
        "frame_gap_max_ms": max(gaps, default=None),
        "peak_mb": peak_mb(),
    }
    print(json.dumps({name: value and round(value, 1) for name, value in figures.items()}))
    return "; ".join(dict.fromkeys(f"{type(fault).__name__}: {fault}" for fault in faults))


def _is_bundle() -> bool:
    return hasattr(sys, "frozen")


def _check_resources() -> None:
    """A bundle that lacks them would still run, in English, in boxes, or after building its tables."""
    language = current_language()
    _require(Path(FOLDER, f"dama_{language}.qm").is_file(), "the translation is missing")
    is_qt_translated = QApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
    _require(is_qt_translated or language == "en", "Qt's own translation is missing")
    _require(QFontDatabase.hasFamily(FAMILY), "the font is missing")
    if _is_bundle():
        _require(all(tables.table_set(rules).is_shipped for rules in Rules), "the endgame tables are missing")


def _check_tables() -> None:
    """The app unpacks them by itself after its start."""
    _wait("the endgame tables", lambda: all(map(tables.is_ready, Rules)))
    for rules in Rules:
        verdict = tables.verdict(Game(Position.from_fen(_FOUR_PIECE_WIN), rules))
        _require(verdict is not None and verdict.winner == Side.WHITE, "the endgame tables miss a win")


def _board(dama: Dama) -> BoardView:
    """Of the page on screen."""
    page = dama.services.screen.page
    return next(board for board in page.findChildren(BoardView) if board.isVisibleTo(page))


def _play(dama: Dama) -> None:
    session, board = dama.services.session, _board(dama)
    hints = next(feature.hints for feature in dama.features if isinstance(feature, Play))
    dama.services.documents.play(Document(new_record(Setup((Seat(), Seat(level=Level.HARD))))))
    hints.request()
    _wait("a hint", lambda: hints.move is not None)
    for turn in range(1, _TURNS + 1):
        _enter(board, hints.move or session.end.game.position.legal_moves()[0])
        _require(session.end.game.plies == 2 * turn - 1, "the board did not take a move")
        _wait("Hard's move", lambda: session.awaits_board and not board.is_animating)
        _require(board.shown_pieces() == session.end.game.position.pieces(), "the board does not show the game")


def _save_and_reopen(dama: Dama) -> None:
    documents, screen, path = dama.services.documents, dama.services.screen, dama.services.profile / "check.pdn"
    played = documents.in_play
    documents.save(played, path)
    _wait("the save", lambda: documents.source_of(played) is not None)
    documents.save_now()
    kept = [game.record for file in documents.library.folder.glob("*.pdn") for game in read_games(file.read_bytes())]
    _require(kept == [played.record], "the library does not hold the game")
    documents.play(Document(new_record(Setup())))
    dama.send(OpenFiles((path,)))
    _wait("the saved game", lambda: bool(documents.tabs))
    opened = screen.page.document()
    _require(opened is not None and opened.record == played.record, "the game that opened is not the one saved")
    assert opened
    _require(_board(dama).shown_pieces() == opened.current.game.position.pieces(), "the board does not show that game")


def _save_pdf(dama: Dama) -> None:
    from dama_qt.features.paper.dialog import PaperDialog

    document, path = dama.services.screen.page.document(), dama.services.profile / "check.pdf"
    assert document
    dama.send(PrintGames((document.record_to_save(),)))
    dialog = dama.window.findChild(PaperDialog)
    assert dialog
    _wait("the print preview", lambda: bool(dialog.preview.sheets))
    dialog.save_pdf(path)
    _wait("the PDF", path.exists)
    dialog.reject()
    data = Disk(dama.services.profile).read(path)
    _require(data.startswith(b"%PDF") and b"/FontFile2" in data, "the PDF has no text")
    import_module("dama_qt.features.paper.printer")  # a bundle may lack Qt's print support; no printer is looked for


def _enter(board: BoardView, move: Move) -> None:
    left = Qt.MouseButton.LeftButton
    for square in move.route:
        point = QPointF(board.square_center(square))
        for kind, held in (
            (QEvent.Type.MouseButtonPress, left),
            (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            on_screen = board.mapToGlobal(point)
            event = QMouseEvent(kind, point, on_screen, left, held, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(board, event)


def _wait(what: str, has_come: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    loop = QEventLoop()
    while not has_come():
        _require(time.monotonic() < deadline, f"{what} did not come within {_PATIENCE_S} s")
        QTimer.singleShot(20, loop.quit)
        loop.exec()


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise _CheckFailedError(complaint)
