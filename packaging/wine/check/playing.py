"""The stages that use the installed program."""

import json
import shutil
import statistics
import sys
import time
from pathlib import Path

from dama_engine import Game
from shipping.project import LANGUAGES, TABLES

from .machine import Machine, require, wait_for, windows_path, write_settings
from .window import Window, game_in, latest_game

_GAME = '[White "Ayşe"]\n[Black "سامي"]\n[GameType "30"]\n\n1. e3-e4 d6-d5 2. a3-a4 h6-h5 *\n'
_DESKTOP = r"HKCU\Control Panel\Desktop"
_MOST_GAP_RATIO = 2


def play(machine: Machine) -> None:
    """A first start, moves against the computer, a save into Oyunlarım, and the game going on after a restart."""
    new_profile(machine, {"files.folder": windows_path(machine.games)})
    saved = machine.games / "oyun.pdn"
    with Window(machine, machine.profile, machine.program) as window:
        game = play_the_computer(window, machine.profile, Game(), turns=5)
        window.answer("ctrl+s", saved.stem)
        wait_for("the saved file", saved.exists)
        require(game_in(saved) == game, "the saved file holds another game")
    with Window(machine, machine.profile, machine.program) as window:
        play_the_computer(window, machine.profile, game, turns=1)
        machine.photograph("play")


def association(machine: Machine) -> None:
    """A double click on a .pdn starts the app with it. A second one goes to the window that is open."""
    new_profile(machine, {})
    first, second = machine.games / "Işık'ın oyunu.pdn", machine.games / "مباراة.pdn"
    for path in first, second:
        path.write_text(_GAME, encoding="utf-8")
    # Windows shows a user's classes among the machine's. Wine 8 does not, so they are copied there.
    keys = [rf"Software\Classes\{name}" for name in (".pdn", "Dama.Game")]
    for key in keys:
        machine.registry("copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s")
    with Window(machine, machine.profile, "start", "/wait", windows_path(first)) as window:
        wait_for("the first file's name in the title", lambda: first.name in window.title)
        require(machine.start("start", "/wait", windows_path(second)).wait(120) == 0, "the second start failed")
        wait_for("the second file's name in the title", lambda: second.name in window.title)
        machine.photograph("association")
    for key in keys:
        machine.registry("delete", rf"HKLM\{key}")


def smooth(machine: Machine) -> None:
    """--self-check in each language, in turn on Linux and under Wine, on one screen."""
    linux_app = ["env", f"DAMA_TABLES={TABLES}", sys.executable, "-m", "dama_qt"]
    runs: dict[str, list[dict[str, float]]] = {"Linux": [], "Wine": []}
    if not machine.has_tables():  # a first start unpacks them, and Linux has its own already
        machine.run(machine.program, "--self-check")
    for language in LANGUAGES:
        options = ["--self-check", "--lang", language]
        both = machine.linux(*linux_app, *options), machine.run(machine.program, *options)
        for system, done in zip(runs, both, strict=True):
            require(done.returncode == 0, f"the self-check failed on {system}, in {language}:\n{done.stderr[-2000:]}")
            runs[system].append(json.loads(done.stdout))
            print(f"  {system}, {language}: {done.stdout.strip()}")
    linux, wine = (statistics.median(run["frame_gap_p99_ms"] for run in each) for each in runs.values())
    print(f"  Frame gaps, the median of the 99th percentiles: {wine} ms under Wine, {linux} ms on Linux")
    require(wine <= _MOST_GAP_RATIO * linux, f"the frame gaps are {wine / linux:.1f} times Linux's")


def looks(machine: Machine) -> None:
    """Screenshots in each language at 100% and 150%, for a person to look at."""
    widths = {}
    for percent in 150, 100:
        machine.registry("add", _DESKTOP, "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100))
        machine.restart()
        for language in LANGUAGES:
            new_profile(machine, {"language": language})
            with Window(machine, machine.profile, machine.program) as window:
                play_the_computer(window, machine.profile, Game(), turns=1)
                widths[percent] = window.width
                time.sleep(1)  # for the computer's move to end
                machine.photograph(f"{language}-{percent}-play")
                for name, keys in ("puzzles", ["ctrl+3"]), ("menu", ["Alt_L", "Down"]):
                    window.change_by(*keys)
                    machine.photograph(f"{language}-{percent}-{name}")
                window.press("Escape", "Escape")
    require(widths[150] > 1.2 * widths[100], f"the window's width does not follow Windows' scale: {widths}")


def new_profile(machine: Machine, settings: dict[str, object]) -> None:
    shutil.rmtree(machine.profile, ignore_errors=True)
    write_settings(machine.profile, settings)


def play_the_computer(window: Window, profile: Path, game: Game, turns: int) -> Game:
    """As White, from `game`, which must be on the board."""
    for _ in range(turns):
        move = game.position.legal_moves()[0]
        window.play(move)
        played = game.after(move)
        game = wait_for_plies(profile, played.plies + 1)
        require(game.moves[:-1] == played.moves, f"{move} was clicked, and the saved game differs")
    return game


def wait_for_plies(profile: Path, plies: int) -> Game:
    wait_for(f"ply {plies} in the saved game", lambda: latest_game(profile).plies >= plies)
    return latest_game(profile)
