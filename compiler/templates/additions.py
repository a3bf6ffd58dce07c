"""The filters and tags that every template has, beyond Jinja's own."""

import logging
from collections.abc import Callable
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup

from flowc.compiler.template_fault import TemplateFault
from flowc.grammar.operators import REGEX_SECONDS

log = logging.getLogger("flowc.templates")


def mandatory(value: Any) -> Any:
    return value._fail_with_undefined_error() if isinstance(value, Undefined) else value


def nl2br(text: Any) -> Markup:
    return Markup("<br />").join((text if isinstance(text, str) else str(text)).splitlines())


def extract(text: Any, pattern: str, group: int | str = 0) -> str:
    """A group of the first match, or "" if there is none."""
    import regex  # Slow to import, but it has a timeout.

    if text is None or isinstance(text, Undefined):
        return ""
    try:
        # Jinja has read the `\b` of a word's edge as a backspace.
        match = regex.search(pattern.replace("\b", r"\b"), str(text), timeout=REGEX_SECONDS)
    except TimeoutError:
        raise TemplateFault(f"the regular expression ran for more than {REGEX_SECONDS} s") from None
    except regex.error:
        raise TemplateFault("the regular expression of `extract` is not valid") from None
    return (match[group] or "") if match else ""


FILTERS: dict[str, Callable[..., Any]] = {"mandatory": mandatory, "nl2br": nl2br, "extract": extract}


class LogTags(Extension):
    """`{% debug a, b %}` and `{% warning a, b %}` log their arguments."""

    tags = {"debug", "warning"}

    def parse(self, parser: Parser) -> nodes.Node:
        tag = next(parser.stream)
        level = nodes.Const(logging.DEBUG if tag.value == "debug" else logging.WARNING)
        return nodes.ExprStmt(self.call_method("_log", [level, parser.parse_tuple()]), lineno=tag.lineno)

    def _log(self, level: int, values: Any) -> None:
        log.log(level, "%r", values)
