"""The network process's entry point: commands come as JSON lines on standard input, and reports leave the same way."""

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
from dama_engine.online.network.connector import Connector
from dama_engine.online.network.meeting import meet_by_code, meet_directly
from dama_engine.online.problems import OnlineError, Problem

_EXIT_DELAY_S = 0.2  # for a last message to leave


class _Commands:
    def __init__(self, loop: Any, output: BinaryIO) -> None:
        self._loop, self._output = loop, output
        self._connector: Connector | None = None

    def read(self, commands: BinaryIO) -> None:
        """On a thread, since Windows cannot wait on a pipe and a socket together."""
        try:
            for line in commands:
                self._loop.callFromThread(self._run, json.loads(line))
        finally:
            self._loop.callFromThread(self._run, {"command": "close"})
            # Not reactor.stop, which would wait for a name lookup that hangs.
            self._loop.callFromThread(self._loop.callLater, _EXIT_DELAY_S, os._exit, 0)

    def _run(self, command: dict[str, Any]) -> None:
        match command["command"], self._connector:
            case "open", previous:
                if previous:
                    previous.close()
                report = partial(self._report, command["call"])
                self._connector = Connector(self._loop, report, command["code"] is None, command["patience"])
                Deferred.fromCoroutine(_meet(self._connector, command))
            case "send", Connector() as connector:
                connector.send(command["connection"], command["text"])
            case "redial", Connector() as connector:
                connector.redial(command["connection"])
            case "close", Connector() as connector:
                connector.close()

    def _report(self, call: int, event: str, **values: object) -> None:
        """Blocking, so that a flood waits in the network and not in memory."""
        with suppress(OSError):  # the app has gone, which `read` sees too
            self._output.write(json.dumps({"event": event, "call": call, **values}).encode() + b"\n")
            self._output.flush()


async def _meet(connector: Connector, command: dict[str, Any]) -> None:
    code, loopback_only = command["code"], command["loopback_only"]
    try:
        if "address" in command:
            meet_directly(connector, code, command["address"], loopback_only)
        else:
            await meet_by_code(
                connector, code, command["mailbox"], command["relay"], command["relay_only"], loopback_only
            )
    except OnlineError as error:
        connector.fail(error)
    except Exception as error:  # the player must never be left waiting
        connector.fail(OnlineError(Problem.PROCESS_ENDED, excerpt(repr(error), 200)))


def main() -> None:
    """Ends the process when standard input closes."""
    commands, output = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    sys.stdout = sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")  # the libraries print
    loop: Any = reactor
    threading.Thread(target=_Commands(loop, output).read, args=(commands,), daemon=True).start()
    loop.run()
    os._exit(0)  # after a signal; the reading thread still holds standard input
