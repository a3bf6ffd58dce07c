"""The names that conditions and templates can read, each built only if it is read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import msgspec

from flowc.compiler.model import Collect

if TYPE_CHECKING:
    from flowc.runtime.engine.turn import Turn

Arrival: TypeAlias = Literal["fresh", "digressing", "taken", "returning", "misunderstood"]


class TurnScope(Mapping[str, Any]):
    """`extra` adds names for one evaluation, such as a response's arguments."""

    __slots__ = ("extra", "turn")

    def __init__(self, turn: Turn, extra: Mapping[str, Any] | None = None) -> None:
        self.turn = turn
        self.extra = extra or {}

    def __getitem__(self, name: str) -> Any:
        return self.extra[name] if name in self.extra else _NAMES[name](self.turn)

    def __contains__(self, name: object) -> bool:
        return name in _NAMES or name in self.extra

    def __iter__(self) -> Iterator[str]:
        return iter({**_NAMES, **self.extra})

    def __len__(self) -> int:
        return len({**_NAMES, **self.extra})


class _Lookup:
    """A namespace with one function behind all of its names."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self._find = find

    def __getitem__(self, name: str) -> Any:
        return self._find(name)


def _context(turn: Turn) -> dict[str, Any]:
    if not turn.stack:
        return {}
    frame = turn.stack[-1].frames[-1]
    state = turn.program.flows[frame.flow].states.get(frame.state)
    context = {
        "flow_id": frame.flow,
        "step_id": (state and state.name) or frame.state,
        **(frame.context or {}),
    }
    if state and isinstance(state.step, Collect):
        context |= {"collect": state.step.slot, "utter": state.step.utter.name}
    return context


def _intents(turn: Turn) -> _Lookup:
    top = turn.reading.intent()
    return _Lookup(lambda name: msgspec.to_builtins(top) if top and name in (top.name, "top") else None)


def _entities(turn: Turn) -> _Lookup:
    return _Lookup(lambda name: msgspec.to_builtins(next(iter(turn.reading.entities(name)), None)))


_NAMES: dict[str, Callable[[Turn], Any]] = {
    "slots": lambda turn: turn.slots,
    "user": lambda turn: turn.user,
    "context": _context,
    "message": lambda turn: {"text": turn.reading.text, "metadata": turn.input.metadata or {}},
    "intents": _intents,
    "entities": _entities,
}
