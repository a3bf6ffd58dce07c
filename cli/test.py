"""`flowc test`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from flowc.cli.options import ProjectSource, actions_url_option, now_option, project_argument, understanding_option
from flowc.compiler import Program
from flowc.runtime.stores import StoreError, private_folder
from flowc.verify.scripted import Options, Recording, Result, Runner, SelectionError, Suite, report

# Resolved at once, since an action that outlasts its time limit keeps the working folder.
_OUTPUT = click.Path(dir_okay=False, resolve_path=True, path_type=Path)


@click.command("test")
@project_argument
@click.argument("paths", nargs=-1, metavar="[PATH[::CASE]]...")
@click.option(
    "--replay",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Run the cases that this recording holds, with its commands and action replies.",
)
@click.option("--record", type=_OUTPUT, help="Save each turn's commands and action replies here.")
@click.option("--understand", is_flag=True, help="Read each text afresh, even where commands are given.")
@click.option("--judge", is_flag=True, help="Contact the `llm_judge`, whatever reads the messages.")
@click.option("--junit", type=_OUTPUT, help="Write a JUnit XML report.")
@click.option("--coverage", is_flag=True, help="List what no case reached, and colour it on the diagrams.")
@click.option(
    "--coverage-dir",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Put those diagrams here instead of in the project's .flowc/coverage.",
)
@understanding_option
@now_option
@actions_url_option
def command(
    project: ProjectSource,
    paths: tuple[str, ...],
    replay: Path | None,
    record: Path | None,
    understand: bool,
    judge: bool,
    junit: Path | None,
    coverage: bool,
    coverage_dir: Path | None,
    understanding: str | None,
    now: float | None,
    actions_url: str | None,
) -> None:
    """Run end-to-end tests and stories.

    With no PATH, runs those in the project's tests/, e2e_tests/, stories.yaml and the like.
    """
    if replay and record:
        raise click.UsageError("--record runs the real actions and --replay does not; give one of them")
    try:
        recording = Recording.load(replay) if replay else None
        saved = Recording.to_extend(record) if record else Recording()
        version = project.rasa_version or (recording and recording.rasa_version)
        program = project.compile(understanding=understanding, rasa_version=version)
        results = _run(project, program, paths, Options(recording, understand, now, actions_url, judge))
    except SelectionError as error:
        raise click.UsageError(str(error)) from None
    try:
        if record:
            saved.add(results, program)
            saved.save(record, program)
        if junit:
            _write_junit(results, project, junit)
        if coverage or coverage_dir:
            _show_coverage(results, project, program, coverage_dir)
    except (OSError, StoreError) as error:
        raise click.UsageError(f"cannot write the results: {error}") from None
    click.echo(report.summary(results))
    statuses = {result.status for result in results}
    sys.exit("failed" in statuses or "passed" not in statuses)


def _run(project: ProjectSource, program: Program, paths: Sequence[str], options: Options) -> list[Result]:
    suite = Suite(program)
    cases = suite.select(paths) if options.replay is None else options.replay.select(suite, paths)
    if suite.warnings:
        project.show(suite.warnings)
    if not cases:
        hint = "the recording holds none of them" if options.replay else "put them in the project's tests/ folder"
        raise click.ClickException(f"there are no test cases to run; {hint}")
    results = []
    with Runner(program, options) as runner:
        for case in cases:
            results.append(runner.run(case))
            click.echo(report.render_result(results[-1], project.folder))
    for note in report.unnoticed_faults(results, project.folder):
        click.echo(note, err=True)
    return results


def _write_junit(results: Sequence[Result], project: ProjectSource, path: Path) -> None:
    from flowc.verify.scripted.junit import junit_xml

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(junit_xml(results, project.folder))


def _show_coverage(results: Sequence[Result], project: ProjectSource, program: Program, folder: Path | None) -> None:
    from flowc.verify.scripted.coverage_report import Coverage

    coverage = Coverage(program, results)
    click.echo(f"\n{coverage.render(project.folder)}")
    click.echo(f"Diagrams: {coverage.draw(folder or private_folder(Path(program.root)) / 'coverage')}\n")
