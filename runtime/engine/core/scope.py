"""The names that conditions and templates can read, each built only if it is read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from flowc.compiler.model import Collect
from flowc.runtime.engine.core.namespaces import EntitiesView, IntentsView, MessageView, RpcView

if TYPE_CHECKING:
    from flowc.runtime.engine.core.turn import Turn

Arrival: TypeAlias = Literal[
    "fresh",  # No topic has had it.
    "digressing",  # The waiting topic had no use for it, so it is offered to the others.
    "revisiting",  # The one that took it was itself waiting, further down.
    "unmatched",  # No topic took it, so it is back with the waiting topic.
    "misunderstood",  # That topic has ended too, and passed it down.
    "taken",  # A reply has been given, and its command leads on.
    "returning",  # A topic has dealt with it, and one that was waiting carries on.
]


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


def _intents(turn: Turn) -> IntentsView:
    return IntentsView(turn.program, turn.reading)


def _entities(turn: Turn) -> EntitiesView:
    return EntitiesView(turn.program, turn.reading)


def _choice(turn: Turn) -> Callable[..., Any]:
    """For the `random` filter."""
    return turn.engine.random.choice


_NAMES: dict[str, Callable[[Turn], Any]] = {
    "slots": lambda turn: turn.slots,
    "user": lambda turn: turn.user,
    "context": _context,
    "message": lambda turn: MessageView(turn.reading.text, turn.input),
    "intents": _intents,
    "entities": _entities,
    "rpc": lambda turn: RpcView(turn.input.rpc),
    "params": lambda turn: turn.input.rpc.params if turn.input.rpc else {},
    "dialog": lambda turn: {"channel_name": turn.input.channel or "", "user_id": turn.input.sender},
    "utc_time": lambda turn: datetime.fromtimestamp(turn.input.now, UTC),
    "utc_today": lambda turn: datetime.fromtimestamp(turn.input.now, UTC).date(),
    "_choice": _choice,
}
