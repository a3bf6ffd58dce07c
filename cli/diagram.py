"""`flowc diagram`."""

import sys
from pathlib import Path
from typing import get_args

import click

from flowc.cli.memory import lasting
from flowc.cli.options import ProjectSource, project_argument
from flowc.compiler.diagnostics import did_you_mean, errors_among
from flowc.compiler.diagrams.atlas import Atlas, Format
from flowc.compiler.terminal import printable

_SUFFIXES: dict[str, Format] = {f".{name}": name for name in get_args(Format)} | {".gv": "dot", ".mmd": "mermaid"}


@click.command("diagram")
@project_argument
@click.argument("flow", required=False)
@click.option("--format", type=click.Choice(get_args(Format)), help="By default what PATH ends in, or svg.")
@click.option("-o", "--output", "path", type=click.Path(path_type=Path), help="A file or folder; by default stdout.")
def command(project: ProjectSource, flow: str | None, format: Format | None, path: Path | None) -> None:
    """Draw FLOW, or without it how the project's flows connect.

    With no FLOW and an existing folder as PATH, every flow is drawn into it too.
    """
    format = format or _SUFFIXES.get(path.suffix.lower() if path else "", "svg")
    if path is None and format in ("png", "pdf") and sys.stdout.isatty():
        raise click.UsageError(f"name a file with -o, as a terminal cannot show {format}")
    with lasting():
        compilation = project.check(to_publish=True)
    if not compilation.ok:
        project.show(errors_among(compilation.diagnostics))
    if flow is not None and flow not in compilation.program.flows:
        hint = did_you_mean(flow, compilation.program.flows) or "`flowc diagram PROJECT` shows them all"
        raise click.UsageError(printable(f"there is no flow `{flow}`; {hint}"))

    atlas = Atlas(compilation.program, compilation.diagnostics)
    try:
        if path is None:
            click.echo(atlas.draw(flow, format), nl=False)
        elif path.is_dir():
            atlas.save(atlas.stems if flow is None else [flow], format, path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(atlas.draw(flow, format))
    except OSError as error:
        raise click.UsageError(f"cannot write {error.filename or path}: {error.strerror}") from None
    sys.exit(0 if compilation.ok else 1)
