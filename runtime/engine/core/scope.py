"""The names that conditions and templates can read, each built only if it is read."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from typing import Any, Protocol

from flowc.compiler.model import Collect, Program
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.namespaces import EntitiesView, IntentsView, MessageView, RpcView
from flowc.runtime.engine.state.messages import Input
from flowc.runtime.engine.state.parsed_message import ParsedMessage
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.variables import Namespace, Slots, UserVariables


class ScopeSource(Protocol):
    """The parts of a turn that a scope reads."""

    engine: Engine
    program: Program
    input: Input
    stack: list[Run]
    slots: Slots

    @property
    def user(self) -> UserVariables: ...

    @property
    def language(self) -> str: ...

    @property
    def reading(self) -> ParsedMessage: ...


class TurnScope(Namespace):
    """`extra` adds names for one evaluation, such as a response's arguments."""

    turn: ScopeSource
    extra: Mapping[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.extra[name] if name in self.extra else _NAMES[name](self.turn)

    def __contains__(self, name: object) -> bool:
        return name in _NAMES or name in self.extra

    def __iter__(self) -> Iterator[str]:
        return iter({**_NAMES, **self.extra})

    def __len__(self) -> int:
        return len({**_NAMES, **self.extra})


def _context(turn: ScopeSource) -> dict[str, Any]:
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


_NAMES: dict[str, Callable[[ScopeSource], Any]] = {
    "slots": lambda turn: turn.slots,
    "user": lambda turn: turn.user,
    "context": _context,
    "message": lambda turn: MessageView(turn.reading.text, turn.input, turn.reading.own),
    "intents": lambda turn: IntentsView(turn.program, turn.reading),
    "entities": lambda turn: EntitiesView(turn.program, turn.reading),
    "rpc": lambda turn: RpcView(turn.input.rpc),
    "params": lambda turn: turn.input.rpc.params if turn.input.rpc else {},
    "dialog": lambda turn: {"channel_name": turn.input.channel or "", "user_id": turn.input.sender},
    "utc_time": lambda turn: datetime.fromtimestamp(turn.input.now, UTC),
    "utc_today": lambda turn: datetime.fromtimestamp(turn.input.now, UTC).date(),
    "today": lambda turn: datetime.fromtimestamp(turn.input.now, UTC).date().isoformat(),
    "_choice": lambda turn: turn.engine.random.choice,  # For the `random` filter.
    "_language": lambda turn: turn.language,
}
