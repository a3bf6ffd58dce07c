"""`flowc init`."""

import shlex
import shutil
from pathlib import Path

import click

import flowc.flows


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write a small working project, with a test and an invariant, into DIR. No file is overwritten."""
    starter = Path(flowc.flows.__file__).with_name("starter")
    names = sorted(path.relative_to(starter) for path in starter.rglob("*.yml"))
    if taken := [str(folder / name) for name in names if (folder / name).exists()]:
        raise click.ClickException(f"{', '.join(taken)} would be overwritten; name another folder")
    for name in names:
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(starter / name, folder / name)
        except OSError as error:
            raise click.ClickException(f"cannot write {folder / name}: {error.strerror}") from None
        click.echo(f"Wrote {folder / name}")
    click.echo("\nNext:")
    for subcommand in ("chat", "test", "verify", "compile"):
        click.echo(f"  flowc {subcommand} {shlex.quote(str(folder))}")
