"""Custom actions, however they are hosted."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from flowc.compiler.model import Program
from flowc.runtime.engine.requests import ActionCall, ActionResult, RequestError
from flowc.runtime.history import Conversation

GivenActions: TypeAlias = Mapping[str, Callable[..., Any]] | Sequence[Callable[..., Any]]


class ActionRunner(Protocol):
    """Both methods raise `RequestError` if the action is missing, fails or is too slow."""

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult: ...

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult: ...

    def close(self) -> None: ...


class _NoActions:
    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        raise RequestError("nothing implements it")

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        return self.run(call, conversation)

    def close(self) -> None:
        pass


def load_actions(program: Program, given: GivenActions | None = None, url: str | None = None) -> ActionRunner:
    return _NoActions()
