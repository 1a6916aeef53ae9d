"""Choosing a collection or naming a new one, and saying what became of the games."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QSize, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from dama_engine.names import name_key
from dama_qt.base.settings import Setting, Settings
from dama_qt.database.collections import MY_GAMES, ChangeReport, Collections
from dama_qt.document.collection_names import LONGEST_NAME, same_name, tidy_name
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Label, open_dialog
from dama_qt.ui.wording import error_text

translate = QCoreApplication.translate

_Button = QDialogButtonBox.StandardButton
_LAST_CHOICE = Setting("collections.last_choice", MY_GAMES)


def pick_collection(
    collections: Collections,
    settings: Settings,
    parent: QWidget,
    title: str,
    take: Callable[[str], None],
    without: str | None = None,
    *,
    with_my_games: bool = False,
) -> None:
    """`take` may be given a new name: adding to it makes the collection."""
    names = [name for name in [MY_GAMES] * with_my_games + collections.names if name != without]
    picker = CollectionPicker(collections, parent, title, names)
    if (last := settings.get(_LAST_CHOICE)) in names:
        picker.list.setCurrentRow(names.index(last))
    elif last and last not in collections.names:  # renamed or deleted, and Enter must not take another for it
        picker.list.clearSelection()
    picker.picked.connect(partial(settings.set, _LAST_CHOICE))
    picker.picked.connect(take)
    open_dialog(picker)


def ask_name(collections: Collections, parent: QWidget, take: Callable[[str], None], old: str = "") -> None:
    """Of a new collection, or a new one for `old`."""
    title = translate("Collections", "Rename the Collection") if old else translate("Collections", "New Collection")
    picker = CollectionPicker(collections, parent, title, [], old)
    picker.picked.connect(take)
    open_dialog(picker)


def collection_title(name: str) -> str:
    return name or translate("Collections", "My games")


def report_text(report: ChangeReport) -> str:
    """After games were added, copied or moved."""
    name = isolated_name(collection_title(report.collection))
    counts = (
        (report.count, translate("Collections", "Games added to “{name}”: {count}.")),
        (report.known, translate("Collections", "In “{name}” already: {count}.")),
        (report.kept, translate("Collections", "Also kept in My games, for your record or a match: {count}.")),
        (report.failed, translate("Collections", "Left out, damaged or no longer there: {count}.")),
    )
    return " ".join(text.format(name=name, count=count) for count, text in counts if count)


def line_list(lines: list[str], accessible_name: str, parent: QWidget) -> QListWidget:
    """With rows tall enough for a finger."""
    widget = QListWidget(parent)
    widget.setAccessibleName(accessible_name)
    for line in lines:
        QListWidgetItem(line, widget).setSizeHint(QSize(0, widget.fontMetrics().height() + 14))
    return widget


class CollectionPicker(QDialog):
    picked = Signal(str)  # once the dialog has closed

    def __init__(self, collections: Collections, parent: QWidget, title: str, names: list[str], old: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._collections, self._names, self._old = collections, names, old
        self.list = line_list([isolated_name(collection_title(name)) for name in names], self.tr("Collections"), self)
        self.list.setVisible(bool(names))
        self.name = QLineEdit(old, maxLength=LONGEST_NAME)
        self.name.setMinimumWidth(40 * self.fontMetrics().averageCharWidth())
        self.name.selectAll()
        label = Label(self.tr("Or a new collection") if names else self.tr("The collection's name"))
        label.setBuddy(self.name)
        self.objection = Label(wrap=True)
        self.objection.setProperty("danger", True)
        self.objection.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self._ok = buttons.button(_Button.Ok)
        self._ok.setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(self.list, label, self.name, self.objection, buttons, on=self, margins=14)
        self.list.itemSelectionChanged.connect(self._take_selection)
        self.list.doubleClicked.connect(self.accept)
        self.name.textEdited.connect(self._take_typing)
        self.accepted.connect(self._give_name)
        self.list.setCurrentRow(0)
        (self.list if names else self.name).setFocus()
        self._check()

    def _take_selection(self) -> None:
        if self.list.selectedItems():
            self.name.clear()
        self._check()

    def _take_typing(self) -> None:
        self.list.clearSelection()
        self._check()

    def _chosen(self) -> str | None:
        """One of those on offer, whether it was clicked or typed."""
        if selected := self.list.selectedIndexes():
            return self._names[selected[0].row()]
        return same_name(self.name.text(), filter(None, self._names))

    def _check(self) -> None:
        text, is_chosen = tidy_name(self.name.text()), self._chosen() is not None
        objection = ""
        if text and not is_chosen:
            if name_key(text) == name_key(collection_title(MY_GAMES)):
                objection = self.tr("The games played here have this name.")
            elif fault := self._collections.name_fault(text, self._old):
                objection = self.tr("Choose another name: {cause}.").format(cause=error_text(fault))
        self.objection.setText(objection)
        self._ok.setEnabled(is_chosen or bool(text and not objection))

    def _give_name(self) -> None:
        chosen = self._chosen()
        self.picked.emit(tidy_name(self.name.text()) if chosen is None else chosen)
