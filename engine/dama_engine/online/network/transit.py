"""The handshake lines and encrypted records of magic-wormhole's Transit protocol, with no I/O.

The library's own `connect` will not do: it opens its own sockets, with no place for SPAKE2 before its handshake,
connects only once, and gathers up to 4 GB for one record.
"""

from itertools import count

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

GO = b"go\n"  # the sender's choice of one connection
NEVERMIND = b"nevermind\n"
LENGTH_BYTES = 4
OVERHEAD = SecretBox.NONCE_SIZE + SecretBox.MACBYTES


def derive(key: bytes, purpose: str) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=purpose.encode()).derive(key)


def relay_request(key: bytes, side: str) -> bytes:
    return f"please relay {derive(key, 'transit_relay_token').hex()} for side {side}\n".encode()


class Direction:
    """What the "sender" or the "receiver" writes. Nonces count from zero, so no two connections may share a key."""

    def __init__(self, key: bytes, role: str) -> None:
        self.handshake = f"transit {role} {derive(key, f'transit_{role}').hex()} ready\n\n".encode()
        self._box = SecretBox(derive(key, f"transit_record_{role}_key"))
        self._nonces = (number.to_bytes(SecretBox.NONCE_SIZE) for number in count())

    def encrypt(self, record: bytes) -> bytes:
        """With its length before it."""
        encrypted = self._box.encrypt(record, next(self._nonces))
        return len(encrypted).to_bytes(LENGTH_BYTES) + encrypted

    def decrypt(self, encrypted: bytes) -> bytes:
        if not encrypted.startswith(next(self._nonces)):
            raise CryptoError("a record is out of order")
        return self._box.decrypt(encrypted)
