"""Writes a picture as DOT."""

import html
from collections.abc import Callable, Iterable
from math import isqrt

import graphviz

from flowc.compiler.diagnostics import Severity
from flowc.compiler.diagrams.looks import (
    ARROWS,
    FAINT,
    FONT,
    INK,
    KEY,
    NODES,
    SEVERITIES,
    TONES,
    TRAFFIC,
    TROUBLE,
    remarks,
    worst,
)
from flowc.compiler.diagrams.picture import Arrow, Label, Node, Picture
from flowc.compiler.diagrams.walks import groups
from flowc.compiler.diagrams.wording import columns, one_line, wrapped

_TEXT_SIZE, _SMALL_SIZE = 12, 11


def to_dot(picture: Picture, link_to: Callable[[str], str]) -> str:
    """`link_to` gives the address of a flow's diagram."""
    graph = graphviz.Digraph(
        graph_attr=_graph_attributes(picture),
        node_attr={"fontname": FONT, "margin": "0.16,0.06", "width": "0.3", "height": "0.3"},
        # Graphviz makes room for labels by doubling the ranks, but not in groups that it lays out apart.
        edge_attr={"fontname": FONT, "arrowsize": "0.7", "minlen": "2" if picture.apart else "1"},
    )
    names = {node.id: f"n{number}" for number, node in enumerate(picture.nodes)}
    for node in _in_drawing_order(picture):
        link = {"href": link_to(node.opens)} if node.opens else {}
        graph.node(names[node.id], _node_label(node), **_node_attributes(node), **link)
    busiest = max((arrow.conversations or 0 for arrow in picture.arrows), default=0)
    for arrow in picture.arrows:
        graph.edge(names[arrow.source], names[arrow.target], **_arrow_attributes(arrow, busiest))
    source: str = graph.source
    return source


def _in_drawing_order(picture: Picture) -> list[Node]:
    """Graphviz stacks sideways groups from the bottom up."""
    if not (picture.sideways and picture.apart):
        return picture.nodes
    nodes = {node.id: node for node in picture.nodes}
    return [nodes[id] for group in reversed(list(groups(picture))) for id in group]


def _graph_attributes(picture: Picture) -> dict[str, str]:
    heading = [
        *_rows(picture.title, 18, INK, width=50, bold=True),
        *_rows(picture.subtitle, _TEXT_SIZE, FAINT, width=76, most=3),
        *_remark_rows(remarks(picture.findings), width=76),
        *_key_rows(picture),
    ]
    attributes = {
        "label": _table(heading, padding=8),
        "labelloc": "t",
        "fontname": FONT,
        "rankdir": "LR" if picture.sideways else "TB",
        "nodesep": "0.2" if picture.sideways else "0.35",
        "ranksep": "0.3",
        "pad": "0.2",
        # These bound the search for a better layout, which a dense graph would make very long.
        "nslimit": "10",
        "searchsize": "10",
    }
    if not picture.apart:
        # A long list of branches is worth a few crossings to have it in its order.
        return attributes | ({"ordering": "out"} if picture.sideways else {})
    # Groups stand in a grid, in their order. Those that run sideways are wide, and get few columns.
    across = f"ct{1 + isqrt(len(picture.nodes) // 200)}" if picture.sideways else "t"
    return attributes | {"pack": "12", "packmode": f"array_i{across}", "ranksep": "0.15"}


def _key_rows(picture: Picture) -> list[str]:
    kinds = {node.kind for node in picture.nodes}
    entries = [
        f'<tr><td border="1" color="{NODES[kind].line}" bgcolor="{NODES[kind].fill}" width="64">'
        f'<font point-size="{_SMALL_SIZE}" color="{NODES[kind].line}"><b>{kind}</b></font></td>'
        f'<td align="left"><font point-size="{_SMALL_SIZE}" color="{FAINT}">{meaning}</font></td></tr>'
        for kind, meaning in KEY.items()
        if kind in kinds
    ]
    table = f'<table border="0" cellspacing="4" cellpadding="2">{"".join(entries)}</table>'
    return [f'<tr><td cellpadding="4">{table}</td></tr>'] if entries else []


