"""`slots` and `user`: the two places where a conversation keeps values. Every write is traced."""

import math
from abc import ABCMeta
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from msgspec import Struct, StructMeta

from flowc.compiler.model import Slot
from flowc.runtime.engine.state.events import Event, SlotSet, UserVariableSet

MAX_VALUE_SIZE = 1_000_000
MAX_VALUE_NESTING = 100

_CONTAINERS = (list, dict)


class Unstorable(ValueError):
    """A value that is not JSON, or is past a limit."""


def storable(value: Any) -> Any:
    """A copy of `value` that is the same after being saved and loaded."""
    kind = type(value)
    if (kind is str and value.isascii() and len(value) < MAX_VALUE_SIZE) or (kind is float and math.isfinite(value)):
        return value
    return _Copier().copy(value, 0)


def detached(values: Mapping[str, Any]) -> dict[str, Any]:
    """A copy for outside code, which may change a list or a dict in place."""
    return {name: deepcopy(each) if isinstance(each, _CONTAINERS) else each for name, each in values.items()}


class _MappingMeta(StructMeta, ABCMeta):
    pass


class Namespace(Mapping[str, Any], Struct, metaclass=_MappingMeta):
    """A mapping that is made anew for each turn or each condition, and so has to be quick to make."""


class ReadOnly(Namespace):
    """Like `detached`, but copies only what is read."""

    _values: Mapping[str, Any]

    def __getitem__(self, name: str) -> Any:
        value = self._values[name]
        return deepcopy(value) if isinstance(value, _CONTAINERS) else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class _Copier(Struct):
    size: int = 0

    def copy(self, value: Any, depth: int) -> Any:
        self.size += len(value) + 1 if isinstance(value, str) else 8
        if self.size > MAX_VALUE_SIZE or depth > MAX_VALUE_NESTING:
            raise Unstorable(f"it is larger than {MAX_VALUE_SIZE:,} characters or {MAX_VALUE_NESTING} levels")
        if isinstance(value, str):
            # Half of a surrogate pair cannot be written as UTF-8.
            return value.encode(errors="replace").decode()
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int) and value.bit_length() < 1000:
            return int(value)
        if isinstance(value, float) and math.isfinite(value):
            return float(value)
        if isinstance(value, list | tuple):
            return [self.copy(item, depth + 1) for item in value]
        if isinstance(value, dict):
            return {self.copy(str(key), depth): self.copy(item, depth + 1) for key, item in value.items()}
        raise Unstorable(f"this {type(value).__name__} is not a JSON value")


class Slots(Namespace):
    """A declared slot always has a value, its initial one by default. Any other exists while it is set."""

    declared: Mapping[str, Slot]
    held: dict[str, Any]
    trace: list[Event]

    def __getitem__(self, name: str) -> Any:
        return self.held[name] if name in self.held else self.declared[name].initial_value

    def __iter__(self) -> Iterator[str]:
        return iter({**self.declared, **self.held})

    def __len__(self) -> int:
        return len(self.declared.keys() | self.held.keys())

    def __setitem__(self, name: str, value: Any) -> None:
        slot = self.declared.get(name)
        if slot and slot.values and value is not None and (category := slot.category(value)) is not None:
            value = category
        self.put(name, storable(value))

    def put(self, name: str, value: Any) -> None:
        """Stores a value that is known to be fit to store."""
        if value is None and (name not in self.declared or self.declared[name].initial_value is None):
            self.held.pop(name, None)
        else:
            self.held[name] = value
        self.trace.append(SlotSet(name, value))

    def reset(self, name: str) -> None:
        self.held.pop(name, None)
        slot = self.declared.get(name)
        self.trace.append(SlotSet(name, slot and slot.initial_value))

    def reset_all(self) -> None:
        for name in list(self.held):
            self.reset(name)


class UserVariables(Namespace):
    """Assigning None deletes."""

    held: dict[str, Any]
    trace: list[Event]

    def __getitem__(self, name: str) -> Any:
        return self.held[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.held)

    def __len__(self) -> int:
        return len(self.held)

    def __setitem__(self, name: str, value: Any) -> None:
        if value is None:
            self.held.pop(name, None)
        else:
            self.held[name] = value = storable(value)
        self.trace.append(UserVariableSet(name, value))
