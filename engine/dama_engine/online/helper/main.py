"""The helper's entry point: commands come as JSON lines on standard input, and reports leave the same way."""

import json
import os
import sys
import threading
from contextlib import suppress
from functools import partial
from typing import Any, BinaryIO

from twisted.internet import reactor
from twisted.internet.defer import Deferred

from dama_engine._errors import excerpt
from dama_engine.online.helper.meeting import meet_by_code, meet_directly
from dama_engine.online.helper.switchboard import Switchboard
from dama_engine.online.problems import OnlineError, Problem

_PARTING_SECONDS = 0.2  # for a last message to leave


class _Helper:
    def __init__(self, loop: Any, output: BinaryIO) -> None:
        self._loop, self._output = loop, output
        self._board: Switchboard | None = None

    def read(self, commands: BinaryIO) -> None:
        """On a thread, since Windows cannot wait on a pipe and a socket together."""
        try:
            for line in commands:
                self._loop.callFromThread(self._obey, json.loads(line))
        finally:
            self._loop.callFromThread(self._obey, {"command": "close"})
            # Not reactor.stop, which would wait for a name lookup that hangs.
            self._loop.callFromThread(self._loop.callLater, _PARTING_SECONDS, os._exit, 0)

    def _obey(self, order: dict[str, Any]) -> None:
        match order["command"], self._board:
            case "open", previous:
                if previous:
                    previous.close()
                report = partial(self._report, order["call"])
                self._board = Switchboard(self._loop, report, order["code"] is None, order["patience"])
                Deferred.fromCoroutine(_meet(self._board, order))
            case "send", Switchboard() as board:
                board.send(order["connection"], order["text"])
            case "redial", Switchboard() as board:
                board.redial(order["connection"])
            case "close", Switchboard() as board:
                board.close()

    def _report(self, call: int, event: str, **values: object) -> None:
        """Blocking, so that a flood waits in the network and not in memory."""
        with suppress(OSError):  # the app has gone, which `read` sees too
            self._output.write(json.dumps({"event": event, "call": call, **values}).encode() + b"\n")
            self._output.flush()


async def _meet(board: Switchboard, order: dict[str, Any]) -> None:
    code, loopback_only = order["code"], order["loopback_only"]
    try:
        if "address" in order:
            meet_directly(board, code, order["address"], loopback_only)
        else:
            await meet_by_code(board, code, order["mailbox"], order["relay"], order["relay_only"], loopback_only)
    except OnlineError as error:
        board.fail(error)
    except Exception as error:  # the player must never be left waiting
        board.fail(OnlineError(Problem.HELPER, excerpt(repr(error), 200)))


def main() -> None:
    """Ends the process when standard input closes."""
    commands, output = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    sys.stdout = sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")  # the libraries print
    loop: Any = reactor
    threading.Thread(target=_Helper(loop, output).read, args=(commands,), daemon=True).start()
    loop.run()
    os._exit(0)  # after a signal; the reading thread still holds standard input
