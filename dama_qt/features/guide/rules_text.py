"""The chapters on how the game is played. The tests check every caption against the rules."""

from PySide6.QtCore import QObject

from dama_engine import Position
from dama_qt.features.guide.model import Chapter, Example, Topic


class RulesText(QObject):
    """Gives each chapter in the current language."""

    def rules(self) -> Chapter:
        topics = (
            Topic(
                "start",
                self.tr("The board"),
                self.tr(
                    "Dama is played on all 64 squares, with a1 at White's left. Each side has sixteen men, on its "
                    "second and third rows. White moves first."
                ),
                Example(
                    Position.start().fen,
                    self.tr("The starting position."),
                ),
            ),
            Topic(
                "men",
                self.tr("Men"),
                self.tr(
                    "A man steps one square forward or sideways, to an empty square. He never moves backward or "
                    "diagonally."
                ),
                Example(
                    "W:Wd4:Bb7,f7,g7",
                    self.tr("The man on d4 has three moves."),
                    shows_choices=True,
                ),
                lesson="men",
            ),
            Topic(
                "capture",
                self.tr("Capturing"),
                self.tr(
                    "A man captures by jumping over an enemy piece next to him, forward or sideways, to the empty "
                    "square behind it. If he can jump again from there, he goes on in the same move. Capturing "
                    "is compulsory, and you must play the route that takes the most pieces."
                ),
                Example(
                    "W:Wc3,g2:Bc4,d5,e6,a7,h7",
                    self.tr("White takes three men in one move, turning twice."),
                    line="c3xc5xe5xe7",
                ),
                lesson="capture",
            ),
            Topic(
                "kings",
                self.tr("Kings"),
                self.tr(
                    "A man whose move ends on the far row is crowned: he becomes a king, or dama. A king slides "
                    "any distance forward, backward or sideways, like a rook in chess."
                ),
                Example(
                    "W:WKd4:Bb7,f7,g6",
                    self.tr("The king on d4 can reach any square of its row or its column."),
                    shows_choices=True,
                ),
                lesson="kings",
            ),
            Topic(
                "king-capture",
                self.tr("How a king captures"),
                self.tr(
                    "A king jumps one enemy piece at any distance, and lands on any empty square beyond it. It "
                    "cannot jump two pieces that stand together. Between jumps it may turn left or right, but "
                    "never straight back."
                ),
                Example(
                    "W:WKb2:Bb5,e7,h5,h6",
                    self.tr(
                        "The king must land on b7, the only square from which it takes a second man. It may then stop "
                        "on f7, g7 or h7."
                    ),
                    line="b2xb7xg7",
                ),
            ),
            Topic(
                "at-once",
                self.tr("Captured pieces leave at once"),
                self.tr(
                    "Each piece leaves the board as it is jumped. A route may therefore cross or end on a square "
                    "that it has just cleared, or on its own starting square."
                ),
                Example(
                    "W:WKa4:Bc4,f5,e7,c6,a7,a6",
                    self.tr("The king takes c4 first. Its last jump then ends on that very square."),
                    line="a4xf4xf7xc7xc4",
                ),
                lesson="routes",
            ),
            Topic(
                "end",
                self.tr("Winning and drawing"),
                self.tr(
                    "You win when your opponent has no piece left, or no legal move on their turn. Players may "
                    "also agree a draw.\n\n"
                    "Under the TÜDAF rules the game is drawn when each side has one piece, when a position occurs "
                    "for the third time with the same side to move, or when each side has made 40 moves with no "
                    "capture and no move of a man. The 40-move limit is how online play applies the federation's "
                    "rules; over the board an arbiter judges lack of progress.\n\n"
                    "Under the casual rules it is drawn when a lone king faces a lone king, or when fifty king "
                    "moves, counting both sides, have been made since the last capture."
                ),
                lesson="winning",
            ),
        )
        return Chapter(self.tr("The rules"), topics)

    def checkers(self) -> Chapter:
        topics = (
            Topic(
                "straight",
                self.tr("Straight lines, on every square"),
                self.tr(
                    "In checkers (English draughts) each side has twelve men, which move diagonally on the dark "
                    "squares. In dama each side has sixteen, which move along rows and columns. The colour of a "
                    "square means nothing."
                ),
            ),
            Topic(
                "sideways",
                self.tr("Men can wait"),
                self.tr(
                    "A man in checkers can only advance. A man in dama can also step sideways, and step back "
                    "again on a later move."
                ),
            ),
            Topic(
                "long-kings",
                self.tr("Kings fly"),
                self.tr(
                    "A king in checkers moves one square at a time. A king in dama crosses the whole board, and "
                    "captures from a distance."
                ),
            ),
            Topic(
                "no-choice",
                self.tr("The longest capture is compulsory"),
                self.tr(
                    "Both games oblige you to capture. Checkers lets you choose any capture; dama demands the one "
                    "that takes the most pieces."
                ),
            ),
        )
        return Chapter(self.tr("Dama and checkers"), topics)

    def questions(self) -> Chapter:
        topics = (
            Topic(
                "longest",
                self.tr("Must I take the longest capture?"),
                self.tr(
                    "Yes. Only the number of pieces counts: a king is worth no more than a man, and has no first "
                    "right to capture. If several routes take equally many, you choose."
                ),
                Example(
                    "W:Wb3,f3:BKb4,f4,f6,d7",
                    self.tr("White may not take the king on b4, because the man on f3 can take two men."),
                    line="f3xf5xf7",
                ),
                lesson="longest",
            ),
            Topic(
                "crowning",
                self.tr("When is a man crowned?"),
                self.tr(
                    "When his move ends on the far row. If he reaches it in the middle of a capture and can jump "
                    "sideways, he goes on as a man, and is crowned where he stops. He moves as a king from his "
                    "next turn."
                ),
                Example(
                    "W:Wf6,b2:Bf7,e8,d4,h6",
                    self.tr(
                        "The man jumps on from f8 and is crowned on d8. He cannot take d4 in this move, as a king "
                        "could."
                    ),
                    line="f6xf8xd8",
                ),
                lesson="crowning",
            ),
            Topic(
                "backward",
                self.tr("Can a man capture backward?"),
                self.tr("No. A man captures forward or sideways only. A king captures in all four directions."),
                Example(
                    "W:Wd5:Bd4,a7,g7",
                    self.tr("The man on d5 cannot take the man behind him."),
                    shows_choices=True,
                ),
            ),
            Topic(
                "entry",
                self.tr("How do I enter a long capture?"),
                self.tr(
                    "Tap the piece, then each landing square in turn, or drag it from one to the next. A dot "
                    "marks each square where it can land next. A ring marks the end of a whole route: tap it to "
                    "play the route at once. To start again, press Esc or tap elsewhere."
                ),
            ),
        )
        return Chapter(self.tr("Common questions"), topics)
