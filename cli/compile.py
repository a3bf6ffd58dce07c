"""`flowc compile`."""

import os
import sys
from pathlib import Path

import click

from flowc.cli.options import ProjectSource, project_argument
from flowc.compiler.diagrams import Atlas
from flowc.compiler.diagrams.site import MANY_DIAGRAMS, write_site
from flowc.compiler.diagrams.wording import counted
from flowc.compiler.machine_json import to_machine_json


@click.command("compile")
@project_argument
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="The folder to write to.",
)
def command(project: ProjectSource, folder: Path) -> None:
    """Check a project, and write machine.json, a diagram of each flow, an overview and index.html.

    A project with errors is drawn as far as it can be, and gets no machine.json.
    """
    compilation = project.check(to_publish=True)
    if compilation.diagnostics:
        project.show(compilation.diagnostics, err=False)
    atlas = Atlas(compilation.program, compilation.diagnostics)
    count = len(atlas.stems)
    flows = counted(count - 1, "flow")
    try:
        with click.progressbar(
            length=count, label=f"Drawing {flows}", show_pos=True, hidden=count < MANY_DIAGRAMS, file=sys.stderr
        ) as progress:
            write_site(atlas, folder, os.cpu_count() or 1, lambda: progress.update(1))
        if compilation.ok:
            (folder / "machine.json").write_bytes(to_machine_json(compilation.program))
    except OSError as error:
        raise click.UsageError(f"cannot write {error.filename or folder}: {error.strerror}") from None
    click.echo(f"Drew {flows}. Open {folder / 'index.html'}")
    sys.exit(0 if compilation.ok else 1)
