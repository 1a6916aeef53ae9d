"""The Windows app as a player meets it: through the screen, the mouse and the keyboard."""

import time
from pathlib import Path
from typing import Self

from PIL import Image, ImageChops

from dama_engine import Game, Move
from dama_engine.pdn import read_games
from dama_qt.board.geometry import FRAME, SQUARE, square_centre

from .machine import Machine, require, wait_for

_BOARD = 8 * SQUARE + 2 * FRAME


def game_in(path: Path) -> Game:
    (read,) = read_games(path.read_bytes())
    require(read.record and not read.error, f"{path.name} does not open: {read.error}")
    assert read.record
    return read.record.end.game


def latest_game(profile: Path) -> Game:
    """The app saves every move, so its library says how far a game has come."""
    while True:
        try:
            paths = sorted(profile.glob("games/*.pdn"), key=lambda path: path.stat().st_mtime_ns)
            return game_in(paths[-1]) if paths else Game()
        except FileNotFoundError:  # renamed meanwhile
            continue


def shown_windows(machine: Machine, program: str = "dama.exe") -> dict[str, str]:
    """Their titles, by X's number."""
    numbers = machine.linux("xdotool", "search", "--onlyvisible", "--class", program).stdout.split()
    return {number: machine.linux("xdotool", "getwindowname", number).stdout.strip() for number in numbers}


class Window:
    """Starts `command` and waits for the board. On leaving, quits as a player does and requires an empty error log."""

    def __init__(self, machine: Machine, profile: Path, *command: str | Path) -> None:
        self._machine, self._profile = machine, profile
        self._process = machine.start(command[0], *map(str, command[1:]))
        wait_for("the window", lambda: shown_windows(machine) or self._process.poll() is not None)
        require(self._process.poll() is None, f"the app ended at once, with status {self._process.returncode}")
        self._number = next(iter(shown_windows(machine)))
        wait_for("the board", self._find_board)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind:
            return
        self.require_no_box()
        self.press("ctrl+q")
        wait_for("the app's end", lambda: self._process.poll() is not None)
        require(self._process.returncode == 0, f"the app ended with status {self._process.returncode}")
        for log in self._profile.glob("errors.log"):
            require(False, f"the app logged a fault:\n{log.read_text('utf-8')}")

    @property
    def title(self) -> str:
        return self._xdotool("getwindowname", self._number)

    @property
    def width(self) -> int:
        return int(self._xdotool("getwindowgeometry", "--shell", self._number).partition("WIDTH=")[2].split()[0])

    def boxes(self) -> list[str]:
        return [title for number, title in shown_windows(self._machine).items() if number != self._number and title]

    def require_no_box(self) -> None:
        require(not (boxes := self.boxes()), f"a box is open: {boxes}")

    def press(self, *keys: str) -> None:
        self._xdotool("windowactivate", "--sync", self._number, "key", "--delay", "200", *keys)

    def change_by(self, *keys: str) -> None:
        """Press the keys, and wait until the screen is another."""
        before = self._machine.screen()
        self.press(*keys)
        wait_for(f"a change after {keys}", lambda: self._machine.screen() != before)
        time.sleep(1)

    def answer(self, keys: str, text: str) -> None:
        """Open a dialog with `keys`, type into it, and press Enter."""
        self.press(keys)
        wait_for(f"the dialog of {keys}", self.boxes)
        time.sleep(1)  # it is shown before it has the keyboard
        self._xdotool("key", "Home", "shift+End")
        self._xdotool("type", "--delay", "60", text)
        self._xdotool("key", "Return")
        wait_for("the end of the dialog", lambda: not self.boxes())

    def play(self, move: Move, *, flipped: bool = False) -> None:
        time.sleep(0.5)  # for the last move's animation
        left, top, side = wait_for("the board", self._find_board)
        for square in move.route:
            centre = square_centre(square, flipped)
            x, y = ((FRAME + units) * side / _BOARD for units in (centre.x(), centre.y()))
            self._xdotool("mousemove", str(round(left + x)), str(round(top + y)), "click", "1", "sleep", "0.3")

    def _find_board(self) -> tuple[int, int, int] | None:
        """Its left, top and side on the screen. It is the only large thing in the colours of wood."""
        red, _, blue = self._machine.screen().split()
        wood = ImageChops.subtract(red, blue).point(lambda lead: 255 * (lead > 28))
        spans = []
        for size in (wood.width, 1), (1, wood.height):
            shares = wood.resize(size, Image.Resampling.BOX).tobytes()
            most = max(shares)
            wooden = [place for place, share in enumerate(shares) if share > 0.4 * most] or [0]
            spans.append((wooden[0], wooden[-1] - wooden[0]))
        (left, width), (top, height) = spans
        return (left, top, width) if width > 300 and abs(width - height) < 0.03 * width else None

    def _xdotool(self, *arguments: str) -> str:
        done = self._machine.linux("xdotool", *arguments)
        require(done.returncode == 0, f"xdotool {arguments[0]} failed: {done.stderr}")
        return done.stdout.strip()
