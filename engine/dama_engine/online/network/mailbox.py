"""The connection to a mailbox server: whom it trusts, and when it has been lost."""

import ssl
from functools import cache
from typing import Any

import certifi
from OpenSSL import SSL
from service_identity import CertificateError, VerificationError
from twisted.internet.defer import Deferred
from twisted.internet.endpoints import HostnameEndpoint, wrapClientTLS
from twisted.internet.ssl import Certificate, optionsForClientTLS, trustRootFromCertificates
from twisted.python.failure import Failure
from wormhole._interfaces import ITorManager
from zope.interface import classImplements  # type: ignore[import-untyped]

from dama_engine.online.timing import real_time

_POLL = 0.5
_LONGEST_SLEEP = 60.0  # seconds; after more, the server may have hung up unheard


@cache
def trust_roots() -> list[bytes]:
    """The system's, and Mozilla's: Python finds none on macOS, and Windows fetches most of its own on demand."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context.get_ca_certs(binary_form=True)


class Mailbox:
    """Given to wormhole as `tor`, its one hook for making the connection.

    Left to itself it finds TLS through Twisted's plugins, which a bundle lacks, and reconnects without a word.
    """

    def __init__(self, reactor: Any) -> None:
        self.is_untrusted = False  # its certificate was refused
        self.is_lost = False
        self._reactor = reactor

    def stream_via(self, host: str, port: int, tls: bool) -> "Mailbox":
        endpoint: Any = HostnameEndpoint(self._reactor, host, port)
        if tls:
            roots = trustRootFromCertificates(map(Certificate.load, trust_roots()))  # type: ignore[no-untyped-call]
            endpoint = wrapClientTLS(optionsForClientTLS(host, roots), endpoint)
        self._endpoint = endpoint
        return self

    def connect(self, factory: Any) -> Any:
        return self._endpoint.connect(factory).addCallback(self._watch)

    def cancel_at_loss(self, waiting: Deferred[Any], last_awake: float | None = None) -> None:
        """Polls, since nothing announces that the computer has slept."""
        now = real_time()
        if waiting.called:
            return
        if self.is_lost or now - (last_awake or now) > _LONGEST_SLEEP:
            waiting.cancel()
        else:
            self._reactor.callLater(_POLL, self.cancel_at_loss, waiting, now)

    def _watch(self, protocol: Any) -> Any:
        """Not with Twisted's ProtocolWrapper, behind which autobahn does not recognise TLS."""
        pass_on = protocol.connectionLost

        def note_loss(reason: Failure) -> None:
            is_unsigned = isinstance(reason.value, SSL.Error) and "certificate verify failed" in str(reason.value)
            self.is_untrusted = is_unsigned or isinstance(reason.value, VerificationError | CertificateError)
            self.is_lost = True
            pass_on(reason)

        protocol.connectionLost = note_loss
        return protocol


classImplements(Mailbox, ITorManager)
