import pytest
import shiboken6
from PySide6.QtCore import QLocale, Qt

from dama_qt.app.window_owner import WindowOwner
from dama_qt.ui import language


@pytest.fixture
def english(qapp):
    """Leaves the application as the other tests expect it."""
    font, locale = qapp.font(), QLocale()
    language.install_language("en")
    yield
    language._installed.clear()
    QLocale.setDefault(locale)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    qapp.setFont(font)


@pytest.fixture
def shell(english, workspace):
    shell = WindowOwner(workspace)
    shell.window.resize(760, 640)
    shell.window.show()
    yield shell
    shell.window.close()
    shiboken6.delete(shell.window)
