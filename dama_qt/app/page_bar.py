"""The bar that leads to the pages, and the pages themselves, each built when it is first shown."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QToolBar, QWidget

from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.ui.commands import command
from dama_qt.ui.layouts import column


class PageStack(QStackedWidget):
    page_shown = Signal(object)  # Page

    def __init__(self, features: Sequence[PageFeature]) -> None:
        super().__init__()
        self.shown = features[0]
        self.actions_by_feature: dict[PageFeature, QAction] = {}
        self._pages: dict[PageFeature, Page] = {}
        group = QActionGroup(self)
        for number, feature in enumerate(features, 1):
            key = Qt.Modifier.CTRL | Qt.Key(Qt.Key.Key_0 + number)
            action = command(self, feature.title(), partial(self.show_page, feature), key, icon_name=feature.icon_name)
            action.setCheckable(True)
            action.setIconVisibleInMenu(False)
            self.actions_by_feature[feature] = group.addAction(action)
            feature.page_wanted.connect(self._show_wanted)

    def page_of(self, feature: PageFeature) -> Page:
        if feature not in self._pages:
            self._pages[feature] = feature.make_page()
            self.addWidget(self._pages[feature])
        return self._pages[feature]

    def show_page(self, feature: PageFeature) -> None:
        page = self.page_of(feature)
        self.shown = feature
        self.actions_by_feature[feature].setChecked(True)
        self.setCurrentWidget(page)
        self.page_shown.emit(page)

    def _show_wanted(self) -> None:
        if isinstance(feature := self.sender(), PageFeature):
            self.show_page(feature)


class PageBar(QToolBar):
    def __init__(self, places: Sequence[QAction], settings: QAction) -> None:
        super().__init__(orientation=Qt.Orientation.Vertical)
        self.setObjectName("tabs")
        self.setAccessibleName(self.tr("Pages"))
        self.setIconSize(QSize(24, 24))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        for action in places:
            self._add_button(action)
        free_space = QWidget()
        free_space.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.under_places = column(on=free_space)
        self.under_places.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.addWidget(free_space)
        self._add_button(settings)
        self._settings = settings

    def add_above_settings(self, button: QWidget) -> None:
        self.insertWidget(self._settings, button)

    def _add_button(self, action: QAction) -> None:
        self.addAction(action)
        if (button := self.widgetForAction(action)) and (layout := self.layout()):
            layout.setAlignment(button, Qt.AlignmentFlag(0))  # a toolbar centres a button at its own width
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)  # all of one width
