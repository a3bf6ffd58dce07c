"""The front door: from a path to a checked `Program`."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.checks import run_checks
from flowc.compiler.diagnostics import CompileError, Diagnostic, Report, errors_among
from flowc.compiler.frontends.common.environment import Environment, reading
from flowc.compiler.frontends.common.settings import given_settings
from flowc.compiler.frontends.maxbot.layout import tree_file
from flowc.compiler.frontends.rasa.frontend import read_flows_project
from flowc.compiler.model import Program, Span
from flowc.compiler.python.project import with_code
from flowc.compiler.working_folder import absolute
from flowc.compiler.yaml.files import name_in

AnyPath: TypeAlias = str | PathLike[str]


class Compilation(Struct, frozen=True):
    """All that is wrong with a project, and as much of its program as could be built."""

    program: Program
    diagnostics: list[Diagnostic]

    @property
    def ok(self) -> bool:
        return not errors_among(self.diagnostics)


def check_project(
    path: AnyPath,
    *,
    data: Sequence[AnyPath] = (),
    domain: AnyPath | None = None,
    settings: Mapping[str, Any] | None = None,
    errors_only: bool = False,
    conceal_environment: bool = False,
) -> Compilation:
    """Compiles a folder or a single file. `settings` override the project's own.

    With `errors_only`, the checks that could only warn are skipped. With `conceal_environment`, the program is one
    to publish: where it or a finding would hold the value of an environment variable, it has the variable's name.
    """
    report = Report()
    project, extra = absolute(path), [*map(absolute, data)]
    domain_path = absolute(domain) if domain else None
    for given in (path, *data, domain):
        if given and not absolute(given).exists():
            report.error("unreadable-file", "there is no such file or folder", Span(str(Path(given))))
    overrides = given_settings(settings or {}, report)
    if report.diagnostics:
        return Compilation(Program(project.name, ".", {}), report.in_order())
    read = partial(_read_project, project, extra, domain_path, overrides)
    try:
        with _collector_paused():
            return _checked(read, errors_only, conceal_environment)
    except PermissionError as error:  # Even asking whether a file exists raises it, in a folder that is closed.
        place = name_in(project if project.is_dir() else project.parent, error.filename)
        report.error("unreadable-file", f"cannot read this file: {error.strerror}", Span(place))
        return Compilation(Program(project.name, ".", {}), report.in_order())


def compile_project(
    path: AnyPath,
    *,
    data: Sequence[AnyPath] = (),
    domain: AnyPath | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Program:
    """Like `check_project`, but gives the program alone, and raises `CompileError` if it cannot run."""
    compilation = check_project(path, data=data, domain=domain, settings=settings, errors_only=True)
    if not compilation.ok:
        raise CompileError(compilation.diagnostics)
    return compilation.program


def _checked(read: Callable[[Report], Program], errors_only: bool, conceal_environment: bool) -> Compilation:
    def compiled(environment: Environment) -> Compilation:
        with reading(environment):
            program, python = with_code(read(report := Report()))
        return Compilation(program, run_checks(program, report, python, errors_only=errors_only))

    real = compiled(environment := Environment())
    if not (conceal_environment and environment.was_read):
        return real
    concealed = compiled(Environment(concealed=True))
    return Compilation(concealed.program, _worded_as(concealed.diagnostics, real.diagnostics))


def _read_project(
    project: Path, data: list[Path], domain: Path | None, settings: Mapping[str, Any], report: Report
) -> Program:
    main = None if data or domain else tree_file(project)
    if main is None:
        return read_flows_project(project, data, domain, settings, report)
    from flowc.compiler.frontends.maxbot.frontend import read_tree_project  # It imports Jinja, which is slow.

    return read_tree_project(project, main, settings, report)


def _worded_as(concealed: list[Diagnostic], found: list[Diagnostic]) -> list[Diagnostic]:
    """The findings about the real program, whose messages may quote a value, in the words of the concealed one's."""
    harmless = set(concealed)
    twins = {(each.code, each.span.file, each.span.line): each for each in concealed}

    def reworded(each: Diagnostic) -> Diagnostic:
        if twin := twins.get((each.code, each.span.file, each.span.line)):
            return replace(each, message=twin.message, hint=twin.hint)
        return replace(each, message="this depends on an environment variable", hint="`flowc check` gives the details")

    return [each if each in harmless else reworded(each) for each in found]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Compiling makes many objects and no garbage, so the collector would only rescan them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
