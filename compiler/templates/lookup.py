"""In a module of its own, so that the engine can build these without importing Jinja."""

from typing import Any


class Lookup:
    """Shows conditions and templates its items, as `a.b` or `a["b"]`, and none of its Python attributes."""

    __slots__ = ()
    __iter__ = None  # Or Python would iterate by asking for item 0, 1, 2 ...
    path = "the value"  # What an error calls it.

    def __getitem__(self, name: str) -> Any:
        raise KeyError(name)

    def __repr__(self) -> str:
        return self.path
