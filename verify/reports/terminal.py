"""A verification for the terminal, and as JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import replace

from flowc.compiler import reporting
from flowc.compiler.terminal import printable
from flowc.verify.coverage import transition_span
from flowc.verify.findings import Finding, InvariantResult, Verdict, Verification
from flowc.verify.reports.transcript import transcript, turn_data

# Of a longer conversation the terminal shows the last turns. JSON and the emitted test have all of it.
MAX_SHOWN_TURNS = 20
MAX_SHOWN_UNKNOWN = 10


def render_text(verification: Verification, folder: Path) -> str:
    blocks = ["\n".join(_block(each, folder)) for each in verification.findings]
    blocks += map(printable, _verdicts(verification.invariants))
    if unknown := unknown_places(verification):
        more = f" and {len(unknown) - MAX_SHOWN_UNKNOWN} more" if len(unknown) > MAX_SHOWN_UNKNOWN else ""
        blocks.append(printable(f"Neither reached nor ruled out: {', '.join(unknown[:MAX_SHOWN_UNKNOWN])}{more}"))
    return "\n".join([*blocks, *summary(verification)])


def render_json(verification: Verification) -> str:
    findings = [
        reporting.diagnostic_data(each.diagnostic())
        | {
            "assumption": each.assumption,
            "conversation": [turn_data(verification.program, turn) for turn in each.turns()],
        }
        for each in verification.findings
    ]
    data = {
        "findings": findings,
        "invariants": [
            {"name": each.name, "verdict": each.verdict, "assumptions": each.assumptions}
            | ({"obstacle": each.obstacle, "hint": each.hint} if each.obstacle else {})
            for each in verification.invariants
        ],
        "coverage": verification.coverage,
        "unknown": unknown_places(verification),
        "seed": verification.seed,
        "complete": verification.complete,
    }
    return msgspec.json.format(msgspec.json.encode(data)).decode()


def summary(verification: Verification) -> Iterator[str]:
    yield "{total} transitions: {covered} covered, {infeasible} infeasible, {unknown} unknown.".format(
        **verification.coverage
    )
    verdicts = [each.verdict for each in verification.invariants]
    if verdicts:
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in get_args(Verdict))
        yield f"{len(verdicts)} invariant{'s' * (len(verdicts) > 1)}: {counts}."
    if not verification.complete:
        yield "The time ran out, so this is only what was settled by then. Allow more with --budget."
    if verification.findings or verification.passes(strict=True):
        yield reporting.summary([each.diagnostic() for each in verification.findings])
    else:
        yield "Nothing was found, but not everything is settled."


def remarks(result: InvariantResult) -> list[str]:
    return [*(f"assuming that {each}" for each in result.assumptions), *filter(None, (result.obstacle, result.hint))]


def _verdicts(results: list[InvariantResult]) -> Iterator[str]:
    """What several proofs assume is said once, after them all."""
    proved = [each for each in results if each.verdict == "proved" and each.invariant.condition]
    shared = (
        [each for each in proved[0].assumptions if all(each in one.assumptions for one in proved)] if proved[1:] else []
    )
    for result in results:
        yield f"{result.verdict:>9}  {result.name}"
        lines = remarks(replace(result, assumptions=tuple(each for each in result.assumptions if each not in shared)))
        yield from (f"{'':11}= {each}" for each in lines)
    yield from (f"The proofs assume that {each}." for each in shared)
    yield from [""] if results else ()


def unknown_places(verification: Verification) -> list[str]:
    unknown = (each for each, status in verification.transitions.items() if status == "unknown")
    return list(dict.fromkeys(str(transition_span(verification.program, each)) for each in unknown))


def _block(finding: Finding, folder: Path) -> Iterator[str]:
    yield reporting.render_text([finding.diagnostic()], folder)
    if turns := finding.turns():
        if len(turns) > MAX_SHOWN_TURNS:
            yield f"        ({len(turns) - MAX_SHOWN_TURNS} earlier turns)"
        yield from map(printable, transcript(turns[-MAX_SHOWN_TURNS:]))
        yield ""
