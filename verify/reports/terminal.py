"""A verification for the terminal, and as JSON."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from flowc.compiler import reporting
from flowc.compiler.terminal import printable
from flowc.verify.coverage import transition_span
from flowc.verify.findings import Finding, Verification
from flowc.verify.reports.transcript import transcript, turn_data

# Of a longer conversation the terminal shows the last turns. JSON and the emitted test have all of it.
MAX_SHOWN_TURNS = 20
MAX_SHOWN_UNKNOWN = 10


def render_text(verification: Verification, folder: Path) -> str:
    blocks = ["\n".join(_block(each, folder)) for each in verification.findings]
    unknown = unknown_places(verification)
    if unknown:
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
    if not verification.complete:
        yield "The time ran out, so this is only what was settled by then. Allow more with --budget."
    yield reporting.summary([each.diagnostic() for each in verification.findings])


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
