"""What stands in the board's place while several games are selected."""

from PySide6.QtWidgets import QGridLayout

from dama_qt.features.library.buttons import CommandButton
from dama_qt.features.library.game_commands import GameCommands
from dama_qt.ui.layouts import STRETCH, column
from dama_qt.ui.widgets import Card, Label


class SelectionCard(Card):
    def __init__(self, commands: GameCommands) -> None:
        super().__init__()
        self.heading = Label(heading=1.2, wrap=True, centred=True)
        buttons = QGridLayout()
        actions = commands.move, commands.copy, commands.export, commands.print, commands.review, commands.delete
        for number, action in enumerate(actions):
            buttons.addWidget(CommandButton(action), *divmod(number, 2))
        column(STRETCH, self.heading, 8, buttons, STRETCH, on=self, margins=12)

    def show_count(self, count: int) -> None:
        self.heading.setText(self.tr("Selected games: {count}").format(count=count))
