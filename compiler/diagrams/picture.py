"""What a diagram shows, in plain text and with no word of DOT or Mermaid."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, field

from flowc.compiler.diagnostics import Diagnostic

Tone: TypeAlias = Literal["taken", "missed", "infeasible", "current", "failing"]
NodeKind: TypeAlias = Literal[
    "start", "guard", "ask", "say", "action", "set", "decide", "call", "link", "wait", "jump", "broken", "end",
    "flow", "pattern", "confirm", "effect", "requires", "loop",
]  # fmt: skip
ArrowKind: TypeAlias = Literal["next", "retry", "aside", "call", "link", "requires", "beside"]

Trouble: TypeAlias = Literal["corrected this answer", "corrected an earlier answer", "misunderstood", "left here"]


class Highlight(Struct, frozen=True):
    """Tones for a flow's states, and for its edges and rejections by state id and index."""

    states: Mapping[str, Tone] = {}
    edges: Mapping[tuple[str, int], Tone] = {}
    rejections: Mapping[tuple[str, int], Tone] = {}


class FlowTraffic(Struct):
    """How many conversations entered a flow, took each edge, met each rejection, and had trouble at each state.

    `admitted` are those that also met its requirement.
    """

    entered: int = 0
    admitted: int = 0
    edges: Counter[tuple[str, int]] = field(default_factory=Counter)
    rejections: Counter[tuple[str, int]] = field(default_factory=Counter)
    troubles: Counter[tuple[str, Trouble]] = field(default_factory=Counter)


class Label(Struct, frozen=True):
    """A rule or a name, and under it what the assistant says. `conversations` is how many went this way."""

    text: str
    speech: str = ""
    tone: Tone | None = None
    conversations: int | None = None


class Node(Struct):
    """Shows `caption`, `text`, `parts` and `details`. A click leads to the flow that it `opens`.

    Signposts that stand for arrows to this node name it by its `tag`. A page finds it by its `anchor`.
    """

    id: str
    kind: NodeKind
    caption: str = ""
    text: str = ""
    parts: list[Label] = []
    details: list[str] = []
    opens: str | None = None
    tooltip: str = ""
    tag: str = ""
    tone: Tone | None = None
    findings: list[Diagnostic] = []
    anchor: str = ""
    description: str = ""
    troubles: list[str] = []

    @property
    def is_flow(self) -> bool:
        return self.kind in ("flow", "pattern")


class Arrow(Struct):
    """Stands for every edge between two nodes, and has a label for each."""

    source: str
    target: str
    labels: list[Label] = []
    kind: ArrowKind = "next"

    @property
    def tone(self) -> Tone | None:
        tones = [label.tone for label in self.labels if label.tone]
        return "taken" if "taken" in tones else next(iter(tones), None)

    @property
    def conversations(self) -> int | None:
        counts = [label.conversations for label in self.labels if label.conversations is not None]
        return max(counts, default=None)


class Picture(Struct):
    """An `apart` picture has groups of nodes that no arrow joins, and each is laid out by itself."""

    title: str
    subtitle: str
    nodes: list[Node]
    arrows: list[Arrow]
    findings: list[Diagnostic] = []
    sideways: bool = False
    apart: bool = False
