"""The window's pages, and the bar that leads to them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QToolBar, QWidget


class Pages(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stack = QStackedWidget()
        self._bar = QToolBar(orientation=Qt.Orientation.Vertical)
        self._bar.setObjectName("tabs")
        self._bar.setAccessibleName(self.tr("Pages"))
        self._bar.setIconSize(QSize(24, 24))
        self._bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._tabs = QActionGroup(self)
        self._tabs.triggered.connect(self._turn_to)
        self._commands: dict[QWidget, QActionGroup] = {}
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._bar)
        layout.addWidget(self._stack, 1)

    @property
    def tabs(self) -> list[QAction]:
        return self._tabs.actions()

    def commands(self) -> dict[str, list[QAction]]:
        """Each page's own commands, by its title."""
        return {tab.text(): group.actions() for tab, group in zip(self.tabs, self._commands.values(), strict=True)}

    def add_tab(self, icon: QIcon, title: str) -> None:
        tab = self._bar.addAction(icon, title)
        tab.setCheckable(True)
        tab.setIconVisibleInMenu(False)
        tab.setShortcut(QKeySequence(f"Ctrl+{len(self.tabs) + 1}"))
        key = tab.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        tab.setToolTip(self.tr("{page} ({key})").format(page=title, key=key))
        if (button := self._bar.widgetForAction(tab)) and (layout := self._bar.layout()):
            layout.setAlignment(button, Qt.AlignmentFlag(0))  # a toolbar centres a button at its own width
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)  # all of one width
        tab.setData(len(self.tabs))
        self._tabs.addAction(tab)

    def add(self, page: QWidget, commands: list[QAction]) -> None:
        """The page of the next tab. Its commands work only while it is on show, so two pages can use the same keys."""
        self._commands[page] = group = QActionGroup(self)
        group.setExclusive(False)
        for action in commands:
            group.addAction(action)
        self._stack.addWidget(page)
        self.show_page(self._stack.currentWidget() or page)

    def add_under_tabs(self, widget: QWidget) -> QAction:
        return self._bar.addWidget(widget)

    def show_page(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        self._tabs.actions()[self._stack.currentIndex()].setChecked(True)
        for owner, group in self._commands.items():
            group.setEnabled(owner is page)

    def _turn_to(self, tab: QAction) -> None:
        if page := self._stack.widget(tab.data()):
            self.show_page(page)
