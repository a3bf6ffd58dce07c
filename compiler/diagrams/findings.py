"""Works out which flow and step each diagnostic is about."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.model import Flow, NextRound, Program, Span

# These stand in for a state's id.
GUARD, REQUIRES = "<guard>", "<requires>"


class Finding(NamedTuple):
    """`state` is None for a finding about the flow as a whole."""

    diagnostic: Diagnostic
    state: str | None

    @property
    def anchor(self) -> str:
        """The class by which a page finds its step in the diagram."""
        return "" if self.state is None else f"at{zlib.crc32(self.state.encode(errors='replace')):x}"


def findings_by_flow(program: Program, diagnostics: Sequence[Diagnostic]) -> dict[str, list[Finding]]:
    on_line: dict[tuple[str, int], list[Diagnostic]] = defaultdict(list)
    for diagnostic in diagnostics:
        on_line[diagnostic.span.file, diagnostic.span.line].append(diagnostic)
    files = {file for file, _ in on_line}

    # Steps nest, so of the places that hold a diagnostic the one that starts last is the innermost.
    owners: dict[Diagnostic, tuple[Span, str, str | None]] = {}
    for flow in program.own_flows() if diagnostics else ():
        for place, state in _places(flow):
            for line in range(place.line, place.end_line + 1) if place.file in files else ():
                for diagnostic in on_line.get((place.file, line), ()):
                    rival = owners[diagnostic][0] if diagnostic in owners else place
                    if rival.start <= place.start <= diagnostic.span.start < place.end:
                        owners[diagnostic] = (place, flow.id, state)

    found: dict[str, list[Finding]] = defaultdict(list)
    for diagnostic in diagnostics:
        if diagnostic in owners:
            _, flow_id, state = owners[diagnostic]
            found[flow_id].append(Finding(diagnostic, state))
    return dict(found)


def _places(flow: Flow) -> Iterator[tuple[Span, str | None]]:
    head = flow.span
    parts = [head, *(state.extent for state in flow.states.values()), *(each.span for each in flow.triggers)]
    entrance = [(flow.guard.span, GUARD)] if flow.guard else []
    if requires := flow.requires:
        entrance += [(each.span, REQUIRES) for each in (requires.condition, requires.otherwise) if each]
    parts += (span for span, _ in entrance)
    end = max(part.end for part in parts if part.file == head.file)
    yield Span(head.file, head.line, head.column, *end), None
    yield from entrance
    for state in flow.states.values():
        if not isinstance(state.step, NextRound):  # It has its loop's place in the file.
            yield state.extent, state.id
