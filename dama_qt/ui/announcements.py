"""Words for the screen reader."""

from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str, *, interrupts: bool = False) -> None:
    """Have `text` spoken, unless `source` is hidden. An answer to a key interrupts; news waits its turn."""
    if text and source.isVisible():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow, and not for the first frame

        event = QAccessibleAnnouncementEvent(source, text)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
