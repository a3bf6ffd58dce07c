"""In a dialog tree every scalar is text, and one tagged `!ENV` is filled in from the environment."""

import re

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.common.environment import variable
from flowc.compiler.yaml.nodes import Items, Node, Scalar

_VARIABLE = re.compile(r"\$\{([^{}:]+)(?::([^}]*))?\}")
# Where a key with no value means empty text. Anywhere else it is an oversight.
_MAY_BE_EMPTY = frozenset({"response", "prompt", "found", "not_found"})


def as_text(node: Node, report: Report, key: str = "") -> None:
    """Changes the scalars under `node` in place."""
    if isinstance(node, Scalar):
        if node.text or key in _MAY_BE_EMPTY:
            node.style = node.style or '"'
        if node.tag is not None:
            _apply_tag(node, report)
    elif isinstance(node, Items):
        for item in node.items:
            as_text(item, report, key)
    else:
        for name, value in node.values.items():
            as_text(value, report, name)


def _apply_tag(scalar: Scalar, report: Report) -> None:
    def fill(match: re.Match[str]) -> str:
        value = match[2] if (found := variable(match[1])) is None else found
        if value is None:
            hint = f"set it, or give a default: `${{{match[1]}:default}}`"
            report.error("missing-variable", f"the environment has no `{match[1]}`", scalar.span, hint)
        return match[1] if value is None else value

    tag, scalar.tag = scalar.tag, None  # An alias brings the same scalar here again.
    if tag == "!ENV":
        scalar.text = _VARIABLE.sub(fill, scalar.text)
    elif tag and not tag.startswith("tag:yaml.org,"):
        report.error(
            "schema", f"`{tag}` is not a known tag", scalar.span, "put quotes around text that starts with `!`"
        )
