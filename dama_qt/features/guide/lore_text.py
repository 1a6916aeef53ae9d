"""The chapters on playing well, on the players' words, and on where the game comes from."""

from PySide6.QtCore import QObject

from dama_qt.features.guide.model import Chapter, Example, Topic


class LoreText(QObject):
    """Gives each chapter in the current language."""

    def tips(self) -> Chapter:
        topics = (
            Topic(
                "trap",
                self.tr("Set a trap with the longest capture"),
                self.tr(
                    "Your opponent must take the most pieces, however much it hurts. When one of your men is open "
                    "to capture, a longer capture elsewhere keeps him safe for a move."
                ),
                Example(
                    "W:Wd2,e2,g3,b4,f4:Bc5,e5,f5,f6,g7",
                    self.tr(
                        "White steps to b5. Black may not take that man, because f5 must take two. White then takes "
                        "four."
                    ),
                    line="b4-b5 f5xf3xh3 b5xd5xf5xf7xh7",
                ),
                lesson="trap",
            ),
            Topic(
                "groups",
                self.tr("Move in groups that guard each other"),
                self.tr(
                    "A piece can be jumped only if the square behind it is empty. Keep your men close, so that "
                    "each fills the square behind another."
                ),
                Example(
                    "B:Wc3,c4,g4:Bc5,c6,g5,g6",
                    self.tr("Black to move. The man on c4 is safe, guarded by c3. The lone man on g4 is lost."),
                    line="g5xg3",
                ),
                lesson="groups",
            ),
            Topic(
                "sacrifice",
                self.tr("Give one piece to take two or three"),
                self.tr(
                    "A capture cannot be refused, so a gift drags an enemy piece to the square you choose. Before "
                    "a quiet move, look at what each gift would bring."
                ),
                Example(
                    "W:We3,c4,e4,f4:Bg5,d6,c7,e7,f7",
                    self.tr("White gives one man on f5, takes three and is crowned."),
                    line="f4-f5 g5xe5 e4xe6xc6xc8",
                ),
                lesson="sacrifice",
            ),
            Topic(
                "edge",
                self.tr("Advance along the edge to a crown"),
                self.tr(
                    "A man on the edge cannot be jumped from the side, for there is no square to land on. That "
                    "makes the edge a good road to the far row."
                ),
                Example(
                    "W:Wa5,f2,g2:Bb6,c6,g5",
                    self.tr("On a6 the man stands beside b6 and cannot be taken. Two moves later he is a king."),
                    line="a5-a6 b6-b5 a6-a7 g5-g4 a7-a8",
                ),
                lesson="edge",
            ),
            Topic(
                "line",
                self.tr("Do not line up against a king"),
                self.tr(
                    "Men in a line with gaps between them all fall to a king in one move. Two that stand together "
                    "cannot be jumped along their line."
                ),
                Example(
                    "W:WKa4:Bc4,e4,g4,a6,a7",
                    self.tr("The king takes all three men on its row. It could not jump the pair on a6 and a7."),
                    line="a4xd4xf4xh4",
                ),
                lesson="line",
            ),
        )
        return Chapter(self.tr("Five tips"), topics)

    def glossary(self) -> Chapter:
        topics = (
            Topic("dama", self.tr("Dama"), self.tr("The game itself, and also a king: a man who has been crowned.")),
            Topic("yoz", self.tr("Yoz"), self.tr("A man: a piece that has not been crowned.")),
            Topic("tas", self.tr("Taş"), self.tr("A piece, whether man or king. The word means a stone.")),
            Topic("hamle", self.tr("Hamle"), self.tr("A move. A capture is one move, however many pieces it takes.")),
            Topic(
                "acmaz",
                self.tr("Açmaz"),
                self.tr("A combination: you give pieces that your opponent must take, and win more in return."),
                lesson="sacrifice",
            ),
            Topic(
                "gayyim",
                self.tr("Gayyım"),
                self.tr("One piece each. Under the federation's rules it is a draw, even for a man against a king."),
                lesson="gayyim",
            ),
        )
        return Chapter(self.tr("Glossary"), topics)

    def history(self) -> Chapter:
        topics = (
            Topic(
                "where",
                self.tr("A game of coffeehouses and homes"),
                self.tr(
                    "Dama, known in English as Turkish draughts, is a coffeehouse and family game of Türkiye, the "
                    "Balkans, the Middle East and North Africa."
                ),
            ),
            Topic(
                "federation",
                self.tr("The federation"),
                self.tr(
                    "In Türkiye its rules are set by the Turkish Draughts Federation, TÜDAF. This app follows "
                    "them unless you choose the casual rules for a new game."
                ),
            ),
        )
        return Chapter(self.tr("A short history"), topics)
