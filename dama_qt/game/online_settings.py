"""The settings that say how two players find each other."""

from dama_engine.online import Direct, Servers
from dama_qt.base.settings import Setting, Settings

# magic-wormhole's own defaults. Importing them would bring Twisted into the app.
PUBLIC_MAILBOX = "ws://relay.magic-wormhole.io:4000/v1"
PUBLIC_RELAY = "transit.magic-wormhole.io:4001"
USUAL_PORT = 4747

MAILBOX = Setting("online.mailbox", PUBLIC_MAILBOX)
RELAY = Setting("online.relay", PUBLIC_RELAY)
RELAY_ONLY = Setting("online.relay_only", False)
PORT = Setting("online.port", USUAL_PORT, range(65536))
LOOPBACK_ONLY = Setting("online.loopback_only", False)
BY_ADDRESS = Setting("online.by_address", False)
HOST_ADDRESS = Setting("online.host_address", "")


def servers(settings: Settings) -> Servers:
    return Servers(settings.get(MAILBOX), settings.get(RELAY), settings.get(RELAY_ONLY))


def own_port(settings: Settings) -> Direct:
    interface = "127.0.0.1" if settings.get(LOOPBACK_ONLY) else "0.0.0.0"
    return Direct(f"{interface}:{settings.get(PORT)}")


def host_at(typed: str) -> Direct:
    """In the digits of any script, and with or without the port."""
    address = "".join(str(int(c)) if c.isdecimal() else c for c in typed.strip())
    return Direct(address if ":" in address.rpartition("]")[2] else f"{address}:{USUAL_PORT}")
