"""`dama-engine probe` and `dama-engine tables`."""

import sys

from dama_engine._errors import DamaError
from dama_engine._fen import MAX_FEN_LENGTH
from dama_engine._game import Rules
from dama_engine._position import Position
from dama_engine.tables._files import check_writable, folder
from dama_engine.tables._slice_set import MEGABYTES, SLICED, Progress
from dama_engine.tables._table_set import LARGE, table_set
from dama_engine.tables._verdict import probe_text

PROBE_HELP = (
    "Each answer is for the side to move, the move limit aside: draw, win N or loss N, where N counts plies, "
    "the moves of both sides. It is unknown past four pieces, or past five once `dama-engine tables 5` has built them."
)
BUILD_HELP = (
    "Four pieces take some seconds and 60 MB of the disk. Five take about eight minutes, up to 1 GB of memory, and "
    f"{MEGABYTES[Rules.TUDAF]} MB more ({MEGABYTES[Rules.CASUAL]} MB under casual rules). "
    "Stopped, it goes on from there the next time. It prints the tables' folder, which DAMA_TABLES can name."
)


def probe(rules: Rules) -> int:
    status = 0
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_FEN_LENGTH * 100), b""), 1):
        if fen := line.decode("utf-8-sig", "replace").strip():
            try:
                position = Position.from_fen(fen)
            except DamaError as error:
                print(f"dama-engine: line {number}: {error}", file=sys.stderr)
                print("unknown", flush=True)  # the answers stay in step with the questions
                status = 1
            else:
                if LARGE <= len(position.pieces()) <= (SLICED if table_set(rules).slices.was_built else LARGE):
                    wait_with_progress(rules)
                print(probe_text(table_set(rules).at_hand(), position), flush=True)
    return status


def build(pieces: int, rules: Rules) -> int:
    tables = table_set(rules)
    if tables.at_hand().pieces < min(pieces, LARGE):
        check_writable(folder())
        wait_with_progress(rules)
    if tables.save_error:
        raise tables.save_error
    if pieces == SLICED:
        wait_with_progress(rules)
        tables.build_slices(_progress(f"building the {rules} five-piece tables"))
    print(folder())
    return 0


def wait_with_progress(rules: Rules) -> None:
    table_set(rules).wait(_progress(f"preparing the {rules} endgame tables"))


def _progress(task: str) -> Progress:
    """On standard error: one line that counts up in a terminal, else a line for each tenth."""
    is_terminal, shown = sys.stderr.isatty(), -1

    def show(share: float) -> None:
        nonlocal shown
        percent = int(100 * share) if is_terminal else 10 * int(10 * share)
        if percent > shown:
            shown = percent
            end = "\r" if is_terminal and percent < 100 else "\n"
            print(f"dama-engine: {task}: {percent}%", end=end, file=sys.stderr, flush=True)

    return show
