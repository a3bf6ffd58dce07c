"""What a turn yields to its driver, and what it is resumed with."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from msgspec import Struct

from flowc.compiler.model import Span, Tool

if TYPE_CHECKING:
    from flowc.runtime.engine.core.turn import Turn


class RequestError(Exception):
    """Thrown into a turn when its request could not be met. The message goes to the log."""


class ActionCall(Struct, frozen=True):
    """Run a custom action; resume with an `ActionResult`. The action may read `turn`, but not change it.

    Within a conversation, `id` is unique to this call and the same if a lost turn is taken again.
    """

    name: str
    id: str
    turn: Turn
    span: Span
    tool: Tool | None = None


class ActionResult(Struct, frozen=True):
    """An action's reply, as in Rasa's webhook protocol. The engine checks what is inside."""

    events: list[dict[str, Any]] = []
    responses: list[dict[str, Any]] = []


class Understand(Struct, frozen=True):
    """Read `turn.reading.text`; resume with a list of commands."""

    turn: Turn


class HookCall(Struct, frozen=True):
    """Run a project's hooks of this name; resume with None. `slots` are a dropped flow's last values."""

    name: str
    turn: Turn
    flow: str | None = None
    slots: dict[str, Any] | None = None


Request: TypeAlias = ActionCall | Understand | HookCall

T = TypeVar("T")
Work: TypeAlias = Generator[Request, Any, T]
