"""The main window, which only assembles."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from dama_qt.app.geometry import restore_geometry, store_geometry
from dama_qt.app.menus import Menus
from dama_qt.app.page_bar import PageBar, PageStack
from dama_qt.app.services import Services
from dama_qt.pages.feature import Feature, PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import OpenSettings, Send
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import CommandGroup, command
from dama_qt.ui.zoom import set_zoom, zoom_for, zoom_newcomers


class MainWindow(QMainWindow):
    """It is built with one page. The commands of the other features, and their imports, wait for `complete`."""

    painted = Signal()  # once, after the first frame

    def __init__(self, services: Services, features: Sequence[Feature], send: Send, page: PageFeature | None) -> None:
        self._is_painted = False
        super().__init__()
        self._services, self._features = services, features
        self._commands: list[CommandGroup] = []
        self._page: Page | None = None
        services.screen.window = self
        self.menus = Menus(self)
        self.pages = PageStack([feature for feature in features if isinstance(feature, PageFeature)])
        settings = command(self, self.tr("Settings"), lambda: send(OpenSettings()), icon_name="settings")
        self.page_bar = PageBar(list(self.pages.actions_by_feature.values()), settings)
        self.setCentralWidget(centre := QWidget())  # while empty, because a new parent restyles every child
        self._layout = layout = QGridLayout(centre)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.page_bar, 0, 0, 2, 1)
        layout.addWidget(self.pages, 1, 1)
        layout.setRowStretch(1, 1)
        restore_geometry(self, services.settings)
        self.pages.page_shown.connect(self._follow_page)
        services.screen.changed.connect(self._fill_menus)
        services.screen.changed.connect(self._show_title)
        services.documents.source_changed.connect(self._show_title)
        self.pages.page_of(self.pages.shown)  # the game in play goes on whichever page is shown
        self.pages.show_page(page or self.pages.shown)

    def complete(self) -> None:
        from dama_qt.app.save_warnings import SaveWarnings
        from dama_qt.app.window_commands import WindowCommands

        if self._commands:
            return
        self._services.follow_mute()
        self.save_warnings = SaveWarnings(self._services)
        self._layout.addWidget(self.save_warnings, 0, 1)
        self._commands = WindowCommands(self._services.settings, self, self.pages, self.menus).groups
        for feature in self._features:
            self._commands += feature.make_commands(self)
            if widget := feature.make_bar_widget():
                self.page_bar.under_places.addWidget(widget)
            if button := feature.make_bar_button():
                self.page_bar.add_above_settings(button)
        self._fill_menus()
        for bar in self.menuBar(), self.page_bar:
            zoom_newcomers(bar)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):  # by any modal dialog
            self._services.session.set_behind_dialog(kind == QEvent.Type.WindowBlocked)
        elif kind == QEvent.Type.Paint and not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(0, self, self.painted.emit)
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._services.session.pause()  # so that the time spent on this move is saved
        self.complete()
        may_quit = all(feature.confirm_quit() for feature in self._features)
        event.setAccepted(may_quit and self.save_warnings.confirm_quit())
        if event.isAccepted():
            store_geometry(self, self._services.settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for bar in self.menuBar(), self.page_bar:
            set_zoom(bar, zoom_for(event.size()))

    def _follow_page(self, page: Page) -> None:
        screen = self._services.screen
        if page is self._page:
            return
        if self._page:
            self._page.changed.disconnect(screen.changed)
        self._page = page
        page.changed.connect(screen.changed)
        screen.set_page(page)

    def _fill_menus(self) -> None:
        self.menus.fill([*self._commands, *self._services.screen.page.commands()])

    def _show_title(self) -> None:
        documents, document = self._services.documents, self._services.screen.page.document()
        title = self.tr("Dama", "the app's name")
        if document and (source := documents.source_of(document)):
            name = source.name + "*" * documents.is_modified(document)
            title = self.tr("{name} – Dama").format(name=isolated_name(name))
        self.setWindowTitle(title)
