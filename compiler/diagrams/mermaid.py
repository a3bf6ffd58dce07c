"""Writes a picture as a Mermaid flowchart."""

import re
from collections.abc import Callable, Iterable

from flowc.compiler.diagrams.looks import ARROWS, INK, NODES, SEVERITIES, remarks, worst
from flowc.compiler.diagrams.picture import Label, Node, Picture
from flowc.compiler.diagrams.wording import one_line

_SHAFTS = {"solid": "-->", "dashed": "-.->", "invis": "~~~"}
# All that Mermaid could take for its own syntax, for HTML, Markdown or a formula, or for an icon.
_ACTIVE = re.compile(r"""["#$%&*:;<\\`|]|(?<!\w)_|_(?!\w)""")


def to_mermaid(picture: Picture, link_to: Callable[[str], str]) -> str:
    names = {node.id: f"n{number}" for number, node in enumerate(picture.nodes)}
    lines = [line for node in picture.nodes for line in _node_lines(names[node.id], node, link_to)]
    for arrow in picture.arrows:
        shaft = _SHAFTS[ARROWS[arrow.kind][1]]
        label = f"|{_label(texts)}|" if (texts := _texts(arrow.labels)) else ""
        lines.append(f"{names[arrow.source]} {shaft}{label} {names[arrow.target]}")
    for kind in dict.fromkeys(node.kind for node in picture.nodes):
        look = NODES[kind]
        stroke = look.line + ",stroke-width:3px" * look.double
        lines.append(f"classDef {kind}_node fill:{look.fill},stroke:{stroke},color:{INK}")
    return f"flowchart {'LR' if picture.sideways else 'TD'}\n" + "".join(f"    {line}\n" for line in lines)


def _node_lines(name: str, node: Node, link_to: Callable[[str], str]) -> Iterable[str]:
    opening, closing = NODES[node.kind].brackets
    findings = (text for _, text in remarks(node.findings, only_counted=node.is_flow))
    label = _label((node.tag, node.caption, node.text, *_texts(node.parts), *node.details, *findings))
    yield f"{name}{opening}{label}{closing}:::{node.kind}_node"
    if severity := worst(node.findings):
        yield f"style {name} stroke:{SEVERITIES[severity]},stroke-width:3px"
    if node.opens:
        yield f'click {name} "{link_to(node.opens)}"'


def _texts(labels: Iterable[Label]) -> list[str]:
    return [text for label in labels for text in (label.text, label.speech) if text]


def _label(texts: Iterable[str]) -> str:
    lines = filter(None, map(one_line, texts))
    return '"' + ("<br>".join(_ACTIVE.sub(lambda found: f"#{ord(found[0])};", line) for line in lines) or " ") + '"'
