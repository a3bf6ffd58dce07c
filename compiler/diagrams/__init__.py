"""Draws a `Program`: each flow becomes a `Picture`, which is written as DOT or Mermaid."""

from flowc.compiler.diagrams.atlas import Atlas, flow_svg
from flowc.compiler.diagrams.picture import Highlight, Tone

__all__ = ["Atlas", "Highlight", "Tone", "flow_svg"]
