from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

import click
import msgspec

from flowc.cli.options import EXISTING, ProjectSource
from flowc.compiler.model import Program
from flowc.compiler.terminal import printable
from flowc.verify.diff import Outcome, Pause, TooLargeToCompare, compare
from flowc.verify.divergence import DEFAULT_SECONDS, Search, changed_inputs, find_divergence
from flowc.verify.reports.transcript import spelt, transcript, turn_data


@click.command()
@click.argument("old", type=EXISTING)
@click.argument("new", type=EXISTING)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print it.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=DEFAULT_SECONDS,
    show_default=True,
    help="How long to search for a conversation on which they differ.",
)
def command(old: Path, new: Path, form: str, seconds: float) -> None:
    """Compare the project OLD with NEW: what happens to users paused at each question once NEW is deployed, and the
    shortest conversation on which the two behave differently.

    The exit status is 1 if some paused users would have to start over.
    """
    before, after = ProjectSource(old).compile(), ProjectSource(new).compile()
    try:
        pauses = list(compare(before, after))
    except TooLargeToCompare as error:
        raise click.ClickException(printable(str(error))) from None
    search = find_divergence(before, after, seconds)
    if form == "json":
        click.echo(msgspec.json.encode({"questions": pauses, "behaviour": _data(before, after, search)}))
    else:
        click.echo(printable("\n".join([_text(pauses), "", *_behaviour(before, after, search)])))
    raise SystemExit(1 if any(each.is_lost for each in pauses) else 0)


def _data(before: Program, after: Program, search: Search) -> dict[str, Any]:
    data: dict[str, Any] = {"differs": search.found is not None, "turns": search.turns, "complete": search.complete}
    if search.found:
        data["old"] = [turn_data(before, each) for each in search.found.old]
        data["new"] = [turn_data(after, each) for each in search.found.new]
    return data


def _behaviour(before: Program, after: Program, search: Search) -> Iterator[str]:
    if search.found is None:
        yield (
            "No conversation that was tried behaves differently."
            if search.complete
            else (
                f"No conversation of up to {search.turns} turns that was tried behaves differently. "
                "The search did not finish."
            )
        )
        return
    *shared, old = search.found.old
    new = search.found.new[-1]
    yield "The shortest conversation that differs:"
    ours, theirs = list(transcript([old])), list(transcript([new]))
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))))
    for mark, lines in ((" ", [*transcript(shared), *ours[:same]]), ("-", ours[same:]), ("+", theirs[same:])):
        yield from (f"{mark} {line}" for line in lines)
    for action, slot, first, second in changed_inputs(before, after, old, new):
        yield f"`{action}` got {slot} = {spelt(first)}, and now gets {spelt(second)}."
    for was, now in zip(old.messages, new.messages, strict=False) if ours == theirs else ():
        if was != now:  # In its buttons, say, or past the end of what is shown.
            yield from (f"- {spelt(msgspec.to_builtins(was))}", f"+ {spelt(msgspec.to_builtins(now))}")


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
