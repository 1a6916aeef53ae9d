"""Checks a bundle's network process against wss:// mailbox servers on loopback."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from online_tls import check_wss

from dama_qt.base.subprocess_entry import ONLINE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="+", help="what starts the app, such as: wine Dama.exe")
    command = parser.parse_args().command
    with TemporaryDirectory(prefix="dama-") as folder:
        check_wss(Path(folder), [*command, ONLINE])
    print("wss: a trusted mailbox works; an unknown and a misnamed certificate are refused")


if __name__ == "__main__":
    main()
