"""`flowc check`."""

import sys
from contextlib import suppress
from functools import cache

import click

from flowc.cli.memory import lasting
from flowc.cli.options import ProjectSource, project_argument
from flowc.compiler import Compilation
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
    if not watch:
        with lasting():
            severities = _report(project, _fixed(project) if fix else project.check(), form, codes)
        sys.exit(int("error" in severities or (strict and "warning" in severities)))
    if fix:
        _fixed(project)
    with suppress(KeyboardInterrupt):
        for _ in changes(project.paths):
            if form == "text":
                click.clear()
            _report(project, project.check(), form, codes)
            click.echo("Watching for changes; Ctrl-C stops.", err=True)


def _fixed(project: ProjectSource) -> Compilation:
    from flowc.compiler.editor.fixes import fix_project
    from flowc.compiler.editor.texts import CannotEdit

    check = cache(project.check)  # The last round changes nothing, so its findings are the ones to report.
    try:
        for each in fix_project(check):
            check.cache_clear()
            click.echo(printable(f"{each.edit.span}: {each.title}"), err=True)
    except CannotEdit as reason:
        click.echo(printable(f"Fixing stopped: {reason}."), err=True)
        check.cache_clear()
    return check()


def _report(project: ProjectSource, compilation: Compilation, form: str, ignored: set[str]) -> set[str]:
    diagnostics = without(compilation.diagnostics, ignored)
    if form == "json":
        click.echo(render_json(diagnostics))
    elif form == "github":
        click.echo(render_github(diagnostics, project.folder), nl=bool(diagnostics))
    else:
        if diagnostics:
            project.show(diagnostics, err=False)
        click.echo(summary(diagnostics))
    return {each.severity for each in diagnostics}
