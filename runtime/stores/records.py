"""The stored form of a record: JSON with a format version and a checksum."""

import zlib
from typing import TypeVar

import msgspec

from flowc.runtime.stores.errors import UnreadableRecord

# Raise this when an older flowc would misread what is written, and keep reading the formats before it.
FORMAT = 2

T = TypeVar("T")


class _Envelope(msgspec.Struct):
    format: int
    crc: int | None = None
    data: msgspec.Raw = msgspec.Raw()


def seal(value: object) -> bytes:
    data = msgspec.json.encode(value)
    return b'{"format":%d,"crc":%d,"data":%b}' % (FORMAT, zlib.crc32(data), data)


def unseal(sealed: bytes, kind: type[T]) -> T:
    try:
        envelope = msgspec.json.decode(sealed, type=_Envelope)
        refuse_newer(envelope.format, "a record of this conversation")
        if envelope.crc == zlib.crc32(envelope.data):
            return msgspec.json.decode(envelope.data, type=kind)
    except (ValueError, TypeError):
        pass
    raise UnreadableRecord("a record of this conversation is damaged: restore it, or run `flowc sessions delete`")


def refuse_newer(found: int, what: str) -> None:
    if found > FORMAT:
        raise UnreadableRecord(f"{what} is in the newer format {found}, and this flowc reads {FORMAT}: upgrade flowc")
