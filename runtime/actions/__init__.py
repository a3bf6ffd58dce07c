"""Custom actions, however they are hosted: plain functions, `rasa_sdk` classes, or an action server."""

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any, TypeAlias

from flowc.compiler.model import Program
from flowc.runtime.actions.context import ActionContext
from flowc.runtime.actions.running import ActionRunner, Implementations

# Functions, or `rasa_sdk.Action` classes or instances: by name, under their own names, or all in a module.
GivenActions: TypeAlias = Mapping[str, Any] | Sequence[Any] | ModuleType | ActionRunner

__all__ = ["ActionContext", "ActionRunner", "GivenActions", "load_actions"]


def load_actions(program: Program, given: GivenActions | None = None, url: str | None = None) -> ActionRunner:
    """`given` and `url` take the place of all the project's own; with both, the server gets what is not given.

    Raises `CompileError` if the project's Python or `endpoints.yml` is broken, and `ValueError` for a bad argument.
    """
    if isinstance(given, ActionRunner):
        return given
    if not program.actions and not given and url is None:
        return Implementations(program, {})
    from flowc.runtime.actions.loading import find_implementations

    return find_implementations(program, given, url)
