"""The first release's import, for library.py, which runs this under that release's Python: PROFILE FILE GAMES"""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from library_timing import report, timed

from dama_qt.startup import application
from dama_qt.window import MainWindow
from dama_qt.workspace import Workspace


def main(profile: str, path: str, count: str) -> None:
    application.create("en")
    with closing(Workspace(Path(profile))) as workspace:
        window = MainWindow(workspace)
        window.show()
        games = window.games.page.list.games
        timed(int, window.isVisible)
        importing = partial(window.files.importer.start, [Path(path)])
        report("import and index", timed(importing, lambda: len(games.rows) == int(count)))
        window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
