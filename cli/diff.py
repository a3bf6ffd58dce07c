from pathlib import Path

import click
import msgspec

from flowc.cli.options import EXISTING, ProjectSource
from flowc.compiler.terminal import printable
from flowc.verify.diff import Outcome, Pause, TooLargeToCompare, compare


@click.command()
@click.argument("old", type=EXISTING)
@click.argument("new", type=EXISTING)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print it.")
def command(old: Path, new: Path, form: str) -> None:
    """Say what happens to a user paused at each question of the project OLD, once NEW is deployed.

    The exit status is 1 if some of them would have to start over.
    """
    try:
        pauses = list(compare(ProjectSource(old).compile(), ProjectSource(new).compile()))
    except TooLargeToCompare as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo(msgspec.json.encode({"questions": pauses}) if form == "json" else printable(_text(pauses)))
    raise SystemExit(1 if any(each.is_lost for each in pauses) else 0)


def _text(pauses: list[Pause]) -> str:
    if not pauses:
        return "No question is affected: every paused user carries on."
    lines = []
    for pause in pauses:
        outcomes = "; or, by another route, ".join(map(_in_words, pause.outcomes))
        lines.append(f"{pause.file}:{pause.line}: {' > '.join([pause.flow, *pause.step])}: {outcomes}")
    lost = sum(each.is_lost for each in pauses)
    return "\n".join([*lines, "", f"Questions in changed flows: {len(pauses)}. Where users start over: {lost}."])


def _in_words(outcome: Outcome) -> str:
    if outcome.kind == "starts_over":
        return f"starts over (pattern_code_change): {outcome.reason}"
    return f"carries on, and is first asked for {', '.join(outcome.asks)}" if outcome.asks else "carries on"
