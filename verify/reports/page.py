"""One HTML page: each finding with its conversation and its path on the diagrams, then each flow's coverage."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from flowc.compiler.diagrams import Atlas, Highlight, Tone
from flowc.compiler.diagrams.layout import svg_element
from flowc.compiler.diagrams.pages import page_template
from flowc.compiler.model import Program
from flowc.runtime.engine.state.events import FlowStarted, Linked, Moved, Rejected
from flowc.verify.coverage import Transition
from flowc.verify.findings import Finding, Status, Verification
from flowc.verify.reports.terminal import remarks, summary
from flowc.verify.reports.transcript import spoken_lines

# Of findings, and of flows with transitions that are not covered. The rest are listed without one.
MAX_DIAGRAMS = 100

_TONES: dict[Status, Tone] = {"covered": "taken", "infeasible": "infeasible", "unknown": "missed"}


_Passing: TypeAlias = FlowStarted | Moved | Rejected | Linked


class _Leg(NamedTuple):
    """The part of a path that lies in one flow. Other diagrams link to the flow by its `file`."""

    name: str
    file: str
    drawing: str


class _FlowRow(NamedTuple):
    id: str
    counts: Counter[str]
    drawing: str | None


def write_page(verification: Verification, path: Path) -> Path:
    atlas = Atlas(verification.program)
    ranked = sorted(verification.findings, key=lambda each: each.severity != "error")
    path.parent.mkdir(parents=True, exist_ok=True)
    page_template(Path(__file__).with_name("page.html.jinja")).stream(
        verification=verification,
        summary=" ".join(summary(verification)),
        findings=[
            (each, list(spoken_lines(each.turns())), legs)
            for each, legs in zip(ranked, _failing_paths(atlas.program, ranked), strict=True)
        ],
        remarks=remarks,
        flows=_coverage(atlas, verification.transitions),
    ).dump(str(path), encoding="utf-8", errors="replace")
    return path


def _failing_paths(program: Program, findings: Sequence[Finding]) -> Iterator[list[_Leg]]:
    """For each finding, the flows that its conversation went through in their order, and the one that it lies in."""
    left = MAX_DIAGRAMS
    for finding in findings:
        if left <= 0:
            yield []
            continue
        atlas = Atlas(program, [finding.diagnostic()])
        events = [each for turn in finding.turns() for each in turn.events if isinstance(each, _Passing)]
        passed = dict.fromkeys([*(each.flow for each in events), *atlas.findings])
        flows = [program.flows[id] for id in passed if id in atlas.stems]
        left -= len(flows)
        yield [_Leg(flow.display_name(), atlas.link_to(flow.id), _path(atlas, flow.id, events)) for flow in flows]


def _path(atlas: Atlas, flow_id: str, events: Sequence[_Passing]) -> str:
    tone: Tone = "failing"
    own = [each for each in events if each.flow == flow_id]
    edges = {(each.state, each.edge): tone for each in own if isinstance(each, Moved)}
    rejections = {(each.state, each.rejection): tone for each in own if isinstance(each, Rejected)}
    states = atlas.program.flows[flow_id].states
    reached = [each.state for each in own if not isinstance(each, FlowStarted)]
    reached += [states[state].edges[index].target for state, index in edges]
    reached += [atlas.program.flows[flow_id].start] if own else []
    return svg_element(atlas.svg(flow_id, Highlight(dict.fromkeys(reached, tone), edges, rejections)))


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
