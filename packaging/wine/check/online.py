"""The installed program against the Linux app, through servers of the check's own on loopback."""

import os
import random
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from dama_engine import Game, Side
from shipping.project import ROOT, TABLES

from .machine import Machine, require, wait_for
from .playing import new_profile, wait_for_plies
from .window import Window, latest_game

_BENCHMARKS = ROOT / "benchmarks"
_PLIES = 12


def online(machine: Machine) -> None:
    """Linux invites and Windows joins by the code. They play until Linux resigns, and their saved games agree."""
    sys.path.append(str(_BENCHMARKS))
    remote = import_module("online_check")
    os.environ["DAMA_TABLES"] = str(TABLES)

    def command(profile: Path) -> list[str]:
        return [sys.executable, str(_BENCHMARKS / "driven_app.py"), str(profile)]

    with remote.Network() as network, TemporaryDirectory(prefix="dama-") as folder:
        route = network.route(relay_only=False)
        new_profile(machine, {"online.mailbox": route.mailbox, "online.relay": route.relay, "new_game.name": "Işık"})
        with (
            closing(remote.App(command, Path(folder, "linux"), route, "سامي")) as linux,
            Window(machine, machine.profile, machine.program) as window,
        ):
            for text in "Play a friend", "Invite a friend", "More options", "10+5", "Over the internet", "Get a code":
                linux.click(text)
            window.answer("ctrl+j", linux.wait("a code", lambda report: "code" in report["named"])["named"]["code"])
            game, rng = Game(), random.Random(1)
            while game.plies < _PLIES:
                linux.wait_for(game)
                move = rng.choice(game.position.legal_moves())
                if game.position.turn == Side.WHITE:
                    for square in move.route:
                        linux.order("tap", square)
                else:
                    window.play(move, flipped=True)
                game = game.after(move)
                wait_for_plies(machine.profile, game.plies)
            linux.wait_for(game)
            machine.photograph("online")
            linux.click("Resign")
            linux.wait("the question", lambda report: "Resign this game?" in report["texts"])
            linux.order("click", "Resign")
            (saved,) = machine.profile.glob("games/*.pdn")
            wait_for("Windows' win", lambda: '[Result "0-' in saved.read_text("utf-8"))
        require(latest_game(machine.profile) == game, "Windows saved other moves")
        linux_saved = linux.saved()
        linux.profile = machine.profile
        require(linux.saved() == linux_saved, "the two saved games differ in their names, clocks or result")


def wss(machine: Machine) -> None:
    """Its network process meets at a wss:// mailbox that it trusts, and refuses two that it must not."""
    command = _BENCHMARKS / "online_wss.py", machine.environment["WINELOADER"], machine.program
    # Outside drive C:, where the certificates' Linux path means the same to Windows.
    done = machine.linux("env", f"--chdir={ROOT}", sys.executable, *command)
    require(done.returncode == 0, done.stderr[-2000:])
