"""Toasts for work that outlasts a window."""

from collections.abc import Callable

from dama_qt.pages.page import Screen
from dama_qt.ui.toast import Toast


def window_toast(screen: Screen, name: str, cancel: Callable[[], None] | None = None) -> Toast:
    """The present window's toast of that name, made when first asked for."""
    if not (toast := screen.window.findChild(Toast, name)):
        toast = Toast(screen.window)
        toast.setObjectName(name)
        if cancel:
            toast.cancelled.connect(cancel)
    return toast
