"""What an online game tells the program that shows it."""

from dataclasses import dataclass

from dama_engine.online.problems import OnlineError
from dama_engine.online.snapshot import Kind, Snapshot


@dataclass(frozen=True)
class Changed:
    """Save this before returning: the friend hears of the change only afterwards."""

    snapshot: Snapshot


@dataclass(frozen=True)
class Code:
    """The invitation is open. `addresses` are where a direct host may be found, each as host:port, best first."""

    code: str
    addresses: tuple[str, ...]


@dataclass(frozen=True)
class CodeLost:
    """The mailbox server may have forgotten the code. A new `Code` follows, or `Failed`."""


@dataclass(frozen=True)
class Notice:
    """A server's message of the day."""

    text: str


@dataclass(frozen=True)
class OlderFriend:
    """The friend has come, with a Dama that knows neither odds nor matches. Answer with `play_even` or `leave`."""


@dataclass(frozen=True)
class Ready:
    """The two ends are in touch and their games match: at first, and after each drop."""


@dataclass(frozen=True)
class Dropped:
    """The link is down, and is being restored."""


@dataclass(frozen=True)
class Declined:
    kind: Kind


@dataclass(frozen=True)
class Said:
    text: str


@dataclass(frozen=True)
class Failed:
    """The last event. The game stays as last saved, and a new code may continue it."""

    error: OnlineError


Event = Changed | Code | CodeLost | Notice | OlderFriend | Ready | Dropped | Declined | Said | Failed
