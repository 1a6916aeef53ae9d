"""Two real apps play through their windows, over both real servers on loopback. Fails unless their saves agree."""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from online_harness import Network

from dama_engine import Game
from dama_engine.online import Servers
from dama_engine.pdn import read_games

Report = dict[str, Any]
Command = Callable[[Path], list[str]]  # starts an app on a profile
CUT_AT = 10
KILL_AT = 15
LONGEST = 60


class App:
    def __init__(self, command: Command, profile: Path, route: Servers, name: str) -> None:
        self.profile = profile
        settings = {
            "version": 1,
            "online.loopback_only": True,
            "online.mailbox": route.mailbox,
            "online.relay": route.relay,
            "online.relay_only": route.relay_only,
            "online.port": 0,
            "new_game.name": name,
        }
        profile.mkdir()
        (profile / "settings.json").write_text(json.dumps(settings))
        environment = {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false", **os.environ}
        arguments = command(profile)
        pipe = subprocess.PIPE
        self._start = partial(subprocess.Popen, arguments, stdin=pipe, stdout=pipe, text=True, env=environment)
        self._process = self._start()

    def kill_and_restart(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._process = self._start()

    def order(self, *order: object) -> Report:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(order), file=self._process.stdin, flush=True)
        require(line := self._process.stdout.readline(), "an app has quit")
        return dict(json.loads(line))

    def wait(self, what: str, has_come: Callable[[Report], object]) -> Report:
        deadline = time.monotonic() + 30
        while not has_come(report := self.order("look")):
            require(time.monotonic() < deadline, f"{what} did not come; the window says {report['texts']}")
            time.sleep(0.03)
        return report

    def click(self, text: str) -> Report:
        self.wait(f"the button {text}", lambda report: text in report["buttons"])
        return self.order("click", text)

    def open_ways_to_play(self) -> None:
        """The first release has Invite and Join beside the board."""
        if "Play a friend" in self.wait("the window", lambda report: "New game" in report["buttons"])["buttons"]:
            self.click("Play a friend")

    def wait_for(self, game: Game) -> Report:
        fen = game.position.fen
        return self.wait(fen, lambda r: r["fen"] == fen and r["shows_it"] and r["painted"] == [game.plies, True])

    def saved(self) -> tuple[object, ...]:
        (path,) = (self.profile / "games").glob("*.pdn")
        (game,) = read_games(path.read_bytes())
        assert game.record and not game.error, game.error
        tags = [game.record.tags.get(tag) for tag in ("White", "Black", "Result", "TimeControl", "DamaMatch")]
        return game.record.end.game.moves, [node.clock for node in game.record.root.line()], tags

    def close(self) -> None:
        try:
            self._process.communicate(timeout=20)
        finally:
            self._process.kill()


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise SystemExit(f"online-check failed: {complaint}")


def meet(host: App, guest: App, by_address: bool) -> float:
    """The guest types at once, so its network process's start is mostly within the time."""
    way = "On the same network" if by_address else "Over the internet"
    for app in host, guest:
        app.open_ways_to_play()
    host.click("Invite a friend")
    if "More options" in host.wait("the invitation", lambda report: "Get a code" in report["buttons"])["buttons"]:
        host.click("More options")
    for text in "10+5", way, "Get a code":
        host.click(text)
    shown = host.wait("a code", lambda report: "code" in report["named"])["named"]
    guest.click("Join")
    guest.click(way)
    guest.order("type", "code", shown["code"])
    if by_address:
        guest.order("type", "address", shown["addresses"])
    began = guest.click("Join")["began"]
    return float(max(app.wait_for(Game())["painted_at"] for app in (host, guest)) - began)


def continue_after_kill(killed: App, other: App, game: Game) -> None:
    killed.kill_and_restart()
    killed.wait("the saved game", lambda report: report["fen"] == game.position.fen)
    for text in "Get a new code", "Over the internet", "Get a code":
        killed.click(text)
    code = killed.wait("a code", lambda report: "code" in report["named"])["named"]["code"]
    for text in "Enter a code", "Over the internet":
        other.click(text)
    other.order("type", "code", code)
    other.click("Join")
    for app in killed, other:
        app.wait("the new link", lambda seen: "Resign" in seen["buttons"] and "Enter a code" not in seen["buttons"])


def play(apps: tuple[App, App], network: Network | None, rng: random.Random) -> tuple[Game, list[float]]:
    """With a network, its relay is cut and a move is made while it is down. Later the app that has moved is killed."""
    game, delays = Game(), []
    while not game.outcome and game.plies < LONGEST:
        mover, other = apps[game.position.turn], apps[game.position.turn.opponent]
        if network and game.plies == KILL_AT:
            continue_after_kill(other, mover, game)
        cut = network.proxy if network and game.plies == CUT_AT else None
        if cut:
            cut.is_open = False
            cut.cut()
            for app in apps:
                app.wait("word of the drop", lambda report: "Reconnecting" in " ".join(report["texts"]))
        move = rng.choice(game.position.legal_moves())
        before, game = game, game.after(move)
        for square in move.route:
            report = mover.order("tap", square)
            if report["fen"] != before.position.fen:
                break
        time.sleep(0.1)  # asking the windows now would slow them
        if cut:
            require(other.order("look")["fen"] == before.position.fen, "a move crossed a cut link")
            cut.is_open = True
        arrived = other.wait_for(game)["painted_at"]
        mover.wait("the move", lambda seen: seen["shows_it"])
        if not cut:
            delays.append(1000 * (arrived - report["began"]))
    if not game.outcome:
        apps[0].click("Resign")
        apps[0].wait("the question", lambda seen: "Resign this game?" in seen["texts"])
        apps[0].order("click", "Resign")
    for app in apps:
        app.wait("the end", lambda seen: "Rematch" in seen["buttons"])
    return game, delays


def check(commands: tuple[Command, Command], network: Network, way: str, seed: int) -> list[float]:
    is_relayed = way == "by code, relayed"
    route = network.route(relay_only=is_relayed)
    with TemporaryDirectory(prefix="dama-") as folder:
        with (
            closing(App(commands[0], Path(folder, "host"), route, "Ayşe")) as host,
            closing(App(commands[1], Path(folder, "guest"), route, "سامي")) as guest,
        ):
            joining = meet(host, guest, way == "by address")
            require(guest.order("look")["is_relayed"] == is_relayed, f"the link is not {way}")
            game, delays = play((host, guest), network if is_relayed else None, random.Random(seed))
        one, other = host.saved(), guest.saved()
    require(one == other and one[0] == game.moves, f"the saved games differ:\n{one}\n{other}")
    require(not is_relayed or game.plies > KILL_AT, "the game ended before its faults")
    cut = ", cut and restored, killed and continued" if is_relayed else ""
    print(f"{way}{cut}: code to board {joining:.2f} s; {game.plies} plies; the saved games agree", flush=True)
    return delays


def check_odds(source: Command, release: Command, network: Network) -> None:
    """The release joins an invitation with odds: first it is turned away, and then it gets an even game."""
    route = network.route(relay_only=False)
    with (
        TemporaryDirectory(prefix="dama-") as folder,
        closing(App(source, Path(folder, "host"), route, "Ayşe")) as host,
        closing(App(release, Path(folder, "guest"), route, "سامي")) as guest,
    ):
        guest.click("Join")
        for answer, told in ("Cancel", "Update both"), ("Play an even game", "too old for odds"):
            for text in "Play a friend", "Invite a friend", "More options", "4", "Get a code":
                host.click(text)
            guest.order("type", "code", host.wait("a code", lambda report: "code" in report["named"])["named"]["code"])
            guest.click("Join")
            host.wait("the offer of an even game", lambda report: "Play an even game" in report["buttons"])
            host.click(answer)
            guest.wait(f"“{told}”", partial(says, told))
        game, _ = play((host, guest), None, random.Random(0))
        require(host.saved() == guest.saved(), "the saved even games differ")
    print(f"The release is told why it gets no odds, and plays an even game of {game.plies} plies", flush=True)


def says(words: str, report: Report) -> bool:
    return any(words in text for text in report["texts"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", metavar="PROGRAM", help="play against the first release's `dama`, in both roles")
    parser.add_argument("--app", metavar="PROGRAM", default="", help="use this bundle's network process")
    options = parser.parse_args()

    def source(profile: Path) -> list[str]:
        return [sys.executable, str(Path(__file__).with_name("driven_app.py")), str(profile), options.app]

    def release(profile: Path) -> list[str]:
        return [options.release, "--driven", "--lang=en", f"--profile={profile}"]

    pairs = {"Both from this source": (source, source)}
    if options.release:
        pairs = {"The release invites": (release, source), "The release joins": (source, release)}
    delays = []
    with Network() as network:
        for title, commands in pairs.items():
            print(title, flush=True)
            for seed, way in enumerate(("by code, relayed", "by code, direct", "by address")):
                delays += check(commands, network, way, seed)
        if options.release:
            check_odds(source, release, network)
    delays.sort()
    median, p99 = statistics.median(delays), delays[math.ceil(0.99 * len(delays)) - 1]
    print(f"{len(delays)} moves, click to the other board: median {median:.1f} ms, p99 {p99:.1f} ms")


if __name__ == "__main__":
    main()
