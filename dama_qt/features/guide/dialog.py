"""The guide's window: a list of chapters beside the open one."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QPushButton, QScrollArea, QScrollBar, QWidget

from dama_qt.features.guide.chapters import Topic, chapters, guide_text
from dama_qt.features.guide.example_view import ExampleView
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Card, Label

_MARGINS = QSize(40, 40)


class GuideDialog(QDialog):
    """The rules, common questions, tips, glossary and history."""

    lesson_asked = Signal(str)  # its key

    def __init__(self, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Guide to dama"))
        self._theme = theme

        self.contents = QListWidget()
        self.contents.setAccessibleName(self.tr("Chapters"))
        self.contents.setStyleSheet("QListWidget { background: transparent; border: none; }")
        metrics = self.contents.fontMetrics()
        titles = [guide_text(chapter.title) for chapter in chapters()]
        for title in titles:
            QListWidgetItem(title, self.contents).setSizeHint(QSize(0, 2 * metrics.height()))
        widest = max(map(metrics.horizontalAdvance, titles))
        self.contents.setFixedWidth(widest + 3 * metrics.height())
        close = QPushButton(self.tr("Close"), autoDefault=False)
        close.clicked.connect(self.accept)
        self.page = QScrollArea(widgetResizable=True)

        # Shortcuts, or the list of chapters would take these keys.
        scroll, step = self.page.verticalScrollBar().triggerAction, QScrollBar.SliderAction
        QShortcut(QKeySequence(Qt.Key.Key_PageDown), self).activated.connect(partial(scroll, step.SliderPageStepAdd))
        QShortcut(QKeySequence(Qt.Key.Key_PageUp), self).activated.connect(partial(scroll, step.SliderPageStepSub))

        row(column(self.contents, close, spacing=8), (self.page, 1), on=self, margins=14, spacing=8)

        self.contents.currentRowChanged.connect(self._open_chapter)
        self.contents.setCurrentRow(0)
        self.setMinimumSize(800, 400)
        self.resize(QSize(920, 820).boundedTo((parent.size() if parent else self.screen().availableSize()) - _MARGINS))

    def _open_chapter(self, place: int) -> None:
        chapter = chapters()[place]
        title = Label(guide_text(chapter.title), wrap=True, heading=1.9)
        cards = map(self._card, chapter.topics)
        self.page.setWidget(widget_of(column(title, *cards, (None, 1), margins=(6, 0, 6, 0), spacing=12)))

    def _card(self, topic: Topic) -> Card:
        card, title = Card(), guide_text(topic.title)
        words = column(Label(title, wrap=True, heading=1.35), _paragraph(topic.text), spacing=10)
        layout = row((words, 1), on=card, margins=(20, 16, 16, 16), spacing=20)
        if topic.example:
            words.addWidget(_paragraph(topic.example.caption, muted=True))
            words.addStretch(1)
            layout.addWidget(ExampleView(topic.example, self._theme), alignment=Qt.AlignmentFlag.AlignTop)
        if topic.lesson:
            button = QPushButton(icon("learn"), self.tr("Practise this"), autoDefault=False)
            button.setAccessibleDescription(title)
            button.clicked.connect(partial(self._ask_lesson, topic.lesson))
            words.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeading)
        return card

    def _ask_lesson(self, key: str) -> None:
        self.accept()
        self.lesson_asked.emit(key)


def _paragraph(source: str, *, muted: bool = False) -> Label:
    label = Label(guide_text(source), wrap=True, muted=muted)
    font = label.font()
    font.setPointSizeF(label.fontInfo().pointSizeF() * 1.15)
    label.setFont(font)
    return label
