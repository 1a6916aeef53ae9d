"""Everything that can go wrong online, each with a code and a sentence to translate."""

from enum import StrEnum

from dama_engine._errors import DamaError


class Problem(StrEnum):
    BAD_CODE = "bad-code"
    WRONG_CODE = "wrong-code"
    UNUSED_CODE = "nobody-waiting"
    GUESSED = "guessed"
    BAD_ADDRESS = "bad-address"
    NOT_LOOPBACK = "not-loopback"
    NO_SERVER = "no-server"
    UNTRUSTED_SERVER = "untrusted-server"
    SERVER_REFUSED = "server-refused"
    NO_ROUTE = "no-route"
    NO_HOST = "no-host"
    PORT_IN_USE = "port-in-use"
    CANNOT_LISTEN = "cannot-listen"
    GONE = "gone"
    PROCESS_ENDED = "helper"
    VERSION = "version"
    ILLEGAL = "illegal"
    REPEATED = "repeated"
    OVERSIZED = "oversized"
    MALFORMED = "malformed"
    FLOOD = "flood"
    FALSE_CLOCK = "false-clock"
    UNKNOWN_GAME = "unknown-game"
    DIFFERENT_GAMES = "different-games"
    BAD_SNAPSHOT = "bad-snapshot"
    NOT_SAVED = "not-saved"
    REJECTED = "rejected"
    LEFT = "left"


TEMPLATES = {
    Problem.BAD_CODE: "A code has ten digits.",
    Problem.WRONG_CODE: "The code is wrong or has been used. Check it with your friend, who may need a new one.",
    Problem.UNUSED_CODE: "Nobody is waiting with this code. It is mistyped or has been used.",
    Problem.GUESSED: "Someone tried a wrong code, so this one no longer works. Make a new one.",
    Problem.BAD_ADDRESS: "{detail} is not a valid address.",
    Problem.NOT_LOOPBACK: "{detail} is not an address of this computer, and only those are allowed.",
    Problem.NO_SERVER: "The server {detail} cannot be reached.",
    Problem.UNTRUSTED_SERVER: "The certificate of {detail} is not trusted, is out of date or is for another name.",
    Problem.SERVER_REFUSED: "The server refused the connection: {detail}",
    Problem.NO_ROUTE: "Your friend cannot be reached, either directly or through the relay {detail}.",
    Problem.NO_HOST: "No game answers at {detail}.",
    Problem.PORT_IN_USE: "Port {detail} is in use by another program.",
    Problem.CANNOT_LISTEN: "This computer does not allow hosting on port {detail}.",
    Problem.GONE: "The connection could not be restored. A new code continues the game.",
    Problem.PROCESS_ENDED: "The connection stopped unexpectedly: {detail}",
    Problem.VERSION: "Your friend's Dama speaks another version of the online protocol. Update both.",
    Problem.ILLEGAL: "Your friend's program sent a move or an answer that the rules do not allow.",
    Problem.REPEATED: "Your friend's program repeated a message.",
    Problem.OVERSIZED: "Your friend's program sent a message that is too large.",
    Problem.MALFORMED: "Your friend's program sent a message that cannot be read.",
    Problem.FLOOD: "Your friend's program sent too many messages.",
    Problem.FALSE_CLOCK: "Your friend's program reported a time that cannot be right.",
    Problem.UNKNOWN_GAME: "This code continues a game that only one of you has saved.",
    Problem.DIFFERENT_GAMES: "The two saved games differ, so this game cannot be continued.",
    Problem.BAD_SNAPSHOT: "This saved game was changed or is from a later release, so it cannot be continued online.",
    Problem.NOT_SAVED: "One of your two computers could not save the game, so play has stopped.",
    Problem.REJECTED: "Your friend's program refused a message from this one ({detail}).",
    Problem.LEFT: "Your friend has left.",
}


class OnlineError(DamaError):
    def __init__(self, problem: Problem, detail: object = "") -> None:
        super().__init__(TEMPLATES[problem], detail=str(detail))
        self.problem = problem