def _node_label(node: Node) -> str:
    rows = _rows(node.tag, _TEXT_SIZE, INK, width=44, bold=True)
    for part in (Label(node.caption, node.text), *node.parts):
        rows += _rows(part.text, _SMALL_SIZE, NODES[node.kind].line, width=44, bold=True)
        rows += _rows(part.speech, _TEXT_SIZE, INK, width=38, most=6, bold=node.kind in ("start", "end", "flow"))
    for detail in node.details:
        rows += _rows(detail, _SMALL_SIZE, FAINT, width=44, most=3)
    for trouble in node.troubles:
        rows += _rows(trouble, _SMALL_SIZE, TROUBLE, width=44, bold=True)
    rows += _remark_rows(remarks(node.findings, only_counted=node.is_flow), width=44)
    return _table(rows) if rows else ""


def _node_attributes(node: Node) -> dict[str, str]:
    look, severity = NODES[node.kind], worst(node.findings)
    attributes = {"shape": look.shape, "style": look.style, "color": look.line, "fillcolor": look.fill}
    if look.double:
        attributes["peripheries"] = "2"
    if node.is_flow:
        attributes |= {"width": "2.8", "height": "0.55"}
    if severity in ("error", "warning"):
        attributes |= {"color": SEVERITIES[severity], "penwidth": "2.5"}
    if severity == "error":
        attributes["fillcolor"] = NODES["broken"].fill
    if node.tone:
        colour, line = TONES[node.tone]
        width = "4" if node.tone in ("current", "failing") else "2.2"
        attributes |= {"color": colour, "style": f"{look.style},{line}", "penwidth": width}
    if tips := [tip for tip in (node.tooltip, *(each.message for each in node.findings)) if tip]:
        # Graphviz reads a tooltip's backslashes twice.
        attributes["tooltip"] = _escaped(one_line(" · ".join(tips)).replace("\\", "\\\\"))
    return attributes | {"class": " ".join(filter(None, (node.kind, severity, node.tone, node.anchor)))}


def _arrow_attributes(arrow: Arrow, busiest: int) -> dict[str, str]:
    colour, line = ARROWS[arrow.kind]
    rows = []
    for label in arrow.labels:
        ink = TONES[label.tone][0] if label.tone else INK if arrow.kind == "next" else colour
        rows += _rows(label.text, _SMALL_SIZE, ink, width=36, most=8)
        rows += _rows(label.speech, _SMALL_SIZE, FAINT, width=36, most=3)
        if label.conversations is not None:
            rows += _rows(f"{label.conversations:,}", _TEXT_SIZE, TRAFFIC, width=36, bold=True)
    attributes = {"color": colour, "style": line} | ({"label": _table(rows, padding=4)} if rows else {})
    if count := arrow.conversations:
        attributes |= {"color": TRAFFIC, "penwidth": f"{1 + 4 * count / busiest:.1f}", "class": "traffic"}
    if tone := arrow.tone:
        colour, line = TONES[tone]
        attributes |= {"color": colour, "style": line, "penwidth": "2.2", "class": tone}
    return attributes


def _remark_rows(said: Iterable[tuple[Severity, str]], width: int) -> list[str]:
    return [row for severity, text in said for row in _rows(text, _SMALL_SIZE, SEVERITIES[severity], width, most=3)]


def _rows(text: str, size: int, colour: str, width: int, most: int = 2, bold: bool = False) -> list[str]:
    rows = []
    for line in wrapped(text, width, most):
        content = f"<b>{_escaped(line)}</b>" if bold else _escaped(line)
        # This machine may lack the font that the viewer will draw wide letters with.
        room = f' width="{columns(line) * size // 2}"' if columns(line) > len(line) else ""
        font = f'<font point-size="{size}" color="{colour}">{content}</font>'
        rows.append(f'<tr><td height="{size + 4}"{room}>{font}</td></tr>')
    return rows


def _table(rows: list[str], padding: int = 0) -> str:
    # A border in no colour is the one way to leave room around a table and not between its rows.
    frame = f'border="{padding}" color="transparent" cellborder="0" cellspacing="0" cellpadding="0"'
    return f"<<table {frame}>{''.join(rows) or '<tr><td></td></tr>'}</table>>"


def _escaped(text: str) -> str:
    """Graphviz reads entities, and backslash codes such as `\\N`, in labels and tooltips alike."""
    return html.escape(text).replace("\\", "\\\\")
