"""The stages that put the program there and take it away."""

import filecmp
import shutil
import time
import zipfile
from pathlib import Path

from dama_engine import Game
from shipping.project import VERSION
from shipping.windows import INSTALLER, PORTABLE

from .machine import Machine, require, wait_for, windows_path, write_settings
from .playing import new_profile, play_the_computer
from .window import Window, latest_game, shown_windows

_CLASSES = r"HKCU\Software\Classes"
_LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Dama"
_SYSTEM = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"


def install(machine: Machine) -> None:
    """Windows 10 version 1803 is refused. Version 1809 gets the program, through the installer's own pages."""
    _set_build(machine, 17134)
    status = machine.run(INSTALLER, "/S").returncode
    _set_build(machine, 17763)
    require(status and not machine.program.parent.exists(), "Windows 10 version 1803 was not refused")
    setup = machine.start(INSTALLER)
    (number,) = wait_for("the installer's window", lambda: shown_windows(machine, INSTALLER.name))
    machine.linux("xdotool", "windowactivate", "--sync", number, "sleep", "1")
    machine.photograph("installer")
    new_profile(machine, {})

    def has_finished() -> bool:
        machine.linux("xdotool", "key", "--window", number, "Return")  # Install, and later Finish
        return setup.poll() is not None

    wait_for("the installer's last page", has_finished)
    require(setup.returncode == 0, f"the installer ended with status {setup.returncode}")
    wait_for("the app, which Finish starts", lambda: shown_windows(machine))
    machine.restart()
    require(machine.shortcut.exists(), "the Start menu has no entry")
    require(f'"DisplayVersion"="{VERSION}"' in machine.read_registry(_LISTING), "Dama is not among the installed apps")
    require((machine.program.parent / "licences/Qt/LGPL-3.0.txt").exists(), "the notices are missing")
    require(not (machine.program.parent / "profile").exists(), "the installed program is portable")


def install_silently(machine: Machine) -> None:
    status = machine.run(INSTALLER, "/S").returncode
    require(status == 0 and machine.program.exists(), f"the installer ended with status {status}")


def damaged(machine: Machine) -> None:
    """With no console, a start that fails shows a message and leaves a log."""
    new_profile(machine, {})
    library = machine.program.parent / "_internal" / "PySide6" / "Qt6Widgets.dll"
    hidden = library.rename(library.with_suffix(".away"))
    try:
        with machine.start("start", "/wait", windows_path(machine.program)):
            try:
                wait_for("the message", lambda: "Dama" in shown_windows(machine).values())
                time.sleep(1)
                machine.photograph("damaged")
            finally:
                machine.restart()
    finally:
        hidden.rename(library)
    logs = [log.read_text("utf-8") for log in machine.profile.glob("errors.log")]
    require(logs and "DLL load failed" in logs[0], f"no log gives the cause: {logs}")


def upgrade(machine: Machine) -> None:
    """Installing over an earlier installation waits for the app to close, drops its files, and keeps the game."""
    game = _have_a_game(machine)
    stale = machine.program.parent / "_internal" / "of_an_earlier_version.pyd"
    stale.touch()
    machine.registry("add", _LISTING, "/v", "DisplayVersion", "/d", "0.0.1")
    with Window(machine, machine.profile, machine.program):
        status = machine.run(INSTALLER, "/S").returncode
        require(status and stale.exists(), "the installer did not leave a running app alone")
    install_silently(machine)
    require(not stale.exists(), "a file of the earlier version is left")
    require(f'"DisplayVersion"="{VERSION}"' in machine.read_registry(_LISTING), "the earlier version is still listed")
    with Window(machine, machine.profile, machine.program) as window:
        play_the_computer(window, machine.profile, game, turns=1)


def uninstall(machine: Machine) -> None:
    """The program and its registry keys go. The games and settings stay as they were."""
    _have_a_game(machine)
    shutil.copy(next(machine.profile.glob("games/*.pdn")), machine.games)
    require("Dama.Game" in machine.read_registry(_CLASSES), ".pdn files did not point to Dama")
    before = _contents(machine.profile, machine.games)
    machine.run(machine.program.with_name("Uninstall.exe"), "/S")  # it goes on from a copy of itself
    wait_for("the program's removal", lambda: not machine.program.parent.exists())
    wait_for("the listing's removal", lambda: not machine.read_registry(_LISTING))
    require(not machine.shortcut.exists(), "the Start menu still has its entry")
    require("Dama.Game" not in machine.read_registry(_CLASSES), ".pdn files still point to Dama")
    require(not machine.cache.exists(), "the unpacked endgame tables are left")
    require(_contents(machine.profile, machine.games) == before, "the player's files have changed")


def portable(machine: Machine) -> None:
    """The zip holds the installer's files, writes only beside itself, and takes its game along when it is moved."""
    first, second = machine.games / "Dama", machine.games / "Bellek çubuğu"
    with zipfile.ZipFile(PORTABLE) as zipped:
        zipped.extractall(machine.games)
    installed = machine.program.parent
    names = [str(path.relative_to(installed)) for path in installed.rglob("*") if path.is_file()]
    require(filecmp.cmpfiles(installed, first, names)[1:] == ([], ["Uninstall.exe"]), "the zip has other files")
    require((first / "profile").is_dir(), "the zip has no folder for the profile")
    elsewhere = _contents(machine.profile, machine.cache)
    write_settings(first / "profile", {})
    with Window(machine, first / "profile", first / "Dama.exe") as window:
        game = play_the_computer(window, first / "profile", Game(), turns=2)
        wait_for("the tables beside the program", lambda: any(first.glob("profile/tables/*.table")))
    first.rename(second)
    with Window(machine, second / "profile", second / "Dama.exe") as window:
        play_the_computer(window, second / "profile", game, turns=1)
    require(_contents(machine.profile, machine.cache) == elsewhere, "the portable app wrote in the user's folders")
    shutil.rmtree(second)


def _set_build(machine: Machine, build: int) -> None:
    for value in "CurrentBuild", "CurrentBuildNumber":
        machine.registry("add", _SYSTEM, "/v", value, "/d", str(build))


def _have_a_game(machine: Machine) -> Game:
    """A new one against the computer, whatever the stages before have left."""
    new_profile(machine, {})
    with Window(machine, machine.profile, machine.program) as window:
        play_the_computer(window, machine.profile, Game(), turns=1)
        wait_for("the unpacked endgame tables", machine.has_tables)
    return latest_game(machine.profile)


def _contents(*folders: Path) -> dict[Path, tuple[int, int]]:
    paths = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths}
