"""Columns of values as PostgreSQL's binary arrays. psycopg's own takes longer over a batch's lists than the engine."""

import struct
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct
from psycopg.adapt import Dumper
from psycopg.postgres import types
from psycopg.pq import Format

_ENCODERS: dict[str, Callable[[Any], bytes]] = {
    "text": str.encode,
    "bytea": bytes,
    "bool": struct.Struct("?").pack,
    "int8": struct.Struct("!q").pack,
    "float8": struct.Struct("!d").pack,
}
_NULL = (-1).to_bytes(4, signed=True)


class Column(Struct):
    """A parameter that its statement casts to an array of this type."""

    type: str
    values: Sequence[Any]


def columns(kinds: Sequence[str], rows: Iterable[Sequence[Any]]) -> list[Column]:
    return [*map(Column, kinds, zip(*rows, strict=True))]


class ColumnDumper(Dumper):
    format = Format.BINARY

    def dump(self, column: Column) -> bytes:
        """As `array_recv` reads it: dimensions, flags, the items' type, length and first index, and then each item."""
        encode, values = _ENCODERS[column.type], column.values
        items = [_NULL if each is None else len(data := encode(each)).to_bytes(4) + data for each in values]
        return struct.pack("!5i", 1, None in values, types[column.type].oid, len(values), 1) + b"".join(items)
