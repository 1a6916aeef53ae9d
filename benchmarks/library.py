"""Times importing, indexing and asking large collections in the real window, each in a process of its own.

python benchmarks/library.py [--release PYTHON] [GAMES ...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from club_games import write_games

HERE = Path(__file__).resolve().parent
FILES = HERE.parent / "build" / "benchmarks"  # kept, since making 100,000 games takes longer than importing them

Figures = dict[str, dict[str, float]]


def games_file(count: int) -> Path:
    path = FILES / f"club-{count}.pdn"
    if not path.exists():
        FILES.mkdir(parents=True, exist_ok=True)
        write_games(partial := path.with_suffix(".partial"), count)
        partial.rename(path)
    return path


def run(python: str, script: str, profile: str, count: int) -> Figures:
    command = [python, HERE / script, profile, games_file(count), str(count)]
    environment = {"QT_QPA_PLATFORM": "offscreen"} | os.environ
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, env=environment).stdout
    figures = dict(map(json.loads, output.splitlines()))
    for what, each in figures.items():
        print(
            f"  {what}:",
            ", ".join(f"{name} {value:.{2 if value % 1 and value < 50 else 0}f}" for name, value in each.items()),
        )
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--release", metavar="PYTHON", help="that of the first release, to time its import too")
    args = parser.parse_args()
    cpu, summary = {}, []
    for count in args.games:
        print(f"{count:,} games, {games_file(count).stat().st_size / (1 << 20):.0f} MB")
        with tempfile.TemporaryDirectory() as profile:
            figures = run(sys.executable, "library_app.py", profile, count)
            figures |= run(sys.executable, "library_app.py", profile, count)
        cpu[count] = figures["import and index"]["cpu_s"]
        slowest = max((what for what in figures if "cpu_ms" in figures[what]), key=lambda what: figures[what]["cpu_ms"])
        summary.append(f"{count:,} games: the slowest answer is {slowest}, {figures[slowest]['cpu_ms']:.0f} ms of CPU")
    first, *others = args.games
    summary += (f"{count:,} games take {cpu[count] / cpu[first]:.1f} times the CPU of {first:,}" for count in others)
    if args.release:
        print(f"{first:,} games in the first release")
        with tempfile.TemporaryDirectory() as profile:
            earlier = run(args.release, "library_release.py", profile, first)["import and index"]["cpu_s"]
        summary.append(f"the first release takes {earlier / cpu[first]:.1f} times the CPU for {first:,}")
    print(*summary, sep="\n")


if __name__ == "__main__":
    main()
