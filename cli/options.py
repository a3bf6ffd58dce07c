"""What several commands share: naming a project, loading it, and fixing the clock."""

import functools
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, get_args

import click

from flowc.cli.memory import lasting
from flowc.compiler import Compilation, CompileError, Diagnostic, Program, check_project
from flowc.compiler.diagnostics import Report, errors_among
from flowc.compiler.frontends.common.settings import rasa_release
from flowc.compiler.model.settings import RasaVersion
from flowc.compiler.moments import timestamp
from flowc.compiler.reporting import render_text
from flowc.compiler.services.components import names_a_model
from flowc.compiler.services.files import Configuration
from flowc.compiler.working_folder import absolute

EXISTING = click.Path(exists=True, path_type=Path)


class ProjectSource(NamedTuple):
    """A project as the command line names it. Flags override its settings."""

    path: Path
    data: tuple[Path, ...] = ()
    domain: Path | None = None
    rasa_version: str | None = None

    def check(self, errors_only: bool = False, to_publish: bool = False, **settings: Any) -> Compilation:
        given = {"rasa_version": self.rasa_version, **settings}
        overrides = {name: value for name, value in given.items() if value is not None}
        return check_project(
            self.path,
            data=self.data,
            domain=self.domain,
            settings=overrides,
            errors_only=errors_only,
            conceal_environment=to_publish,
        )

    def compile(self, **settings: Any) -> Program:
        """Shows the errors and exits if the project cannot run."""
        with lasting():
            compilation = self.check(errors_only=True, **settings)
        if not compilation.ok:
            self.show(errors_among(compilation.diagnostics))
            sys.exit(1)
        return compilation.program

    def mention_models(self, program: Program) -> None:
        """So that nobody takes the default reader's replies for those of the model that they have configured."""
        is_off = program.settings.understanding != "llm" and program.conventions.takes_commands
        if is_off and names_a_model(Configuration(self.folder, Report())):
            message = "The project's language model is not contacted. To use it, pass `--understanding llm`."
            click.secho(message, dim=True, err=True)

    @property
    def folder(self) -> Path:
        return self.path if absolute(self.path).is_dir() else self.path.parent

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.path, *self.data, self.domain) if path]

    def show(self, diagnostics: Iterable[Diagnostic], err: bool = True) -> None:
        click.echo(render_text(list(diagnostics), self.folder), err=err)


def project_argument(command: Callable[..., None]) -> Callable[..., None]:
    """Adds PROJECT and its options, and passes them on as one `project: ProjectSource`.

    Errors in the project's files that the command meets later, as in its hooks or tests, are shown like the rest.
    """

    @click.argument("project", type=EXISTING, default=".")
    @click.option("--data", type=EXISTING, multiple=True, help="Read flows from here instead of data/.")
    @click.option("--domain", type=EXISTING, help="Read the domain from here.")
    @click.option("--rasa-version", metavar="3.N", callback=_release, help="Follow this release's default patterns.")
    @functools.wraps(command)
    def with_project(
        project: Path, data: tuple[Path, ...], domain: Path | None, rasa_version: str | None, **options: Any
    ) -> None:
        source = ProjectSource(project, data, domain, rasa_version)
        try:
            command(project=source, **options)
        except CompileError as error:
            source.show(error.diagnostics)
            sys.exit(1)

    return with_project


def _release(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and rasa_release(value) not in get_args(RasaVersion):
        raise click.BadParameter("write a version such as 3.14")
    return value and rasa_release(value)


def _timestamp(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    if value is None:
        return None
    try:
        return timestamp(value)
    except ValueError:
        raise click.BadParameter("write a time such as 2024-03-06T12:00Z") from None


def _actions_url(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None:
        from flowc.runtime.actions.endpoints import url_problem  # `check` and `compile` load no runtime.

        if problem := url_problem(value):
            raise click.BadParameter(problem)
    return value


now_option = click.option("--now", metavar="ISO", callback=_timestamp, help="Fix the clock; UTC unless it says.")
understanding_option = click.option(
    "--understanding", metavar="NAME", help="What reads free text: builtin, embeddings, llm or module:Class."
)
actions_url_option = click.option(
    "--actions-url", metavar="URL", callback=_actions_url, help="Call custom actions on this action server."
)
