"""Plain functions as actions: parameters are slots, converted to their annotations, and the result is slot values."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from typing import Any, ForwardRef, get_type_hints

import msgspec
from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program, Tool
from flowc.compiler.model.names import validating_action
from flowc.runtime.actions.context import ActionContext
from flowc.runtime.actions.results import as_json
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError
from flowc.runtime.engine.state.variables import detached
from flowc.runtime.history import Conversation

_EMPTY = inspect.Parameter.empty
_MINUTES = re.compile(r"\d\d:\d\d")


class SignatureError(ValueError):
    """A function cannot serve as an action."""


class _Parameter(Struct, frozen=True):
    name: str
    annotation: Any
    has_default: bool


class PlainFunction:
    """An `Implementation`."""

    def __init__(self, name: str, function: Callable[..., Any], program: Program) -> None:
        self._function = function
        self._context_names: list[str] = []
        self._parameters: list[_Parameter] = []
        self._takes_all = False
        self._numbers = {each.name for each in program.slots.values() if each.type in ("float", "money")}
        self._times = {each.name for each in program.slots.values() if each.type == "time"}
        for parameter in inspect.signature(function).parameters.values():
            self._add(parameter, name, program)
        self.is_async = inspect.iscoroutinefunction(function)
        self.reads_history = bool(self._context_names)

    def _add(self, parameter: inspect.Parameter, action: str, program: Program) -> None:
        name, annotation = parameter.name, _resolved(parameter.annotation, self._function)
        has_default = parameter.default is not _EMPTY
        if parameter.kind is parameter.VAR_KEYWORD:
            self._takes_all = True
        elif parameter.kind is parameter.POSITIONAL_ONLY:
            raise SignatureError(f"`{action}` takes `{name}` only by position, but slots are passed by name")
        elif annotation is ActionContext or (name == "context" and name not in program.slots):
            self._context_names.append(name)
        elif name in program.slots or name in _tool_parameters(program, action):
            self._parameters.append(_Parameter(name, annotation, has_default))
        elif not has_default and parameter.kind is not parameter.VAR_POSITIONAL:
            hint = did_you_mean(name, [*program.slots, "context"]) or "name it after a slot, or `context`"
            raise SignatureError(f"`{action}` takes `{name}`, which is not a slot: {hint}")

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        slots, inputs = call.turn.slots, call.tool.inputs if call.tool else {}
        names = [*(inputs or slots)] if self._takes_all else []
        names += [each.name for each in self._parameters]
        arguments = detached({name: slots.get(inputs[name].name if name in inputs else name) for name in names})
        for parameter in self._parameters:
            if arguments[parameter.name] is None and parameter.has_default:
                del arguments[parameter.name]
            elif _validates_nothing(call, parameter, arguments[parameter.name]):
                return _Call(_nothing if self.is_async else dict, {}, None, None)
            else:
                arguments[parameter.name] = _converted(arguments[parameter.name], parameter)
        context = ActionContext(call, conversation) if self._context_names else None
        arguments |= dict.fromkeys(self._context_names, context)
        return _Call(self._function, arguments, context, call.tool, self._numbers, self._times)


class _Call(Struct, frozen=True):
    function: Callable[..., Any]
    arguments: dict[str, Any]
    context: ActionContext | None
    tool: Tool | None
    numbers: Set[str] = frozenset()
    times: Set[str] = frozenset()

    def start(self) -> Any:
        return self.function(**self.arguments)

    def finish(self, returned: Any) -> ActionResult:
        values, responses = as_json([returned, self.context.responses if self.context else []], decimal=str)
        events = as_json(self.context.events) if self.context and self.context.events else []
        if self.tool and self.tool.outputs:
            return ActionResult([{"event": "tool_result", "value": values}, *events], responses)
        if not isinstance(values, Mapping | None):
            kind = type(returned).__name__
            raise RequestError(f"it returned a {kind}: return slot values in a dict, and reply with `context.say`")
        values = dict(values or {})
        numbers = self.numbers & values.keys()
        if any(isinstance(values[name], str) for name in numbers):  # A `Decimal` is text anywhere else.
            values |= {name: value for name, value in as_json(returned).items() if name in numbers}
        for name in self.times & values.keys():  # A `time` slot holds no seconds unless there are any.
            if isinstance(values[name], str) and _MINUTES.fullmatch(short := values[name].removesuffix(":00")):
                values[name] = short
        return ActionResult([_event(name, value) for name, value in values.items()] + events, responses)


async def _nothing() -> None:
    pass


def _event(name: str, value: Any) -> dict[str, Any]:
    kind = "user_variable" if name.startswith("user.") else "slot"
    return {"event": kind, "name": name.removeprefix("user."), "value": value}


def _validates_nothing(call: ActionCall, parameter: _Parameter, value: Any) -> bool:
    """`validate_<slot>` also runs before the question, which only a function that declares None wants."""
    if value is not None or call.name != validating_action(parameter.name):
        return False
    return type(None) not in getattr(parameter.annotation, "__args__", ())


def _converted(value: Any, parameter: _Parameter) -> Any:
    if parameter.annotation is Any:
        return value
    try:
        return msgspec.convert(value, parameter.annotation, strict=False)
    except (msgspec.ValidationError, TypeError) as error:
        with suppress(msgspec.ValidationError, TypeError):
            return msgspec.convert(_with_seconds(value), parameter.annotation, strict=False)
        problem = "is empty" if value is None else f"does not fit its annotation: “{error}”"
        raise RequestError(f"its parameter `{parameter.name}` {problem}") from None


def _with_seconds(value: Any) -> Any:
    """msgspec makes a `datetime.time` only of a text that has seconds."""
    if isinstance(value, list):
        return [_with_seconds(each) for each in value]
    return f"{value}:00" if isinstance(value, str) and _MINUTES.fullmatch(value) else value


def _resolved(annotation: Any, function: Callable[..., Any]) -> Any:
    """One at a time, so that a name imported only for type checking leaves the other parameters typed."""
    if annotation is _EMPTY:
        return Any
    if not isinstance(annotation, str | ForwardRef):
        return annotation
    module = sys.modules.get(getattr(function, "__module__", ""))
    names = {"ActionContext": ActionContext} | (vars(module) if module else {})
    holder = type("Holder", (), {"__annotations__": {"value": annotation}})
    try:
        return get_type_hints(holder, names, {}, include_extras=True)["value"]
    except (NameError, AttributeError):
        return Any


def _tool_parameters(program: Program, action: str) -> set[str]:
    return {name for tool in program.tools().get(action, ()) for name in tool.inputs}
