"""What `load_understanding` needs: the default without its cost, a guard around a project's own, and errors."""

from __future__ import annotations

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from functools import cached_property
from inspect import iscoroutinefunction
from typing import TYPE_CHECKING, Any

from flowc.compiler.diagnostics import CompileError, Diagnostic
from flowc.compiler.model import Program, Span
from flowc.grammar.commands import Command, parse_command, untrusted
from flowc.runtime.engine.core.requests import ButtonPress, Interpretation, RequestError
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.parsed_message import Recogniser
from flowc.runtime.history import Conversation
from flowc.runtime.project_code import describe_error, import_module
from flowc.runtime.understanding.recogniser import FlowRecogniser, load_recogniser

if TYPE_CHECKING:
    from flowc.runtime.understanding.builtin import Builtin


def unusable(message: str, hint: str | None = None) -> CompileError:
    return CompileError([Diagnostic("schema", "error", message, Span("settings"), hint=hint)])


@contextmanager
def importing_extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise unusable(f"`understanding: {name}` needs `{error.name}`", f"pip install 'flowc[{name}]'") from None


class DefaultUnderstanding:
    """Imports `Builtin` at the first message that needs it. Commands, payloads and dialog trees never do."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.recogniser = load_recogniser(program)

    @cached_property
    def _builtin(self) -> Builtin:
        from flowc.runtime.understanding.builtin import Builtin

        assert isinstance(self.recogniser, FlowRecogniser)
        return Builtin(self._program, self.recogniser)

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation:
        return self._builtin.understand(turn, conversation)


class CustomUnderstanding:
    """Lets a project's own leave out `recogniser`, return commands as text, and fail without ending the process."""

    def __init__(self, program: Program, own: Any) -> None:
        self._root = program.root
        self._own = own
        self.blocks = not iscoroutinefunction(getattr(own, "understand", None))
        self.recogniser: Recogniser | None = getattr(own, "recogniser", None) or load_recogniser(program)

    @classmethod
    def named(cls, program: Program, name: str) -> CustomUnderstanding:
        """`module:Class`, which is called with the program."""
        module_name, _, class_name = name.partition(":")
        module = import_module(program.root, module_name)
        try:
            own = getattr(module, class_name)(program)
        except CompileError:
            raise
        except Exception as error:
            raise unusable(f"`{name}` cannot be made: {describe_error(program.root, error)}") from error
        if not hasattr(own, "understand"):
            raise unusable(f"`{name}` has no method `understand`", "define `understand(self, turn, conversation)`")
        return cls(program, own)

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation | Awaitable[Interpretation]:
        with self._failing_the_turn():
            result = self._own.understand(turn, conversation)
            return self._when_done(result) if isinstance(result, Awaitable) else _commands(result)

    async def _when_done(self, result: Awaitable[Any]) -> Interpretation:
        with self._failing_the_turn():
            return _commands(await result)

    @contextmanager
    def _failing_the_turn(self) -> Iterator[None]:
        try:
            yield
        except (RequestError, StepFailure):
            raise
        except (Exception, SystemExit) as error:
            raise RequestError(describe_error(self._root, error)) from error

    def close(self) -> None:
        if close := getattr(self._own, "close", None):
            close()


def _commands(result: Any) -> Interpretation:
    """A value in a command's text form came from the user's words, and is trusted no more than a model's."""
    commands = []
    for each in [result] if isinstance(result, str) else result or ():
        command = untrusted(parse_command(each)) if isinstance(each, str) else each
        if not isinstance(command, Command | ButtonPress):
            raise TypeError(f"`understand` must return commands, not {type(command).__name__}")
        commands.append(command)
    return commands
