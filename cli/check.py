"""`flowc check`."""

import sys
from contextlib import suppress

import click

from flowc.cli.memory import lasting
from flowc.cli.options import ProjectSource, project_argument
from flowc.compiler.checks.silencing import without
from flowc.compiler.reporting import render_github, render_json, summary
from flowc.compiler.terminal import printable
from flowc.compiler.yaml.watching import changes


@click.command("check")
@project_argument
@click.option("--format", "form", type=click.Choice(["text", "json", "github"]), default="text", show_default=True)
@click.option("--ignore", metavar="CODE", multiple=True, help="Silence warnings and notes with this code.")
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
@click.option("--fix", is_flag=True, help="First mend misspelt names and add missing declarations, in the files.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
def command(project: ProjectSource, form: str, ignore: tuple[str, ...], strict: bool, fix: bool, watch: bool) -> None:
    """Report every problem in PROJECT. Errors are what cannot run; the rest are warnings and notes."""
    codes = {code.strip() for given in ignore for code in given.split(",")}
    if fix:
        _fix(project)
    if not watch:
        with lasting():
            severities = _report(project, form, codes)
        sys.exit(int("error" in severities or (strict and "warning" in severities)))
    with suppress(KeyboardInterrupt):
        for _ in changes(project.paths):
            if form == "text":
                click.clear()
            _report(project, form, codes)
            click.echo("Watching for changes; Ctrl-C stops.", err=True)


def _fix(project: ProjectSource) -> None:
    from flowc.compiler.editor.fixes import fix_project
    from flowc.compiler.editor.texts import CannotEdit

    try:
        for each in fix_project(project.check):
            click.echo(printable(f"{each.edit.span}: {each.title}"), err=True)
    except CannotEdit as reason:
        click.echo(printable(f"Fixing stopped: {reason}."), err=True)


def _report(project: ProjectSource, form: str, ignored: set[str]) -> set[str]:
    diagnostics = without(project.check().diagnostics, ignored)
    if form == "json":
        click.echo(render_json(diagnostics))
    elif form == "github":
        click.echo(render_github(diagnostics, project.folder), nl=bool(diagnostics))
    else:
        if diagnostics:
            project.show(diagnostics, err=False)
        click.echo(summary(diagnostics))
    return {each.severity for each in diagnostics}
