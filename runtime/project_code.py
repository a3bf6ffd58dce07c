"""Imports a project's own Python.

Each project becomes a private package, and an `import` in its code looks in that package first. So
`from actions.db import accounts` works as it does from the project's folder, `sys.path` is untouched,
and two projects in one process can each have an `actions` module.
"""

import builtins
import hashlib
import importlib
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from flowc.compiler.diagnostics import CompileError, Diagnostic
from flowc.compiler.model import Span
from flowc.compiler.python.files import has_module, submodules
from flowc.compiler.yaml.files import name_in

_PACKAGE_PREFIX = "flowc_project_"


def import_module(root: str, name: str) -> ModuleType:
    """The project's module of this name, or else an installed one. Raises `CompileError` if importing it fails."""
    try:
        return importlib.import_module(f"{_package(root)}.{name}" if has_module(root, name) else name)
    except (Exception, SystemExit) as error:
        span = _innermost_place(root, error) or Span(name.replace(".", "/") + ".py")
        message = f"`{name}` cannot be imported: {_summary(root, error)}"
        raise CompileError([Diagnostic("python-error", "error", message, span)]) from error


def import_with_submodules(root: str, name: str) -> Iterator[ModuleType]:
    """A module and, if it is a package, all that is in it apart from tests."""
    module = import_module(root, name)
    yield module
    for each in submodules(getattr(module, "__path__", ())):
        yield from import_with_submodules(root, f"{name}.{each}")


def describe_error(root: str, error: BaseException) -> str:
    """One line for the log: what was raised and, if it passed through the project's code, where."""
    span = _innermost_place(root, error)
    return _summary(root, error) + (f" (at {span})" if span else "")


def _summary(root: str, error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    text = (text or "").encode(errors="replace").decode()  # Half of a surrogate pair could not be stored.
    # The curly quotes let a log leave out a message, which may repeat what a user typed.
    return type(error).__name__ + (f": “{text}”".replace(f"{_package(root)}.", "") if text else "")


def _innermost_place(root: str, error: BaseException) -> Span | None:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    folder = Path(root).resolve()
    for file, line in reversed(places):
        if Path(file).is_relative_to(folder) and "site-packages" not in Path(file).parts:
            return Span(name_in(folder, Path(file)), line or 1, 1, line or 1, 1)
    return None


def _package(root: str) -> str:
    folder = os.path.realpath(root)
    name = _PACKAGE_PREFIX + hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]
    if name not in sys.modules:
        package = ModuleType(name)
        package.__path__ = [folder]
        redirected = partial(_import_from_project, name, cache(partial(has_module, folder)))
        package.__dict__["__builtins__"] = vars(builtins) | {"__import__": redirected}
        sys.modules[name] = package
        if _ProjectFinder not in sys.meta_path:
            sys.meta_path.insert(0, _ProjectFinder)
    return name


def _import_from_project(
    package: str,
    is_own: Callable[[str], bool],
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    """`__import__`, as a project's modules see it."""
    # C code that imports, such as `strptime`, passes a list. It must not be handed a project's file.
    if level or isinstance(fromlist, list) or not is_own(name):
        return builtins.__import__(name, globals, locals, fromlist, level)
    module = builtins.__import__(f"{package}.{name}", fromlist=fromlist)
    return module if fromlist else sys.modules[f"{package}.{name.partition('.')[0]}"]


class _ProjectLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        package = sys.modules[module.__name__.partition(".")[0]]
        vars(module)["__builtins__"] = vars(package)["__builtins__"]
        super().exec_module(module)


class _ProjectFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PACKAGE_PREFIX) else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _ProjectLoader(spec.loader.name, spec.loader.path)
        return spec
