"""Keeps what was read from a project's Python only for the actions that this Python really implements."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from flowc.compiler.model import ActionCode, Program
from flowc.compiler.python.project import replacing_code


def as_hosted(program: Program, given: object, url: str | None) -> Program:
    """A runner with `stands_for_project`, as a test's has, answers for the project's own actions."""
    read = {name: action.code for name, action in program.actions.items() if action.code}
    if given is None or getattr(given, "stands_for_project", False):
        return replacing_code(program, {name: code.as_remote() if url else code for name, code in read.items()})
    functions: Mapping[str, Any] = {}
    if isinstance(given, ModuleType | Mapping):
        functions = vars(given) if isinstance(given, ModuleType) else given
    elif isinstance(given, Sequence):
        functions = {getattr(each, "__name__", ""): each for each in given}
    same = {name: code for name, code in read.items() if _is_read(program, functions.get(name), code)}
    return replacing_code(program, same)


def _is_read(program: Program, function: object, code: ActionCode) -> bool:
    if not isinstance(function, FunctionType) or function.__code__.co_firstlineno != code.span.line:
        return False
    return Path(function.__code__.co_filename).resolve() == Path(program.root, code.span.file).resolve()
