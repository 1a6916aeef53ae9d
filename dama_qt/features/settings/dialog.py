"""The Settings dialog. Each choice takes effect at once."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QDialog, QDialogButtonBox, QTabWidget, QWidget

from dama_qt.base.settings import Setting, T
from dama_qt.features.settings.endgames import Endgames
from dama_qt.features.settings.preview import Preview
from dama_qt.features.settings.servers import Servers
from dama_qt.features.settings.table_build import TableBuild
from dama_qt.game.preferences import AUTO_CAPTURE, COACH, PIECE_FIRST
from dama_qt.pages.forms import form
from dama_qt.pages.notation import FEDERATION
from dama_qt.ui.appearance import ANIMATION, BOARD, MUTED, THEME
from dama_qt.ui.language import LANGUAGE, NAMES, current_language, system_language
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.scrolling import Scroller
from dama_qt.ui.widgets import Choice
from dama_qt.ui.zoom import TEXT_SIZE, TEXT_SIZES


class SettingsDialog(QDialog):
    rebuild_caused = Signal(str)  # the key of a setting for which the app builds a new window

    def __init__(self, presentation: Presentation, table_build: TableBuild, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = presentation.settings
        self.setWindowTitle(self.tr("Settings"))
        self.preview = Preview(presentation)
        self.servers = Servers(self._settings)
        general = widget_of(row((column(self._general_form(), STRETCH), 1), self.preview, margins=9, spacing=20))
        self.tabs = QTabWidget()
        self.tabs.addTab(Scroller(general), self.tr("General"))
        self.tabs.addTab(Scroller(self.servers), self.tr("Servers"))
        self.tabs.addTab(Scroller(Endgames(table_build)), self.tr("Endgames"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close = buttons.button(QDialogButtonBox.StandardButton.Close)
        close.setProperty("primary", True)
        close.setDefault(True)
        buttons.rejected.connect(self.reject)
        column(self.tabs, buttons, on=self, margins=11)
        close.setFocus()
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize()))  # Qt's own limit is two thirds of it

    def show_section(self, section: str) -> None:
        if section == "servers":
            self.tabs.setCurrentIndex(1)
            self.servers.mailbox.setFocus()

    def focus_on(self, key: str) -> None:
        if choice := self.findChild(QWidget, key):
            next(button for button in choice.findChildren(QAbstractButton) if button.isChecked()).setFocus()

    def _general_form(self) -> QWidget:
        themes = {"system": self.tr("Automatic"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        boards = {"wood": self.tr("Wood"), "traditional": self.tr("Traditional"), "contrast": self.tr("High contrast")}
        sizes = {size: self.tr("{percent}%").format(percent=size) for size in TEXT_SIZES}
        paces = {"slow": self.tr("Slow"), "normal": self.tr("Normal"), "fast": self.tr("Fast"), "none": self.tr("Off")}
        return form(
            (self.tr("Language"), self._language_choice()),
            (self.tr("Theme"), self._choice(THEME, themes)),
            (self.tr("Board"), self._choice(BOARD, boards)),
            (self.tr("Text size"), self._choice(TEXT_SIZE, sizes)),
            (self.tr("Animation"), self._choice(ANIMATION, paces)),
            (self.tr("Sound"), self._choice(MUTED, {False: self.tr("On"), True: self.tr("Off")})),
            (self.tr("Notation"), self._choice(FEDERATION, {False: self.tr("Standard"), True: self.tr("Federation")})),
            (self.tr("Coach"), self._check_box(COACH, self.tr("Warn me of blunders"))),
            (self.tr("Hint"), self._check_box(PIECE_FIRST, self.tr("Show the piece first, then its route"))),
            (self.tr("Captures"), self._check_box(AUTO_CAPTURE, self.tr("Play my only capture for me"))),
        )

    def _choice(self, setting: Setting[T], labels: Mapping[T, str]) -> Choice[T]:
        choice = Choice(labels, self._settings.get(setting))
        choice.setObjectName(setting.key)
        choice.changed.connect(partial(self._store, setting, choice))
        return choice

    def _check_box(self, setting: Setting[bool], text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(self._settings.get(setting))
        box.toggled.connect(partial(self._settings.set, setting))
        return box

    def _language_choice(self) -> Choice[str]:
        choice = self._choice(LANGUAGE, {**NAMES, "": self.tr("Automatic")})
        if (choice.value or system_language()) != current_language():  # the command line chose another
            choice.blockSignals(True)
            choice.choose(current_language())
            choice.blockSignals(False)
        return choice

    def _store(self, setting: Setting[T], choice: Choice[T]) -> None:
        if setting.key == LANGUAGE.key:
            if (choice.value or system_language()) != current_language():
                self.rebuild_caused.emit(setting.key)
            code = choice.value
            self._settings.update(setting.key, lambda _: code)  # even if it is the stored one
        elif choice.value != self._settings.get(setting):
            if setting.key == TEXT_SIZE.key:
                self.rebuild_caused.emit(setting.key)
            self._settings.set(setting, choice.value)
