"""wss:// mailbox servers on loopback, with certificates made for the occasion."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from online_harness import HOST, NETWORK_PROCESS, Player, Server, free_port, meet, run
from twisted.internet.endpoints import quoteStringArgument

from dama_engine import Side
from dama_engine.online import Problem, Servers, Terms


def check_wss(folder: Path, command: Sequence[str] = NETWORK_PROCESS) -> None:
    """Raises unless two such network processes meet at a trusted server, and refuse an unknown and a misnamed one."""
    here, elsewhere = x509.IPAddress(ip_address(HOST)), x509.DNSName("club.invalid")
    names = {"trusted": here, "unknown": here, "misnamed": elsewhere}
    certificates = {kind: _write_certificate(folder / f"{kind}.pem", name) for kind, name in names.items()}
    (roots := folder / "roots.pem").write_bytes(certificates["trusted"] + certificates["misnamed"])
    with ExitStack() as stack:
        servers = {}
        for kind in names:
            endpoint = f"ssl:privateKey={quoteStringArgument(str(folder / f'{kind}.pem'))}"
            servers[kind] = Server("wormhole-mailbox", "--channel-db=:memory:", kind=endpoint)
            stack.callback(servers[kind].stop)
        host, guest = (
            stack.enter_context(closing(Player(name, command=command, environment={"SSL_CERT_FILE": str(roots)})))
            for name in "AB"
        )
        route = Servers("", f"{HOST}:{free_port()}")
        for kind, server in servers.items():
            server.wait()
            route = replace(route, mailbox=f"wss://{HOST}:{server.port}/v1")
            if kind == "trusted":
                meet(host, guest, route, Terms(Side.WHITE))
            else:
                host.invite(route, Terms(Side.WHITE))
                run([host], lambda: host.error or host.code)
                assert host.error and host.error.problem == Problem.UNTRUSTED_SERVER, (kind, host.events)
                assert f"certificate of {route.mailbox}" in str(host.error)


def _write_certificate(path: Path, name: x509.GeneralName) -> bytes:
    """A self-signed one. The file has its key too."""
    key, now, day = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC), timedelta(days=1)
    subject = x509.Name.from_rfc4514_string(f"CN={path.stem}")
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number(), now - day, now + day)
        .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName([name]), critical=False)
        .sign(key, SHA256())
        .public_bytes(Encoding.PEM)
    )
    path.write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()) + certificate)
    return certificate
