"""All the diagrams of one program."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias
from urllib.parse import quote

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.diagrams.arranging import arrange
from flowc.compiler.diagrams.dot import to_dot
from flowc.compiler.diagrams.file_names import file_stems
from flowc.compiler.diagrams.findings import findings_by_flow
from flowc.compiler.diagrams.flows import flow_picture
from flowc.compiler.diagrams.layout import laid_out, laid_out_svg
from flowc.compiler.diagrams.mermaid import to_mermaid
from flowc.compiler.diagrams.overview import overview_picture
from flowc.compiler.diagrams.picture import FlowTraffic, Highlight, Picture
from flowc.compiler.model import Program
from flowc.compiler.yaml.places import file_in

Format: TypeAlias = Literal["svg", "png", "pdf", "dot", "mermaid"]


class Atlas:
    """Draws a program's flows, with its diagnostics marked. A `flow_id` of None stands for the overview.

    With `traffic`, the diagrams also show how many conversations went where.
    """

    def __init__(
        self,
        program: Program,
        diagnostics: Sequence[Diagnostic] = (),
        traffic: Mapping[str, FlowTraffic] | None = None,
    ) -> None:
        self.program = program
        self.traffic = traffic
        self.diagnostics = diagnostics
        self.findings = findings_by_flow(program, diagnostics)
        self._questions = Questions(program, Expressions(program))

    @cached_property
    def stems(self) -> dict[str | None, str]:
        """The name of each diagram's file, less its suffix. Diagrams link to each other by these."""
        ids = [flow.id for flow in sorted(self.program.own_flows(), key=lambda flow: flow.pattern)]
        return dict(zip([*ids, None], file_stems([*ids, "overview"]), strict=True))

    def picture(self, flow_id: str | None, highlight: Highlight | None = None) -> Picture:
        if flow_id is None:
            picture = overview_picture(self.program, self.findings, self.traffic)
        else:
            flow, findings = self.program.flows[flow_id], self.findings.get(flow_id, ())
            traffic = None if self.traffic is None else self.traffic.get(flow_id, FlowTraffic())
            picture = flow_picture(self.program, self._questions, flow, highlight or Highlight(), findings, traffic)
        arrange(picture)
        return picture

    def dot(self, flow_id: str | None, highlight: Highlight | None = None) -> str:
        return to_dot(self.picture(flow_id, highlight), self.link_to)

    def svg(self, flow_id: str | None, highlight: Highlight | None = None) -> str:
        return laid_out_svg(self.dot(flow_id, highlight))

    def draw(self, flow_id: str | None, format: Format) -> bytes:
        match format:
            case "svg":
                return self.svg(flow_id).encode()
            case "dot":
                return self.dot(flow_id).encode()
            case "mermaid":
                return to_mermaid(self.picture(flow_id), self.link_to).encode()
            case "png" | "pdf":
                return laid_out(self.dot(flow_id), format)

    def save(self, flow_ids: Iterable[str | None], format: Format, folder: Path) -> None:
        suffix = "mmd" if format == "mermaid" else format
        for flow_id in flow_ids:
            file_in(folder, f"{self.stems.get(flow_id, flow_id)}.{suffix}").write_bytes(self.draw(flow_id, format))

    def link_to(self, flow_id: str) -> str:
        return quote(self.stems[flow_id]) + ".svg"


def flow_svg(
    program: Program, flow_id: str, highlight: Highlight | None = None, diagnostics: Sequence[Diagnostic] = ()
) -> str:
    """One flow as an SVG document. To draw many, make one `Atlas`."""
    return Atlas(program, diagnostics).svg(flow_id, highlight)
