"""Lists that scroll under a finger. Qt turns every other touch into the left button."""

from PySide6.QtGui import QInputDevice
from PySide6.QtWidgets import QAbstractScrollArea, QScroller, QWidget


def let_fingers_scroll(window: QWidget) -> None:
    if any(device.type() == QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices()):
        for area in window.findChildren(QAbstractScrollArea):
            if not QScroller.hasScroller(area.viewport()):
                QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
