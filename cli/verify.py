"""`flowc verify`: searches for a conversation that breaks a flow."""

import gc
import sys
import time
from pathlib import Path

import click

from flowc.cli.options import ProjectSource, project_argument
from flowc.verify.budget import DEFAULT_CONVERSATIONS, DEFAULT_SECONDS

_STEPS = 100
# Of the budget, however long compiling has taken.
_LEAST_SHARE = 0.25


@click.command("verify")
@project_argument
@click.option("--seed", type=int, default=0, show_default=True, help="Of the random conversations.")
@click.option("--format", "format_", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option("--emit-tests", type=click.Path(file_okay=False, path_type=Path), help="Write e2e tests to this folder.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write a report with diagrams here.")
@click.option(
    "--budget",
    metavar="SECONDS",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=DEFAULT_SECONDS,
    show_default=True,
    help="After this long, report what is settled.",
)
@click.option(
    "--conversations",
    metavar="N",
    type=click.IntRange(0),
    default=DEFAULT_CONVERSATIONS,
    show_default=True,
    help="How many to play at random.",
)
@click.option("--allow-unsettled", is_flag=True, help="Do not fail on an invariant that is neither proved nor broken.")
@click.option("--strict", is_flag=True, help="Also fail on warnings, and on transitions that are unknown.")
def command(
    project: ProjectSource,
    seed: int,
    format_: str,
    emit_tests: Path | None,
    html: Path | None,
    budget: float,
    conversations: int,
    allow_unsettled: bool,
    strict: bool,
) -> None:
    """Search for a conversation that breaks a flow, and prove the project's invariants.

    No action, language model or network is called. Exits 1 if there is an error, or an invariant is not proved.
    """
    started = time.monotonic()
    from flowc.verify.reports.page import write_page
    from flowc.verify.reports.terminal import render_json, render_text
    from flowc.verify.reports.test_files import write_tests
    from flowc.verify.verification import verify_program

    program = project.compile()
    seconds = max(budget - (time.monotonic() - started), budget * _LEAST_SHARE)
    with click.progressbar(length=_STEPS, file=sys.stderr, hidden=not sys.stderr.isatty(), show_eta=False) as bar:

        def show(stage: str, share: float) -> None:
            bar.label = f"{stage:<10}"
            bar.update(int(share * _STEPS) - bar.pos)

        verification = verify_program(
            program,
            seed=seed,
            seconds=seconds,
            conversations=conversations,
            with_suite=emit_tests is not None,
            progress=show,
        )
    click.echo(render_json(verification) if format_ == "json" else render_text(verification, project.folder))
    try:
        written = write_tests(verification, emit_tests) if emit_tests else []
        written += [write_page(verification, html)] if html else []
    except OSError as error:
        raise click.UsageError(str(error)) from None
    for path in written:
        click.echo(f"Wrote {path}", err=True)
    gc.freeze()  # Or the exit would wait while every conversation is freed.
    sys.exit(not verification.passes(allow_unsettled, strict))
