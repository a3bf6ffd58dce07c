"""The shape and colours of each kind of thing. Shapes alone tell the kinds apart, in print too."""

from collections.abc import Sequence
from typing import NamedTuple

from flowc.compiler.diagnostics import Diagnostic, Severity, errors_among
from flowc.compiler.diagrams.picture import ArrowKind, NodeKind, Tone
from flowc.compiler.reporting import summary

FONT = "Arial,Helvetica,sans-serif"
INK, FAINT = "#1f2937", "#5b6472"
TRAFFIC, TROUBLE = "#0369a1", "#be185d"
MAX_ERRORS_SHOWN = 2


class Look(NamedTuple):
    """`shape` and `style` are Graphviz's, and `brackets` Mermaid's."""

    fill: str
    line: str
    shape: str
    style: str
    brackets: tuple[str, str]
    double: bool = False


NODES: dict[NodeKind, Look] = {
    "start": Look("#e5e7eb", "#374151", "box", "filled,rounded,bold", ("([", "])")),
    "end": Look("#e5e7eb", "#374151", "box", "filled,rounded,bold", ("([", "])")),
    "guard": Look("#fef9c3", "#856404", "octagon", "filled", ("{{", "}}")),
    "ask": Look("#dbeafe", "#1d4ed8", "box", "filled,rounded", ("(", ")")),
    "requires": Look("#fde68a", "#713f12", "octagon", "filled", ("{{", "}}"), double=True),
    "confirm": Look("#bfdbfe", "#1e3a8a", "box", "filled,rounded", ("(", ")"), double=True),
    "effect": Look("#fdba74", "#7c2d12", "box", "filled", ("[/", "\\]"), double=True),
    "say": Look("#e3f7e8", "#15803d", "note", "filled", ("[", "]")),
    "action": Look("#ffedd5", "#b4470c", "component", "filled", ("[/", "/]")),
    "set": Look("#f1f5f9", "#475569", "cylinder", "filled", ("[(", ")]")),
    "loop": Look("#ccfbf1", "#0f766e", "hexagon", "filled", ("{{", "}}")),
    "decide": Look("#fef9c3", "#856404", "diamond", "filled", ("{", "}")),
    "call": Look("#ede9fe", "#6d28d9", "box3d", "filled", ("[[", "]]")),
    "link": Look("#fae8ff", "#a21caf", "folder", "filled", (">", "]")),
    "wait": Look("#cffafe", "#0e7490", "ellipse", "filled", ("([", "])")),
    "jump": Look("#ffffff", "#5b6472", "box", "filled,rounded,dashed", ("([", "])")),
    "broken": Look("#fee2e2", "#c81e1e", "box", "filled,dashed", ("[", "]")),
    "flow": Look("#ede9fe", "#6d28d9", "box", "filled,rounded", ("(", ")")),
    "pattern": Look("#f1f5f9", "#475569", "box", "filled", ("[", "]")),
}
# The key, which a picture shows for the kinds that it has.
KEY: dict[NodeKind, str] = {
    "requires": "tested on every way in, and on resuming",
    "confirm": "never answered ahead, and asked again if an answer changes",
    "effect": "a correction or a retry never repeats it",
}
# Colour and line style.
ARROWS: dict[ArrowKind, tuple[str, str]] = {
    "next": ("#6b7280", "solid"),
    "retry": ("#b4470c", "dashed"),
    "aside": ("#7b8494", "dashed"),
    "call": ("#6d28d9", "dashed"),
    "link": ("#a21caf", "solid"),
    "requires": ("#856404", "dashed"),
    "beside": ("#ffffff", "invis"),
}
TONES: dict[Tone, tuple[str, str]] = {
    "taken": ("#059669", "solid"),
    "missed": ("#dc2626", "dashed"),
    "infeasible": ("#9ca3af", "dotted"),
    "current": ("#f59e0b", "solid"),
    "failing": ("#dc2626", "solid"),
}
SEVERITIES: dict[Severity, str] = {"error": "#c81e1e", "warning": "#a15c07", "note": FAINT}


def worst(findings: Sequence[Diagnostic]) -> Severity | None:
    return next((severity for severity in SEVERITIES if any(each.severity == severity for each in findings)), None)


def remarks(findings: Sequence[Diagnostic], only_counted: bool = False) -> list[tuple[Severity, str]]:
    """The first errors in words. The rest are counted, or they would crowd out what the step does."""
    errors = [] if only_counted else errors_among(findings)[:MAX_ERRORS_SHOWN]
    said: list[tuple[Severity, str]] = [("error", f"error: {each.message}") for each in errors]
    rest = [each for each in findings if each.severity != "note" and each not in errors]
    if severity := worst(rest):
        said.append((severity, f"{'and ' if errors else ''}{summary(rest)}"))
    return said
