"""One HTML page: each finding with its conversation and its path on the diagram, then each flow's coverage."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2

from flowc.compiler.diagrams import Atlas, Highlight, Tone
from flowc.compiler.diagrams.findings import findings_by_flow
from flowc.compiler.diagrams.layout import svg_element
from flowc.runtime.engine.state.events import Moved, Rejected
from flowc.verify.coverage import Transition
from flowc.verify.findings import Finding, Status, Verification
from flowc.verify.reports.terminal import remarks, summary
from flowc.verify.reports.transcript import spoken_lines

# Of findings, and of flows with transitions that are not covered. The rest are listed without one.
MAX_DIAGRAMS = 100

_TONES: dict[Status, Tone] = {"covered": "taken", "infeasible": "infeasible", "unknown": "missed"}


class _FlowRow(NamedTuple):
    id: str
    counts: Counter[str]
    drawing: str | None


def write_page(verification: Verification, path: Path) -> Path:
    atlas = Atlas(verification.program)
    ranked = sorted(verification.findings, key=lambda each: each.severity != "error")
    pages = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True, trim_blocks=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    pages.get_template("page.html.jinja").stream(
        verification=verification,
        summary=" ".join(summary(verification)),
        findings=[
            (each, list(spoken_lines(each.turns())), _failing_path(atlas, each) if index < MAX_DIAGRAMS else None)
            for index, each in enumerate(ranked)
        ],
        remarks=remarks,
        flows=_coverage(atlas, verification.transitions),
    ).dump(str(path), encoding="utf-8", errors="replace")
    return path


def _failing_path(atlas: Atlas, finding: Finding) -> str | None:
    """The flow that the finding lies in or, if it lies in the domain, the last that its conversation was in."""
    events = [event for point in finding.turns() for event in point.events if isinstance(event, Moved | Rejected)]
    placed = findings_by_flow(atlas.program, [finding.diagnostic()])
    passed = (each.flow for each in reversed(events) if each.flow in atlas.stems)
    flow_id = next(iter(placed), None) or next(passed, None)
    if flow_id is None:
        return None
    tone: Tone = "failing"
    own = [each for each in events if each.flow == flow_id]
    highlight = Highlight(
        {each.state: tone for each in own},
        {(each.state, each.edge): tone for each in own if isinstance(each, Moved)},
        {(each.state, each.rejection): tone for each in own if isinstance(each, Rejected)},
    )
    return svg_element(Atlas(atlas.program, [finding.diagnostic()]).svg(flow_id, highlight))


def _coverage(atlas: Atlas, transitions: dict[Transition, Status]) -> Iterator[_FlowRow]:
    by_flow: dict[str, dict[Transition, Status]] = defaultdict(dict)
    for transition, status in transitions.items():
        by_flow[transition.flow][transition] = status
    drawn = 0
    for flow_id, statuses in by_flow.items():
        counts, drawing = Counter[str](statuses.values()), None
        if counts["covered"] < len(statuses) and drawn < MAX_DIAGRAMS:
            drawn += 1
            edges = {(each.state, each.edge): _TONES[statuses[each]] for each in statuses if isinstance(each, Moved)}
            drawing = svg_element(atlas.svg(flow_id, Highlight(edges=edges)))
        yield _FlowRow(flow_id, counts, drawing)
