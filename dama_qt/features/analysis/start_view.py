"""What the page offers while no tab is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from dama_qt.features.analysis.commands import Commands
from dama_qt.pages.page import Page
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label, action_button
from dama_qt.ui.zoom import set_zoom, zoom_for


class StartView(Page):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        heading = Label(self.tr("What would you like to look at?"), heading=1.3)
        advice = Label(self.tr("Your saved games open here from Games."), muted=True)
        buttons = [action_button(action, primary=action is commands.review_play) for action in commands.new_tabs]
        commands.review_play.enabledChanged.connect(buttons[0].setVisible)
        column(heading, advice, *buttons, on=(card := Card()), margins=(32, 24, 32, 28), spacing=12)
        QVBoxLayout(self).addWidget(card, 0, Qt.AlignmentFlag.AlignCenter)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        set_zoom(self, zoom_for(self.window().size()))
