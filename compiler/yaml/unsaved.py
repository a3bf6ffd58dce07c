"""An editor's unsaved text, which the compiler reads in the place of the files, and what it has parsed before."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any


class Buffers:
    """`texts` are by resolved path. `parsed` holds each file's last content, with its documents and findings."""

    def __init__(self) -> None:
        self.texts: dict[Path, bytes] = {}
        self.parsed: dict[tuple[Path, str], tuple[bytes, list[Any], list[Any]]] = {}


current_buffers: ContextVar[Buffers | None] = ContextVar("buffers", default=None)


@contextmanager
def editing(buffers: Buffers) -> Iterator[None]:
    token = current_buffers.set(buffers)
    try:
        yield
    finally:
        current_buffers.reset(token)
