"""`flowc compile`."""

import os
import sys
import time
from contextlib import closing
from pathlib import Path

import click

from flowc.cli.memory import lasting
from flowc.cli.options import ProjectSource, project_argument
from flowc.compiler.diagrams import Atlas
from flowc.compiler.diagrams.picture import FlowTraffic
from flowc.compiler.diagrams.site import MANY_DIAGRAMS, write_site
from flowc.compiler.diagrams.wording import counted
from flowc.compiler.machine_json import to_machine_json
from flowc.compiler.model import Program
from flowc.compiler.terminal import printable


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
@click.option(
    "--traffic",
    "store",
    metavar="STORE",
    help="Draw where this store's conversations went: a SQLite file, sqlite:///PATH or postgresql://...",
)
def command(project: ProjectSource, folder: Path, store: str | None) -> None:
    """Check a project, and write machine.json, a diagram of each flow, an overview and index.html.

    A project with errors is drawn as far as it can be, and gets no machine.json.
    """
    with lasting():
        compilation = project.check(to_publish=True)
    if compilation.diagnostics:
        project.show(compilation.diagnostics, err=False)
    traffic = None if store is None else _traffic(compilation.program, store)
    atlas = Atlas(compilation.program, compilation.diagnostics, traffic)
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


def _traffic(program: Program, url: str) -> dict[str, FlowTraffic]:
    # Without --traffic, the command need not import the runtime.
    from flowc.runtime.stores import BadStoreUrl, StoreError, open_store
    from flowc.runtime.traffic import count_traffic

    try:
        with closing(open_store(f"sqlite:///{url}" if Path(url).is_file() else url, create=False)) as store:
            traffic = count_traffic(program, store, time.time())
    except BadStoreUrl as error:
        raise click.UsageError(printable(f"--traffic names no file, and {error}")) from None
    except StoreError as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo(f"Counted {counted(traffic.conversations, 'conversation')}.")
    if traffic.outdated:
        click.echo(f"Left out {counted(traffic.outdated, 'move')} that the flows no longer have.")
    if traffic.unreadable:
        click.echo(f"Left out {counted(traffic.unreadable, 'conversation')} that could not be read.", err=True)
    return traffic.flows
