import pytest

from dama_engine import Position, Rules, Side
from dama_engine.pdn import Record, read_games, write_game
from dama_qt.document.document import Document
from dama_qt.features.analysis.feature import Analysis
from dama_qt.game.players import Player
from dama_qt.pages.requests import Analyse


class Analyst:
    """The user on the Analysis page, whose board and panel are those of the active tab."""

    def __init__(self, user):
        self._user = user

    def __getattr__(self, name):
        return getattr(self._user, name)

    @property
    def tabs(self):
        return self.feature(Analysis).tabs

    @property
    def tab(self):
        return self.tabs.current

    @property
    def view(self):
        return self.page.view

    @property
    def board(self):
        return self.view.board

    @property
    def panel(self):
        return self.view.panel

    @property
    def document(self):
        return self.documents.active

    @property
    def movetext(self):
        return " ".join(write_game(self.document.record).partition("\n\n")[2].split())

    def tap(self, *squares):
        type(self._user).tap(self, *squares)

    def open_text(self, text):
        [game] = read_games(text.encode())
        assert game.error is None
        self.send(Analyse(Document(game.record)))

    def open_position(self, fen=None, moves="", rules=Rules.TUDAF):
        record = Record(fen and Position.from_fen(fen), rules)
        for move in moves.split():
            record.end.add(record.end.game.position.parse_move(move))
        self.send(Analyse(Document(record)))

    def play_stranger(self):
        """Begin a game that allows no help."""

        class Stranger(Player):
            allows_help = False

        self.session.player_sources.insert(0, lambda _document: Stranger(self.session, Side.BLACK))
        self.documents.play(Document(Record()))
        self.session.player_sources.pop(0)
        self.go("Analysis")


@pytest.fixture
def analyst(user):
    return Analyst(user)
