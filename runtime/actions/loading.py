"""Finds what implements each of a program's custom actions."""

import gc
import inspect
import logging
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from flowc.compiler.diagnostics import CompileError, Diagnostic, did_you_mean
from flowc.compiler.model import Program, Span
from flowc.compiler.python.files import has_module
from flowc.compiler.working_folder import working_in
from flowc.compiler.yaml.files import name_in
from flowc.runtime.actions.endpoints import Endpoint, configured_actions, url_problem
from flowc.runtime.actions.functions import PlainFunction, SignatureError
from flowc.runtime.actions.running import Implementation, Implementations, Server
from flowc.runtime.actions.tools import find_tools
from flowc.runtime.actions.tracker import domain_of
from flowc.runtime.project_code import describe_error, import_with_submodules

log = logging.getLogger("flowc")

# By module, since a second assistant for a project imports nothing anew.
_MADE: dict[str, list[type]] = {}


def find_implementations(
    program: Program, given: Mapping[str, Any] | Sequence[Any] | ModuleType | None, url: str | None
) -> Implementations:
    if url is not None and (problem := url_problem(url)):
        raise ValueError(problem)
    if rest := program.conventions.extensions.get("rest"):
        from flowc.runtime.actions.rest import RestServices

        return Implementations(program, {}, RestServices(rest))
    found = _Found(program)
    source = None if url is None else Endpoint(url)
    if isinstance(given, ModuleType):
        found.add_modules([given])
    elif given is not None:
        found.add_given(given)
    elif source is None:
        configured = configured_actions(Path(program.root))
        if isinstance(configured, Endpoint):
            source = configured
        elif configured or has_module(program.root, "actions"):
            found.add_modules(*_imported(program, configured or "actions"))
    by_name = found.by_name | find_tools(program, found.by_name)
    return Implementations(program, by_name, _server(source, program) if source else None)


def _imported(program: Program, name: str) -> tuple[list[ModuleType], list[type]]:
    """The modules, and the `rasa_sdk` classes that importing them made, whether or not a name is bound to them."""
    before, collects = set(_sdk_classes()), gc.isenabled()
    gc.disable()  # Nothing but its base's weak reference may hold a class that a factory made.
    try:
        with working_in(program.root, program.settings.action_timeout):
            modules = list(import_with_submodules(program.root, name))
        made = _MADE.setdefault(modules[0].__name__, [])
        made += (each for each in _sdk_classes() if each not in before)
    finally:
        if collects:
            gc.enable()
    return modules, made


def _server(endpoint: Endpoint, program: Program) -> Server:
    from flowc.runtime.actions.webhook import Webhook  # aiohttp is slow to import.

    return Webhook(endpoint, program)


class _Found:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.by_name: dict[str, Implementation] = {}

    def add_given(self, given: Mapping[str, Any] | Sequence[Any]) -> None:
        for name, candidate in given.items() if isinstance(given, Mapping) else ((None, each) for each in given):
            action = self._sdk_action(candidate)
            name = name or (action.name() if action else getattr(candidate, "__name__", None))
            if name is None or not (action or callable(candidate)):
                raise ValueError(f"{candidate!r} is not an action: give a named function or a `rasa_sdk.Action`")
            if name not in self.program.actions:
                self._warn_undeclared(name)
            elif action:
                self._add_class(name, action)
            else:
                self.by_name[name] = PlainFunction(name, candidate, self.program)

    def add_modules(self, modules: Sequence[ModuleType], classes: Sequence[type] = ()) -> None:
        """Classes come first, because the function that one calls often has the name of its action."""
        members = list(_members(modules))
        made = [(sys.modules.get(each.__module__, modules[0]), each) for each in classes]
        named = [(module, each) for module, _, each in members if not isinstance(each, type) or each not in classes]
        for module, candidate in (*named, *made):
            with self._blaming(candidate, module):
                if (action := self._sdk_action(candidate)) and action.name() in self.program.actions:
                    self._add_class(action.name(), action)
        has_classes = bool(self.by_name)
        # The name of a tool or sub-agent may hold a hyphen, which a function's cannot.
        wanted = {name.replace("-", "_"): name for name in self.program.actions if name not in self.by_name}
        for module, attribute, candidate in members:
            if name := wanted.get(attribute):
                with self._blaming(candidate, module):
                    if name in self.by_name:
                        raise SignatureError(f"`{name}` is implemented twice")
                    self.by_name[name] = PlainFunction(name, candidate, self.program)
            elif not has_classes and inspect.isfunction(candidate) and self.program.names_an_action(attribute):
                self._warn_undeclared(attribute)

    def _add_class(self, name: str, action: object) -> None:
        from flowc.runtime.actions.sdk import SdkAction

        self.by_name[name] = SdkAction(action, self.program, self._domain)

    def _sdk_action(self, candidate: object) -> Any:
        if "rasa_sdk" not in sys.modules:
            return None
        from flowc.runtime.actions.sdk import as_action

        with working_in(self.program.root, self.program.settings.action_timeout):
            return as_action(candidate)

    @contextmanager
    def _blaming(self, candidate: Any, module: ModuleType) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            problem = str(error) if isinstance(error, SignatureError) else describe_error(self.program.root, error)
            code = getattr(inspect.unwrap(candidate), "__code__", None)
            file, line = (code.co_filename, code.co_firstlineno) if code else (module.__file__ or module.__name__, 1)
            span = Span(name_in(Path(self.program.root).resolve(), Path(file)), line, 1, line, 1)
            raise CompileError([Diagnostic("python-error", "error", problem, span)]) from error

    @cached_property
    def _domain(self) -> bytes:
        return msgspec.json.encode(domain_of(self.program))

    def _warn_undeclared(self, name: str) -> None:
        hint = did_you_mean(name, self.program.actions) or "list it under `actions:`"
        log.warning("`%s` will never run, because the project does not declare it: %s", name, hint)


def _members(modules: Iterable[ModuleType]) -> Iterator[tuple[ModuleType, str, Any]]:
    """Each once under a name, though several modules import it."""
    seen = set()
    for module in modules:
        for attribute, candidate in list(vars(module).items()):
            if callable(candidate) and (attribute, id(candidate)) not in seen:
                seen.add((attribute, id(candidate)))
                yield module, attribute, candidate


def _sdk_classes() -> list[type]:
    if "rasa_sdk" not in sys.modules:
        return []
    from flowc.runtime.actions.sdk import action_classes

    return action_classes()
